//! A race between tokens that do not affect each other.

use super::Distribution;
use crate::game::PlayError;

/// A game between several players, from [`Distribution::players`].
#[derive(Clone, Debug, PartialEq)]
pub struct Players {
    win_by_seat: Vec<f64>,
    /// The mean numbers of turns and of rounds, if the game must end.
    means: Option<(f64, f64)>,
}

impl Distribution {
    /// The game in which `count` players take turns in order, and the first to reach a goal wins.
    /// It takes time proportional to the players times the terms of the distribution.
    ///
    /// ```
    /// # use ladderwalk::board::Board;
    /// let stats = Board::built_in("milton-bradley-48").unwrap().stats()?;
    /// let two = stats.length().distribution()?.players(2)?;
    /// assert_eq!(format!("{:.4}", two.mean_turns().unwrap()), "52.5188");
    /// assert!(two.win_by_seat()[0] > 0.5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn players(&self, count: usize) -> Result<Players, PlayError> {
        if !(1..=Players::MAX_COUNT).contains(&count) {
            return Err(PlayError::PlayerCount { count });
        }
        let (mut win_by_seat, mut turns, mut rounds) = (vec![0.0; count], 0.0, 0.0);
        // Backwards, so that the chance of a token still being out is a sum and not a difference.
        let mut out_after = self.never_won;
        for (round, &chance) in self.wins.iter().enumerate().rev() {
            let out_before = out_after + chance;
            if out_before > 0.0 {
                // The chance that play comes to this seat in this round.
                let (mut reached, played) = (out_before.powi(count as i32), f64::from(round > 0));
                rounds += played * reached;
                for wins in &mut win_by_seat {
                    *wins += reached * (chance / out_before);
                    turns += played * reached;
                    reached *= out_after / out_before;
                }
            }
            out_after = out_before;
        }
        Ok(Players { win_by_seat, means: (self.never_won == 0.0).then_some((turns, rounds)) })
    }
}

impl Players {
    /// The most players.
    pub const MAX_COUNT: usize = crate::game::limits::MAX_PLAYERS;

    /// Each player's chance to win, in the order of play.
    pub fn win_by_seat(&self) -> &[f64] {
        &self.win_by_seat
    }

    /// The mean number of turns, all players' together. `None` if the game may never end.
    pub fn mean_turns(&self) -> Option<f64> {
        Some(self.means?.0)
    }

    /// The mean number of rounds begun. `None` if the game may never end.
    pub fn mean_rounds(&self) -> Option<f64> {
        Some(self.means?.1)
    }
}
