//! The call that searches a stored graph from both ends.

use super::query::PathOf;
use crate::engine::cost::Known;
use crate::engine::graph::network::Network;
use crate::engine::graph::nodes::Nodes;
use crate::engine::labels::{ancestry, trace};
use crate::engine::meeting::{Halt, Meeting, meet};
use crate::engine::side::GraphSide;
use crate::{Cost, Error, Path, Search};

impl<S: Network> Search<'_, S> {
    /// A cheapest path, searched for from both ends. It usually examines far fewer edges than
    /// [`path`](Self::path). It takes O(E log V) time at worst.
    ///
    /// `Csr`, `adj::List`, `MatrixGraph` and `UndirectedAdaptor` cannot list a node's incoming
    /// edges rightly, so there it searches from one end. A [`Snapshot`](crate::Snapshot) of them
    /// is searched from both.
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
    /// let graph = DiGraphMap::<_, u32>::from_edges([(1, 2, 2), (2, 3, 3), (1, 3, 9)]);
    /// let path = Search::weighted(&graph, |e| *e.2).bidirectional(1, 3)?;
    /// assert_eq!(path.unwrap().nodes(), [1, 2, 3]);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    #[doc(alias("bidirectional_dijkstra"))]
    pub fn bidirectional(
        &mut self,
        from: impl Nodes<S::Node>,
        to: impl Nodes<S::Node>,
    ) -> Result<Option<PathOf<S>>, Error> {
        let (sources, targets) = self.endpoints(from, to)?;
        let budget = self.budget_without_negatives()?;
        let path = self.with_workspace(|network, workspace| {
            let forward = &mut workspace.forward;
            let backward = &mut **workspace.backward.get_or_insert_default();
            forward.begin(network.bound(), &budget, sources.as_slice(), Cost::ZERO);
            backward.begin(network.bound(), &budget, targets.as_slice(), Cost::ZERO);
            meet(network, forward, backward, budget).and_then(|meeting| {
                meeting.map(|meeting| join(network, forward, backward, meeting)).transpose()
            })
        });
        match path.and_then(|path| Halt::unless_within(path, budget)) {
            Ok(path) => Ok(path),
            Err(Halt::Failed(error)) => Err(error),
            Err(Halt::GoOneWay) => self.path_between(&sources, &targets),
        }
    }
}

/// The path from a source through the meeting to a target.
fn join<S: Network>(
    network: &mut S,
    forward: &GraphSide<S::Cost, S::Edge>,
    backward: &GraphSide<S::Cost, S::Edge>,
    meeting: Meeting<S::Cost>,
) -> Result<PathOf<S>, Halt> {
    let first_half = trace(&forward.labels.reached, meeting.forward, |&index| network.node(index));
    let mut sum = Some(first_half.cost());
    let (mut nodes, mut edges) = first_half.into_parts();
    let labels = &backward.labels.reached;
    for label in ancestry(labels, meeting.backward) {
        let Some(edge) = label.edge else { break };
        nodes.push(network.node(labels[label.parent.index()].node));
        edges.push(edge);
        if !S::Cost::IS_EXACT {
            // Floats are added again from the source on, to give the sum that `path` would.
            let _found = network.scan(label.node, |link| {
                if link.edge != edge {
                    return Ok(());
                }
                sum = sum.and_then(|sum| sum.checked_add(link.cost));
                Err(())
            });
        }
    }
    let cost = if S::Cost::IS_EXACT { meeting.cost } else { sum.ok_or(Halt::GoOneWay)? };
    Ok(Path::new(nodes, edges, cost))
}
