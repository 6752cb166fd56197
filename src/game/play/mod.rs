//! Best play, where states belong to the player, to an opponent or to chance.

mod best;
mod cycles;
#[cfg(test)]
mod exact_tests;
mod layout;
#[cfg(test)]
mod method_tests;
mod minimax;
mod objective;
mod planner;
mod policy;
mod process;
mod query;
mod solve;
#[cfg(feature = "serde")]
mod stored;
mod valued;

pub use best::BestPlay;
pub use minimax::{Minimax, Outcome};
pub use planner::Planner;
pub use policy::Policy;
pub use process::{Process, Step};
pub use query::Play;
