//! The nodes that a source reaches, one at a time.

use super::dijkstra::Stepper;
use super::explore::refuse_if_reachable;
use crate::search::engine::graph_labels::GraphLabels;
use crate::search::engine::labels::Labels;
use crate::search::engine::until_error;
use crate::search::nodes::Indices;
use crate::search::{Error, Network, Nodes, Search};

impl<S: Network> Search<'_, S> {
    /// Every node that a source reaches, with its cost, cheapest first and worked out as they are
    /// asked for. An error is the last item. The time is that of [`path`](Self::path) to the last.
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
    /// let graph = DiGraphMap::<_, u32>::from_edges([('a', 'b', 5), ('a', 'c', 2), ('c', 'd', 9)]);
    /// let nearest: Result<Vec<_>, _> = Search::weighted(&graph, |e| *e.2).reach('a').take(3).collect();
    /// assert_eq!(nearest?, [('a', 0), ('c', 2), ('b', 5)]);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn reach(
        &mut self,
        from: impl Nodes<S::Node>,
    ) -> impl Iterator<Item = Result<(S::Node, S::Cost), Error>> {
        let begun = self.sources(from).and_then(|sources| {
            let stepper =
                Stepper::new(&self.network, self.budget_without_negatives()?, sources.as_slice());
            Ok((stepper, sources))
        });
        let network = &mut self.network;
        until_error(
            begun,
            move |(stepper, sources): &mut (Stepper<_, GraphLabels<_, _>>, Indices)| {
                let next = stepper.next(network)?;
                if next.is_none() && stepper.budget.overflowed {
                    refuse_if_reachable(network, sources.as_slice(), &mut |_, node| {
                        stepper.side.labels.get(node).is_none()
                    })?;
                }
                Ok(next.map(|reached| (network.node(reached.node), reached.cost)))
            },
        )
    }
}
