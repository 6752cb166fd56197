//! Finds the value of every node of a stochastic game, with a proved bound on its error.
//!
//! [`solve`] is the one entry for best play. It takes the strongly connected components from the end of the
//! game backwards. A node on no cycle gets its value by backward induction, in `acyclic`. Any other component
//! is laid out as an [`Arena`], and goes through four stages:
//!
//! | Stage | Files | What happens |
//! |---|---|---|
//! | Reduce | `qualitative`, `cancellation`, `potentials` | Graph searches settle the states of probability 0 or 1 and of zero cost. Rewards that cancel within an action are added up in more digits, and those that cancel round every cycle are taken out |
//! | Propose | `propose`, with `race`, `iteration`, `improvement` and `widening` | Value iteration and strategy improvement take turns to suggest bounds and choices, in rising precision |
//! | Check | `check` | Only this can turn a proposal into a [`Solution`] |
//! | Carry | `carry` | Each value gets the errors of the components that it depends on |
//!
//! The statistics have no choices to make, and use only the `race` between iteration and `elimination`.

mod acyclic;
mod arena;
mod cancellation;
mod carry;
mod check;
mod components;
mod elimination;
mod end_components;
mod failure;
mod improvement;
mod iteration;
mod layout;
mod model;
mod number;
mod objective;
mod potentials;
mod propose;
mod qualitative;
mod race;
mod reachability;
mod scales;
mod solve;
mod valued;
mod watch;
mod widening;

pub(crate) use arena::{Action, Arena, Order, Outcome, Side};
pub(crate) use check::{NEGLIGIBLE, Solution, Tolerance};
pub(crate) use components::components;
pub(crate) use elimination::{Factors, MAX_DENSE};
pub(crate) use failure::{Failure, Refusal};
pub use model::Turn;
pub(crate) use model::{Model, NEVER, wasted_span};
pub(crate) use number::Number;
pub(crate) use objective::Objective;
pub(crate) use race::{Method, Race, Settings};
pub(crate) use reachability::Predecessors;
pub(crate) use solve::{Request, Values, solve};
pub(crate) use watch::Watch;

/// The relative error that a value may have, unless the caller says otherwise.
pub(crate) const ACCURACY: f64 = 1e-9;
/// The largest mean length that can be given.
pub(crate) const MAX_VALUE: f64 = 1e300;
