//! The memory that the queries of a map borrow in turn.

use super::moves::Direction;
use crate::engine::open::Open;
use crate::engine::side::GraphSide;

/// The memory of one query, for each of the two methods.
#[derive(Default)]
pub(super) struct Scratch {
    pub jumps: (GraphSide<u64, Direction>, Open<u64>),
    pub steps: (GraphSide<f64, ()>, Open<f64>),
}
