//! Snakes and ladders: describe a [`Board`], then compile it, solve it, measure it or draw it.

pub(crate) mod arrays;
mod builder;
mod chains;
mod compile;
mod diagram;
mod dice;
pub(crate) mod error;
mod fewest_throws;
mod inspect;
mod known;
mod objective;
mod route;
mod routes;
mod rules;
mod run;
mod stats;
mod throw;

pub use builder::Builder;
pub use diagram::{Diagram, View};
pub use dice::{Dice, DiceError};
pub use error::BoardError;
pub use inspect::BoardInspection;
pub use objective::Objective;
pub use route::{Route, Step};
pub use routes::Routes;
pub use rules::{Board, Overshoot};
pub use stats::BoardStats;
pub use throw::{Jump, Throw};
