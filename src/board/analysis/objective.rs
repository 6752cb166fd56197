//! What makes one route better than another.

use crate::board::{Jump, Throw};

/// What a best route is best at. Fewest throws breaks any tie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Objective {
    /// The fewest throws.
    #[default]
    Throws,
    /// The fewest turns. It differs from throws when a total throws again or a square loses a turn.
    Turns,
    /// The smallest sum of rolls.
    Pips,
    /// The fewest throws that end below the square landed on.
    Snakes,
    /// The most probable sequence of throws.
    Likely,
}

/// The objective's own figure, then the number of throws.
pub(crate) type Score = (u64, u64);

/// Likelihood is added up as a logarithm in units of 2⁻³⁶. Whole numbers add the same in any
/// order, so the same throws in another order tie, and no route is too long to have a score.
const UNITS_PER_NAT: f64 = (1_u64 << 36) as f64;

impl Objective {
    pub(crate) fn score(self, throw: &Throw) -> Score {
        let figure = match self {
            Self::Throws => 1,
            Self::Turns => throw.turns.into(),
            Self::Pips => throw.roll.into(),
            Self::Snakes => (throw.jump() == Some(Jump::Snake)).into(),
            Self::Likely => (-throw.probability.ln() * UNITS_PER_NAT).round() as u64,
        };
        (figure, 1)
    }
}
