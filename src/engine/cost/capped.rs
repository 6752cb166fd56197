//! A cost with room above it, so that paths too dear to count are ranked last instead of lost.

use super::{Arithmetic, Cost, Known};

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Capped<C> {
    Fits(C),
    Beyond,
}

impl<C: Cost> Cost for Capped<C> {
    const ZERO: Self = Self::Fits(C::ZERO);
    const ARITHMETIC: Arithmetic<Self> = Arithmetic {
        is_exact: C::IS_EXACT,
        // A 64-bit integer uses every key, and leaves none for `Beyond`.
        key: match C::HAS_KEY && (size_of::<C>() < 8 || !C::IS_EXACT) {
            true => Some(|cost| match cost {
                Self::Fits(cost) => cost.key(),
                Self::Beyond => 1_u64.checked_shl(8 * size_of::<C>() as u32).unwrap_or(u64::MAX),
            }),
            false => None,
        },
        ..Arithmetic::UNKNOWN
    };

    #[inline]
    fn checked_add(self, other: Self) -> Option<Self> {
        let (Self::Fits(a), Self::Fits(b)) = (self, other) else { return Some(Self::Beyond) };
        a.checked_add(b).map(Self::Fits).or(C::OVERFLOW_IS_GREATEST.then_some(Self::Beyond))
    }

    #[inline]
    fn is_valid(self) -> bool {
        true
    }
}
