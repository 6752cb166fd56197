//! Why best play cannot be given.

use crate::game::StatsError;
use crate::game::solver::Failure;

/// Bad input to best play, or a game past its limits. States and moves are named by their indices.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// A move's cost is negative, NaN or infinite.
    #[error("edge {edge} costs {cost}; it must be finite and not negative")]
    #[non_exhaustive]
    InvalidCost {
        /// The edge's index.
        edge: usize,
        /// What it was given.
        cost: f64,
    },
    /// A state belongs to chance, in a call that takes none.
    #[error(
        "node {node} belongs to chance, which `minimax` does not take; use `play` and `win_chance`"
    )]
    #[non_exhaustive]
    Chance {
        /// The node's index.
        node: usize,
    },
    /// A strategy chose an edge that does not leave its state.
    #[error("the strategy chooses edge {edge} at node {node}, which it does not leave")]
    #[non_exhaustive]
    InvalidChoice {
        /// The node's index.
        node: usize,
        /// The edge's index.
        edge: usize,
    },
    /// Two moves are too close to tell apart, and play can come back to them so often that the
    /// difference might matter. No call gives this error now: such moves are told apart.
    #[error(
        "moves near node {node} are equal within rounding, and play can return to them so often \
         that the values cannot be given to nine digits"
    )]
    #[non_exhaustive]
    TooClose {
        /// A node in that part of the game.
        node: usize,
    },
    /// The strategies were still improving when the limit on work was reached.
    #[error(
        "the strategies for {states} states that lead to one another did not settle within the limit on work"
    )]
    #[non_exhaustive]
    TooSlow {
        /// The number of states.
        states: usize,
    },
    /// A probability is wrong, or the equations of play are past a limit.
    #[error(transparent)]
    Stats(#[from] StatsError),
    /// A move's reward is NaN or infinite.
    #[error("edge {edge} has reward {reward}; it must be finite")]
    #[non_exhaustive]
    InvalidReward {
        /// The edge's index.
        edge: usize,
        /// What it was given.
        reward: f64,
    },
    /// A move's discount is NaN, or outside 0 to 1.
    #[error("edge {edge} has discount {discount}; it must be from 0 to 1")]
    #[non_exhaustive]
    InvalidDiscount {
        /// The edge's index.
        edge: usize,
        /// What it was given.
        discount: f64,
    },
    /// Best play can go round a cycle for ever, and its rewards add up to infinity or have no limit.
    #[error(
        "the total reward is unbounded or has no limit: best play can return to node {node} for \
         ever, with rewards and no discount on the way"
    )]
    #[non_exhaustive]
    Unbounded {
        /// A node on the cycle.
        node: usize,
    },
    /// The probabilities of a state's moves add up to less than 1, in a call that requires 1.
    #[error(
        "the probabilities of the edges from node {node} add up to {sum}, which is less than 1"
    )]
    #[non_exhaustive]
    MissingProbability {
        /// The node's index.
        node: usize,
        /// Their sum.
        sum: f64,
    },
    /// The accuracy that was asked for is NaN or out of range.
    #[error("the accuracy is {accuracy:e}; it must be from 1e-12 to 1")]
    #[non_exhaustive]
    InvalidAccuracy {
        /// What was asked for.
        accuracy: f64,
    },
    /// The closure given to [`Play::progress`](super::Play::progress) asked to stop.
    #[error("the solve was cancelled")]
    Cancelled,
}

impl PlayError {
    /// The error for a failure of the solver, whose states are these `nodes`.
    pub(super) fn of(failure: Failure, nodes: &[u32]) -> Self {
        match failure {
            Failure::Unbounded { state } => {
                Self::Unbounded { node: nodes[state as usize] as usize }
            }
            Failure::TooSlow { states } => Self::TooSlow { states },
            Failure::Cancelled => Self::Cancelled,
            Failure::TooTangled { .. } | Failure::TooLarge => StatsError::of(failure).into(),
        }
    }
}
