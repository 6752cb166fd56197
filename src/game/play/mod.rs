//! Best play, where states belong to the player, to an opponent or to chance.

mod best;
mod cycles;
mod error;
#[cfg(test)]
mod exact_tests;
mod layout;
#[cfg(test)]
mod method_tests;
mod minimax;
mod objective;
mod process;
mod query;
mod setup;
#[cfg(feature = "serde")]
mod stored;
mod valued;

pub use best::BestPlay;
pub use error::PlayError;
pub use minimax::{Minimax, Outcome};
pub use process::{Process, Step};
pub use query::Play;
pub use setup::Turn;
