//! Iterative refinement (Wilkinson, "Rounding errors in algebraic processes", 1963).
//!
//! Each step of play can add a rounding error in proportion to the value, so after 10⁶ steps nine
//! digits cannot be proved. But the values so far can be set aside as a base, and the sweeps go on
//! with only what is missing from it. That is small, and so are its rounding errors.

use super::leap::Leap;
use super::{Bounds, Iteration};
use crate::game::solver::differences::Sum;

/// The bounds on what is missing need be no closer than this share of it.
const ROUGH: f64 = 0.01;

impl Iteration<'_> {
    /// Takes the middle of the bounds, which are right to a relative `error`, as the base. Says
    /// whether that could be done.
    pub(super) fn refine(&mut self, error: f64) -> bool {
        let arena = self.arena;
        let adds_up = |action: u32| {
            let weights = arena.outcomes.row(action).iter().map(|outcome| outcome.1);
            (weights.sum::<f64>() + arena.action(action).exit - 1.0).abs() <= self.rounding
        };
        if !self.base.is_empty()
            || error > ROUGH
            || !self.circles.are_none()
            || !(0..arena.action_count() as u32).all(adds_up)
        {
            return false;
        }
        let base: Vec<_> = self.bounds.iter().map(|&[low, high]| low.midpoint(high)).collect();
        let mut constants: Vec<Bounds> = Vec::with_capacity(arena.action_count());
        for (state, &here) in (0..).zip(&base) {
            for action in arena.actions_of(state) {
                let gain = Sum::gain(arena, action, here, 0.0, |next| base[next] - here);
                constants.push(gain.within(2.0 * self.rounding));
            }
        }
        self.base = base.into_iter().map(|value| (value, self.scale(value))).collect();
        self.constants = constants;
        self.bounds.fill([0.0; 2]);
        self.bias *= ROUGH.min(self.accuracy / error / 4.0) / error;
        (self.can_cancel, self.rounding, self.leap) = (true, 3.0 * self.rounding, Leap::new());
        self.bias = self.bias.max(self.least_bias());
        true
    }
}
