//! Any game as an explicit graph: make a [`Game`] from closures or from [`Rules`], then ask.

mod compile;
mod compiled;
mod diagram;
mod inspect;
pub(crate) mod moves;
mod play;
mod rules;
mod solver;
mod space;
pub(crate) mod stats;

pub use compile::CompileError;
pub(crate) use compile::MAX_MOVES;
pub use compiled::Game;
pub(crate) use compiled::{Assembly, Index};
pub use inspect::Inspection;
pub use play::{BestPlay, Minimax, Outcome, Play, PlayError, Process, Step, Turn};
pub use rules::Rules;
pub use space::ByRules;
pub use stats::{Distribution, Players, Stats, StatsError};
