//! The throws that a compiled board leaves out of its graph, because they move no token.
//!
//! Play needs their probabilities and their costs, and those come from the caller's closures. So each is
//! shown to the closure as a loop at its square, in a graph of its own.

use petgraph::graph::{DiGraph, EdgeReference, NodeIndex};
use petgraph::visit::EdgeRef;

#[derive(Clone, Debug)]
pub(crate) struct Wasted<M> {
    /// In rising order, the node at which each is made.
    pub nodes: Vec<u32>,
    pub throws: Vec<M>,
    /// It is `None` if there are no throws, so that a game's moves need not be `Clone`.
    pub copy: Option<fn(&M) -> M>,
}

impl<M> Default for Wasted<M> {
    fn default() -> Self {
        Self { nodes: Vec::new(), throws: Vec::new(), copy: None }
    }
}

impl<M> Wasted<M> {
    /// What `number` gives for each wasted throw. `None` if it tells edges apart by their ids, since a
    /// wasted throw has none. `known` is what it gave for each edge of the `graph` that it was asked about.
    pub(super) fn ask<S>(
        &self,
        graph: &DiGraph<S, M>,
        known: impl Fn(usize) -> Option<f64>,
        mut number: impl FnMut(EdgeReference<'_, M>) -> f64,
    ) -> Option<Vec<f64>> {
        let Some(copy) = self.copy.filter(|_| !self.throws.is_empty() && graph.edge_count() > 0)
        else {
            return Some(vec![0.0; self.throws.len()]);
        };
        let mut stage = DiGraph::<(), M>::with_capacity(graph.node_count(), 1);
        graph.node_indices().for_each(|_| _ = stage.add_node(()));
        let mut as_first_edge = |from: NodeIndex, to, made: &M| {
            let edge = stage.add_edge(from, to, copy(made));
            let answer = stage.edge_references().map(&mut number).sum::<f64>();
            stage.remove_edge(edge);
            answer
        };
        let ignores_ids = graph.edge_references().all(|edge| {
            known(edge.id().index()).is_none_or(|known| {
                as_first_edge(edge.source(), edge.target(), edge.weight()) == known
            })
        });
        let throws = self.nodes.iter().zip(&self.throws);
        ignores_ids.then(|| {
            throws.map(|(&node, made)| as_first_edge(node.into(), node.into(), made)).collect()
        })
    }
}
