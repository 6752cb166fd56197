//! Gives back the digits that an action's constant has lost to cancellation.
//!
//! The rewards of a fair bet add up to about 0, with a rounding error in proportion to the rewards themselves. Over 10⁵ steps
//! of play, such errors pass what a value is allowed. So those constants are added up again in more digits, and rounded once.

use super::number::Double;
use super::{Action, Arena, Number};

/// A constant has cancelled if it is less than this share of its terms.
const CANCELLED: f64 = 1e-3;
/// Actions with an exit of this much are taken too few times, all together, for their errors to matter.
const LARGE_EXIT: f64 = 1e-3;

fn needs_more_digits(action: &Action) -> bool {
    action.favours == [true; 2]
        && action.exit < LARGE_EXIT
        && action.constant.abs() < CANCELLED * action.magnitude
}

/// The arena with those constants mended, if it has any. `lay_out_precisely` gives the same arena in more digits.
pub(super) fn with_precise_constants(
    arena: &Arena,
    lay_out_precisely: impl FnOnce() -> Option<Arena<Double>>,
) -> Option<Arena> {
    let precise = arena.actions.items().iter().any(needs_more_digits).then(lay_out_precisely)??;
    let (mut mended, precise_rounding) = (arena.clone(), precise.rounding().to_f64());
    for (action, precise) in mended.actions.items_mut().iter_mut().zip(precise.actions.items()) {
        if !needs_more_digits(action) {
            continue;
        }
        let sum = precise.constant.to_f64();
        // Odds such as 0.4 to 0.6 are fair but for the rounding of those very numbers. Counting that as an error keeps 0 within the bounds.
        let constant = if sum.abs() <= f64::EPSILON * action.magnitude { 0.0 } else { sum };
        let error = (sum - constant).abs() + precise_rounding * precise.magnitude.to_f64();
        // The check takes a constant's error to be its magnitude times the rounding.
        let magnitude = constant.abs() + 1.5 * error / arena.rounding();
        if magnitude.is_finite() {
            (action.constant, action.magnitude) = (constant, magnitude);
        }
    }
    Some(mended)
}
