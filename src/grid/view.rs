//! The map as one unit sees it, worked out as it is read.
//!
//! A cell is *open* if the unit's whole square fits there, between the walls and the cells to avoid. It is
//! *passable* if the unit is not barred from the terrain there either. Away from borders all the open cells
//! round a cell have its terrain, so there the bits alone say all that a search needs.

use super::moves::{Block, DIRECTIONS, Direction};
use super::plane::{Plane, Planes, ROWS, full_squares};
use super::squares::Squares;
use super::terrain::Terrain;
use super::tiles::Tiles;

/// The cost under a larger unit is looked up in `Squares`.
const MOST_READ_DIRECTLY: usize = 3;

/// With `BARE` it is known, when compiling, to be a small unit alone on even ground.
#[derive(Clone, Copy)]
pub(super) struct View<'a, const BARE: bool = false> {
    pub tiles: &'a Tiles,
    terrain: &'a Terrain,
    size: usize,
    squares: &'a Squares,
    avoided: Option<&'a Planes>,
    /// `None` if the terrain is all the same to the unit.
    borders: Option<&'a Planes>,
}

impl<'a> View<'a> {
    pub fn new(
        tiles: &'a Tiles,
        terrain: &'a Terrain,
        size: usize,
        squares: &'a Squares,
        avoided: Option<&'a Planes>,
    ) -> Self {
        Self {
            tiles,
            terrain,
            size,
            squares,
            avoided,
            borders: tiles.borders.as_ref().filter(|_| !terrain.is_even),
        }
    }

    pub fn bare(self) -> Option<View<'a, true>> {
        let Self { tiles, terrain, size, squares, avoided, borders } = self;
        (self.passes_every_open_cell() && borders.is_none()).then_some(View {
            tiles,
            terrain,
            size,
            squares,
            avoided,
            borders,
        })
    }

    pub fn passes_every_open_cell(&self) -> bool {
        self.size == 1 && self.avoided.is_none() && !self.terrain.bars_any
    }
}

/// A window of the cells at which a square of this size is all open.
#[inline(always)]
fn fits(size: usize, open: &Plane, avoided: Option<&Plane>, place: usize) -> u64 {
    full_squares(
        size,
        open.stride,
        place,
        #[inline(always)]
        |place| open.wide_window(place) & !avoided.map_or(0, |avoided| avoided.wide_window(place)),
    )
}

/// Keeps the work for large units out of the loops that small ones run too.
#[inline(never)]
fn out_of_line(work: impl FnOnce() -> u64) -> u64 {
    work()
}

