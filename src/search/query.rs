//! [`Search`]: its options, and the three calls that are BFS or Dijkstra and nothing more.

use std::fmt;

use crate::collections::pool::Pool;
use crate::engine::answers::tree::Tree;
use crate::engine::budget::Budget;
use crate::engine::coarse::settle_roughly;
use crate::engine::error::Endpoint;
use crate::engine::explore::{find, settle_all};
use crate::engine::graph::costed::{Costed, Filtered, Hops};
use crate::engine::graph::network::{Adjacency, Network};
use crate::engine::graph::nodes::{Indices, Nodes};
use crate::engine::graph::searchable::Searchable;
use crate::engine::labels::{Labels, trace};
use crate::{Cost, Error, Path, Workspace};

pub(crate) type PathOf<S> =
    Path<<S as Adjacency>::Cost, <S as Network>::Node, <S as Adjacency>::Edge>;
pub(crate) type TreeOf<S> =
    Tree<<S as Adjacency>::Cost, <S as Network>::Node, <S as Adjacency>::Edge>;

/// Shortest paths on a graph: say what edges cost, set any options, then ask.
///
/// Start with [`hops`](Self::hops), [`weighted`](Self::weighted), [`filtered`](Self::filtered) or
/// [`Snapshot::search`](crate::Snapshot::search). Keep the search for further queries and it
/// reuses its memory. Wherever a call takes `from` or `to`, it takes one node or
/// [several](Nodes), and a path may run from any source to any target.
///
/// Every call gives [`Error::UnknownNode`] for a node that is not in the graph. If the cost type can be
/// negative, the first call that allows no negative edge looks at every edge of the graph, since one
/// beyond the target could change the answer. Keep the search, and it does not look again.
///
/// ```
/// use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
///
/// let graph = DiGraphMap::<_, u32>::from_edges([("a", "b", 2), ("b", "c", 3), ("a", "c", 9)]);
/// let mut search = Search::weighted(&graph, |(_, _, km)| *km);
///
/// assert_eq!(search.path("a", "c")?.unwrap().nodes(), ["a", "b", "c"]);
/// assert_eq!(search.path("c", "a")?, None);
/// assert!(search.path("a", "z").is_err());
/// # Ok::<(), ladderwalk::Error>(())
/// ```
pub struct Search<'w, S: Network> {
    pub(crate) network: S,
    pub(crate) options: Options<S::Cost>,
    own: Workspace<S::Cost, S::Edge>,
    lent: Option<&'w mut Workspace<S::Cost, S::Edge>>,
    pub(crate) pool: Option<&'w Pool<Workspace<S::Cost, S::Edge>>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Options<C> {
    pub max_cost: Option<C>,
    pub max_pairs: usize,
    pub max_labels: usize,
    pub max_stretch: f64,
    pub max_overlap: f64,
    pub tolerance: C,
    pub looks_for_negatives: bool,
}

impl<G: Searchable> Search<'_, Costed<G, Hops>> {
    /// A search in which every edge costs 1. It runs breadth-first.
    ///
    /// ```
    /// use ladderwalk::{Search, petgraph::graphmap::UnGraphMap};
    ///
    /// let friends = UnGraphMap::<_, ()>::from_edges([(1, 2), (2, 3), (3, 4)]);
    /// assert_eq!(Search::hops(&friends).path(4, 1)?.unwrap().cost(), 3);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    #[doc(alias("bfs", "breadth_first", "unweighted"))]
    pub fn hops(graph: G) -> Self {
        Self::on(Costed::new(graph, Hops))
    }
}

impl<G: Searchable, C: Cost, F: FnMut(G::EdgeRef) -> C> Search<'_, Costed<G, F>> {
    /// A search in which `cost` prices each edge, given petgraph's reference to it.
    ///
    /// It may be asked about an edge more than once, and must give the same answer each time.
    ///
    /// ```
    /// use ladderwalk::{Search, petgraph::graph::UnGraph};
    ///
    /// struct Road { km: f64 }
    /// let mut roads = UnGraph::new_undirected();
    /// let (bath, wells) = (roads.add_node("Bath"), roads.add_node("Wells"));
    /// roads.add_edge(bath, wells, Road { km: 33.5 });
    ///
    /// let trip = Search::weighted(&roads, |e| e.weight().km).path(wells, bath)?;
    /// assert_eq!(trip.unwrap().cost(), 33.5);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn weighted(graph: G, cost: F) -> Self {
        Self::on(Costed::new(graph, cost))
    }
}

