//! The cost and the last step of each cell while a field spreads.

use crate::engine::answers::field::{STRIP, Strip, UNREACHED};
use crate::grid::Cell;
use crate::grid::moves::{DIRECTIONS, Direction};
use crate::grid::tiles::moved;

/// How a cell was reached, and whether it has been expanded since. In the end every cell that was reached has been, so none
/// of those is `UNREACHED`.
#[derive(Clone, Copy)]
pub(super) struct Arrival(u8);

impl Arrival {
    pub const AT_A_ROOT: Self = Self(DIRECTIONS.len() as u8);
    const EXPANDED: u8 = 1 << 7;

    /// By the step with this place in `DIRECTIONS`.
    #[inline(always)]
    pub fn by(number: usize) -> Self {
        Self(number as u8)
    }

    #[inline(always)]
    pub fn expanded(self) -> Self {
        Self(self.0 | Self::EXPANDED)
    }

    #[inline(always)]
    pub fn is_expanded(self) -> bool {
        self.0 & Self::EXPANDED != 0
    }

    /// The place of the last step in `DIRECTIONS`. `None` at a root.
    #[inline(always)]
    pub fn number(self) -> Option<usize> {
        Some(usize::from(self.0 & !Self::EXPANDED)).filter(|&number| number < DIRECTIONS.len())
    }

    #[inline(always)]
    pub fn way_back(self) -> Option<Direction> {
        let (dx, dy) = DIRECTIONS[self.number()?];
        Some((-dx, -dy))
    }
}

/// Reads a step of a finished field: a cell's parent, and the edge between them.
pub(super) fn step_back<const BACKWARDS: bool>(
    cell: Cell,
    step: u8,
) -> Option<(Cell, (Cell, Cell))> {
    let parent = moved(cell, Arrival(step).way_back()?, 1);
    Some((parent, if BACKWARDS { (cell, parent) } else { (parent, cell) }))
}

/// By index. A cell that has not been reached is all zeros, so new lists come from the allocator as untouched pages.
#[derive(Default)]
pub(super) struct Labels {
    /// The bits in which each cost differs from infinity.
    costs: Vec<u64>,
    arrivals: Vec<u8>,
}

const INFINITY: u64 = f64::INFINITY.to_bits();

impl Labels {
    pub fn new(strips: usize) -> Self {
        Self { costs: vec![0; strips * STRIP], arrivals: vec![UNREACHED; strips * STRIP] }
    }

    /// Infinity if the cell has not been reached.
    #[inline(always)]
    pub fn cost(&self, index: usize) -> f64 {
        f64::from_bits(self.costs[index] ^ INFINITY)
    }

    /// The costs of a cell and of those to its left and right.
    #[inline(always)]
    pub fn three_costs(&self, middle: usize) -> [f64; 3] {
        let costs = &self.costs[middle - 1..middle + 2];
        [0, 1, 2].map(|at| f64::from_bits(costs[at] ^ INFINITY))
    }

    #[inline(always)]
    pub fn arrival(&self, index: usize) -> Arrival {
        Arrival(self.arrivals[index])
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize, arrival: Arrival, cost: f64) {
        (self.costs[index], self.arrivals[index]) = (cost.to_bits() ^ INFINITY, arrival.0);
    }

    #[inline(always)]
    pub fn mark_expanded(&mut self, index: usize) {
        self.arrivals[index] |= Arrival::EXPANDED;
    }

    /// Moves the labels of a strip into a blank one.
    pub fn take(&mut self, strip: usize, blank: &mut Strip<f64>) {
        let span = strip * STRIP..(strip + 1) * STRIP;
        blank.steps.swap_with_slice(&mut self.arrivals[span.clone()]);
        for (cost, bits) in blank.costs.iter_mut().zip(&mut self.costs[span]) {
            *cost = f64::from_bits(std::mem::take(bits) ^ INFINITY);
        }
    }
}
