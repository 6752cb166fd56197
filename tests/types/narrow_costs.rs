//! Every call against brute force, with costs whose sums often overflow.

use crate::case::{random_case, shrinking};
use crate::common::check;
use crate::forms::{agrees, properties};

properties! {
    costs_near_overflow: u8, [0, 1, 55, 100, 127, 128, 200, 254, 255];
    costs_near_overflow_either_way: i8, [-128, -100, -1, 0, 1, 27, 64, 100, 100, 127, 127];
}
