//! Loopless paths, cheapest first, on any graph that the engine can search.

pub(crate) mod ball;
mod yen;
