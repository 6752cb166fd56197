//! Every call against brute force, on small multigraphs with self-loops and parallel edges.

use crate::case::{random_case, shrinking};
use crate::common::check;
use crate::forms::{agrees, properties};

properties! {
    small_costs_with_many_ties: i32, [1, 1, 2, 2, 3, 5];
    zero_costs: i32, [0, 0, 0, 1, 2];
    negative_costs: i32, [-3, -1, 0, 1, 2, 3, 4, 5, 7];
    floats: f64, [-2, 0, 1, 1, 2, 3, 4, 5, 7];
}
