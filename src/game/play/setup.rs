//! Who moves at each state, and how likely each move of chance is.

use std::ops::RangeInclusive;

use petgraph::graph::{EdgeReference, NodeIndex};
use petgraph::visit::EdgeRef;

use super::PlayError;
use crate::collections::prefetch::touch;
use crate::game::Game;
use crate::game::solver::Side;
use crate::game::stats::{check_probability, check_total};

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
const NEVER: u32 = u32::MAX;

#[derive(Debug)]
pub(in crate::game) struct Setup<'g, S, M> {
    pub game: &'g Game<S, M>,
    /// By node. `None` where the game is over: at a goal, or where there is no move.
    pub turns: Vec<Option<Turn>>,
    /// By edge. It is 1 for a move that can be chosen, and 0 for one that is never made.
    pub probabilities: Vec<f64>,
    /// By edge, the node that it leads to, or `NEVER`. The graph's own edges are several times as large.
    targets: Vec<u32>,
}

impl<S, M> Clone for Setup<'_, S, M> {
    fn clone(&self) -> Self {
        Self {
            game: self.game,
            turns: self.turns.clone(),
            probabilities: self.probabilities.clone(),
            targets: self.targets.clone(),
        }
    }
}

impl<'g, S, M> Setup<'g, S, M> {
    pub fn new(
        game: &'g Game<S, M>,
        mut turn: impl FnMut(&S) -> Turn,
        mut probability: impl FnMut(EdgeReference<'_, M>) -> f64,
    ) -> Result<Self, PlayError> {
        let (graph, turns) = (game.graph(), game.turns(|state| Some(turn(state))));
        let mut probabilities = Vec::with_capacity(graph.edge_count());
        let mut targets = Vec::with_capacity(graph.edge_count());
        for edge in graph.edge_references() {
            let probability = match turns[edge.source().index()] {
                Some(Turn::Chance) => check_probability(edge.id().index(), probability(edge))?,
                turn => f64::from(turn.is_some()),
            };
            probabilities.push(probability);
            targets.push(if probability > 0.0 { edge.target().index() as u32 } else { NEVER });
        }
        let setup = Self { game, turns, probabilities, targets };
        setup.chance_totals().try_for_each(|(node, sum)| check_total(node, sum))?;
        Ok(setup)
    }

    /// Each node of chance, with the sum of its probabilities.
    pub fn chance_totals(&self) -> impl Iterator<Item = (usize, f64)> {
        let nodes = (0..self.turns.len()).filter(|&node| self.turns[node] == Some(Turn::Chance));
        nodes.map(|node| (node, self.probabilities[self.game.edge_span(node as u32)].iter().sum()))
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
        self.turns[node as usize].is_none() && self.game.goals().binary_search(&node.into()).is_ok()
    }

    /// Each move that can be made from a node, as its edge's index and the next node, in the order that
    /// the rules gave them.
    #[inline]
    pub fn moves(&self, node: u32) -> impl Iterator<Item = (usize, u32)> {
        let span = self.game.edge_span(node);
        span.clone()
            .zip(self.targets[span].iter().copied())
            .rev()
            .filter(|&(_, next)| next != NEVER)
    }

    #[inline]
    pub fn successors(&self, node: u32) -> impl Iterator<Item = u32> {
        self.targets[self.game.edge_span(node)].iter().copied().filter(|&next| next != NEVER)
    }

    /// Brings the moves of these nodes into the cache.
    pub fn read_ahead(&self, nodes: &[u32]) {
        let last_edges =
            || nodes.iter().map(|&node| self.game.edge_span(node).end.saturating_sub(1));
        touch(last_edges().map(|edge| self.targets[edge]));
        touch(last_edges().map(|edge| self.probabilities[edge].to_bits() as u32));
    }

    /// Whether a side has a move from a node back to itself.
    pub fn can_choose_to_stay(&self, node: u32) -> bool {
        self.side(node).is_some() && self.successors(node).any(|next| next == node)
    }

    /// By edge, the `cost` of each move that can be made, and 0 for the rest.
    pub fn costs(
        &self,
        cost: impl FnMut(EdgeReference<'_, M>) -> f64,
    ) -> Result<Vec<f64>, PlayError> {
        self.by_edge(cost, 0.0..=f64::MAX, |edge, cost| PlayError::InvalidCost { edge, cost })
    }

    /// By edge, a `number` for each move that can be made, which must be `valid`, and 0 for the rest.
    pub fn by_edge(
        &self,
        mut number: impl FnMut(EdgeReference<'_, M>) -> f64,
        valid: RangeInclusive<f64>,
        error: fn(usize, f64) -> PlayError,
    ) -> Result<Vec<f64>, PlayError> {
        let mut numbers = Vec::with_capacity(self.probabilities.len());
        for (edge, &probability) in self.game.graph().edge_references().zip(&self.probabilities) {
            let number = if probability > 0.0 { number(edge) } else { 0.0 };
            if !valid.contains(&number) {
                return Err(error(edge.id().index(), number));
            }
            numbers.push(number);
        }
        Ok(numbers)
    }
}

impl<S, M> Game<S, M> {
    /// By node, whose turn it is. `turn` is not asked at a goal, nor where there is no move.
    pub(super) fn turns(&self, mut turn: impl FnMut(&S) -> Option<Turn>) -> Vec<Option<Turn>> {
        let mut goals = self.goals().iter().peekable();
        let whose = |(node, state): (u32, &S)| {
            let is_over = goals.next_if_eq(&&NodeIndex::from(node)).is_some()
                || self.edge_span(node).is_empty();
            if is_over { None } else { turn(state) }
        };
        (0..).zip(self.graph().node_weights()).map(whose).collect()
    }
}
