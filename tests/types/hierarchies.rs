//! A `Hierarchy` with the rarer kinds of cost.

use std::time::Duration;

use crate::case::shrinking;
use crate::common::{Random, check};
use crate::drawn::{BATCHES, case_agrees, follows, larger_case, small_graph};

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

#[test]
fn costs_of_each_kind_can_be_changed() {
    fn property(mut random: Random) {
        let (graph, random) = (small_graph(&mut random), &mut random);
        follows(&graph, random, &BATCHES, |whole| whole as u32, |cost| cost);
        follows(&graph, random, &BATCHES, |whole| whole as u8 * 10, |cost| cost);
        follows(&graph, random, &BATCHES, |whole| (whole / 2, whole % 3), |cost| cost);
        follows(&graph, random, &BATCHES, |whole| Duration::from_secs(whole as u64), |cost| cost);
    }
    check(40, property as fn(Random));
}
