//! What the engine knows about a cost type beyond the public trait.

use super::Cost;
use super::rounding::Rounding;

/// Each field lets the engine take a short cut, and a wrong one would give wrong answers.
#[derive(Debug)]
pub struct Arithmetic<C> {
    /// Whether sums come out the same in any order.
    pub(super) is_exact: bool,
    /// A number that orders the costs, for the radix queue. It has no more bits than `C`.
    pub(super) key: Option<fn(C) -> u64>,
    /// A number that never falls as the cost rises, and is about proportional to it.
    pub(super) approximate: Option<fn(C) -> f64>,
    pub(super) rounding: Rounding<C>,
}

impl<C: Cost> Arithmetic<C> {
    /// No short cuts.
    pub(super) const UNKNOWN: Self =
        Self { is_exact: false, key: None, approximate: None, rounding: Rounding::NONE };
}

/// Reads a type's [`Arithmetic`].
pub(crate) trait Known: Cost {
    const IS_EXACT: bool = Self::ARITHMETIC.is_exact;
    const HAS_KEY: bool = Self::ARITHMETIC.key.is_some();

    /// Whether the type holds floats, to which the rule for rounding applies.
    const ROUNDS: bool = Self::ARITHMETIC.rounding.epsilon > 0.0;
    /// Whether adding a cost that is not negative might lower a total. In a pair, rounding can
    /// swallow a rise in the first place and leave a fall in the second.
    const MAY_FALL: bool = !Self::IS_EXACT && !Self::HAS_KEY;

    /// It is 0 unless `HAS_KEY`.
    #[inline(always)]
    fn key(self) -> u64 {
        match Self::ARITHMETIC.key {
            Some(key) => key(self),
            None => 0,
        }
    }

    #[inline(always)]
    fn approximate(self) -> Option<f64> {
        Some(Self::ARITHMETIC.approximate?(self))
    }
}

impl<C: Cost> Known for C {}
