//! What a map holds.
//!
//! A cell's place is the number of its bit in the plane of rows. It is the engine's node index too.

use super::Cell;
use super::costs::Costs;
use super::moves::{Block, DIRECTIONS, Direction, Moves, Ways, length};
use super::plane::{Plane, Planes, ROWS};

#[derive(Clone, Debug)]
pub(super) struct Tiles {
    pub open: Planes,
    /// The open cells that have an open neighbour of another cost. It is made when a cost is first set.
    pub borders: Option<Planes>,
    pub costs: Costs,
    pub moves: Moves,
}

impl Tiles {
    #[inline(always)]
    pub fn rows(&self) -> &Plane {
        &self.open.0[ROWS]
    }

    #[inline(always)]
    pub fn place(&self, (x, y): Cell) -> usize {
        self.rows().place(x, y)
    }

    /// Brings the borders up to date round a cell that has changed.
    pub fn mend_borders(&mut self, cell: Cell) {
        let Some(mut borders) = self.borders.take() else { return };
        let place = self.place(cell);
        let block = self.block(place);
        borders.set(cell, block.is_open((0, 0)) && self.is_at_a_border(place));
        for way in DIRECTIONS.into_iter().filter(|&way| block.is_open(way)) {
            borders.set(moved(cell, way, 1), self.is_at_a_border(self.beside(place, way)));
        }
        self.borders = Some(borders);
    }

    fn is_at_a_border(&self, place: usize) -> bool {
        let (block, cost) = (self.block(place), self.costs.at(place));
        DIRECTIONS
            .into_iter()
            .any(|way| block.is_open(way) && self.costs.at(self.beside(place, way)) != cost)
    }

    #[inline(always)]
    fn block(&self, place: usize) -> Block {
        Block::round(place, self.rows().stride, |place| self.rows().window(place))
    }

    #[inline(always)]
    pub fn ways(&self, place: usize) -> Ways {
        self.moves.ways(self.block(place))
    }

    /// The place one step on.
    #[inline(always)]
    pub fn beside(&self, place: usize, (dx, dy): Direction) -> usize {
        place.wrapping_add_signed(isize::from(dy) * self.rows().stride as isize + isize::from(dx))
    }

    /// The cost of a step in this direction onto a place.
    #[inline(always)]
    pub fn cost_of_step(&self, direction: Direction, onto: usize) -> f64 {
        length(direction) * self.costs.at(onto)
    }
}

/// The cell so many steps on.
#[inline(always)]
pub(super) fn moved((x, y): Cell, (dx, dy): Direction, steps: u32) -> Cell {
    (
        x.wrapping_add_signed(i32::from(dx) * steps as i32),
        y.wrapping_add_signed(i32::from(dy) * steps as i32),
    )
}
