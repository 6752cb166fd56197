//! Shortest paths on any petgraph graph.

pub mod board;
pub mod dot;
#[cfg(feature = "formats")]
pub mod formats;
pub mod game;
pub mod search;

pub use petgraph;
pub use search::{Cost, Error, Path, Search, Snapshot, Workspace};
