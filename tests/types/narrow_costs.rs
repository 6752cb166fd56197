//! Every call against brute force, with costs whose sums often overflow.

use crate::case::{random_case, shrinking};
use crate::common::check;
use crate::forms::agrees;

#[test]
fn costs_near_overflow() {
    shrinking!(Drawn, |random| random_case(random, &[0, 1, 55, 100, 127, 128, 200, 254, 255]));
    check(1500, (|Drawn(case)| agrees::<u8>(&case)) as fn(Drawn));
}

#[test]
fn costs_near_overflow_either_way() {
    shrinking!(Drawn, |random| random_case(
        random,
        &[-128, -100, -1, 0, 1, 27, 64, 100, 100, 127, 127]
    ));
    check(1500, (|Drawn(case)| agrees::<i8>(&case)) as fn(Drawn));
}
