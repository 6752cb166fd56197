//! How long a game of chance takes: its graph as an absorbing Markov chain (Kemeny and Snell,
//! "Finite Markov Chains", 1960).

mod block;
mod chain;
mod distribution;
mod equations;
mod moments;
mod players;
mod summary;

pub(crate) use chain::{Chain, Chance};
pub use distribution::Distribution;
pub use moments::Stats;
pub use players::Players;
