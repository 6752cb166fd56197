//! Backward induction: the value of a node whose successors all have theirs.
//!
//! It is one sum or one maximum, so it needs no check. Its error is that of the successors, and a bound on its own rounding.

use super::Turn;
use super::valued::{Role, Valued, endless_for, endless_value};

impl Valued<'_> {
    /// Solves a node whose successors all have their values, unless play can stay there. Says whether it did.
    pub fn solve_alone(&mut self, node: u32) -> bool {
        match self.model.turns[node as usize] {
            None => true,
            Some(Turn::Chance) => self.solve_chance(node),
            Some(_) if self.model.successors(node).any(|next| next == node) => false,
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
        let error = if draft.has_underflowed {
            draft.action.magnitude
        } else {
            rounding + draft.origin.inherited
        };
        self.record(node, (draft.action.constant, error), !draft.origin.is_risky, 0);
        self.set_reward_scale(node, draft.action.reward_scale);
        true
    }

    fn solve_choice(&mut self, node: u32) {
        let Some(side) = self.model.side(node) else { return };
        // The best move, and the most that any finite move may be worth to the side.
        let (mut best, mut highest) = (None::<(f64, f64, usize, u32)>, f64::NEG_INFINITY);
        let (mut gains_without_end, mut loses_without_end) = (None, true);
        for (edge, next) in self.model.moves(node) {
            let (_, discount) = self.objective.terms(edge);
            let value = if discount > 0.0 { self.values[next as usize] } else { 0.0 };
            let is_endless = endless_for(value);
            gains_without_end = gains_without_end.or(is_endless[side as usize].then_some(edge));
            loses_without_end &= is_endless[side.other() as usize];
            if value.is_finite() {
                let (worth, error) = self.worth(edge, next);
                highest = highest.max((side.sign() * worth).max(-f64::MAX) + error);
                if best.is_none_or(|best| side.prefers(&worth, &best.0)) {
                    best = Some((worth, error, edge, next));
                }
            }
        }
        let mut is_endless = [loses_without_end; 2];
        is_endless[side as usize] = gains_without_end.is_some();
        if let Some(value) = endless_value(is_endless) {
            let first = self.model.edge_span(node).end - 1;
            self.record_exactly(node, value, gains_without_end.unwrap_or(first));
        } else if let Some((worth, error, edge, next)) = best {
            let is_sure = self.objective.is_sure(self.values[next as usize]);
            self.record(node, (worth, error.max(highest - side.sign() * worth)), is_sure, edge);
            if self.has_mixed_signs() {
                let may_be_best = |&(edge, next): &(usize, u32)| {
                    let (other, its_error) = self.worth(edge, next);
                    other.is_finite() && side.sign() * (worth - other) <= error + its_error
                };
                let scales = self.model.moves(node).filter(may_be_best).map(|(edge, next)| {
                    let (reward, discount) = self.objective.terms(edge);
                    reward.abs().max(if discount > 0.0 { self.reward_scale(next) } else { 0.0 })
                });
                self.set_reward_scale(node, scales.fold(0.0, f64::max));
            }
        }
    }

    /// What a move that can be chosen is worth, and the error of that.
    #[inline]
    fn worth(&self, edge: usize, next: u32) -> (f64, f64) {
        let (reward, discount) = self.objective.terms(edge);
        let value = if discount > 0.0 { self.values[next as usize] } else { 0.0 };
        let (onward, is_exact) =
            (discount * value, reward == 0.0 && discount == 1.0 || value == 0.0);
        let rounding = if is_exact {
            0.0
        } else {
            f64::EPSILON * reward.abs() + f64::EPSILON * onward.abs() + f64::MIN_POSITIVE
        };
        (reward + onward, discount * self.errors[next as usize] + rounding)
    }
}
