//! Every call against brute force, on small multigraphs with self-loops and parallel edges.

use crate::case::{random_case, shrinking};
use crate::common::check;
use crate::forms::agrees;

#[test]
fn small_costs_with_many_ties() {
    shrinking!(Drawn, |random| random_case(random, &[1, 1, 2, 2, 3, 5]));
    check(1500, (|Drawn(case)| agrees::<i32>(&case)) as fn(Drawn));
}

#[test]
fn zero_costs() {
    shrinking!(Drawn, |random| random_case(random, &[0, 0, 0, 1, 2]));
    check(1500, (|Drawn(case)| agrees::<i32>(&case)) as fn(Drawn));
}

#[test]
fn negative_costs() {
    shrinking!(Drawn, |random| random_case(random, &[-3, -1, 0, 1, 2, 3, 4, 5, 7]));
    check(1500, (|Drawn(case)| agrees::<i32>(&case)) as fn(Drawn));
}

#[test]
fn floats() {
    shrinking!(Drawn, |random| random_case(random, &[-2, 0, 1, 1, 2, 3, 4, 5, 7]));
    check(1500, (|Drawn(case)| agrees::<f64>(&case)) as fn(Drawn));
}
