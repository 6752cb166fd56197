//! The standard library's types as costs.

use std::cmp::Ordering;
use std::time::Duration;

use super::rounding::{uncertainty, uncertainty_of_step};
use super::{Arithmetic, Ceiling, Cost, Known, Rounding};

/// A whole number times a factor of nine decimals. In floats, 0.7 of a large integer would not be exact.
fn scale_whole(whole: u128, factor: f64) -> u128 {
    const ONE: u128 = 1_000_000_000;
    let billionths = (factor * ONE as f64).round() as u128;
    (whole / ONE)
        .saturating_mul(billionths)
        .saturating_add((whole % ONE).saturating_mul(billionths) / ONE)
}

macro_rules! integer_costs {
    ($($integer:ty)*) => {$(
        impl Cost for $integer {
            const ZERO: Self = 0;
            const IS_NEVER_NEGATIVE: bool = Self::MIN == 0;
            const OVERFLOW_IS_GREATEST: bool = true;
            const ARITHMETIC: Arithmetic<Self> = Arithmetic {
                is_exact: true,
                key: match Self::BITS {
                    ..=64 => Some(|cost| cost.abs_diff(Self::MIN) as u64),
                    _ => None,
                },
                approximate: Some(|cost| cost as f64),
                scale: Some(|cost, factor| scale_whole(cost as u128, factor).min(Self::MAX as u128) as Self),
                rounding: Rounding::NONE,
                ceiling: Some(Ceiling {
                    beyond: Self::MAX / 2,
                    missing: Self::MAX,
                    greatest: Self::MAX,
                    add: Self::saturating_add,
                }),
            };

            #[inline]
            fn checked_add(self, other: Self) -> Option<Self> {
                <$integer>::checked_add(self, other)
            }

            #[inline]
            fn checked_sub(self, other: Self) -> Option<Self> {
                <$integer>::checked_sub(self, other)
            }
        }
    )*};
}
integer_costs!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

macro_rules! float_costs {
    ($($float:ty, $signed:ty);*) => {$(
        impl Cost for $float {
            const ZERO: Self = 0.0;
            const OVERFLOW_IS_GREATEST: bool = true;
            const ARITHMETIC: Arithmetic<Self> = Arithmetic {
                is_exact: false,
                // The bits of a negative float rise as it falls, so they are turned round. Adding
                // zero first makes -0.0 into 0.0.
                key: Some(|cost| {
                    let bits = (cost + 0.0).to_bits().cast_signed();
                    (bits ^ (bits >> (<$signed>::BITS - 1) | <$signed>::MIN)).cast_unsigned().into()
                }),
                approximate: Some(|cost| cost.into()),
                scale: Some(|cost, factor| ((f64::from(cost) * factor) as Self).min(Self::MAX)),
                rounding: Rounding::<$float>::FLOAT,
                ceiling: Some(Ceiling {
                    beyond: Self::MAX / 2.0,
                    missing: Self::INFINITY,
                    greatest: Self::MAX,
                    add: |a, b| a + b,
                }),
            };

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
        }
    )*};
}
float_costs!(f32, i32; f64, i64);

impl Cost for Duration {
    const ZERO: Self = Duration::ZERO;
    const IS_NEVER_NEGATIVE: bool = true;
    const OVERFLOW_IS_GREATEST: bool = true;
    const ARITHMETIC: Arithmetic<Self> = Arithmetic {
        is_exact: true,
        approximate: Some(|cost| cost.as_secs_f64()),
        scale: Some(|cost, factor| {
            let nanos = scale_whole(cost.as_nanos(), factor).min(Duration::MAX.as_nanos());
            Duration::new((nanos / 1_000_000_000) as u64, (nanos % 1_000_000_000) as u32)
        }),
        ..Arithmetic::UNKNOWN
    };

    #[inline]
    fn checked_add(self, other: Self) -> Option<Self> {
        Duration::checked_add(self, other)
    }
}

macro_rules! tuple_cost {
    ($($part:ident $place:tt),*) => {
        impl<$($part: Cost),*> Cost for ($($part,)*) {
            const ZERO: Self = ($($part::ZERO,)*);
            const IS_NEVER_NEGATIVE: bool = $($part::IS_NEVER_NEGATIVE)&&*;
            const ARITHMETIC: Arithmetic<Self> = Arithmetic {
                is_exact: $($part::IS_EXACT)&&*,
                key: None,
                scale: None,
                ceiling: None,
                approximate: match A::ARITHMETIC.approximate {
                    Some(_) => Some(|cost| cost.0.approximate().unwrap_or(0.0)),
                    None => None,
                },
                rounding: Rounding {
                    epsilon: 0.0_f64$(.max($part::ARITHMETIC.rounding.epsilon))*,
                    uncertainty: |cost| ($(uncertainty(cost.$place),)*),
                    step: |before, after| ($(uncertainty_of_step(before.$place, after.$place),)*),
                    lost: |a, b, sum| ($(($part::ARITHMETIC.rounding.lost)(a.$place, b.$place, sum.$place),)*),
                    compare: |a, b, slack| Ordering::Equal$(.then_with(|| {
                        let part = |cost: Self| cost.$place;
                        ($part::ARITHMETIC.rounding.compare)(a.map(part), b.map(part), slack.$place)
                    }))*,
                },
            };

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
