//! What follows from a cost type's arithmetic.

use super::{Ceiling, Cost};

/// Reads a type's `ARITHMETIC`.
pub(crate) trait Known: Cost {
    const IS_EXACT: bool = Self::ARITHMETIC.is_exact;
    const MAY_BE_NEGATIVE: bool = !Self::IS_NEVER_NEGATIVE;
    const CEILING: Option<Ceiling<Self>> = Self::ARITHMETIC.ceiling;
    const SCALE: Option<fn(Self, f64) -> Self> = Self::ARITHMETIC.scale;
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
