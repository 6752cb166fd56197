//! A `Hierarchy` with the rarer kinds of cost.

use std::time::Duration;

use crate::case::shrinking;
use crate::common::check;
use crate::drawn::{case_agrees, larger_case};

#[test]
fn pairs_and_durations() {
    shrinking!(Drawn, |random| larger_case(random, &[0, 0, 1, 1, 2, 3, 7], 25, 4));
    fn property(Drawn(case): Drawn) {
        case_agrees(&case, |whole| (whole / 2, whole % 3), |cost| cost);
        case_agrees(&case, |whole| Duration::from_millis(300 * whole as u64), |cost| cost);
    }
    check(600, property as fn(Drawn));
}

#[test]
fn costs_near_overflow() {
    shrinking!(Drawn, |random| larger_case(random, &[0, 1, 55, 100, 127, 128, 200, 255], 8, 3));
    check(3000, (|Drawn(case)| case_agrees(&case, |whole| whole as u8, |cost| cost)) as fn(Drawn));
}
