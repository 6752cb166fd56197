//! Floats of many digits, and exact fractions. Neither can overflow or underflow.

use dashu_float::FBig;
use dashu_float::round::mode::HalfEven;
use dashu_ratio::RBig;
use dashu_ratio::ops::Abs;

use super::Number;

/// The binary digits of a [`Big`].
const DIGITS: usize = 384;
const ONLY_FINITE: &str = "only finite floats enter the solver";

#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub(crate) struct Big(FBig<HalfEven>);

#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub(crate) struct Exact(RBig);

macro_rules! operations {
    () => {
        fn to_f64(&self) -> f64 {
            self.0.to_f64().value()
        }

        fn plus(&self, other: &Self) -> Self {
            Self(&self.0 + &other.0)
        }

        fn minus(&self, other: &Self) -> Self {
            Self(&self.0 - &other.0)
        }

        fn times(&self, other: &Self) -> Self {
            Self(&self.0 * &other.0)
        }

        fn over(&self, other: &Self) -> Self {
            Self(&self.0 / &other.0)
        }

        fn abs(&self) -> Self {
            Self(self.0.clone().abs())
        }
    };
}

impl Number for Big {
    const BITS: Option<usize> = Some(DIGITS - 2);

    operations!();

    fn new(value: f64) -> Self {
        Self(FBig::try_from(value).expect(ONLY_FINITE).with_precision(DIGITS).value())
    }

    fn zero() -> Self {
        Self(FBig::ZERO)
    }

    fn is_zero(&self) -> bool {
        self.0.repr().significand().is_zero()
    }

    fn work(&self) -> usize {
        50 + DIGITS / 8
    }
}

impl Number for Exact {
    const BITS: Option<usize> = None;

    operations!();

    fn new(value: f64) -> Self {
        Self(RBig::try_from(value).expect(ONLY_FINITE))
    }

    fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    /// Each operation reduces a fraction, which takes quadratic time.
    fn work(&self) -> usize {
        let words =
            self.0.numerator().as_sign_words().1.len() + self.0.denominator().as_words().len();
        (words + 10).saturating_mul(words + 10)
    }
}
