//! The limits of the statistics that their errors name.

/// The most terms in a distribution.
pub(crate) const MAX_TURNS: usize = 1_000_000;
/// The most steps in working out a distribution: its terms times the transitions.
pub(crate) const MAX_STEPS: f64 = 2e9;
pub(crate) const MAX_PLAYERS: usize = 1000;
