//! A petgraph graph, searched where it lies, with costs worked out as edges are met.

use std::fmt;
use std::hint::black_box;

use petgraph::visit::EdgeRef;

use super::listing::list_edges;
use super::network::{Adjacency, Link, LinkOf, Network};
use super::searchable::Searchable;
use crate::collections::rows::Rows;
use crate::engine::cost::Known;
use crate::{Cost, Error};

/// The cost function of [`Search::hops`](crate::Search::hops): every edge costs 1.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Hops;

/// The cost function of [`Search::filtered`](crate::Search::filtered): a closure that may close an edge.
#[derive(Clone, Copy, Debug)]
pub struct Filtered<F>(pub(crate) F);

/// A closure from an edge reference to its cost, or [`Hops`] or [`Filtered`].
#[diagnostic::on_unimplemented(
    message = "this function does not give a cost that ladderwalk can add up",
    note = "give a number, a `Duration` or a tuple of them, or implement `ladderwalk::Cost` for your type"
)]
pub trait EdgeCost<R> {
    type Cost: Cost;
    const UNIT: Option<Self::Cost> = None;
    /// `None` if the edge is closed.
    fn cost(&mut self, edge: R) -> Option<Self::Cost>;
}

impl<R> EdgeCost<R> for Hops {
    type Cost = usize;
    const UNIT: Option<usize> = Some(1);

    #[inline]
    fn cost(&mut self, _edge: R) -> Option<usize> {
        Some(1)
    }
}

impl<R, C: Cost, F: FnMut(R) -> C> EdgeCost<R> for F {
    type Cost = C;

    #[inline]
    fn cost(&mut self, edge: R) -> Option<C> {
        Some(self(edge))
    }
}

impl<R, C: Cost, F: FnMut(R) -> Option<C>> EdgeCost<R> for Filtered<F> {
    type Cost = C;

    #[inline]
    fn cost(&mut self, edge: R) -> Option<C> {
        self.0(edge)
    }
}

/// A petgraph graph with a cost function: the [`Network`] behind [`Search::hops`] and
/// [`Search::weighted`]. You need its name only to keep a search in a struct.
///
/// ```
/// use ladderwalk::search::{Costed, Hops, Search};
/// use ladderwalk::petgraph::graph::DiGraph;
///
/// struct Router<'g> {
///     search: Search<'g, Costed<&'g DiGraph<(), ()>, Hops>>,
/// }
/// let graph = DiGraph::new();
/// let router = Router { search: Search::hops(&graph) };
/// ```
///
/// [`Search::hops`]: crate::Search::hops
/// [`Search::weighted`]: crate::Search::weighted
pub struct Costed<G: Searchable, F> {
    graph: G,
    cost: F,
    /// Kept, because a `StableGraph` scans its trailing holes to find it.
    bound: usize,
    /// Each node's edges after their far ends, on the few views whose own lists are wrong.
    relisted: Option<Rows<(u32, G::EdgeRef)>>,
    /// The edge lists being walked in lock-step.
    walks: Vec<G::Edges>,
    /// Whether every edge has been seen to cost zero or more.
    is_checked: bool,
}

impl<G: Searchable, F: EdgeCost<G::EdgeRef>> Costed<G, F> {
    pub(crate) fn new(graph: G, cost: F) -> Self {
        let (mut bound, mut relisted) = (graph.node_bound(), None);
        if const { !G::QUIRKS.surely_lists_edges_well() } && !G::QUIRKS.lists_edges_well() {
            relisted = list_edges(graph, |head, edge| (head, edge)).ok();
            if relisted.is_none() {
                // Listing fails only on size, which every query checks and reports.
                bound = usize::MAX;
            }
        }
        Self {
            graph,
            cost,
            bound,
            relisted,
            walks: Vec::new(),
            is_checked: !F::Cost::MAY_BE_NEGATIVE,
        }
    }

    #[inline(never)]
    fn check_every_edge(&mut self) -> Result<(), Error> {
        let graph = self.graph;
        let index = |node| graph.to_index(node) as u32;
        // An infinite edge that no call examines cannot change an answer, so it passes here.
        let check = |tail, link: LinkOf<Self>| {
            if link.cost >= Cost::ZERO { Ok(()) } else { link.check_not_negative(tail) }
        };
        if graph.is_directed() && G::QUIRKS.linked {
            // The array of edges is read in order, which is many times quicker than along each node's list.
            return graph.edge_references().try_for_each(|edge| {
                let link = self.link(edge.target(), edge);
                link.map_or(Ok(()), |link| check(index(edge.source()), link))
            });
        }
        // An undirected edge may have another cost from each end.
        let mut tails = graph.node_identifiers().map(index);
        tails.try_for_each(|tail| self.scan(tail, |link| check(tail, link)))
    }

