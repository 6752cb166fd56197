//! What an edge may cost: the [`Cost`] trait and its standard implementations.

use std::time::Duration;

/// A quantity that adds up along a path and can be compared.
///
/// It comes implemented for the integers, the floats, [`Duration`], and pairs and triples of
/// costs, which are compared in order. Adding the same cost to two others must not reverse
/// their order.
///
/// ```
/// use ladderwalk::{Cost, Search, petgraph::graph::DiGraph};
///
/// #[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
/// struct Cents(u32);
///
/// impl Cost for Cents {
///     const ZERO: Self = Cents(0);
///     fn checked_add(self, other: Self) -> Option<Self> {
///         self.0.checked_add(other.0).map(Cents)
///     }
/// }
///
/// let fares = DiGraph::<(), u32>::from_edges([(0, 1, 250), (1, 2, 120)]);
/// let stop = |index| ladderwalk::petgraph::graph::NodeIndex::new(index);
/// let trip = Search::weighted(&fares, |e| Cents(*e.weight())).path(stop(0), stop(2))?;
/// assert_eq!(trip.unwrap().cost(), Cents(370));
/// # Ok::<(), ladderwalk::Error>(())
/// ```
pub trait Cost: Copy + PartialOrd {
    /// The cost of the empty path. A cost below it is negative.
    const ZERO: Self;

    /// Whether a sum of non-negative costs that does not fit is greater than every cost that does.
    ///
    /// If so, a search passes over a detour that overflows. If not, any overflow is an
    /// [`Overflow`](crate::Error::Overflow), since it might hide the best path: a pair can
    /// overflow in its second place and still be the least.
    const OVERFLOW_IS_GREATEST: bool = false;

    /// Whether sums come out the same in any order, as those of floats do not.
    #[doc(hidden)]
    const EXACT: bool = false;

    /// Whether `radix_key` orders the non-negative costs, so that a radix queue can hold them.
    #[doc(hidden)]
    const RADIX: bool = false;

    /// The sum, or `None` if it does not fit.
    fn checked_add(self, other: Self) -> Option<Self>;

    /// The difference, or `None` if it does not fit or the type cannot subtract.
    ///
    /// It only speeds up [`all_pairs`](crate::Search::all_pairs) on negative costs.
    fn checked_sub(self, _other: Self) -> Option<Self> {
        None
    }

    /// Whether an edge may cost this. NaN and the infinities may not.
    fn is_valid(self) -> bool {
        self.partial_cmp(&self).is_some()
    }

    #[doc(hidden)]
    fn radix_key(self) -> u64 {
        0
    }
}

macro_rules! integer_costs {
    ($($integer:ty)*) => {$(
        impl Cost for $integer {
            const ZERO: Self = 0;
            const OVERFLOW_IS_GREATEST: bool = true;
            const EXACT: bool = true;
            const RADIX: bool = <$integer>::BITS <= u64::BITS;

            #[inline]
            fn checked_add(self, other: Self) -> Option<Self> {
                <$integer>::checked_add(self, other)
            }

            #[inline]
            fn checked_sub(self, other: Self) -> Option<Self> {
                <$integer>::checked_sub(self, other)
            }

            #[inline]
            fn radix_key(self) -> u64 {
                self as u64
            }
        }
    )*};
}
integer_costs!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

macro_rules! float_costs {
    ($($float:ty)*) => {$(
        impl Cost for $float {
            const ZERO: Self = 0.0;
            const OVERFLOW_IS_GREATEST: bool = true;
            const RADIX: bool = true;

            #[inline]
            fn checked_add(self, other: Self) -> Option<Self> {
                Some(self + other).filter(|sum| sum.is_finite())
            }

            #[inline]
            fn checked_sub(self, other: Self) -> Option<Self> {
                Cost::checked_add(self, -other)
            }

            #[inline]
            fn is_valid(self) -> bool {
                self.is_finite()
            }

            // Sums start from +0.0, so they are never -0.0, whose bits are out of order.
            #[inline]
            fn radix_key(self) -> u64 {
                self.to_bits().into()
            }
        }
    )*};
}
float_costs!(f32 f64);

impl Cost for Duration {
    const ZERO: Self = Duration::ZERO;
    const OVERFLOW_IS_GREATEST: bool = true;
    const EXACT: bool = true;

    #[inline]
    fn checked_add(self, other: Self) -> Option<Self> {
        Duration::checked_add(self, other)
    }
}

macro_rules! tuple_cost {
    ($($part:ident $place:tt),*) => {
        impl<$($part: Cost),*> Cost for ($($part,)*) {
            const ZERO: Self = ($($part::ZERO,)*);
            const EXACT: bool = $($part::EXACT)&&*;

            #[inline]
            fn checked_add(self, other: Self) -> Option<Self> {
                Some(($(self.$place.checked_add(other.$place)?,)*))
            }

            #[inline]
            fn checked_sub(self, other: Self) -> Option<Self> {
                Some(($(self.$place.checked_sub(other.$place)?,)*))
            }

            #[inline]
            fn is_valid(self) -> bool {
                $(self.$place.is_valid())&&*
            }
        }
    };
}
tuple_cost!(A 0, B 1);
tuple_cost!(A 0, B 1, C 2);
