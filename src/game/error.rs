//! Why best play or a statistic cannot be given.

use super::limits::{MAX_PLAYERS, MAX_STEPS, MAX_TURNS};
use super::solver::{Failure, MAX_DENSE, Refusal};

/// Bad input to best play or to the statistics, or a game past their limits.
///
/// States and moves are named by their indices. A `place` says that in words or, in a
/// [`Process`](super::Process), names the state and the action.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// A move's probability is negative or NaN.
    #[error("{place} has probability {probability}; it must be from 0 to 1")]
    #[non_exhaustive]
    InvalidProbability {
        /// The edge's index.
        edge: usize,
        /// What it was given.
        probability: f64,
        /// The move.
        place: String,
    },
    /// The probabilities of a state's moves add up to more than 1.
    #[error("the probabilities at {place} add up to {sum}, which is more than 1")]
    #[non_exhaustive]
    ExcessProbability {
        /// The node's index.
        node: usize,
        /// Their sum.
        sum: f64,
        /// The state.
        place: String,
    },
    /// The probabilities of a state's moves add up to less than 1.
    #[error(
        "the probabilities at {place} add up to {sum}, which is less than 1; \
         if the rest stays put, add a move back to the same state"
    )]
    #[non_exhaustive]
    MissingProbability {
        /// The node's index.
        node: usize,
        /// Their sum.
        sum: f64,
        /// The state.
        place: String,
    },
    /// A move's cost is negative, NaN or infinite.
    #[error(
        "{place} costs {cost}; it must be finite and not negative. To forbid a move, leave it out"
    )]
    #[non_exhaustive]
    InvalidCost {
        /// The edge's index.
        edge: usize,
        /// What it was given.
        cost: f64,
        /// The move.
        place: String,
    },
    /// A move's reward is NaN or infinite.
    #[error("{place} has reward {reward}; it must be finite. To forbid a move, leave it out")]
    #[non_exhaustive]
    InvalidReward {
        /// The edge's index.
        edge: usize,
        /// What it was given.
        reward: f64,
        /// The move.
        place: String,
    },
    /// A move's discount is NaN, or outside 0 to 1.
    #[error("{place} has discount {discount}; it must be from 0 to 1")]
    #[non_exhaustive]
    InvalidDiscount {
        /// The edge's index.
        edge: usize,
        /// What it was given.
        discount: f64,
        /// The move.
        place: String,
    },
    /// The discount of a whole [`Process`](super::Process) is NaN, or outside 0 to 1.
    #[error("the discount is {discount}; it must be from 0 to 1")]
    #[non_exhaustive]
    InvalidProcessDiscount {
        /// What was given.
        discount: f64,
    },
    /// A random number is NaN, or outside 0 to 1.
    #[error("a random number is {number}; each must be from 0 to 1")]
    #[non_exhaustive]
    InvalidRandom {
        /// The number.
        number: f64,
    },
    /// A [`BestPlay`](super::BestPlay) was not found for this game's graph.
    #[error(
        "this best play is not of this game: the two differ in their states or in the order of their moves; \
         solve this game, and save its `policy`"
    )]
    OtherGame,
    /// A closure on a compiled board looks its edges up by their ids, and a wasted throw has none.
    #[error(
        "a throw is wasted at node {node}, and has no edge whose id the closure could look up; \
         work the amount out from `edge.weight()`, `edge.source()` and `edge.target()`"
    )]
    #[non_exhaustive]
    WastedThrow {
        /// The node's index.
        node: usize,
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
    /// The accuracy that was asked for is NaN or out of range.
    #[error("the accuracy is {accuracy:e}; it must be from 1e-12 to 1")]
    #[non_exhaustive]
    InvalidAccuracy {
        /// What was asked for.
        accuracy: f64,
    },
    /// The total reward from the start is infinite or has no limit.
    #[error(
        "the total reward is unbounded or has no limit: best play can return to {place} for \
         ever, with rewards and no discount on the way"
    )]
    #[non_exhaustive]
    Unbounded {
        /// A node on the cycle.
        node: usize,
        /// That state.
        place: String,
    },
    /// No answer could be confirmed in the precision that a game of this size can be given.
    #[error(
        "moves near {place} are so close, and play returns to them so often, that no answer could be \
         confirmed within the limit on work; ask for a lower `accuracy`, or make the game smaller"
    )]
    #[non_exhaustive]
    TooClose {
        /// A node in that part of the game.
        node: usize,
        /// That state.
        place: String,
    },
    /// It was not settled within the limit on work from which states a win is sure.
    #[error(
        "the sure wins among {states} states that lead to one another were not found within the limit on work"
    )]
    #[non_exhaustive]
    TooSlow {
        /// The number of states.
        states: usize,
    },
    /// Games last too long for iteration, and so many states lead to so many others that elimination
    /// would take too long as well.
    #[error(
        "games last too long to solve by iteration, and are too tangled to solve exactly: {states} \
         states remain that lead to one another, and about {MAX_DENSE} can be solved; make games shorter, \
         or have fewer moves lead to far states"
    )]
    #[non_exhaustive]
    TooTangled {
        /// The states left when the limit was met.
        states: usize,
    },
    /// A mean is beyond the range of an `f64`.
    #[error("a game can take or cost over 1e300 on average, which is beyond what can be computed")]
    MeanTooLarge,
    /// The distribution has too many terms to work out.
    #[error(
        "the distribution of lengths is too long to work out; the limits are {MAX_TURNS} turns, \
         and {MAX_STEPS:e} for turns times moves"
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
    #[error("there must be from 1 to {MAX_PLAYERS} players, not {count}")]
    #[non_exhaustive]
    PlayerCount {
        /// The number asked for.
        count: usize,
    },
    /// The closure given to [`Play::progress`](super::Play::progress) asked to stop.
    #[error("the solve was cancelled")]
    Cancelled,
}

impl From<Refusal> for PlayError {
    fn from(Refusal { failure, node }: Refusal) -> Self {
        Self::of(failure, node as usize)
    }
}

impl PlayError {
    /// The error for a failure of the solver in the part of a game that has `node`.
    pub(crate) fn of(failure: Failure, node: usize) -> Self {
        let place = format!("node {node}");
        match failure {
            Failure::Unbounded => Self::Unbounded { node, place },
            Failure::Unchecked | Failure::OutOfWork => Self::TooClose { node, place },
            Failure::TooSlow { states } => Self::TooSlow { states },
            Failure::TooTangled { states } => Self::TooTangled { states },
            Failure::TooLarge => Self::MeanTooLarge,
            Failure::Cancelled => Self::Cancelled,
        }
    }

    /// Words the place anew, by what `of_node` or `of_edge` says of its index.
    pub(super) fn placed(
        mut self,
        of_node: impl Fn(usize) -> String,
        of_edge: impl Fn(usize) -> String,
    ) -> Self {
        match &mut self {
            Self::InvalidProbability { edge, place, .. }
            | Self::InvalidCost { edge, place, .. }
            | Self::InvalidReward { edge, place, .. }
            | Self::InvalidDiscount { edge, place, .. } => *place = of_edge(*edge),
            Self::ExcessProbability { node, place, .. }
            | Self::MissingProbability { node, place, .. }
            | Self::Unbounded { node, place }
            | Self::TooClose { node, place } => *place = of_node(*node),
            _ => {}
        }
        self
    }
}
