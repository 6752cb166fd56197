//! The limits of the statistics that their errors name.

/// The most terms in a distribution.
pub(super) const MAX_TURNS: usize = 1_000_000;
/// The most steps in working out a distribution: its terms times the transitions.
pub(super) const MAX_STEPS: f64 = 2e9;
pub(super) const MAX_PLAYERS: usize = 1000;
