//! The algorithms: one to a file, or to a folder if it has helpers of its own.

pub(crate) mod all_pairs;
pub(crate) mod astar;
pub(crate) mod bellman_ford;
pub(crate) mod bidirectional;
pub(crate) mod end_costs;
pub(crate) mod longest;
#[cfg(feature = "rayon")]
pub(crate) mod parallel;
pub(crate) mod ranked;
pub(crate) mod reach;
pub(crate) mod table;
pub(crate) mod ties;
pub(crate) mod tree_to;
