//! The one rule for rounding.
//!
//! A float is taken to be uncertain in its last digits, unless it is a whole number. The
//! uncertainty of a sum is that of its terms added up, and a sum counts as below another only if it
//! is below by more than that. docs/search.md says what follows for each call.

use std::cmp::Ordering;

use super::arithmetic::{Precise, Rounding};
use super::{Cost, Known};

macro_rules! float_rounding {
    ($($float:ty),*) => {$(
        impl Rounding<$float> {
            pub const FLOAT: Self = Self {
                epsilon: <$float>::EPSILON as f64,
                // Two units in the last place, of the cost or of 1: the logarithm of a rounded
                // ratio, as an exchange rate's is, is off by that much however near zero it is.
                // A tiny cost still keeps the first half of its digits.
                uncertainty: |cost| {
                    let (size, epsilon) = (cost.abs(), <$float>::EPSILON);
                    let first_without_fraction = epsilon.recip();
                    // Adding that rounds a smaller number to a whole one.
                    let is_whole = (size + first_without_fraction) - first_without_fraction == size;
                    if (is_whole || size >= first_without_fraction) && size <= 2.0 * first_without_fraction {
                        return 0.0;
                    }
                    (2.0 * epsilon * size.max(1.0)).min(epsilon.sqrt() * size)
                },
                // Knuth's two-sum, which is exact.
                lost: |a, b, sum| (a - (sum - (sum - a))) + (b - (sum - a)),
                compare: |a, b, slack| match (a.sum - b.sum) + (a.correction - b.correction) {
                    difference if difference > slack => Ordering::Greater,
                    difference if difference < -slack => Ordering::Less,
                    _ => Ordering::Equal,
                },
            };
        }
    )*};
}
float_rounding!(f32, f64);

/// The relative gap between neighbouring values of a type.
pub(crate) fn epsilon<C: Cost>() -> f64 {
    C::ARITHMETIC.rounding.epsilon
}

#[inline(always)]
pub(crate) fn uncertainty<C: Cost>(cost: C) -> C {
    (C::ARITHMETIC.rounding.uncertainty)(cost)
}

/// Whether `a` is below `b` by more than the `uncertainty` of the two.
#[inline]
pub(crate) fn is_clearly_below<C: Cost>(a: C, b: C, uncertainty: C) -> bool {
    (C::ARITHMETIC.rounding.compare)(Precise::from(a), Precise::from(b), uncertainty).is_lt()
}

/// Whether a `total` of up to so many `terms`, none of them negative, would be above `limit` in
/// whatever order they were added. Each addition can be out by half the gap between neighbouring values.
pub(crate) fn is_above_in_any_order<C: Cost>(total: C, limit: C, terms: usize) -> bool {
    match total.approximate().zip(limit.approximate()) {
        Some((total, limit)) if C::ROUNDS => {
            total > limit + limit.abs() * terms as f64 * epsilon::<C>()
        }
        _ => total > limit,
    }
}

/// Whether costs add up to less than zero, by more than their uncertainty. `None` if a partial sum
/// does not fit.
pub(crate) fn is_negative_sum<C: Cost>(mut costs: impl Iterator<Item = C> + Clone) -> Option<bool> {
    let slack = costs.clone().map(uncertainty).try_fold(C::ZERO, C::checked_add)?;
    let sum = costs.try_fold(Precise::ZERO, |sum, cost| sum.checked_add(cost.into()))?;
    Some((C::ARITHMETIC.rounding.compare)(sum, Precise::ZERO, slack).is_lt())
}

impl<C: Cost> Precise<C> {
    /// The most that `cost` may stand for. A cycle of such costs is negative just when the rule
    /// says that it is, so a search on them needs no tolerance of its own.
    pub fn at_most(cost: C) -> Self {
        Self { sum: cost, correction: uncertainty(cost) }
    }
}

impl<C> Precise<C> {
    pub(super) fn map<T>(self, part: impl Fn(C) -> T) -> Precise<T> {
        Precise { sum: part(self.sum), correction: part(self.correction) }
    }
}

impl<C: Cost> From<C> for Precise<C> {
    fn from(sum: C) -> Self {
        Self { sum, correction: C::ZERO }
    }
}

impl<C: Cost> PartialEq for Precise<C> {
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl<C: Cost> PartialOrd for Precise<C> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some((C::ARITHMETIC.rounding.compare)(*self, *other, C::ZERO))
    }
}

impl<C: Cost> Cost for Precise<C> {
    const ZERO: Self = Self { sum: C::ZERO, correction: C::ZERO };
    const OVERFLOW_IS_GREATEST: bool = C::OVERFLOW_IS_GREATEST;

    #[inline]
    fn checked_add(self, other: Self) -> Option<Self> {
        let sum = self.sum.checked_add(other.sum)?;
        let lost = (C::ARITHMETIC.rounding.lost)(self.sum, other.sum, sum);
        Some(Self {
            sum,
            correction: self.correction.checked_add(other.correction)?.checked_add(lost)?,
        })
    }
}
