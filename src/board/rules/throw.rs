//! What an edge of a board's graph tells.

use std::fmt;

/// One total of the dice, thrown from one square: the weight of an edge in a board's graph.
///
/// The edge runs from that square to where the token comes to rest, after any jump.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Throw {
    pub(crate) probability: f64,
    pub(crate) landed: u32,
    pub(crate) roll: u16,
    pub(crate) ride: Ride,
    pub(crate) turns: u8,
}

/// What the token does on the square that it lands on. It is one byte, so that a throw is 16.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ride {
    Plain,
    Takes(Jump),
    PassesLadder,
}

/// Which way a jump goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Jump {
    /// Down.
    Snake,
    /// Up.
    Ladder,
}

impl Throw {
    /// The total on the dice.
    pub fn roll(&self) -> u32 {
        self.roll.into()
    }

    /// The square landed on, after any bounce and before any jump.
    pub fn landed(&self) -> u32 {
        self.landed
    }

    /// The jump taken from there, which ends at the edge's target. A chain of jumps counts as one,
    /// by whether it ends above or below the square landed on.
    pub fn jump(&self) -> Option<Jump> {
        if let Ride::Takes(jump) = self.ride { Some(jump) } else { None }
    }

    /// Whether the token stays on the foot of an [optional ladder](crate::board::Builder::optional_ladders).
    /// Another edge, with the same roll and probability, takes the ladder.
    pub fn passes_ladder(&self) -> bool {
        self.ride == Ride::PassesLadder
    }

    /// The chance of this total.
    pub fn probability(&self) -> f64 {
        self.probability
    }

    /// Whether the turn is over. It is not after a total that throws again, unless that wins
    /// or loses a turn.
    pub fn ends_turn(&self) -> bool {
        self.turns > 0
    }

    /// The turns that it uses up: 0 if it throws again, 2 if the next turn is lost, and otherwise 1.
    pub fn turns(&self) -> u32 {
        self.turns.into()
    }
}

impl Jump {
    pub(crate) fn between<T: Ord>(from: T, to: T) -> Option<Self> {
        (from != to).then_some(if to < from { Self::Snake } else { Self::Ladder })
    }
}

/// `roll 3 to 4`, or `roll 3 to 4, up a ladder`.
impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "roll {} to {}", self.roll, self.landed)?;
        f.write_str(match self.ride {
            Ride::Takes(Jump::Snake) => ", down a snake",
            Ride::Takes(Jump::Ladder) => ", up a ladder",
            Ride::PassesLadder => ", and pass the ladder by",
            Ride::Plain => "",
        })
    }
}

impl fmt::Display for Jump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Snake => "snake",
            Self::Ladder => "ladder",
        })
    }
}
