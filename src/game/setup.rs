//! Who moves at each state, and how likely each move of chance is.
//!
//! Moves are numbered as the graph's edges are, and a board's wasted throws come after those.

use std::ops::{Range, RangeInclusive};

use petgraph::graph::{EdgeReference, NodeIndex};
use petgraph::visit::EdgeRef;

use super::solver::Side;
use super::{Game, PlayError, wasted};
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
const NEVER: u32 = u32::MAX;
/// How far from 1 a state's probabilities may add up, as when they are written to five places.
const SLACK: f64 = 1.001e-5;
/// A probability that is below zero by no more than this is what rounding left of 0, even in an `f32`.
const ROUNDED_ZERO: f64 = 1e-7;

#[derive(Clone, Debug)]
pub(super) struct Setup<'g> {
    pub start: NodeIndex,
    pub goals: &'g [NodeIndex],
    edges: &'g Rows<u32>,
    wasted_at: &'g [u32],
    /// By node. `None` where the game is over: at a goal, or where there is no move.
    pub turns: Vec<Option<Turn>>,
    /// By move. It is 1 for a move that can be chosen, and 0 for one that is never made. Those of a state
    /// of chance are as they were given, so they are still to be divided by their sum.
    pub probabilities: Vec<f64>,
    /// By move, the node that it leads to, or `NEVER`. The graph's own edges are several times as large.
    targets: Vec<u32>,
}

impl<'g> Setup<'g> {
    pub fn new<S, M>(
        game: &'g Game<S, M>,
        mut turn: impl FnMut(&S) -> Turn,
        mut probability: impl FnMut(EdgeReference<'_, M>) -> f64,
    ) -> Result<Self, PlayError> {
        let (graph, turns) = (game.graph(), game.turns(|state| Some(turn(state))));
        let is_chance = |node: usize| turns[node] == Some(Turn::Chance);
        let by_edge = |edge: EdgeReference<'_, M>| match turns[edge.source().index()] {
            Some(Turn::Chance) => probability(edge),
            turn => f64::from(turn.is_some()),
        };
        let mut probabilities = Vec::from_iter(graph.edge_references().map(by_edge));
        let known = |edge: usize| {
            is_chance(graph.raw_edges()[edge].source().index()).then(|| probabilities[edge])
        };
        let asked = game.wasted.ask(graph, known, probability);
        let wasted_at = &game.wasted.nodes[..];
        for (at, &node) in wasted_at.iter().enumerate() {
            // A closure that cannot be asked leaves the wasted throws of a square what is missing there.
            let missing = || {
                let sum: f64 = probabilities[game.edge_span(node)].iter().sum();
                (1.0 - sum).max(0.0) / wasted::span(wasted_at, node, 0).len() as f64
            };
            let given = asked.as_ref().map_or_else(missing, |asked| asked[at]);
            probabilities.push(if is_chance(node as usize) { given } else { 0.0 });
        }
        let heads = game.targets.items().iter().chain(wasted_at).copied();
        let targets = heads
            .zip(&probabilities)
            .map(|(head, &chance)| if chance > 0.0 { head } else { NEVER })
            .collect();
        Self {
            start: game.start(),
            goals: game.goals(),
            edges: &game.targets,
            wasted_at,
            turns,
            probabilities,
            targets,
        }
        .checked()
    }

    fn checked(mut self) -> Result<Self, PlayError> {
        for node in (0..self.turns.len()).filter(|&node| self.turns[node] == Some(Turn::Chance)) {
            let mut sum = 0.0;
            for made in self.edge_span(node as u32).chain(self.wasted_span(node as u32)) {
                let probability = self.probabilities[made];
                if probability.is_nan() || probability < -ROUNDED_ZERO {
                    return Err(PlayError::InvalidProbability {
                        edge: made,
                        probability,
                        place: self.place_of(made),
                    });
                }
                self.probabilities[made] = probability.max(0.0);
                sum += self.probabilities[made];
            }
            if (sum - 1.0).abs() > SLACK {
                let place = format!("node {node}");
                return Err(match sum > 1.0 {
                    true => PlayError::ExcessProbability { node, sum, place },
                    false => PlayError::MissingProbability { node, sum, place },
                });
            }
        }
        Ok(self)
    }

    fn edge_count(&self) -> usize {
        self.targets.len() - self.wasted_at.len()
    }

    fn place_of(&self, made: usize) -> String {
        match made.checked_sub(self.edge_count()) {
            Some(at) => format!("a wasted throw at node {}", self.wasted_at[at]),
            None => format!("edge {made}"),
        }
    }

    #[inline]
    pub fn edge_span(&self, node: u32) -> Range<usize> {
        self.edges.span(node)
    }

    #[inline]
    fn wasted_span(&self, node: u32) -> Range<usize> {
        wasted::span(self.wasted_at, node, self.edge_count())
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

    /// By move, the `cost` of each that can be made, and 0 for the rest.
    pub fn costs<S, M>(
        &self,
        game: &Game<S, M>,
        cost: impl FnMut(EdgeReference<'_, M>) -> f64,
    ) -> Result<Vec<f64>, PlayError> {
        self.by_move(game, cost, 0.0..=f64::MAX, |edge, cost, place| PlayError::InvalidCost {
            edge,
            cost,
            place,
        })
    }

    /// By move, a `number` for each that can be made, which must be `valid`, and 0 for the rest.
    pub fn by_move<S, M>(
        &self,
        game: &Game<S, M>,
        mut number: impl FnMut(EdgeReference<'_, M>) -> f64,
        valid: RangeInclusive<f64>,
        error: fn(usize, f64, String) -> PlayError,
    ) -> Result<Vec<f64>, PlayError> {
        let is_made = |made: usize| self.targets[made] != NEVER;
        let edges = game.graph().edge_references();
        let mut numbers = Vec::from_iter(
            edges.map(|edge| if is_made(edge.id().index()) { number(edge) } else { 0.0 }),
        );
        let check =
            |numbers: &[f64]| match numbers.iter().position(|number| !valid.contains(number)) {
                Some(made) => Err(error(made, numbers[made], self.place_of(made))),
                None => Ok(()),
            };
        check(&numbers)?;
        let wasted = self.edge_count()..self.targets.len();
        if let Some(first) = wasted.clone().find(|&made| is_made(made)) {
            let asked =
                game.wasted.ask(game.graph(), |edge| is_made(edge).then(|| numbers[edge]), number);
            let asked =
                asked.ok_or(PlayError::WastedThrow { node: self.targets[first] as usize })?;
            numbers.extend(
                wasted.zip(asked).map(|(made, number)| if is_made(made) { number } else { 0.0 }),
            );
            check(&numbers)?;
        }
        numbers.resize(self.targets.len(), 0.0);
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
