//! Damps oscillation (Krasnoselskii, "Two remarks on the method of successive approximations", 1955).
//!
//! Unequal bounds can go round a cycle of free moves for ever, and hide it from the search for components.
//! Sweeps that move each bound only half of the way level them.

use super::bounds::Bounds;

/// The sweeps before the first look. Each later one comes after twice as many.
const FIRST_LOOK: usize = 32;
/// The sweeps have stalled if their change is still this share of what it was at the last look.
const STALLED: f64 = 0.9;
/// Then the sweeps so far, divided by this, are damped. So little is lost if nothing oscillates.
const DAMPED_PART: usize = 8;

pub(super) struct Damping {
    next_look: usize,
    last_change: f64,
    ends_at: usize,
}

impl Damping {
    pub fn new() -> Self {
        Self { next_look: FIRST_LOOK, last_change: f64::INFINITY, ends_at: 0 }
    }

    /// Whether the sweep after so many is to be damped.
    pub fn is_due(&self, sweeps: usize) -> bool {
        sweeps < self.ends_at
    }

    /// Takes note of the largest change that a sweep made.
    pub fn observe(&mut self, change: f64, sweeps: usize) {
        if sweeps >= self.next_look {
            if change > STALLED * self.last_change {
                self.ends_at = sweeps + sweeps / DAMPED_PART;
            }
            (self.last_change, self.next_look) = (change, 2 * sweeps);
        }
    }
}

/// Takes back half of what a sweep did.
pub(super) fn damp(bounds: &mut [Bounds], before: &[Bounds]) {
    for (bound, &before) in bounds.as_flattened_mut().iter_mut().zip(before.as_flattened()) {
        *bound = bound.midpoint(before);
    }
}
