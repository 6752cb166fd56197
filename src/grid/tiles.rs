//! What a map holds, and how the search engine sees it.
//!
//! A cell's place is the number of its bit in the plane of rows. It is the engine's node index too.

use super::Cell;
use super::costs::Costs;
use super::moves::{Block, Direction, Moves, Ways, length};
use super::plane::Plane;
use crate::engine::graph::network::{Adjacency, Link};

#[derive(Clone, Debug)]
pub(super) struct Tiles {
    pub rows: Plane,
    /// The same bits by column, so that a scan up or down reads many at a time too.
    pub columns: Plane,
    pub costs: Costs,
    pub moves: Moves,
}

impl Tiles {
    #[inline(always)]
    pub fn place(&self, (x, y): Cell) -> usize {
        self.rows.place(x, y)
    }

    #[inline]
    pub fn set_open(&mut self, (x, y): Cell, is_open: bool) {
        self.rows.set(self.rows.place(x, y), is_open);
        self.columns.set(self.columns.place(y, x), is_open);
    }

    #[inline(always)]
    pub fn block(&self, place: usize) -> Block {
        let three = |middle: usize| self.rows.window(middle - 1) as usize & 0b111;
        Block(
            three(place - self.rows.stride)
                | three(place) << 3
                | three(place + self.rows.stride) << 6,
        )
    }

    #[inline(always)]
    pub fn ways(&self, place: usize) -> Ways {
        self.moves.ways(self.block(place))
    }

    /// The place one step on.
    #[inline(always)]
    pub fn beside(&self, place: usize, (dx, dy): Direction) -> usize {
        place.wrapping_add_signed(isize::from(dy) * self.rows.stride as isize + isize::from(dx))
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

impl Adjacency for &Tiles {
    type Cost = f64;
    type Edge = ();

    fn bound(&self) -> usize {
        self.rows.bound()
    }

    #[inline(always)]
    fn scan<Stop>(
        &mut self,
        tail: u32,
        mut visit: impl FnMut(Link<f64, ()>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        for direction in self.ways(tail as usize) {
            let head = self.beside(tail as usize, direction);
            visit(Link {
                neighbour: head as u32,
                cost: self.cost_of_step(direction, head),
                edge: (),
            })?;
        }
        Ok(())
    }
}
