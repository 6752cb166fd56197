//! The part of a space that a search met, as a petgraph graph.

use std::hash::Hash;

use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::EdgeRef;

use super::query::Space;
use super::successors::Successors;
use crate::collections::numbering::{Numbering, hash_of};
use crate::engine::labels::Labels;
use crate::{Cost, Error, Path};

/// What a search met, from [`Space::explored`]: a node for each state, and an edge for each move
/// from a state that was expanded. A node's index is its state's number, and the starts come first.
#[derive(Clone, Debug)]
pub struct Explored<C, S, M> {
    graph: DiGraph<S, Transition<C, M>>,
    numbering: Numbering,
    is_expanded: Vec<bool>,
}

/// A move and its cost: the weight of an edge in an [`Explored`] graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transition<C, M> {
    made: M,
    cost: C,
}

impl<C: Copy, M> Transition<C, M> {
    /// The move that is made.
    pub fn made(&self) -> &M {
        &self.made
    }

    /// Its cost. In an [accumulating](Space::accumulating) space, the total that it gave.
    pub fn cost(&self) -> C {
        self.cost
    }
}

impl<S: Clone + Eq + Hash, G: Successors<S>> Space<S, G> {
    /// What the last call met, whether it found a goal, found none or passed a limit. It asks again
    /// for the successors of the states that were expanded, so it takes about as long as that call.
    ///
    /// ```
    /// use ladderwalk::{Search, Space};
    ///
    /// let mut space = Space::weighted(1, |&n| [(n + 1, 1), (2 * n, 3)]);
    /// let path = space.path(|&n| n == 10)?.unwrap();
    /// let explored = space.explored()?;
    /// let answer = explored.locate(&path).unwrap();
    ///
    /// // It is a petgraph graph like any other.
    /// let mut search = Search::weighted(explored.graph(), |e| e.weight().cost());
    /// assert_eq!(search.ties(answer.source(), answer.target())?.unwrap().cost(), 7);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn explored(&mut self) -> Result<Explored<G::Cost, S, G::Move>, Error> {
        let mut graph = DiGraph::with_capacity(self.graph.states.list.len(), 0);
        for state in &self.graph.states.list {
            graph.add_node(state.clone());
        }
        let mut is_expanded = self.graph.is_expanded.clone();
        is_expanded.resize(graph.node_count(), false);
        let mut moves = Vec::new();
        for node in (0..graph.node_count() as u32).filter(|&node| is_expanded[node as usize]) {
            let so_far = self.side.labels.get(node).map_or(Cost::ZERO, |label| label.cost);
            self.graph.successors_of(node, so_far, |states, made, next, cost| {
                moves.extend(states.find(&next).map(|head| (head, Transition { made, cost })));
            })?;
            Error::check_size(graph.edge_count() + moves.len())?;
            // petgraph lists edges newest first, so they go in backwards.
            for (head, transition) in moves.drain(..).rev() {
                graph.add_edge(node.into(), head.into(), transition);
            }
        }
        let hashes = (0..).zip(graph.node_weights().map(hash_of));
        Ok(Explored { numbering: Numbering::new(graph.node_count(), hashes), graph, is_expanded })
    }
}

impl<C: Cost, S: Eq + Hash, M> Explored<C, S, M> {
    /// The graph.
    pub fn graph(&self) -> &DiGraph<S, Transition<C, M>> {
        &self.graph
    }

    /// Gives the graph away.
    pub fn into_graph(self) -> DiGraph<S, Transition<C, M>> {
        self.graph
    }

    /// The node of a state, if the search met it.
    pub fn node(&self, state: &S) -> Option<NodeIndex> {
        let is_it = |number: u32| self.graph[NodeIndex::from(number)] == *state;
        self.numbering.find(hash_of(state), is_it).ok().map(NodeIndex::from)
    }

    /// Whether the search asked for this state's successors. If not, it is on the frontier.
    pub fn is_expanded(&self, node: NodeIndex) -> bool {
        self.is_expanded.get(node.index()) == Some(&true)
    }

    /// A path of the space in this graph's ids, by the cheapest edge between each two of its states.
    /// `None` if it leaves the graph, as the second half of a search from both ends does.
    pub fn locate(&self, path: &Path<C, S, M>) -> Option<Path<C>> {
        let nodes: Vec<_> =
            path.nodes().iter().map(|state| self.node(state)).collect::<Option<_>>()?;
        let edge = |step: &[NodeIndex]| {
            let edges = self.graph.edges_connecting(step[0], step[1]);
            Some(edges.reduce(|a, b| if b.weight().cost < a.weight().cost { b } else { a })?.id())
        };
        let edges = nodes.windows(2).map(edge).collect::<Option<_>>()?;
        Some(Path::new(nodes, edges, path.cost()))
    }
}
