//! Best play, where states belong to the player, to an opponent or to chance.

mod best;
#[cfg(test)]
mod exact_tests;
#[cfg(test)]
mod method_tests;
mod minimax;
mod planning;
mod policy;
mod process;
mod query;
#[cfg(feature = "serde")]
mod stored;
mod strategy;

pub use best::BestPlay;
pub use minimax::{Minimax, Outcome};
pub use policy::Policy;
pub use process::{Process, Step};
pub use query::Play;
