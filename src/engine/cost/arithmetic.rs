//! What the engine knows about a cost type beyond the public trait.

use std::cmp::Ordering;

/// Each field lets the engine take a short cut, and a wrong one would give wrong answers.
#[derive(Debug)]
pub struct Arithmetic<C> {
    /// Whether sums come out the same in any order.
    pub(super) is_exact: bool,
    /// A number that orders the costs, for the radix queue. It has no more bits than `C`.
    pub(super) key: Option<fn(C) -> u64>,
    /// A number that never falls as the cost rises, and is about proportional to it.
    pub(super) approximate: Option<fn(C) -> f64>,
    /// Multiplies a cost by a factor, neither of them negative. It rounds down, and stops at the greatest cost.
    pub(super) scale: Option<fn(C, f64) -> C>,
    pub(super) rounding: Rounding<C>,
    pub(super) ceiling: Option<Ceiling<C>>,
}

/// Lets the upper half of a number's range stand for "too great" and for "no path".
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ceiling<C> {
    /// Two of these add up to less than `missing`.
    pub beyond: C,
    pub missing: C,
    /// The greatest valid cost.
    pub greatest: C,
    /// Adds costs that are not negative. It gives `missing` if either is.
    pub add: fn(C, C) -> C,
}

/// How a cost type rounds.
#[derive(Debug)]
pub(super) struct Rounding<C> {
    /// The relative gap between neighbouring values, or 0 if sums are not known to round.
    pub epsilon: f64,
    pub uncertainty: fn(C) -> C,
    /// Given a running sum before and after one more term, the uncertainty that the step adds.
    pub step: fn(C, C) -> C,
    /// Given two costs and their rounded sum, it gives the true sum less the rounded one.
    pub lost: fn(C, C, C) -> C,
    /// Compares two sums. A difference within the third argument counts as none.
    pub compare: fn(Precise<C>, Precise<C>, C) -> Ordering,
}

/// A sum in about twice the digits of its type.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Precise<C> {
    /// The sum as the type itself adds it up.
    pub sum: C,
    /// What must be added to that.
    pub(super) correction: C,
}
