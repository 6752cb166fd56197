//! Solves the linear equations of a Markov chain by eliminating its states.

mod dense;
mod factors;
mod sparse;

pub(crate) use factors::Factors;

/// The most states in the dense remainder, which takes 8 bytes for each pair of them.
pub(crate) const MAX_DENSE: usize = 10_000;
