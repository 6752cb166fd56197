//! Iterative refinement (Wilkinson, "Rounding errors in algebraic processes", 1963).
//!
//! Each step of play can add a rounding error in proportion to the value, so after 10⁶ steps nine
//! digits cannot be proved. But the values so far can be set aside as a base, and the sweeps go on
//! with only what is missing from it. That is small, and so are its rounding errors.

use super::extrapolation::Extrapolation;
use super::{Bounds, Iteration};
use crate::game::solver::check::{Bound, Residuals};

/// The bounds on what is missing need be no closer than this share of it.
const ROUGH: f64 = 0.01;

impl Iteration<'_> {
    /// Takes the middle of the bounds, which are right to a relative `error`, as the base. Says
    /// whether that could be done.
    pub(super) fn refine(&mut self, error: f64) -> bool {
        let arena = self.arena;
        if !self.base.is_empty()
            || error > ROUGH
            || !self.components.are_none()
            || arena.has_subtracted_exits
        {
            return false;
        }
        let base: Vec<_> = self.bounds.iter().map(|&[low, high]| low.midpoint(high)).collect();
        let mut constants: Vec<Bounds> = Vec::with_capacity(arena.action_count());
        let (residuals, bounds) = (
            Residuals::new(arena),
            Vec::from_iter(base.iter().map(|&base| Bound { base, offset: 0.0 })),
        );
        for state in arena.states() {
            for action in arena.actions_of(state) {
                let (residual, error) = residuals.of(state, action, &bounds);
                constants.push([residual - 2.0 * error, residual + 2.0 * error]);
            }
        }
        self.base = base;
        self.constants = constants;
        self.bounds.fill([0.0; 2]);
        self.bias *= ROUGH.min(self.tolerance.relative / error / 2.0) / error;
        (self.has_mixed_signs, self.rounding, self.extrapolation) =
            (true, 3.0 * self.rounding, Extrapolation::new());
        self.bias = self.bias.max(self.least_bias());
        self.rescale();
        true
    }
}
