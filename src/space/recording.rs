//! A space that keeps the moves of each state that it expands.
//!
//! Where several moves join two states, they cannot be found again by their place among the successors, which
//! may come in another order each time, as from a `HashSet`.

use std::hash::Hash;

use super::generated::Generated;
use super::successors::Generate;
use crate::Error;
use crate::engine::expand::Expand;
use crate::engine::graph::network::Link;
use crate::engine::labels::Reached;

pub(super) struct Recording<S, G: Generate<S>> {
    pub graph: Generated<S, G>,
    /// An edge is its place in this list.
    pub moves: Vec<G::Move>,
    successors: Vec<(G::Move, S, G::Cost)>,
}

impl<S, G: Generate<S>> Recording<S, G> {
    pub fn new(graph: Generated<S, G>) -> Self {
        Self { graph, moves: Vec::new(), successors: Vec::new() }
    }
}

impl<S: Clone + Eq + Hash, G: Generate<S>> Expand for Recording<S, G> {
    type Cost = G::Cost;
    type Edge = u32;
    const MAY_HAVE_UNIT_COST: bool = G::UNIT.is_some();

    fn node_bound(&self) -> usize {
        self.graph.node_bound()
    }

    fn unit_cost(&self) -> Option<G::Cost> {
        G::UNIT
    }

    fn start_cost(&self) -> G::Cost {
        self.graph.start_cost
    }

    fn expand<Stop: From<Error>>(
        &mut self,
        tail: Reached<G::Cost>,
        mut visit: impl FnMut(Link<G::Cost, u32>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        self.graph.successors_of(tail.node, tail.cost, |_, made, next, cost| {
            self.successors.push((made, next, cost))
        })?;
        Error::check_size(self.moves.len() + self.successors.len())?;
        for (made, next, cost) in self.successors.drain(..) {
            let link =
                Link { neighbour: self.graph.number(next)?, cost, edge: self.moves.len() as u32 };
            self.moves.push(made);
            visit(link)?;
        }
        Ok(())
    }
}
