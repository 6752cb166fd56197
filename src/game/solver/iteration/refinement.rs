//! Iterative refinement (Wilkinson, "Rounding errors in algebraic processes", 1963).
//!
//! Each step of play can add a rounding error in proportion to the value, so after 10⁶ steps nine
//! digits cannot be proved. But the values so far can be set aside as a base, and the sweeps go on
//! with only what is missing from it. That is small, and so are its rounding errors.
//!
//! The residuals of the base are rounded too, in proportion to the rewards. With rewards of one sign, long play has a
//! large value, beside which that does no harm. In a fair game it has not, so there they are worked out and checked in more digits.

use super::extrapolation::Extrapolation;
use super::{Bounds, Iteration};
use crate::game::solver::check::{Bound, Residuals};
use crate::game::solver::{Arena, Number};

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
        self.precise = self.lay_out_precisely.and_then(|lay_out| lay_out());
        self.constants = match &self.precise {
            Some(precise) => residuals(precise, &base),
            None => residuals(arena, &base),
        };
        self.base = base;
        self.bounds.fill([0.0; 2]);
        self.bias *= ROUGH.min(self.tolerance.relative / error / 2.0) / error;
        (self.has_mixed_signs, self.rounding, self.extrapolation) =
            (true, 3.0 * self.rounding, Extrapolation::new());
        self.bias = self.bias.max(self.least_bias());
        self.rescale();
        true
    }
}

/// By action, bounds on its residual.
fn residuals<N: Number>(arena: &Arena<N>, base: &[f64]) -> Vec<Bounds> {
    let bounds =
        Vec::from_iter(base.iter().map(|&base| Bound { base: N::new(base), offset: N::zero() }));
    let (residuals, mut constants) =
        (Residuals::new(arena), Vec::with_capacity(arena.action_count()));
    for state in arena.states() {
        for action in arena.actions_of(state) {
            let (residual, error) = residuals.of(state, action, &bounds);
            let (residual, margin) = (residual.to_f64(), 2.0 * error.to_f64());
            constants.push([residual - margin, residual + margin]);
        }
    }
    constants
}
