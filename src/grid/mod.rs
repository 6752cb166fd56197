//! Tile maps. Start at [`Grid`].

mod approach;
mod costs;
mod diagram;
mod fields;
mod flood;
mod graph;
mod jumps;
mod map;
mod moves;
mod path;
mod plane;
mod regions;
mod scratch;
mod sight;
mod spread;
mod squares;
mod terrain;
mod tiles;
mod turns;
mod unit;
mod view;

pub use graph::GridEdge;
pub use map::Grid;
pub use moves::Moves;
pub use unit::Unit;

/// A column and a row.
type Cell = (u32, u32);
type GridPath = crate::Path<f64, Cell, (Cell, Cell)>;
