//! Finds the shortcuts that contracting a node needs.
//!
//! A path through the node needs none if it has a witness: another path between its ends that costs
//! no more. Giving up on a witness too early costs a needless shortcut, and never a wrong answer.

use super::remaining::{Edge, Remaining};
use crate::Cost;
use crate::engine::budget::Budget;
use crate::engine::labels::{Label, Labels};
use crate::engine::order::compare;
use crate::engine::side::GraphSide;

/// A search does not go on from a node with more edges than this.
const HUB: usize = 1000;
/// A search may scan this many edges for each node that it may settle.
const EDGES_PER_NODE: usize = 20;

/// A path of two edges that has no witness.
pub(super) struct Needed<C> {
    pub first: Edge<C>,
    pub second: Edge<C>,
    /// `None` if it does not fit.
    pub cost: Option<C>,
}

pub(super) struct WitnessSearch<C> {
    side: GraphSide<C, ()>,
    /// The edges that leave the node, dearest first.
    onward: Vec<Edge<C>>,
    pub needed: Vec<Needed<C>>,
    /// The nodes and edges scanned by all searches.
    pub work: usize,
}

impl<C: Cost> WitnessSearch<C> {
    pub fn new() -> Self {
        Self { side: GraphSide::default(), onward: Vec::new(), needed: Vec::new(), work: 0 }
    }

    /// Fills `needed`, by one search for each incoming edge that settles up to `most` nodes.
    pub fn find_shortcuts(&mut self, graph: &Remaining<C>, node: u32, most: usize) {
        self.needed.clear();
        self.onward.clone_from(&graph.outgoing[node as usize]);
        self.onward.sort_unstable_by(|a, b| compare(b.cost, a.cost));
        for &first in &graph.incoming[node as usize] {
            self.search(graph, node, first, most);
            for &second in &self.onward {
                let cost = first.cost.checked_add(second.cost);
                if !self.has_witness(second.neighbour, cost) {
                    self.needed.push(Needed { first, second, cost });
                }
            }
            self.work += self.onward.len();
        }
    }

    /// Whether the search has reached `head` at no more than `cost`.
    #[inline(always)]
    fn has_witness(&self, head: u32, cost: Option<C>) -> bool {
        self.side
            .labels
            .get(head)
            .is_some_and(|label| cost.map_or(C::OVERFLOW_IS_GREATEST, |cost| label.cost <= cost))
    }

    /// Searches from the tail of `first`, avoiding `node`, until every path through it has a
    /// witness or can no longer get one.
    fn search(&mut self, graph: &Remaining<C>, node: u32, first: Edge<C>, most: usize) {
        self.side.begin(graph.outgoing.len(), &Budget::UNLIMITED, &[first.neighbour], C::ZERO);
        let (mut witnessed, give_up_at) = (0, self.work + most * EDGES_PER_NODE);
        for _ in 0..most {
            // The dearest path that has no witness yet bounds the search.
            let limit = loop {
                let Some(second) = self.onward.get(witnessed) else { return };
                let cost = first.cost.checked_add(second.cost);
                if !self.has_witness(second.neighbour, cost) {
                    break cost;
                }
                witnessed += 1;
            };
            let is_within = |cost: C| limit.is_none_or(|limit| cost <= limit);
            let Some(tail) = self.side.settle().filter(|tail| is_within(tail.cost)) else { return };
            let edges = &graph.outgoing[tail.node as usize];
            if self.work > give_up_at {
                return;
            }
            for edge in if edges.len() > HUB { &[][..] } else { edges } {
                if let Some(cost) = tail.cost.checked_add(edge.cost)
                    && is_within(cost) & (edge.neighbour != node)
                {
                    self.side.offer(Label {
                        node: edge.neighbour,
                        parent: tail.position,
                        cost,
                        edge: Some(()),
                    });
                }
            }
            self.work += 1 + edges.len().min(HUB);
        }
    }
}
