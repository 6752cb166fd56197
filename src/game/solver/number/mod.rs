//! The kinds of number in which the solver works, from the quickest to the exact.

mod big;
mod double;

pub(crate) use big::{Big, Exact};
pub(crate) use double::{Double, ExactSum};

/// A number whose arithmetic has a known bound on its error: the result of each operation is within a
/// relative 2^−`BITS` of the truth, plus `UNDERFLOW`. One that overflows becomes infinite or NaN.
pub(crate) trait Number: Clone + PartialOrd + std::fmt::Debug + 'static {
    /// `None` if the arithmetic is exact.
    const BITS: Option<usize>;
    const UNDERFLOW: f64 = 0.0;

    /// The value of a finite float, exactly.
    fn new(value: f64) -> Self;
    /// The nearest float.
    fn to_f64(&self) -> f64;
    fn plus(&self, other: &Self) -> Self;
    fn minus(&self, other: &Self) -> Self;
    fn times(&self, other: &Self) -> Self;
    /// `other` must not be zero.
    fn over(&self, other: &Self) -> Self;
    fn abs(&self) -> Self;
    fn is_zero(&self) -> bool;
    /// How many times as much work as a float an operation on this number takes.
    fn work(&self) -> usize;

    #[inline(always)]
    fn zero() -> Self {
        Self::new(0.0)
    }

    #[inline(always)]
    fn add(&mut self, term: &Self) {
        *self = self.plus(term);
    }

    #[inline(always)]
    fn scaled(&self, factor: f64) -> Self {
        self.times(&Self::new(factor))
    }

    /// The relative error of one operation, raised to a `power` of at most 1.
    fn epsilon_to_the(power: f64) -> Self {
        let Some(bits) = Self::BITS else { return Self::zero() };
        let halvings = (bits as f64 * power) as usize;
        let last = Self::new(0.5_f64.powi((halvings % 512) as i32));
        (0..halvings / 512).fold(last, |so_far, _| so_far.scaled(0.5_f64.powi(512)))
    }
}

impl Number for f64 {
    const BITS: Option<usize> = Some(53);
    const UNDERFLOW: f64 = 1e-290;

    #[inline(always)]
    fn new(value: f64) -> Self {
        value
    }

    #[inline(always)]
    fn to_f64(&self) -> f64 {
        *self
    }

    #[inline(always)]
    fn plus(&self, other: &Self) -> Self {
        self + other
    }

    #[inline(always)]
    fn minus(&self, other: &Self) -> Self {
        self - other
    }

    #[inline(always)]
    fn times(&self, other: &Self) -> Self {
        self * other
    }

    #[inline(always)]
    fn over(&self, other: &Self) -> Self {
        self / other
    }

    #[inline(always)]
    fn abs(&self) -> Self {
        f64::abs(*self)
    }

    #[inline(always)]
    fn is_zero(&self) -> bool {
        *self == 0.0
    }

    #[inline(always)]
    fn work(&self) -> usize {
        1
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::property::check;

    /// `parts` adds floats until they make up the whole of a number.
    fn keeps_its_bound<N: Number>(seeds: [(i32, i32, i8); 2]) {
        let exactly = |number: &N| {
            let (mut rest, mut sum) = (number.clone(), Exact::zero());
            for _ in 0..8 {
                sum.add(&Exact::new(rest.to_f64()));
                rest = rest.minus(&N::new(rest.to_f64()));
            }
            sum
        };
        let [a, b] = seeds.map(|(top, bottom, exponent)| {
            let [top, bottom] = [top, bottom].map(|whole| N::new(f64::from(whole) + 0.5));
            top.over(&bottom).scaled(2_f64.powi(i32::from(exponent) / 2))
        });
        let near = a.plus(&b.scaled(1e-25));
        let (x, y) = (exactly(&a), exactly(&b));
        for (found, truth) in [
            (a.plus(&b), x.plus(&y)),
            (a.minus(&near), x.minus(&exactly(&near))),
            (a.times(&b), x.times(&y)),
            (a.over(&b), x.over(&y)),
        ] {
            let allowed = truth.abs().times(&exactly(&N::epsilon_to_the(1.0)));
            assert!(exactly(&found).minus(&truth).abs() <= allowed, "{found:?}");
        }
    }

    #[test]
    fn an_underflow_loses_no_more_than_the_check_allows_for() {
        fn keeps_its_bound<N: Number>(a: f64, b: f64) {
            let (found, truth) = (N::new(a).times(&N::new(b)), Exact::new(a).times(&Exact::new(b)));
            let allowed = truth.scaled(f64::EPSILON).plus(&Exact::new(N::UNDERFLOW));
            assert!(Exact::new(found.to_f64()).minus(&truth).abs() <= allowed, "{a} × {b}");
        }
        for power in 130..=170 {
            let (a, b) = (10_f64.powi(-power) / 3.0, 10_f64.powi(-power) / 7.0);
            keeps_its_bound::<f64>(a, b);
            keeps_its_bound::<Double>(a, b);
            assert!(!Big::new(a).times(&Big::new(b)).is_zero());
        }
    }

    #[test]
    fn an_exact_sum_is_zero_only_when_the_fractions_are() {
        fn property(terms: Vec<(i8, i8)>, left_out: u8) {
            let factors = |&(a, b): &(i8, i8)| (f64::from(a) / 10.0, 1.7_f64.powi(b.into()));
            let undone =
                terms.iter().map(factors).map(|(a, b)| (-b, a)).skip(usize::from(left_out % 2));
            let (mut sum, mut truth) = (ExactSum::default(), Exact::zero());
            for (a, b) in terms.iter().map(factors).chain(undone) {
                sum.add_product(a, b);
                truth.add(&Exact::new(a).scaled(b));
            }
            assert_eq!(sum.is_zero(), truth.is_zero());
        }
        check(300, property as fn(_, _));
        let mut underflowed = ExactSum::default();
        underflowed.add_product(1e-200, 1e-200);
        assert!(!underflowed.is_zero());
    }

    #[test]
    fn each_operation_keeps_the_bound_that_the_check_assumes() {
        fn property(a: (i32, i32, i8), b: (i32, i32, i8)) {
            keeps_its_bound::<f64>([a, b]);
            keeps_its_bound::<Double>([a, b]);
            keeps_its_bound::<Big>([a, b]);
        }
        check(1000, property as fn(_, _));
    }
}
