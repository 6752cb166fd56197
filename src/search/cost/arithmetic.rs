//! What the engine knows about a cost type beyond the public trait.

use super::Cost;

/// Each field lets the engine take a short cut, and a wrong one would give wrong answers.
#[derive(Debug)]
pub struct Arithmetic<C> {
    /// Whether sums come out the same in any order.
    pub(super) is_exact: bool,
    /// A number that orders the costs, for the radix queue. It has no more bits than `C`.
    pub(super) key: Option<fn(C) -> u64>,
    /// A number that never falls as the cost rises, and is about proportional to it.
    pub(super) approximate: Option<fn(C) -> f64>,
}

impl<C> Arithmetic<C> {
    /// No short cuts.
    pub(super) const UNKNOWN: Self = Self { is_exact: false, key: None, approximate: None };
}

/// Reads a type's [`Arithmetic`].
pub(crate) trait Known: Cost {
    const IS_EXACT: bool = Self::ARITHMETIC.is_exact;
    const HAS_KEY: bool = Self::ARITHMETIC.key.is_some();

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
