//! Gives every node of a game its value, one strongly connected component at a time, from the end of
//! the game backwards. Each value carries a bound on its error, and none is returned unless that is small.

use super::objective::Objective;
use super::valued::{NODE_WORK, Role, Valued, endless_for, endless_value};
use crate::game::PlayError;
use crate::game::setup::{Setup, Turn};
use crate::game::solver::{Method, NEGLIGIBLE, Race, Tolerance, Watch, components};

/// In a game with more moves than this, and rewards of both signs, errors are relative to the largest value.
const MAX_MOVES_FOR_OWN_SCALE: usize = 10_000;

/// What is asked of a solve.
#[derive(Clone, Copy)]
pub(super) struct Request<'r> {
    pub method: Method,
    pub accuracy: f64,
    /// Whether the caller is shown a node's value.
    pub is_shown: &'r dyn Fn(usize) -> bool,
}

impl<'p> Valued<'p> {
    pub fn solve(
        setup: &'p Setup<'p>,
        objective: &'p Objective,
        request: Request,
        watch: &mut Watch,
    ) -> Result<Self, PlayError> {
        let can_cancel = objective.can_cancel();
        let may_use_largest = can_cancel && setup.probabilities.len() > MAX_MOVES_FOR_OWN_SCALE;
        let tolerance =
            Tolerance { relative: request.accuracy / (1.0 + request.accuracy), may_use_largest };
        let race = Race {
            method: request.method,
            tolerance,
            may_be_unbounded: objective.allows_endless_play(),
            head_start: 0,
        };
        let mut valued = Self::new(setup, objective);
        valued.solve_in_parts(race, can_cancel, watch)?;
        valued.refuse_unbounded_start()?;
        if valued.first_in_doubt(tolerance, request).is_some() {
            // Errors have added up, or values have cancelled. As one part, the game has no rounded
            // values among its constants, and can be solved to any precision.
            valued = Self::new(setup, objective);
            let in_play =
                (0..setup.turns.len() as u32).filter(|&node| setup.turns[node as usize].is_some());
            let method =
                if can_cancel && !may_use_largest { Method::Elimination } else { race.method };
            let race = Race {
                method,
                tolerance: Tolerance { relative: tolerance.relative / 2.0, ..tolerance },
                ..race
            };
            valued.solve_together(&Vec::from_iter(in_play), race, can_cancel, false, watch)?;
            valued.refuse_unbounded_start()?;
        }
        match valued.first_in_doubt(tolerance, request) {
            None => Ok(valued),
            Some(node) if valued.values[node].abs() == f64::MAX => Err(PlayError::MeanTooLarge),
            Some(node) => Err(PlayError::TooClose { node, place: format!("node {node}") }),
        }
    }

    fn solve_in_parts(
        &mut self,
        mut race: Race,
        can_cancel: bool,
        watch: &mut Watch,
    ) -> Result<(), PlayError> {
        let (setup, count) = (self.setup, self.values.len());
        let found = components(count, (0..count as u32).rev(), |node| setup.successors(node));
        // A component inherits the errors of those that it leads to, so they divide the tolerance.
        let each = race.tolerance.relative / 2.0 / f64::from(found.most_in_a_row.max(1));
        race.tolerance =
            Tolerance { relative: each.max(4.0 * f64::EPSILON), may_use_largest: can_cancel };
        for part in 0..found.rows.row_count() as u32 {
            let (span, nodes) = (found.rows.span(part), found.rows.row(part));
            watch.begin_stage(span.start as f64 / count as f64..span.end as f64 / count as f64);
            if nodes.len() > 1 || !self.solve_alone(nodes[0]) {
                self.solve_together(nodes, race, can_cancel, true, watch)?;
            }
            watch.spend(NODE_WORK).map_err(|_| PlayError::Cancelled)?;
        }
        Ok(())
    }

    /// A node that is shown, and whose error may be too large.
    fn first_in_doubt(&self, tolerance: Tolerance, request: Request) -> Option<usize> {
        let shown = || (0..self.values.len()).filter(|&node| (request.is_shown)(node));
        let is_sound = |&node: &usize| {
            self.errors[node] < self.values[node].abs() * tolerance.relative
                && self.values[node].is_finite()
        };
        let sizes = shown()
            .filter(|node| tolerance.may_use_largest && is_sound(node))
            .map(|node| self.values[node].abs());
        let least_scale = sizes.fold(NEGLIGIBLE, f64::max);
        shown().find(|&node| {
            self.errors[node] > tolerance.relative * self.values[node].abs().max(least_scale)
        })
    }

