//! The nodes that a source reaches, one at a time.

use std::fmt;
use std::iter::FusedIterator;

use super::query::PathOf;
use crate::engine::explore::refuse_if_reachable;
use crate::engine::graph::network::Network;
use crate::engine::graph::nodes::Nodes;
use crate::engine::labels::{Labels, trace};
use crate::engine::side::GraphSide;
use crate::engine::stepper::Stepper;
use crate::{Error, Search};

impl<S: Network> Search<'_, S> {
    /// Every node that a source reaches, with its cost, cheapest first and worked out as they are
    /// asked for. An error is the last item. The time is that of [`path`](Self::path) to the last.
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
    /// let graph = DiGraphMap::<_, u32>::from_edges([('a', 'b', 5), ('a', 'c', 2), ('c', 'd', 9)]);
    /// let mut search = Search::weighted(&graph, |e| *e.2);
    /// let mut reach = search.reach('a');
    /// let nearest: Result<Vec<_>, _> = reach.by_ref().take(3).collect();
    /// assert_eq!(nearest?, [('a', 0), ('c', 2), ('b', 5)]);
    /// assert_eq!((reach.path('b').unwrap().nodes(), reach.path('d')), (&['a', 'b'][..], None));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    #[doc(alias("dijkstra_reach", "bfs_reach"))]
    pub fn reach(&mut self, from: impl Nodes<S::Node>) -> Reach<'_, S> {
        let (mut side, mut sources) = (GraphSide::default(), Vec::new());
        let budget = self.sources(from).and_then(|given| {
            sources.extend(given.as_slice());
            self.budget_without_negatives()
        });
        let stepper =
            Stepper::new(&self.network, &mut side, budget.map(|budget| (&sources[..], budget)));
        Reach { network: &mut self.network, side, sources, stepper }
    }
}

/// The iterator of [`Search::reach`].
#[must_use = "iterators are lazy"]
pub struct Reach<'s, S: Network> {
    network: &'s mut S,
    side: GraphSide<S::Cost, S::Edge>,
    sources: Vec<u32>,
    stepper: Stepper<S::Cost>,
}

impl<S: Network> Reach<'_, S> {
    /// A cheapest path to a node that has been yielded, and `None` for any other.
    pub fn path(&self, node: S::Node) -> Option<PathOf<S>> {
        let last = self.stepper.given(&self.side.labels, self.network.index(node)?)?;
        Some(trace(&self.side.labels.reached, last.position, |&index| self.network.node(index)))
    }
}

impl<S: Network> Iterator for Reach<'_, S> {
    type Item = Result<(S::Node, S::Cost), Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.stepper.next(self.network, &mut self.side, |network, labels| {
            refuse_if_reachable(network, &self.sources, &mut |_, node| labels.get(node).is_none())
        })?;
        Some(next.map(|reached| (self.network.node(reached.node), reached.cost)))
    }
}

impl<S: Network> FusedIterator for Reach<'_, S> {}

impl<S: Network> fmt::Debug for Reach<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reach").finish_non_exhaustive()
    }
}
