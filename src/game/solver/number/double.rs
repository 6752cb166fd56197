//! A number as the sum of two floats (Dekker, "A floating-point technique for extending the available
//! precision", 1971). It is many times quicker than a big number, and most ties need no more.

use super::Number;

/// The high part is the sum, rounded. So the derived order is the order of the sums.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Double {
    high: f64,
    low: f64,
}

/// `a + b`, exactly.
#[inline(always)]
fn sum(a: f64, b: f64) -> Double {
    let high = a + b;
    let part_of_b = high - a;
    Double { high, low: (a - (high - part_of_b)) + (b - part_of_b) }
}

/// The same where `a` is the larger.
#[inline(always)]
fn ordered_sum(a: f64, b: f64) -> Double {
    let high = a + b;
    Double { high, low: b - (high - a) }
}

/// `a * b`, exactly. Each factor is split into halves whose products need no rounding.
#[inline(always)]
fn product(a: f64, b: f64) -> Double {
    let halves = |value: f64| {
        let spread = value * 134_217_729.0;
        let top = spread - (spread - value);
        (top, value - top)
    };
    let (high, (a1, a2), (b1, b2)) = (a * b, halves(a), halves(b));
    Double { high, low: ((a1 * b1 - high) + a1 * b2 + a2 * b1) + a2 * b2 }
}

impl Double {
    /// The two floats whose sum it is.
    pub fn parts(self) -> [f64; 2] {
        [self.high, self.low]
    }
}

/// A sum with no rounding at all, as floats whose digits do not overlap (Shewchuk, "Adaptive precision
/// floating-point arithmetic and fast robust geometric predicates", 1997).
#[derive(Default)]
pub(crate) struct ExactSum {
    /// None is 0. After an overflow or an underflow, one is NaN.
    parts: Vec<f64>,
}

impl ExactSum {
    pub fn clear(&mut self) {
        self.parts.clear();
    }

    pub fn add_product(&mut self, a: f64, b: f64) {
        if a != 0.0 && b != 0.0 {
            let parts =
                if (a * b).abs() > f64::UNDERFLOW { product(a, b).parts() } else { [f64::NAN; 2] };
            parts.into_iter().for_each(|part| self.add(part));
        }
    }

    fn add(&mut self, mut carry: f64) {
        self.parts.retain_mut(|part| {
            Double { high: carry, low: *part } = sum(carry, *part);
            *part != 0.0 && !carry.is_nan()
        });
        self.parts.extend((carry != 0.0).then_some(carry));
    }

    /// Whether it is known to be exactly 0.
    pub fn is_zero(&self) -> bool {
        self.parts.is_empty()
    }
}

impl Number for Double {
    /// Two floats hold 106 bits, and each operation here loses fewer than five of them.
    const BITS: Option<usize> = Some(101);
    const UNDERFLOW: f64 = f64::UNDERFLOW;

    #[inline(always)]
    fn new(high: f64) -> Self {
        Self { high, low: 0.0 }
    }

    #[inline(always)]
    fn to_f64(&self) -> f64 {
        self.high + self.low
    }

    #[inline(always)]
    fn plus(&self, other: &Self) -> Self {
        let (highs, lows) = (sum(self.high, other.high), sum(self.low, other.low));
        let rough = ordered_sum(highs.high, highs.low + lows.high);
        ordered_sum(rough.high, rough.low + lows.low)
    }

    #[inline(always)]
    fn minus(&self, other: &Self) -> Self {
        self.plus(&Self { high: -other.high, low: -other.low })
    }

    #[inline(always)]
    fn times(&self, other: &Self) -> Self {
        let highs = product(self.high, other.high);
        ordered_sum(highs.high, highs.low + (self.high * other.low + self.low * other.high))
    }

    #[inline(always)]
    fn over(&self, other: &Self) -> Self {
        let first = self.high / other.high;
        ordered_sum(first, self.minus(&other.scaled(first)).high / other.high)
    }

    #[inline(always)]
    fn abs(&self) -> Self {
        if self.high < 0.0 { Self { high: -self.high, low: -self.low } } else { *self }
    }

    #[inline(always)]
    fn is_zero(&self) -> bool {
        self.high == 0.0
    }

    #[inline(always)]
    fn work(&self) -> usize {
        4
    }
}
