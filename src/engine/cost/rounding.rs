//! The one rule for rounding.
//!
//! A float is taken to be uncertain in its last digits, unless it is a whole number. The
//! uncertainty of a sum is that of its terms added up, and a sum counts as below another only if it
//! is below by more than that. A search adds in the type itself, so the rounding of each addition counts
//! towards the uncertainty too. docs/search.md says what follows for each call.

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
                // The term's own uncertainty, and half a unit in the last place of the sum.
                step: |before, after| {
                    if uncertainty(before) == 0.0 && uncertainty(after) == 0.0 {
                        return 0.0;
                    }
                    let half_units = |sum: $float| sum.abs() * (<$float>::EPSILON / 2.0);
                    uncertainty((after - before).abs().min(<$float>::MAX))
                        + half_units(before).max(half_units(after))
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

/// What one more term adds to the uncertainty of a running sum, which it took from `before` to `after`.
#[inline]
pub(crate) fn uncertainty_of_step<C: Cost>(before: C, after: C) -> C {
    (C::ARITHMETIC.rounding.step)(before, after)
}

/// A sum of costs as a search adds it up, with its uncertainty.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Uncertain<C> {
    pub sum: C,
    pub uncertainty: C,
}

impl<C: Cost> Uncertain<C> {
    /// A single cost.
    pub fn new(cost: C) -> Self {
        Self { sum: cost, uncertainty: uncertainty(cost) }
    }

    /// The sum after one more term has brought it to `sum`.
    pub fn then(self, sum: C) -> Self {
        let uncertainty = self.uncertainty.checked_add(uncertainty_of_step(self.sum, sum));
        Self { sum, uncertainty: uncertainty.unwrap_or(self.uncertainty) }
    }

    /// The last of a series of running sums.
    pub fn along(mut sums: impl Iterator<Item = C>) -> Self {
        let first = Self::new(sums.next().unwrap_or(C::ZERO));
        sums.fold(first, Self::then)
    }

    /// Whether this sum is above another by more than the uncertainty of the two.
    pub fn is_clearly_above(self, other: Self) -> bool {
        self.sum > other.sum && self.compare(other).is_gt()
    }

    /// Sums that differ by no more than the uncertainty of the two are equal. In a pair, the second place then decides.
    #[inline]
    pub fn compare(self, other: Self) -> Ordering {
        let both = self.uncertainty.checked_add(other.uncertainty).unwrap_or(C::ZERO);
        (C::ARITHMETIC.rounding.compare)(Precise::from(self.sum), Precise::from(other.sum), both)
    }
}

/// Whether a `total` of up to so many `terms`, none of them negative, is clearly above `limit`, in
/// whatever order they are added and however uncertain they are. The limit may be such a sum too.
pub(crate) fn is_above_in_any_order<C: Cost>(total: C, limit: C, terms: usize) -> bool {
    match total.approximate().zip(limit.approximate()) {
        Some((total, limit)) if C::ROUNDS => {
            let (size, terms, epsilon) = (limit.abs(), terms as f64 + 1.0, epsilon::<C>());
            let of_small_terms = 4.0 * terms * (size / epsilon.sqrt()).min(1.0);
            total > limit + epsilon * (size * (terms + 6.0) + of_small_terms)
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
