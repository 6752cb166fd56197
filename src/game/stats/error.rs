//! Why a statistic cannot be given.

use crate::game::solver::{Failure, MAX_DENSE};

/// Bad probabilities, or a figure that is past a limit.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum StatsError {
    /// An edge's probability is negative or NaN.
    #[error("edge {edge} has probability {probability}; it must be from 0 to 1")]
    #[non_exhaustive]
    InvalidProbability {
        /// The edge's index.
        edge: usize,
        /// What it was given.
        probability: f64,
    },
    /// The probabilities of a state's moves add up to more than 1.
    #[error(
        "the probabilities of the edges from node {node} add up to {sum}, which is more than 1"
    )]
    #[non_exhaustive]
    ExcessProbability {
        /// The node's index.
        node: usize,
        /// Their sum.
        sum: f64,
    },
    /// Games last too long for iteration, and so many states lead to so many others that elimination
    /// would take too long as well.
    #[error(
        "games last too long to solve by iteration, and are too tangled to solve exactly: {states} \
         states remain that lead to one another, and about {MAX_DENSE} can be solved; use fewer long jumps"
    )]
    #[non_exhaustive]
    TooTangled {
        /// The states left when the limit was met.
        states: usize,
    },
    /// A mean is beyond the range of an `f64`.
    #[error(
        "a game can take over 1e300 turns or throws on average, which is beyond what can be computed"
    )]
    MeanTooLarge,
    /// The distribution has too many terms to work out.
    #[error(
        "the distribution of lengths is too long to work out; the limits are {} turns, \
         and {:e} for turns times moves",
        super::limits::MAX_TURNS,
        super::limits::MAX_STEPS
    )]
    DistributionTooLong,
    /// A distribution of lengths was asked for, and a move's cost is not a whole number.
    #[error("a move costs {cost}, and a distribution needs whole costs; count in a smaller unit")]
    #[non_exhaustive]
    FractionalCost {
        /// The cost.
        cost: f64,
    },
    /// There are no players, or too many.
    #[error("there must be from 1 to {} players, not {count}", super::limits::MAX_PLAYERS)]
    #[non_exhaustive]
    PlayerCount {
        /// The number asked for.
        count: usize,
    },
}

impl StatsError {
    /// The error for a failure of a chain's equations, which have no choices and are never cancelled.
    pub(crate) fn of(failure: Failure) -> Self {
        match failure {
            Failure::TooTangled { states } => Self::TooTangled { states },
            _ => Self::MeanTooLarge,
        }
    }
}
