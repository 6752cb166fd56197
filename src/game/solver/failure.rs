//! Why a game was not solved.

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Failure {
    /// Elimination was left with this many states when its allowance ran out.
    TooTangled { states: usize },
    /// A value, or the mean length of play, is beyond the range of an `f64`.
    TooLarge,
    /// The shape of this many states was still not settled at the limit on work.
    TooSlow { states: usize },
    /// No proposal has passed the check.
    Unchecked,
    /// The limit on work in big numbers has been reached.
    OutOfWork,
    /// The total reward from the start is infinite, or has no limit.
    Unbounded,
    /// The caller asked to stop.
    Cancelled,
}

/// A failure, and a node in the part of the game where it arose.
#[derive(Debug)]
pub(crate) struct Refusal {
    pub failure: Failure,
    pub node: u32,
}

impl Failure {
    pub(super) fn at(self, node: u32) -> Refusal {
        Refusal { failure: self, node }
    }
}
