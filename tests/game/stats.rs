//! The statistics of games at the limits of the elimination.

use ladderwalk::game::{Game, Rules};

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
#[ignore = "slow"]
fn a_state_that_leads_to_all_others_is_no_tangle() {
    let stats = Game::compile(&Cards(200_000), 300_000).unwrap().stats(|e| *e.weight()).unwrap();
    assert!((stats.mean().unwrap() - 6.0).abs() < 1e-9);
}
