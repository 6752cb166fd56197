//! Any game as an explicit graph: implement [`Rules`], call [`Game::compile`], then ask.

mod compiled;
mod inspect;
pub(crate) mod moves;
mod rules;
mod space;
pub(crate) mod stats;

pub use compiled::Game;
pub(crate) use compiled::{Assembly, Index};
pub use inspect::Inspection;
pub(crate) use rules::MAX_MOVES;
pub use rules::{CompileError, Rules};
pub use stats::{Distribution, Players, Stats, StatsError};
