//! Solves the equations of a game in which play can return to a state. Best play and the statistics
//! both come here, with an [`Arena`].
//!
//! Two methods propose an answer, and `race` lets them take turns. `iteration` sweeps over the states, and
//! is quick where play soon ends. `improvement` solves one pair of strategies after another by
//! `elimination`, and is quick where each state leads to few others; `widening` puts bounds round its values,
//! and `precision` tries it again with more digits. Only `check` can turn a proposal into a [`Solution`].

mod arena;
mod check;
mod components;
mod elimination;
mod end_components;
mod failure;
mod improvement;
mod iteration;
mod number;
mod precision;
mod race;
mod reachability;
mod watch;
mod widening;

pub(crate) use arena::{Action, Arena, Order, Outcome, Side};
pub(crate) use check::{NEGLIGIBLE, Solution, Tolerance};
pub(crate) use components::components;
pub(crate) use elimination::{Factors, MAX_DENSE};
pub(crate) use failure::Failure;
pub(crate) use number::Number;
pub(crate) use precision::{Attempts, Source};
pub(crate) use race::{Method, Race, Winner};
pub(crate) use reachability::Predecessors;
pub(crate) use watch::Watch;

/// The relative error that a value may have, unless the caller says otherwise.
pub(crate) const ACCURACY: f64 = 1e-9;
/// The largest mean length that can be given.
pub(crate) const MAX_VALUE: f64 = 1e300;
