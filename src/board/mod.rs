//! Snakes and ladders: describe a [`Board`], then compile it, solve it, measure it or draw it.

mod analysis;
mod compile;
mod diagram;
mod error;
pub(crate) mod rules;
pub(crate) mod words;

pub use analysis::inspect::BoardInspection;
pub use analysis::objective::Objective;
pub use analysis::route::{Route, Step};
pub use analysis::routes::Routes;
pub use analysis::stats::BoardStats;
pub use diagram::{Diagram, View};
pub use error::BoardError;
pub use rules::board::{Board, Overshoot};
pub use rules::builder::Builder;
pub use rules::dice::{Dice, DiceError};
pub use rules::throw::{Jump, Throw};
