//! Shortest paths on any petgraph graph.

pub mod search;

pub use petgraph;
pub use search::{Cost, Error, Path, Search, Snapshot, Workspace};