impl<G: Searchable, C: Cost, F: FnMut(G::EdgeRef) -> Option<C>> Search<'_, Costed<G, Filtered<F>>> {
    /// Like [`weighted`](Self::weighted), but an edge for which `cost` gives `None` is closed.
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
    /// let graph = DiGraphMap::<_, u32>::from_edges([(1, 2, 4), (2, 3, 4), (1, 3, 7)]);
    /// let mut short_legs = Search::filtered(&graph, |(_, _, &km)| (km < 5).then_some(km));
    /// assert_eq!(short_legs.path(1, 3)?.unwrap().cost(), 8);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn filtered(graph: G, cost: F) -> Self {
        Self::on(Costed::new(graph, Filtered(cost)))
    }
}

impl<S: Network> Search<'_, S> {
    pub(crate) fn on(network: S) -> Self {
        let options = Options {
            max_cost: None,
            max_pairs: crate::engine::answers::table::MAX_PAIRS,
            max_labels: crate::engine::pareto::MAX_LABELS,
            max_stretch: 1.25,
            max_overlap: 0.7,
            tolerance: Cost::ZERO,
            looks_for_negatives: true,
        };
        Self { network, options, own: Workspace::new(), lent: None, pool: None }
    }

    /// Leaves out every path that costs more than `limit`, as if it did not exist. A sum of floats
    /// that is over the limit only by rounding is within it.
    ///
    /// Pairs are compared in order, so this is no budget for the second of two costs. That is
    /// [`path_within`](Self::path_within).
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
    /// let graph = DiGraphMap::<_, ()>::from_edges([(1, 2), (2, 3), (3, 4)]);
    /// let near = Search::hops(&graph).max_cost(2).tree(1)?;
    /// assert_eq!((near.cost(3), near.cost(4)), (Some(2), None));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    #[doc(alias("isochrone", "cutoff", "radius"))]
    #[must_use]
    pub fn max_cost(mut self, limit: S::Cost) -> Self {
        self.options.max_cost = Some(limit);
        self
    }

    /// Skips the look at every edge that a search with floats or signed costs makes before its first
    /// call. That saves O(E) time where a new search is made for each short query.
    ///
    /// You vouch that no edge is negative. One that a call examines is still an error, but one that it
    /// does not can make the answer wrong.
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
    /// let graph = DiGraphMap::<_, f64>::from_edges([(1, 2, 0.5), (3, 4, -2.0)]);
    /// let mut search = Search::weighted(&graph, |e| e.2.abs()).assume_no_negative_costs();
    /// assert_eq!(search.path(1, 2)?.unwrap().cost(), 0.5);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    #[must_use]
    pub fn assume_no_negative_costs(mut self) -> Self {
        self.options.looks_for_negatives = false;
        self
    }

    /// A search that borrows this one's graph, options and memory. Use it on a kept search for
    /// the calls that take `self`: [`ranked`](Self::ranked), and options for one query.
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
    /// let graph = DiGraphMap::<_, ()>::from_edges([(1, 2), (2, 3), (1, 3)]);
    /// let mut search = Search::hops(&graph);
    /// for limit in [1, 2] {
    ///     assert_eq!(search.by_ref().max_cost(limit).ranked(1, 3).count(), limit);
    /// }
    /// ```
    pub fn by_ref(&mut self) -> Search<'_, &mut S> {
        let lent = Some(self.lent.as_deref_mut().unwrap_or(&mut self.own));
        Search { options: self.options, lent, pool: self.pool, ..Search::on(&mut self.network) }
    }

    /// Uses a [`Workspace`] of yours in place of the search's own.
    #[must_use]
    pub fn workspace(self, workspace: &mut Workspace<S::Cost, S::Edge>) -> Search<'_, S> {
        let Self { network, options, own, .. } = self;
        Search { network, options, own, lent: Some(workspace), pool: None }
    }

    /// A cheapest path from a source to a target, or `None` if there is no path.
    ///
    /// For the E edges that it examines it takes O(E) time with `hops`, and O(E log V) at worst.
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
    /// let graph = DiGraphMap::<_, u32>::from_edges([(1, 3, 9), (2, 3, 4), (2, 4, 6)]);
    /// let path = Search::weighted(&graph, |e| *e.2).path([1, 2], [3, 4])?.unwrap();
    /// assert_eq!((path.source(), path.target(), path.cost()), (2, 3, 4));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    #[doc(alias("dijkstra", "shortest_path", "route", "has_path_connecting"))]
    pub fn path(
        &mut self,
        from: impl Nodes<S::Node>,
        to: impl Nodes<S::Node>,
    ) -> Result<Option<PathOf<S>>, Error> {
        let (sources, targets) = self.endpoints(from, to)?;
        self.path_between(&sources, &targets)
    }

    /// A cheapest path to any node for which `is_goal` holds, sources included.
    ///
    /// It takes the time of [`path`](Self::path).
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
    /// let graph = DiGraphMap::<_, ()>::from_edges([(1, 3), (3, 6), (6, 8)]);
    /// let path = Search::hops(&graph).nearest(1, |n| n % 2 == 0)?;
    /// assert_eq!(path.unwrap().target(), 6);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn nearest(
        &mut self,
        from: impl Nodes<S::Node>,
        mut is_goal: impl FnMut(S::Node) -> bool,
    ) -> Result<Option<PathOf<S>>, Error> {
        let sources = self.sources(from)?;
        let budget = self.budget_without_negatives()?;
        self.with_workspace(|network, Workspace { forward: side, .. }| {
            let found = find(network, side, budget, sources.as_slice(), |network, index| {
                is_goal(network.node(index))
            })?;
            Ok(found.map(|last| trace(&side.labels.reached, last, |&index| network.node(index))))
        })
    }

    /// The cheapest path to every node that a source reaches, in O(E) time with `hops` and
    /// O(E log V) at worst.
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
    /// let graph = DiGraphMap::<_, u32>::from_edges([('a', 'b', 2), ('b', 'c', 3), ('d', 'a', 1)]);
    /// let tree = Search::weighted(&graph, |e| *e.2).tree('a')?;
    /// assert_eq!((tree.cost('c'), tree.parent('c'), tree.cost('d')), (Some(5), Some('b'), None));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    #[doc(alias("dijkstra_all", "single_source", "sssp", "distances"))]
    pub fn tree(&mut self, from: impl Nodes<S::Node>) -> Result<TreeOf<S>, Error> {
        let sources = self.sources(from)?;
        let budget = self.budget_without_negatives()?;
        self.with_workspace(|network, workspace| {
            settle_all(network, &mut workspace.forward, budget, sources.as_slice())?;
            Ok(Tree::new(network, workspace.forward.labels.take()))
        })
    }

    pub(crate) fn path_between(
        &mut self,
        sources: &Indices,
        targets: &Indices,
    ) -> Result<Option<PathOf<S>>, Error> {
        let budget = self.budget_without_negatives()?;
        self.with_workspace(|network, Workspace { forward: side, .. }| {
            let sources = sources.as_slice();
            let found = match *targets {
                Indices::One(only)
                    if settle_roughly(network, side, budget, sources, Some(&[only])) =>
                {
                    side.labels.get(only).map(|label| label.position)
                }
                _ => find(network, side, budget, sources, |_, index| targets.contains(index))?,
            };
            Ok(found.map(|last| trace(&side.labels.reached, last, |&index| network.node(index))))
        })
    }

    /// Runs a query with its scratch memory: the one lent, one from a snapshot's pool, or its own.
    #[inline]
    pub(crate) fn with_workspace<T>(
        &mut self,
        query: impl FnOnce(&mut S, &mut Workspace<S::Cost, S::Edge>) -> T,
    ) -> T {
        let mut pooled = self.pool.map(Pool::take);
        let workspace = pooled.as_deref_mut().or(self.lent.as_deref_mut());
        let answer = query(&mut self.network, workspace.unwrap_or(&mut self.own));
        if let (Some(pool), Some(workspace)) = (self.pool, pooled) {
            pool.put_back(workspace);
        }
        answer
    }

    pub(crate) fn budget(&self) -> Result<Budget<S::Cost>, Error> {
        Budget::new(self.options.max_cost)
    }

    /// The budget of a call that cannot handle a negative edge.
    pub(crate) fn budget_without_negatives(&mut self) -> Result<Budget<S::Cost>, Error> {
        if self.options.looks_for_negatives {
            self.network.check_not_negative()?;
        }
        self.budget()
    }

    pub(crate) fn sources(&self, from: impl Nodes<S::Node>) -> Result<Indices, Error> {
        Error::check_size(self.network.bound())?;
        Indices::new(&self.network, from, Endpoint::Source)
    }

    pub(crate) fn endpoints(
        &self,
        from: impl Nodes<S::Node>,
        to: impl Nodes<S::Node>,
    ) -> Result<(Indices, Indices), Error> {
        Ok((self.sources(from)?, Indices::new(&self.network, to, Endpoint::Target)?))
    }
}

/// The copy has the same graph and options, and scratch memory of its own.
impl<S: Network + Clone> Clone for Search<'_, S> {
    fn clone(&self) -> Self {
        Self { options: self.options, pool: self.pool, ..Self::on(self.network.clone()) }
    }
}

impl<S: Network> fmt::Debug for Search<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("node_bound", &self.network.bound()).finish_non_exhaustive()
    }
}
