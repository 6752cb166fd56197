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
    pub(crate) jump: Option<Jump>,
    pub(crate) ends_turn: bool,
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
        self.jump
    }

    /// The chance of this total.
    pub fn probability(&self) -> f64 {
        self.probability
    }

    /// Whether the turn is over. It is not after a total that throws again, unless that wins.
    pub fn ends_turn(&self) -> bool {
        self.ends_turn
    }
}

impl Jump {
    pub(crate) fn between(from: u32, to: u32) -> Option<Self> {
        (from != to).then_some(if to < from { Self::Snake } else { Self::Ladder })
    }
}

/// `roll 3 to 4`, or `roll 3 to 4, up a ladder`.
impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "roll {} to {}", self.roll, self.landed)?;
        f.write_str(match self.jump {
            Some(Jump::Snake) => ", down a snake",
            Some(Jump::Ladder) => ", up a ladder",
            None => "",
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
