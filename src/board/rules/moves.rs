//! The one move rule: where a throw takes a token, and what it does to the turn.
//!
//! Compiling, statistics and pictures all ask [`Board::throw`]. Two fast paths specialise it, each
//! with a property that it agrees: [`Board::count_throws`], and the shifts of `fewest_throws`, which
//! stand in for it only away from jumps and the goal.

use super::board::{Board, Overshoot};
use super::throw::{Jump, Throw};

/// A throw that moves the token, and the square on which the token then rests.
#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub throw: Throw,
    pub to: u32,
}

impl Board {
    /// What a total does to a token on `from`. `None` if the throw is wasted.
    ///
    /// `rest_after` must answer as [`Board::rest_after`] does; a caller may have it in a table.
    #[inline]
    pub(crate) fn throw(
        &self,
        from: u32,
        (roll, probability): (u32, f64),
        rest_after: impl Fn(u32) -> u32,
    ) -> Option<Move> {
        let landed = self.landing(from + roll)?;
        let to = rest_after(landed);
        let (jump, ends_turn) =
            (Jump::between(landed, to), self.ends_turn(roll) || to == self.squares);
        Some(Move { throw: Throw { probability, landed, roll: roll as u16, jump, ends_turn }, to })
    }

    /// Whether a total ends the turn, if the throw does not win.
    pub(crate) fn ends_turn(&self, roll: u32) -> bool {
        self.again != Some(roll)
    }

    /// The square landed on by a throw that counts up to `count`. `None` if it is wasted.
    #[inline]
    pub(crate) fn landing(&self, count: u32) -> Option<u32> {
        match self.overshoot {
            _ if count <= self.squares => Some(count),
            Overshoot::Stay => None,
            Overshoot::Win => Some(self.squares),
            Overshoot::Bounce => (2 * self.squares).checked_sub(count).filter(|&square| square > 0),
        }
    }

    /// Where a token that lands on a square comes to rest.
    pub(crate) fn rest_after(&self, landed: u32) -> u32 {
        self.jump_index(landed).map_or(landed, |index| self.rests[index])
    }

    /// The totals that are not too high to land anywhere from a square.
    #[inline]
    pub(crate) fn totals_in_range(&self, from: u32) -> impl DoubleEndedIterator<Item = (u32, f64)> {
        self.dice.totals_while(|roll| self.landing(from + roll).is_some()).iter().copied()
    }

    /// The totals that are wasted on a square, each with its probability.
    pub(crate) fn wasted(&self, from: u32) -> impl Iterator<Item = (u32, f64)> {
        self.dice
            .totals()
            .rev()
            .filter(move |&total| self.throw(from, total, |landed| landed).is_none())
    }

    /// The number of throws that are not wasted, from all squares, without going over the squares.
    pub(crate) fn count_throws(&self) -> u64 {
        // A total that is wasted on one square is wasted on every higher one, so the squares from
        // which it moves the token are found by bisection.
        let squares_that_can = |(roll, _): (u32, f64)| {
            let (mut low, mut high) = (self.first_square(), self.squares);
            while low < high {
                let middle = low.midpoint(high);
                if self.landing(middle + roll).is_some() { low = middle + 1 } else { high = middle }
            }
            u64::from(low - self.first_square())
        };
        self.totals_in_range(self.first_square()).map(squares_that_can).sum()
    }
}
