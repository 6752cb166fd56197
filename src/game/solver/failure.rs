//! Why an arena was not solved.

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
    /// By side, states from which it gains without end. At a state in both lists the total has no limit.
    Unbounded([Vec<u32>; 2]),
    /// The caller asked to stop.
    Cancelled,
}
