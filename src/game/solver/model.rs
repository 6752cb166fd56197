//! What the solver is given: who moves at each node, where each move leads, and how likely it is.
//!
//! Moves are numbered as the graph's edges are, and a board's wasted throws come after those.

use std::ops::Range;

use petgraph::graph::NodeIndex;

use super::Side;
use crate::collections::prefetch::touch;
use crate::collections::rows::Rows;

/// Who picks the move from a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// The one for whom a goal is a win.
    Player,
    /// The one who plays against that.
    Opponent,
    /// Nobody: each move has a probability.
    Chance,
}

/// Marks a move that is never made.
pub(crate) const NEVER: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub(crate) struct Model<'g> {
    pub start: NodeIndex,
    pub goals: &'g [NodeIndex],
    /// By node, where its edges lead.
    pub edges: &'g Rows<u32>,
    /// In rising order, the node of each move that stays put and has no edge.
    pub wasted_at: &'g [u32],
    /// By node. `None` where the game is over: at a goal, or where there is no move.
    pub turns: Vec<Option<Turn>>,
    /// By move. It is 1 for a move that can be chosen, and 0 for one that is never made. Those of a state
    /// of chance are as they were given, so they are still to be divided by their sum.
    pub probabilities: Vec<f64>,
    /// By move, the node that it leads to, or `NEVER`. The graph's own edges are several times as large.
    pub targets: Vec<u32>,
}

/// Where the throws that are wasted at a node lie in a list of them, after `skipped` other moves.
#[inline]
pub(crate) fn wasted_span(nodes: &[u32], node: u32, skipped: usize) -> Range<usize> {
    let before = |bound: u32| skipped + nodes.partition_point(|&at| at < bound);
    before(node)..before(node + 1)
}

impl Model<'_> {
    pub fn edge_count(&self) -> usize {
        self.targets.len() - self.wasted_at.len()
    }

    #[inline]
    pub fn edge_span(&self, node: u32) -> Range<usize> {
        self.edges.span(node)
    }

    #[inline]
    pub fn wasted_span(&self, node: u32) -> Range<usize> {
        wasted_span(self.wasted_at, node, self.edge_count())
    }

    /// The side that chooses at a node, if any does.
    #[inline]
    pub fn side(&self, node: u32) -> Option<Side> {
        match self.turns[node as usize]? {
            Turn::Player => Some(Side::Player),
            Turn::Opponent => Some(Side::Opponent),
            Turn::Chance => None,
        }
    }

    #[inline]
    pub fn is_goal(&self, node: u32) -> bool {
        self.turns[node as usize].is_none() && self.goals.binary_search(&node.into()).is_ok()
    }

    /// Each move that can be made from a node, as its number and the next node, in the order that
    /// the rules gave them.
    #[inline]
    pub fn moves(&self, node: u32) -> impl Iterator<Item = (usize, u32)> {
        let all = self.edge_span(node).rev().chain(self.wasted_span(node));
        all.map(|made| (made, self.targets[made])).filter(|&(_, next)| next != NEVER)
    }

    /// Where the edges from a node lead.
    #[inline]
    pub fn successors(&self, node: u32) -> impl Iterator<Item = u32> {
        self.targets[self.edge_span(node)].iter().copied().filter(|&next| next != NEVER)
    }

    /// Brings the moves of these nodes into the cache.
    pub fn read_ahead(&self, nodes: &[u32]) {
        let last_edges = || nodes.iter().map(|&node| self.edge_span(node).end.saturating_sub(1));
        touch(last_edges().map(|edge| self.targets[edge]));
        touch(last_edges().map(|edge| self.probabilities[edge].to_bits() as u32));
    }
}
