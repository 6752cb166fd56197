//! The algorithms: one to a file, or to a folder if it has helpers of its own.

pub(crate) mod all_pairs;
pub(crate) mod astar;
pub(crate) mod bellman_ford;
pub(crate) mod bfs;
pub(crate) mod bidirectional;
pub(crate) mod coarse;
pub(crate) mod dijkstra;
pub(crate) mod explore;
pub(crate) mod longest;
#[cfg(feature = "rayon")]
pub(crate) mod parallel;
pub(crate) mod ranked;
pub(crate) mod reach;
pub(crate) mod table;
pub(crate) mod ties;