impl<const BARE: bool> View<'_, BARE> {
    /// A window of the open cells in one of the two planes.
    #[inline(always)]
    pub fn open(&self, plane: usize, place: usize) -> u64 {
        let (open, avoided) = (
            &self.tiles.open.0[plane],
            self.avoided.filter(|_| !BARE).map(|avoided| &avoided.0[plane]),
        );
        if BARE || self.size == 1 {
            return open.window(place) & !avoided.map_or(0, |avoided| avoided.window(place));
        }
        // With the commonest size as a constant, the loops are unrolled.
        if self.size == 2 {
            fits(2, open, avoided, place)
        } else {
            out_of_line(|| fits(self.size, open, avoided, place))
        }
    }

    /// [`Plane::three_windows`] of the open cells.
    #[inline(always)]
    pub fn three_open(&self, plane: usize, place: usize) -> ([u64; 3], usize) {
        let open = &self.tiles.open.0[plane];
        if BARE {
            return open.three_windows(place);
        }
        (
            [
                self.open(plane, place - open.stride),
                self.open(plane, place),
                self.open(plane, place + open.stride),
            ],
            0,
        )
    }

    /// A window of the cells at which the unit covers some of a border.
    #[inline(always)]
    pub fn borders(&self, plane: usize, place: usize) -> u64 {
        match self.borders.filter(|_| !BARE).map(|borders| &borders.0[plane]) {
            None => 0,
            Some(borders) if self.size == 1 => borders.window(place),
            Some(borders) => !out_of_line(|| {
                full_squares(self.size, borders.stride, place, |place| !borders.wide_window(place))
            }),
        }
    }

    #[inline(always)]
    pub fn is_at_a_border(&self, place: usize) -> bool {
        self.borders(ROWS, place) & 1 == 1
    }

    #[inline(always)]
    pub fn borders_round(&self, place: usize) -> Block {
        Block::round(
            place,
            self.tiles.rows().stride,
            #[inline(always)]
            |place| self.borders(ROWS, place),
        )
    }

    #[inline(always)]
    pub fn open_round(&self, place: usize) -> Block {
        let ([above, level, below], shift) = self.three_open(ROWS, place - 1);
        Block::of_rows([above >> shift, level >> shift, below >> shift])
    }

    /// `place` is passable.
    #[inline(always)]
    pub fn passable_round(&self, place: usize) -> Block {
        self.passable_among(place, self.open_round(place))
    }

    /// Which of the `open` cells round a passable place are passable.
    #[inline(always)]
    pub fn passable_among(&self, place: usize, open: Block) -> Block {
        if BARE || !self.terrain.bars_any {
            return open;
        }
        let is_barred = |&way: &Direction| {
            open.is_open(way) && self.cost(self.tiles.beside(place, way)).is_none()
        };
        DIRECTIONS.into_iter().filter(is_barred).fold(open, Block::without)
    }

    /// A window of a row. It is right for every cell beside a passable one, since a barred one is at a border there.
    #[inline]
    pub fn passable(&self, place: usize) -> u64 {
        let mut passable = self.open(ROWS, place);
        let mut in_doubt =
            if self.terrain.bars_any { passable & self.borders(ROWS, place) } else { 0 };
        while in_doubt != 0 {
            let bit = in_doubt.trailing_zeros();
            passable ^= u64::from(self.cost(place + bit as usize).is_none()) << bit;
            in_doubt &= in_doubt - 1;
        }
        passable
    }

    /// The cost of a straight step onto a place. `None` unless it is passable.
    #[inline]
    pub fn cost_if_passable(&self, place: usize) -> Option<f64> {
        if self.open(ROWS, place) & 1 == 1 { self.cost(place) } else { None }
    }

    /// The same for a place that is open: the cost of the dearest cell under the unit.
    #[inline(always)]
    pub fn cost(&self, place: usize) -> Option<f64> {
        if BARE || self.terrain.is_even {
            return Some(self.terrain.least);
        }
        if self.size == 1 {
            self.terrain.meaning(self.tiles.costs.at(place))
        } else {
            self.cost_of_square(place)
        }
    }

    /// A bound on [`cost`](Self::cost) that is quick to read, at any place: that of the unit's first cell.
    #[inline(always)]
    pub fn cost_at_least(&self, place: usize) -> f64 {
        self.terrain.meaning(self.tiles.costs.at(place)).unwrap_or(0.0)
    }

    #[inline(never)]
    fn cost_of_square(&self, place: usize) -> Option<f64> {
        if self.size > MOST_READ_DIRECTLY {
            return self.squares.dearest(self.tiles, self.terrain, self.size, place);
        }
        let side = self.size;
        let lines = (0..side).map(|line| place + line * self.tiles.rows().stride);
        let mut costs = lines
            .flat_map(|first| first..first + side)
            .map(|place| self.terrain.meaning(self.tiles.costs.at(place)));
        costs.try_fold(0.0, |dearest: f64, cost| Some(dearest.max(cost?)))
    }

    /// What a search multiplies the length of a step onto a passable place by. On even ground that is 1.
    #[inline(always)]
    pub fn weight(&self, place: usize) -> f64 {
        if BARE || self.terrain.is_even { 1.0 } else { self.cost(place).unwrap_or(0.0) }
    }

    /// The least and the greatest cost of a straight step.
    pub fn cost_range(&self) -> (f64, f64) {
        (self.terrain.least, self.terrain.most)
    }

    /// The least weight, and the cost for which a weight of 1 stands.
    #[inline(always)]
    pub fn scale(&self) -> (f64, f64) {
        if BARE || self.terrain.is_even {
            (1.0, self.terrain.least)
        } else {
            (self.terrain.least, 1.0)
        }
    }
}
