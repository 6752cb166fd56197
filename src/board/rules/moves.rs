//! The one move rule: where a throw takes a token, and what it does to the turn.
//!
//! Compiling, statistics and pictures all ask [`Board::throw`]. Two fast paths specialise it, each
//! with a property that it agrees: [`Board::count_throws`], and the shifts of `fewest_throws`, which
//! stand in for it only away from jumps and the goal.

use super::board::{Board, Overshoot};
use super::throw::{Jump, Ride, Throw};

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
        let landed = self.landing(from + roll).filter(|_| self.may_move(from, roll))?;
        let to = rest_after(landed);
        let ride = Jump::between(landed, to).map_or(Ride::Plain, Ride::Takes);
        let turns = self.turns(self.ends_turn(roll), to);
        Some(Move { throw: Throw { probability, landed, roll: roll as u16, ride, turns }, to })
    }

    /// The other move that a throw allows, if it lands on the foot of an optional ladder.
    #[inline]
    pub(crate) fn pass_ladder(&self, throw: Throw) -> Option<Move> {
        let to = throw.landed;
        self.may_stay_on(to).then(|| {
            let turns = self.turns(self.ends_turn(throw.roll()), to);
            Move { throw: Throw { ride: Ride::PassesLadder, turns, ..throw }, to }
        })
    }

    /// Whether a square is the foot of an optional ladder.
    #[inline]
    pub(crate) fn may_stay_on(&self, landed: u32) -> bool {
        self.optional_ladders && self.jump_from(landed).is_some_and(|top| top > landed)
    }

    /// Whether the rule on entering lets a total move a token.
    #[inline]
    fn may_move(&self, from: u32, roll: u32) -> bool {
        from != self.start || self.enter.is_empty() || self.enter.binary_search(&roll).is_ok()
    }

    /// The turns used up by a throw that moves the token, given whether its total ends the turn.
    #[inline]
    pub(crate) fn turns(&self, ends_turn: bool, to: u32) -> u8 {
        match to == self.squares {
            false if self.skip.binary_search(&to).is_ok() => 2,
            wins => (wins || ends_turn).into(),
        }
    }

    /// Whether a total ends the turn, wherever the token comes to rest.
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

    /// The throws that are wasted on a square.
    pub(crate) fn wasted(&self, from: u32) -> impl Iterator<Item = Throw> {
        let totals = self
            .dice
            .totals()
            .filter(move |&total| self.throw(from, total, |landed| landed).is_none());
        totals.map(move |(roll, probability)| {
            let turns = self.ends_turn(roll).into();
            Throw { probability, landed: from, roll: roll as u16, ride: Ride::Plain, turns }
        })
    }

    /// The number of edges in the board's graph, without going over the squares.
    pub(crate) fn count_throws(&self) -> u64 {
        let barred = self
            .totals_in_range(self.start)
            .filter(|&(roll, _)| self.start < self.squares && !self.may_move(self.start, roll));
        let edges_of = |landed| 1 + u64::from(self.may_stay_on(landed));
        let barred: u64 =
            barred.filter_map(|(roll, _)| self.landing(self.start + roll)).map(edges_of).sum();
        let feet = self.jumps.iter().filter(|jump| self.may_stay_on(jump.0));
        self.count_landings() + feet.map(|jump| self.count_landings_on(jump.0)).sum::<u64>()
            - barred
    }

    /// The number of ways to land on a square below the goal: straight, or by a bounce.
    fn count_landings_on(&self, square: u32) -> u64 {
        let up_to = |most: u32| self.dice.totals_while(|roll| roll <= most).len() as u64;
        let (first, beyond) = (self.first_square(), 2 * self.squares - square);
        let bounces = self.landing(beyond) == Some(square);
        up_to(square - first)
            + if bounces { up_to(beyond - first) - up_to(beyond - self.squares) } else { 0 }
    }

    /// The number of ways to land anywhere.
    fn count_landings(&self) -> u64 {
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
