//! Best play, where states belong to the player, to an opponent or to chance.

mod arena;
mod best;
mod components;
mod error;
mod improvement;
mod minimax;
mod reachability;
mod setup;

pub use best::BestPlay;
pub use error::PlayError;
pub use minimax::{Minimax, Outcome};
pub use setup::{Play, Turn};
