//! Gives every node of a game its value, one strongly connected component at a time, from the end of
//! the game backwards.

use petgraph::graph::EdgeIndex;

use super::PlayError;
use super::objective::Objective;
use super::setup::{Setup, Turn};
use crate::game::solver::{Method, Race, Watch, components};

/// A game whose nodes are being given their values.
pub(super) struct Valued<'p, S, M> {
    pub setup: &'p Setup<'p, S, M>,
    pub objective: &'p Objective,
    /// By node. One that has not been solved is taken to be lost.
    pub values: Vec<f64>,
    pub choices: Vec<Option<EdgeIndex>>,
    /// By node.
    pub roles: Vec<Role>,
}

impl<'p, S, M> Valued<'p, S, M> {
    pub fn solve(
        setup: &'p Setup<'p, S, M>,
        objective: &'p Objective,
        method: Method,
        accuracy: f64,
        watch: &mut Watch,
    ) -> Result<Self, PlayError> {
        let count = setup.turns.len();
        let mut valued = Self {
            setup,
            objective,
            values: vec![objective.lost(); count],
            choices: vec![None; count],
            roles: vec![Role::Outside; count],
        };
        setup.game.goals().iter().for_each(|goal| valued.values[goal.index()] = objective.won());
        let found = components(count, (0..count as u32).rev(), |node| setup.successors(node));
        // A component inherits the errors of those that it leads to, so they share the accuracy.
        let accuracy = accuracy / f64::from(found.most_in_a_row.max(1));
        let parts = found.rows;
        let race = Race {
            method,
            accuracy,
            endless: objective.lost(),
            may_be_unbounded: objective.allows_endless_play(),
            head_start: 0,
        };
        for part in 0..parts.row_count() as u32 {
            let span = parts.span(part);
            watch.begin_stage(span.start as f64 / count as f64..span.end as f64 / count as f64);
            match *parts.row(part) {
                [only] if !setup.can_choose_to_stay(only) => valued.solve_alone(only)?,
                _ => valued.solve_together(parts.row(part), race, watch)?,
            }
            watch.spend(NODE_WORK).map_err(|_| PlayError::Cancelled)?;
        }
        Ok(valued)
    }

    /// A node whose successors all have their values.
    pub fn solve_alone(&mut self, node: u32) -> Result<(), PlayError> {
        let Some(side) = self.setup.side(node) else {
            if self.setup.turns[node as usize] != Some(Turn::Chance) {
                return Ok(());
            }
            let draft = self.chance(node, &mut Vec::new());
            if draft.action.exit == 0.0 {
                return Err(PlayError::Unbounded { node: node as usize });
            }
            return self.record(node, draft.action.constant, !draft.origin.is_risky, 0);
        };
        let worth = |(edge, next): (usize, u32)| {
            let (reward, discount) = self.objective.terms(edge);
            (reward + discount * self.values[next as usize], edge, next)
        };
        let first_best = |best: (f64, _, _), other: (f64, _, _)| {
            if side.sign() * other.0 > side.sign() * best.0 { other } else { best }
        };
        let Some((value, edge, next)) = self.setup.moves(node).map(worth).reduce(first_best) else {
            return Ok(());
        };
        self.record(node, value, self.objective.is_sure(self.values[next as usize]), edge)
    }

    pub fn record(
        &mut self,
        node: u32,
        value: f64,
        is_sure: bool,
        edge: usize,
    ) -> Result<(), PlayError> {
        let value = self.objective.settle(value, is_sure)?;
        let chooser = self.setup.side(node).filter(|&side| self.objective.has_choice(side, value));
        self.values[node as usize] = value;
        self.choices[node as usize] = chooser.map(|_| EdgeIndex::new(edge));
        Ok(())
    }
}

/// The work of solving one node, in the units of a [`Watch`].
pub(super) const NODE_WORK: usize = 32;

/// What a node is to the component that is being laid out.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Outside,
    /// A node of chance that no move has been found to enter yet.
    Unentered,
    /// A node of chance that is entered by one choice and nothing else.
    Folded,
    State(u32),
}
