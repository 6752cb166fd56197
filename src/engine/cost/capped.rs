//! A cost with room above it, so that paths too dear to count are ranked last instead of lost.

use super::rounding::{uncertainty, uncertainty_of_step};
use super::{Arithmetic, Cost, Known, Rounding};

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Capped<C> {
    Fits(C),
    Beyond,
}

impl<C: Cost> Capped<C> {
    /// The cost, or zero if it does not fit.
    #[inline(always)]
    pub fn or_zero(self) -> C {
        if let Self::Fits(cost) = self { cost } else { C::ZERO }
    }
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
        approximate: match C::ROUNDS {
            true => Some(|cost| match cost {
                Self::Fits(cost) => cost.approximate().unwrap_or(0.0),
                Self::Beyond => f64::MAX,
            }),
            false => None,
        },
        rounding: Rounding {
            epsilon: C::ARITHMETIC.rounding.epsilon,
            uncertainty: |cost| Self::Fits(uncertainty(cost.or_zero())),
            step: |before, after| {
                Self::Fits(uncertainty_of_step(before.or_zero(), after.or_zero()))
            },
            compare: |a, b, slack| match (a.sum, b.sum) {
                (Self::Fits(_), Self::Fits(_)) => (C::ARITHMETIC.rounding.compare)(
                    a.map(Self::or_zero),
                    b.map(Self::or_zero),
                    slack.or_zero(),
                ),
                _ => (Rounding::NONE.compare)(a, b, slack),
            },
            ..Rounding::NONE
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
