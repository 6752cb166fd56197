//! Tile maps, against plain Dijkstra.

#[path = "../common/mod.rs"]
mod common;

mod fields;
mod paths;
mod plain;
mod sight;
mod units;
