//! The memory that the queries of a map borrow in turn.

use super::moves::Direction;
use super::plane::Planes;
use super::spread::SpreadMemory;
use crate::engine::open::Open;
use crate::engine::side::GraphSide;

#[derive(Default)]
pub(super) struct Scratch {
    pub search: SearchMemory,
    /// The cells that the unit avoids. Between queries none is set.
    pub avoided: Option<Planes>,
}

#[derive(Default)]
pub(super) struct SearchMemory {
    pub side: GraphSide<f64, Direction>,
    pub open: Open<f64>,
    pub spread: SpreadMemory,
}
