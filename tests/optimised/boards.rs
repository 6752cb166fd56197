//! Boards at the limits of size and of the elimination.

use std::collections::BTreeMap;

use ladderwalk::board::Board;

use crate::common::Random;

#[test]
#[ignore = "takes 2.5 GB"]
fn ten_million_squares() {
    let board = Board::builder(10_000_000).jumps([(2, 9_999_000), (9_999_001, 3)]).build().unwrap();
    assert_eq!(board.compile().unwrap().solve().unwrap().cost(), 168);
}

/// The mean comes from the equations of the length, and the rests from those of the visits.
fn check_mean(board: &Board) {
    let stats = board.stats().unwrap();
    let mean = stats.length().mean().unwrap();
    let rests: f64 = (0..=board.squares()).filter_map(|square| stats.rests(square)).sum();
    assert!((rests / mean - 1.0).abs() < 1e-6, "{rests} and {mean}");
}

/// A board of 10⁵ squares with about so many jumps between random ones.
fn tangle(jumps: usize, die: &str) -> Board {
    let mut random = Random(1);
    let mut square = || random.between(2, 99_999);
    let jumps: BTreeMap<_, _> = (0..jumps).map(|_| (square(), square())).collect();
    Board::builder(100_000).jumps(jumps).dice(die.parse().unwrap()).build().unwrap()
}

#[test]
#[ignore = "needs an optimised build"]
fn a_board_too_tangled_to_eliminate_is_solved_by_iteration() {
    check_mean(&tangle(60_000, "6"));
}

#[test]
#[ignore = "needs an optimised build"]
fn a_large_die_that_brings_every_square_near_is_no_tangle() {
    check_mean(&tangle(2500, "30"));
}
