//! What a board is, and how a token moves on it.

pub(crate) mod arrays;
pub(crate) mod board;
pub(crate) mod builder;
pub(crate) mod chains;
pub(crate) mod dice;
pub(crate) mod known;
pub(crate) mod limits;
pub(crate) mod moves;
pub(crate) mod throw;
mod wording;
