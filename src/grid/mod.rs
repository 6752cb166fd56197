//! Tile maps. Start at [`Grid`].

mod costs;
mod diagram;
mod graph;
mod jumps;
mod map;
mod moves;
mod path;
mod plane;
mod regions;
mod scratch;
mod tiles;

pub use graph::GridEdge;
pub use map::Grid;
pub use moves::Moves;

/// A column and a row.
type Cell = (u32, u32);
