//! What the bias and the error of each state are relative to.
//!
//! Where values have one sign, both are relative to the value itself. With both signs a value can be far smaller
//! than the terms that add up to it, so each state has floors, which come from all that best play can lead to.

use crate::game::solver::NEGLIGIBLE;

/// The floors are found anew each time that the number of sweeps has grown by this factor.
const GROWTH: usize = 4;

/// The lists are by state, and empty where values have one sign.
#[derive(Default)]
pub(super) struct Scales {
    /// The largest sum of the sizes of an action's terms. Rounding errors are in proportion to it.
    sizes: Vec<f64>,
    /// The largest reward.
    rewards: Vec<f64>,
    next_update: usize,
}

impl Scales {
    #[inline(always)]
    pub fn of_bias(&self, state: usize, value: f64) -> f64 {
        let floor = self.sizes.get(state).copied().unwrap_or(NEGLIGIBLE);
        if value.abs() > floor { value.abs() } else { floor }
    }

    pub fn of_error(&self, state: usize, size: f64) -> f64 {
        size.max(*self.rewards.get(state).unwrap_or(&0.0)).max(NEGLIGIBLE)
    }

    pub fn are_due(&self, sweeps: usize) -> bool {
        sweeps >= self.next_update
    }

    /// Says whether any floor has doubled or halved.
    pub fn set(&mut self, mut sizes: Vec<f64>, rewards: Vec<f64>, sweeps: usize) -> bool {
        sizes.iter_mut().for_each(|size| *size = size.max(NEGLIGIBLE));
        let differ = |old: &[f64], new: &[f64]| {
            old.iter().zip(new).any(|(old, new)| old.max(*new) > 2.0 * old.min(*new))
        };
        let has_changed = differ(&self.sizes, &sizes) || differ(&self.rewards, &rewards);
        *self = Self { sizes, rewards, next_update: GROWTH * (sweeps + 4) };
        has_changed
    }
}
