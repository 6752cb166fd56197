//! The statistics of games at the limits of the elimination.

use std::collections::BTreeMap;

use ladderwalk::board::Board;
use ladderwalk::game::{Game, Rules};

use crate::common::Random;

/// Draw one of many cards, pick up a coin, and toss it: heads wins and tails draws again.
struct Cards(u32);

impl Rules for Cards {
    type State = u32;
    /// Its chance.
    type Move = f64;

    fn start(&self) -> u32 {
        0
    }

    fn moves(&self, &state: &u32) -> impl Iterator<Item = (f64, u32)> {
        match state {
            0 => (3..self.0 + 3).map(|card| (f64::from(self.0).recip(), card)).collect(),
            1 => vec![(0.5, 0), (0.5, 2)],
            2 => Vec::new(),
            _ => vec![(1.0, 1)],
        }
        .into_iter()
    }

    fn is_goal(&self, &state: &u32) -> bool {
        state == 2
    }
}

#[test]
fn a_state_that_leads_to_all_others_is_no_tangle() {
    let stats = Game::compile(&Cards(200_000), 300_000).unwrap().stats(|e| *e.weight()).unwrap();
    assert!((stats.mean().unwrap() - 6.0).abs() < 1e-9);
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
    let stats = tangle(60_000, "6").stats().unwrap();
    // The mean comes from the equations of the length, and the rests from those of the visits.
    let mean = stats.length().mean().unwrap();
    let rests: f64 = (0..=100_000).filter_map(|square| stats.rests(square)).sum();
    assert!((rests / mean - 1.0).abs() < 1e-6, "{rests} and {mean}");
}

#[test]
#[ignore = "needs an optimised build"]
fn a_large_die_that_brings_every_square_near_is_no_tangle() {
    assert!(tangle(2500, "30").stats().unwrap().length().mean().is_some());
}
