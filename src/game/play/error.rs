//! Why best play cannot be given.

use crate::game::StatsError;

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
    /// difference might matter.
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
}
