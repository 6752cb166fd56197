//! How long a game of chance takes: its graph as an absorbing Markov chain (Kemeny and Snell,
//! "Finite Markov Chains", 1960).

mod chain;
mod dense;
mod distribution;
mod error;
mod factors;
mod limits;
mod moments;
mod outlook;
mod players;
mod sparse;

pub(crate) use chain::{Chain, Chance, Transition, check_probability, check_total};
pub use distribution::Distribution;
pub use error::StatsError;
pub(crate) use factors::Factors;
pub use moments::Stats;
pub use players::Players;
