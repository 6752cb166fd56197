//! Extrapolates to where the sweeps are heading (Aitken, "On Bernoulli's numerical solution of algebraic
//! equations", 1926).
//!
//! Where play mixes quickly but ends slowly, the changes soon keep their direction and only shrink by
//! a fixed ratio. All the changes to come are then the sum of a geometric series.

use super::bounds::Bounds;
use super::scaling::Scales;

/// The fewest sweeps between two looks at the bounds.
const LEAST_INTERVAL: usize = 2;
/// The interval is at least this share of the sweeps so far, so that slow changes stand out from rounding.
const INTERVAL_SHARE: usize = 10;
/// How much of a change may lie in a new direction, in squares, when the ratio is far below 1.
const MISFIT: f64 = 0.05;

pub(super) struct Extrapolation {
    /// The bounds at the last looks, up to two.
    earlier: Vec<Vec<Bounds>>,
    interval: usize,
    next_look: usize,
}

impl Extrapolation {
    pub fn new() -> Self {
        Self { earlier: Vec::new(), interval: LEAST_INTERVAL, next_look: 0 }
    }

    /// Looks at the bounds after a sweep, and may move them on.
    pub fn observe(&mut self, bounds: &mut [Bounds], scales: &Scales, sweeps: usize) {
        if sweeps < self.next_look {
            return;
        }
        if let [first, second] = &self.earlier[..] {
            let [first, second] = [first.as_flattened(), second.as_flattened()];
            if let Some(ratio) = steady_ratio([first, second, bounds.as_flattened()], scales) {
                for (bound, before) in bounds.as_flattened_mut().iter_mut().zip(second) {
                    *bound += (*bound - before) * (ratio / (1.0 - ratio));
                }
            }
            self.earlier.clear();
            self.interval = LEAST_INTERVAL.max(sweeps / INTERVAL_SHARE);
        } else {
            self.earlier.push(bounds.to_vec());
        }
        self.next_look = sweeps + self.interval;
    }
}

/// The second change over the first, if it is smaller and in nearly the same direction.
fn steady_ratio([first, second, third]: [&[f64]; 3], scales: &Scales) -> Option<f64> {
    let (mut early_square, mut product, mut late_square) = (0.0, 0.0, 0.0);
    for (at, ((first, second), third)) in first.iter().zip(second).zip(third).enumerate() {
        let weight = scales.of_bias(at / 2, *third).recip();
        let (early, late) = ((second - first) * weight, (third - second) * weight);
        early_square += early * early;
        product += early * late;
        late_square += late * late;
    }
    let ratio = product / early_square;
    let misfit = 1.0 - ratio * product / late_square;
    (ratio > 0.0 && ratio < 1.0 && misfit < MISFIT * (1.0 - ratio)).then_some(ratio)
}
