//! Best play, where states belong to the player, to an opponent or to chance.

mod best;
#[cfg(test)]
mod exact_tests;
#[cfg(test)]
mod method_tests;
mod minimax;
mod planner;
mod policy;
mod process;
mod query;
#[cfg(feature = "serde")]
mod stored;

pub use best::BestPlay;
pub use minimax::{Minimax, Outcome};
pub use planner::Planner;
pub use policy::Policy;
pub use process::{Process, Step};
pub use query::Play;