    fn refuse_unbounded_start(&self) -> Result<(), PlayError> {
        let start = self.setup.start.index();
        if !self.objective.allows_endless_play() || self.values[start].is_finite() {
            return Ok(());
        }
        let is_alike = |node: u32| {
            (0..2).any(|side| {
                endless_for(self.values[node as usize])[side]
                    && endless_for(self.values[start])[side]
            })
        };
        let onward = |node| self.setup.successors(node).filter(|&next| is_alike(next));
        let reached = components(self.values.len(), std::iter::once(start as u32), onward).rows;
        // The first component leads to no other, so the cause lies in it.
        let causes: std::collections::HashSet<_> = self.unbounded.iter().collect();
        let node = reached
            .items()
            .iter()
            .find(|node| causes.contains(node))
            .map_or(start, |&node| node as usize);
        Err(PlayError::Unbounded { node, place: format!("node {node}") })
    }

    /// Solves a node whose successors all have their values, unless play can stay there. Says whether it did.
    pub fn solve_alone(&mut self, node: u32) -> bool {
        match self.setup.turns[node as usize] {
            None => true,
            Some(Turn::Chance) => self.solve_chance(node),
            Some(_) if self.setup.successors(node).any(|next| next == node) => false,
            Some(_) => {
                self.solve_choice(node);
                true
            }
        }
    }

    fn solve_chance(&mut self, node: u32) -> bool {
        self.roles[node as usize] = Role::State(0);
        let mut loops = Vec::new();
        let draft = self.own_chance::<f64>(node, 0, &mut loops);
        self.roles[node as usize] = Role::Outside;
        if !loops.is_empty() {
            return false;
        }
        if let Some(value) = endless_value(draft.origin.is_endless) {
            self.record_exactly(node, value, 0);
            return true;
        }
        let rounding = (2 * draft.terms + 8) as f64 * f64::EPSILON * draft.action.magnitude;
        let error =
            if draft.has_underflowed { draft.action.magnitude } else { rounding + draft.inherited };
        self.record(node, (draft.action.constant, error), !draft.origin.is_risky, 0);
        true
    }

    fn solve_choice(&mut self, node: u32) {
        let Some(side) = self.setup.side(node) else { return };
        // The best move, and the most that any finite move may be worth to the side.
        let (mut best, mut highest) = (None::<(f64, f64, usize, u32)>, f64::NEG_INFINITY);
        let (mut gains_without_end, mut loses_without_end) = (None, true);
        for (edge, next) in self.setup.moves(node) {
            let (reward, discount) = self.objective.terms(edge);
            let value = if discount > 0.0 { self.values[next as usize] } else { 0.0 };
            let is_endless = endless_for(value);
            gains_without_end = gains_without_end.or(is_endless[side as usize].then_some(edge));
            loses_without_end &= is_endless[side.other() as usize];
            if value.is_finite() {
                let (onward, is_exact) =
                    (discount * value, reward == 0.0 && discount == 1.0 || value == 0.0);
                let rounding = if is_exact {
                    0.0
                } else {
                    f64::EPSILON * reward.abs() + f64::EPSILON * onward.abs() + f64::MIN_POSITIVE
                };
                let (worth, error) =
                    (reward + onward, discount * self.errors[next as usize] + rounding);
                highest = highest.max((side.sign() * worth).max(-f64::MAX) + error);
                if best.is_none_or(|best| side.prefers(&worth, &best.0)) {
                    best = Some((worth, error, edge, next));
                }
            }
        }
        let mut is_endless = [loses_without_end; 2];
        is_endless[side as usize] = gains_without_end.is_some();
        if let Some(value) = endless_value(is_endless) {
            let first = self.setup.edge_span(node).end - 1;
            self.record_exactly(node, value, gains_without_end.unwrap_or(first));
        } else if let Some((worth, error, edge, next)) = best {
            let is_sure = self.objective.is_sure(self.values[next as usize]);
            self.record(node, (worth, error.max(highest - side.sign() * worth)), is_sure, edge);
        }
    }
}
