//! Makes the solver's [`Model`] from a game and the caller's closures, and checks the numbers that they give.

use std::ops::RangeInclusive;

use petgraph::graph::{EdgeReference, NodeIndex};
use petgraph::visit::EdgeRef;

use super::solver::{Model, NEVER, Turn, wasted_span};
use super::{Game, PlayError};

/// How far from 1 a state's probabilities may add up, as when they are written to five places.
const SLACK: f64 = 1.001e-5;
/// A probability that is below zero by no more than this is what rounding left of 0, even in an `f32`.
const ROUNDED_ZERO: f64 = 1e-7;

impl<'g> Model<'g> {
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
                (1.0 - sum).max(0.0) / wasted_span(wasted_at, node, 0).len() as f64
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

    fn place_of(&self, made: usize) -> String {
        match made.checked_sub(self.edge_count()) {
            Some(at) => format!("a wasted throw at node {}", self.wasted_at[at]),
            None => format!("edge {made}"),
        }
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
