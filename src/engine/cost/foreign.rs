//! Other crates' numbers as costs, each behind a feature.

#[cfg(feature = "ordered-float")]
mod ordered {
    use ordered_float::{NotNan, OrderedFloat};

    use crate::engine::cost::rounding::uncertainty;
    use crate::engine::cost::{Arithmetic, Cost, Known, Rounding};

    /// A wrapper behaves as the float inside it. `$wrap` is never given NaN.
    macro_rules! wrapped_float {
        ($wrapper:ident, $wrap:expr; $($float:ty),*) => {$(
            impl Cost for $wrapper<$float> {
                // `NotNan` has no other safe way to make a constant.
                const ZERO: Self = bytemuck::zeroed();
                const OVERFLOW_IS_GREATEST: bool = true;
                const ARITHMETIC: Arithmetic<Self> = Arithmetic {
                    is_exact: false,
                    key: Some(|cost| cost.into_inner().key()),
                    approximate: Some(|cost| cost.into_inner().into()),
                    scale: Some(|cost, factor| $wrap(<$float>::SCALE.map_or(0.0, |scale| scale(*cost, factor)))),
                    ceiling: None,
                    rounding: Rounding {
                        epsilon: Rounding::<$float>::FLOAT.epsilon,
                        uncertainty: |cost| $wrap(uncertainty(cost.into_inner())),
                        step: |before, after| $wrap((Rounding::<$float>::FLOAT.step)(*before, *after)),
                        lost: |a, b, sum| $wrap((Rounding::<$float>::FLOAT.lost)(*a, *b, *sum)),
                        compare: |a, b, slack| {
                            (Rounding::<$float>::FLOAT.compare)(a.map(Self::into_inner), b.map(Self::into_inner), *slack)
                        },
                    },
                };

                #[inline]
                fn checked_add(self, other: Self) -> Option<Self> {
                    Cost::checked_add(*self, *other).map($wrap)
                }

                #[inline]
                fn checked_sub(self, other: Self) -> Option<Self> {
                    Cost::checked_sub(*self, *other).map($wrap)
                }

                #[inline]
                fn is_valid(self) -> bool {
                    self.into_inner().is_finite()
                }
            }
        )*};
    }
    wrapped_float!(OrderedFloat, OrderedFloat; f32, f64);
    wrapped_float!(NotNan, |float| NotNan::new(float).unwrap_or(Self::ZERO); f32, f64);
}

/// Sums are exact up to 28 digits, and round past that.
#[cfg(feature = "rust_decimal")]
impl super::Cost for rust_decimal::Decimal {
    const ZERO: Self = Self::ZERO;
    const OVERFLOW_IS_GREATEST: bool = true;
    const ARITHMETIC: super::Arithmetic<Self> = super::Arithmetic {
        scale: Some(|cost, factor| {
            Self::try_from(factor)
                .ok()
                .and_then(|factor| cost.checked_mul(factor))
                .unwrap_or(Self::MAX)
        }),
        ..super::Arithmetic::UNKNOWN
    };

    #[inline]
    fn checked_add(self, other: Self) -> Option<Self> {
        Self::checked_add(self, other)
    }

    #[inline]
    fn checked_sub(self, other: Self) -> Option<Self> {
        Self::checked_sub(self, other)
    }
}
