//! Any game as an explicit graph: make a [`Game`] from closures or from [`Rules`], then ask.

pub(crate) mod board_shape;
mod breadth_first;
mod compile;
mod compiled;
mod error;
#[cfg(feature = "explorer")]
mod explorer;
mod inspect;
mod limits;
pub(crate) mod moves;
mod pictures;
mod play;
mod rules;
mod setup;
mod solver;
mod space;
pub(crate) mod stats;
mod summary;
mod wasted;

pub use compile::CompileError;
pub(crate) use compile::MAX_MOVES;
pub use compiled::Game;
pub(crate) use compiled::{Assembly, Index};
pub use error::PlayError;
#[cfg(feature = "explorer")]
pub use explorer::{Explorer, ExplorerError};
pub use inspect::Inspection;
pub use play::{BestPlay, Minimax, Outcome, Play, Policy, Process, Step};
pub use rules::Rules;
pub use solver::Turn;
pub use space::ByRules;
pub use stats::{Distribution, Players, Stats};
pub(crate) use wasted::Wasted;
