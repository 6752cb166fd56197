//! The one view of a graph that the algorithms have: dense indices, and edges with their costs.

use std::hash::Hash;

use crate::{Cost, Error};

/// An edge as seen from the node that a search is at.
#[derive(Clone, Copy, Debug)]
pub struct Link<C, E> {
    /// The index of the other end: the edge's head going forwards, and its tail going backwards.
    pub neighbour: u32,
    pub cost: C,
    pub edge: E,
}

impl<C: Cost, E> Link<C, E> {
    /// Refuses a NaN or infinite cost.
    #[inline]
    pub fn check_valid(&self, tail: u32) -> Result<(), Error> {
        if self.cost.is_valid() {
            return Ok(());
        }
        Err(Error::InvalidCost { from: tail as usize, to: self.neighbour as usize })
    }

    /// Refuses a negative cost as well.
    #[inline]
    pub fn check_not_negative(&self, tail: u32) -> Result<(), Error> {
        self.check_at_least(C::ZERO, tail)
    }

    /// Refuses a cost that is invalid or below `least`.
    #[inline]
    pub fn check_at_least(&self, least: C, tail: u32) -> Result<(), Error> {
        self.check_valid(tail)?;
        if self.cost >= least {
            return Ok(());
        }
        Err(Error::NegativeCost {
            from: tail as usize,
            to: self.neighbour as usize,
            is_one_of_two: false,
        })
    }
}

pub type LinkOf<S> = Link<<S as Adjacency>::Cost, <S as Adjacency>::Edge>;

/// Edges by node index. It cannot be named outside the crate, which seals [`Network`].
pub trait Adjacency {
    type Cost: Cost;
    type Edge: Copy + Eq + Hash;

    /// False if the type rules out a [`unit`](Self::unit). A user's build then has no BFS for it.
    const MAY_HAVE_UNIT: bool = true;

    /// Every node index is below this.
    fn bound(&self) -> usize;

    /// The cost of every edge, if all are known to cost the same. BFS then stands in for Dijkstra.
    fn unit(&self) -> Option<Self::Cost> {
        None
    }

    /// Visits the edges that leave `tail`, until `visit` stops it.
    fn scan<Stop>(
        &mut self,
        tail: u32,
        visit: impl FnMut(LinkOf<Self>) -> Result<(), Stop>,
    ) -> Result<(), Stop>;

    /// Brings the edges that leave `tails` into the cache, if that can be done faster than by
    /// scanning them in turn.
    #[inline]
    fn prefetch(&mut self, _tails: &[u32]) {}
}

/// A graph together with its costs: what a [`Search`](crate::Search) runs on.
///
/// It is implemented for a petgraph graph with a cost function ([`Costed`](crate::search::Costed)) and for
/// a reference to a [`Snapshot`](crate::Snapshot), and it is sealed. Name it to write code that
/// takes any search. Besides `Node` it has the associated types `Cost` and `Edge`.
///
/// ```
/// use ladderwalk::{Error, Search, search::Network};
///
/// fn reach<S: Network>(search: &mut Search<S>, from: S::Node) -> Result<usize, Error> {
///     Ok(search.tree(from)?.iter().count())
/// }
///
/// let graph = ladderwalk::petgraph::graphmap::DiGraphMap::<_, ()>::from_edges([(1, 2), (3, 1)]);
/// assert_eq!(reach(&mut Search::hops(&graph), 1), Ok(2));
/// ```
pub trait Network: Adjacency {
    /// The graph's node id.
    type Node: Copy + Eq + Hash;

    /// The index of a node, if the graph has it.
    #[doc(hidden)]
    fn index(&self, node: Self::Node) -> Option<u32>;

    #[doc(hidden)]
    fn node(&self, index: u32) -> Self::Node;

    /// The index of every node.
    #[doc(hidden)]
    fn indices(&self) -> impl Iterator<Item = u32>;

    /// Refuses a negative edge anywhere in the graph. Only the first call may take long.
    #[doc(hidden)]
    fn check_not_negative(&mut self) -> Result<(), Error> {
        Ok(())
    }

    /// Visits the edges that enter `head`, each with its tail as the far end.
    /// Gives `None` if the graph cannot list them.
    #[doc(hidden)]
    fn scan_back<Stop>(
        &mut self,
        _head: u32,
        _visit: impl FnMut(LinkOf<Self>) -> Result<(), Stop>,
    ) -> Option<Result<(), Stop>> {
        None
    }
}

impl<S: Adjacency> Adjacency for &mut S {
    type Cost = S::Cost;
    type Edge = S::Edge;
    const MAY_HAVE_UNIT: bool = S::MAY_HAVE_UNIT;

    fn bound(&self) -> usize {
        S::bound(self)
    }

    fn unit(&self) -> Option<S::Cost> {
        S::unit(self)
    }

    #[inline(always)]
    fn scan<Stop>(
        &mut self,
        tail: u32,
        visit: impl FnMut(LinkOf<S>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        S::scan(self, tail, visit)
    }

    #[inline]
    fn prefetch(&mut self, tails: &[u32]) {
        S::prefetch(self, tails);
    }
}

impl<S: Network> Network for &mut S {
    type Node = S::Node;

    fn index(&self, node: S::Node) -> Option<u32> {
        S::index(self, node)
    }

    #[inline]
    fn node(&self, index: u32) -> S::Node {
        S::node(self, index)
    }

    fn indices(&self) -> impl Iterator<Item = u32> {
        S::indices(self)
    }

    fn check_not_negative(&mut self) -> Result<(), Error> {
        S::check_not_negative(self)
    }

    #[inline]
    fn scan_back<Stop>(
        &mut self,
        head: u32,
        visit: impl FnMut(LinkOf<S>) -> Result<(), Stop>,
    ) -> Option<Result<(), Stop>> {
        S::scan_back(self, head, visit)
    }
}
