//! Solves the equations of a game in which play can return to a state. Best play and the statistics
//! both come here, with an [`Arena`].
//!
//! There are two methods, and `race` chooses between them. `iteration` sweeps over the states until
//! it can prove its answer, and is quick where play soon ends. `improvement` solves one pair of
//! strategies after another by `elimination`, and is quick where each state leads to few others.

mod arena;
mod components;
mod differences;
mod elimination;
mod end_components;
mod improvement;
mod iteration;
mod race;
mod reachability;
mod watch;

pub(crate) use arena::{Action, Arena, Order, Outcome, Side, Solution};
pub(crate) use components::components;
pub(crate) use elimination::{Factors, MAX_DENSE};
pub(crate) use improvement::Improvement;
pub(crate) use race::{Method, Race, Winner};
pub(crate) use reachability::Predecessors;
pub(crate) use watch::Watch;

/// How near to the truth a value is, as a share of it, unless the caller says otherwise.
pub(crate) const ACCURACY: f64 = 1e-9;
/// The largest value that can be given.
pub(crate) const MAX_VALUE: f64 = 1e300;

/// Why an arena was not solved. A state is given by its number there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Failure {
    /// Elimination was left with this many states when its allowance ran out.
    TooTangled { states: usize },
    /// A value, or the mean length of play, is beyond the range of an `f64`.
    TooLarge,
    /// The strategies for this many states were still changing at the limit on work.
    TooSlow { states: usize },
    /// Best play can come back to this state for ever, with rewards on the way.
    Unbounded { state: u32 },
    /// The caller asked to stop.
    Cancelled,
}