    #[inline]
    fn link(&mut self, far_end: G::NodeId, edge: G::EdgeRef) -> Option<LinkOf<Self>> {
        let head = self.graph.to_index(far_end) as u32;
        Some(Link { neighbour: head, cost: self.cost.cost(edge)?, edge: edge.id() })
    }
}

impl<G: Searchable, F: EdgeCost<G::EdgeRef>> Adjacency for Costed<G, F> {
    type Cost = F::Cost;
    type Edge = G::EdgeId;
    const MAY_HAVE_UNIT: bool = F::UNIT.is_some();

    fn bound(&self) -> usize {
        self.bound
    }

    fn unit(&self) -> Option<F::Cost> {
        F::UNIT
    }

    #[inline(always)]
    fn scan<Stop>(
        &mut self,
        tail: u32,
        mut visit: impl FnMut(LinkOf<Self>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        if const { G::QUIRKS.surely_lists_edges_well() } || G::QUIRKS.lists_edges_well() {
            for edge in self.graph.edges(self.node(tail)) {
                if (!G::QUIRKS.may_dangle || self.graph.has_node(edge.target()))
                    && let Some(link) = self.link(edge.target(), edge)
                {
                    visit(link)?;
                }
            }
        } else if let Some(rows) = &self.relisted {
            for &(head, edge) in rows.row(tail) {
                if let Some(cost) = self.cost.cost(edge) {
                    visit(Link { neighbour: head, cost, edge: edge.id() })?;
                }
            }
        }
        Ok(())
    }

    /// Each step along a linked list of edges is a cache miss that waits for the step before, so many
    /// lists are walked in lock-step.
    #[inline]
    fn prefetch(&mut self, tails: &[u32]) {
        if !G::QUIRKS.linked {
            return;
        }
        let graph = self.graph;
        self.walks.clear();
        self.walks.extend(tails.iter().map(|&tail| graph.edges(graph.from_index(tail as usize))));
        while !self.walks.is_empty() {
            // An edge can straddle two cache lines, so its far end is read as well as its link.
            self.walks
                .retain_mut(|edges| edges.next().map(|edge| black_box(edge.target())).is_some());
        }
    }
}

impl<G: Searchable, F: EdgeCost<G::EdgeRef>> Network for Costed<G, F> {
    type Node = G::NodeId;

    fn index(&self, node: G::NodeId) -> Option<u32> {
        self.graph.has_node(node).then(|| self.graph.to_index(node) as u32)
    }

    #[inline]
    fn node(&self, index: u32) -> G::NodeId {
        self.graph.from_index(index as usize)
    }

    fn indices(&self) -> impl Iterator<Item = u32> {
        self.graph.node_identifiers().map(|node| self.graph.to_index(node) as u32)
    }

    #[inline]
    fn check_not_negative(&mut self) -> Result<(), Error> {
        if F::Cost::MAY_BE_NEGATIVE && !self.is_checked {
            self.check_every_edge()?;
            self.is_checked = true;
        }
        Ok(())
    }

    #[inline(always)]
    fn scan_back<Stop>(
        &mut self,
        head: u32,
        mut visit: impl FnMut(LinkOf<Self>) -> Result<(), Stop>,
    ) -> Option<Result<(), Stop>> {
        for edge in self.graph.incoming(self.node(head))? {
            if let Some(link) = self.link(edge.source(), edge)
                && let Err(stop) = visit(link)
            {
                return Some(Err(stop));
            }
        }
        Some(Ok(()))
    }
}

impl<G: Searchable, F: Clone> Clone for Costed<G, F> {
    fn clone(&self) -> Self {
        let (cost, relisted) = (self.cost.clone(), self.relisted.clone());
        Self { cost, relisted, walks: Vec::new(), ..*self }
    }
}

impl<G: Searchable, F> fmt::Debug for Costed<G, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Costed").field("bound", &self.bound).finish_non_exhaustive()
    }
}
