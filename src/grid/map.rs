//! [`Grid`]: how one is made, read and changed.

use std::fmt;

use super::Cell;
use super::costs::{Costs, MAX_COST};
use super::moves::Moves;
use super::plane::Planes;
use super::regions::Regions;
use super::scratch::Scratch;
use super::tiles::Tiles;
use crate::Error;
use crate::collections::pool::Pool;

/// The most cells, which is 16,384 × 16,384.
const MAX_CELLS: u64 = 1 << 28;

/// A tile map, whose cells are `(x, y)` from `(0, 0)` on.
///
/// It stores two bits a cell and no edges, and a change takes effect at once. Threads can share it.
/// A reference to it is also a directed petgraph graph, with a node for every cell and no edges at the
/// closed ones. So [`Search`](crate::Search), [`Hierarchy`](crate::Hierarchy) and many of petgraph's
/// algorithms work on it. [`unit`](Self::unit) gives one who moves by rules of their own.
///
/// ```
/// use ladderwalk::{Grid, Search};
///
/// let tiles = [b"..#.", b"..#.", b"...."];
/// let mut grid = Grid::new(4, 3, |x, y| tiles[y as usize][x as usize] == b'.')?;
/// let path = grid.path((0, 0), (3, 0))?.unwrap();
/// assert_eq!((path.nodes().len(), format!("{:.3}", path.cost())), (7, "6.414".into()));
///
/// let field = Search::weighted(&grid, |e| *e.weight()).tree_to((3, 0))?;
/// assert_eq!(field.parent((1, 2)), Some((2, 2)));
///
/// grid.set_open((2, 2), false)?;
/// assert_eq!(grid.path((0, 0), (3, 0))?, None);
/// # Ok::<(), ladderwalk::Error>(())
/// ```
#[derive(Clone)]
#[doc(alias("jps", "jump_point_search", "tile_map"))]
pub struct Grid {
    width: u32,
    height: u32,
    pub(super) tiles: Tiles,
    pub(super) regions: Regions,
    pub(super) pool: Pool<Scratch>,
}

impl Grid {
    /// A map in which each cell for which `is_open(x, y)` holds is open and costs 1. The moves are
    /// [`Moves::Eight`]. It takes linear time.
    ///
    /// # Errors
    ///
    /// [`Error::GridTooLarge`] past 2²⁸ cells, before `is_open` is called.
    pub fn new(
        width: u32,
        height: u32,
        mut is_open: impl FnMut(u32, u32) -> bool,
    ) -> Result<Self, Error> {
        if u64::from(width) * u64::from(height) > MAX_CELLS {
            return Err(Error::GridTooLarge { width, height });
        }
        let tiles = Tiles {
            open: Planes::new(width, height),
            borders: None,
            costs: Costs::default(),
            moves: Moves::default(),
        };
        let mut grid =
            Self { width, height, tiles, regions: Regions::default(), pool: Pool::default() };
        let mut open_cells = 0;
        for cell in grid.cells().filter(|&(x, y)| is_open(x, y)) {
            grid.tiles.open.set(cell, true);
            open_cells += 1;
        }
        grid.tiles.costs.count_open(0, open_cells);
        Ok(grid)
    }

    /// Sets the rule of movement.
    ///
    /// ```
    /// use ladderwalk::grid::{Grid, Moves};
    ///
    /// let grid = Grid::new(3, 3, |_, _| true)?.moves(Moves::Four);
    /// assert_eq!(grid.path((0, 0), (2, 2))?.unwrap().cost(), 4.0);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    #[must_use]
    pub fn moves(self, moves: Moves) -> Self {
        Self { tiles: Tiles { moves, ..self.tiles }, regions: Regions::default(), ..self }
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// Whether a cell is on the map and open.
    pub fn is_open(&self, cell: (u32, u32)) -> bool {
        self.place(cell).is_ok_and(|place| self.tiles.rows().get(place))
    }

    /// What a cell costs, whether it is open or not. `None` if it is off the map.
    pub fn cost(&self, cell: (u32, u32)) -> Option<f64> {
        Some(self.tiles.costs.at(self.place(cell).ok()?))
    }

    /// Opens or closes a cell, in well under a microsecond. It keeps its cost. [`Grid`] has an example.
    ///
    /// # Errors
    ///
    /// [`Error::OffTheMap`]. Nothing changes then.
    pub fn set_open(&mut self, cell: (u32, u32), is_open: bool) -> Result<(), Error> {
        let place = self.place(cell)?;
        if self.tiles.rows().get(place) == is_open {
            return Ok(());
        }
        self.tiles.open.set(cell, is_open);
        self.tiles.mend_borders(cell);
        if is_open {
            self.tiles.costs.count_open(place, 1);
            self.regions.join_at(&self.tiles, place);
        } else {
            self.tiles.costs.count_closed(place);
        }
        Ok(())
    }

    /// Sets the cost of a straight step onto a cell. A diagonal step costs √2 times that. The first cost
    /// other than 1 takes 8 bytes for every cell of the map.
    ///
    /// # Errors
    ///
    /// [`Error::OffTheMap`], and [`Error::InvalidCellCost`] unless it is from 0 to 10²⁹⁰. Nothing changes then.
    ///
    /// ```
    /// let mut grid = ladderwalk::Grid::new(3, 2, |_, _| true)?;
    /// grid.set_cost((1, 0), 5.0)?;
    /// assert_eq!(grid.path((0, 0), (2, 0))?.unwrap().nodes(), [(0, 0), (1, 1), (2, 0)]);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn set_cost(&mut self, cell: (u32, u32), cost: f64) -> Result<(), Error> {
        let place = self.place(cell)?;
        if !(0.0..=MAX_COST).contains(&cost) {
            return Err(Error::InvalidCellCost { cell });
        }
        if cost == self.tiles.costs.at(place) {
            return Ok(());
        }
        let (is_open, bound) = (self.tiles.rows().get(place), self.tiles.rows().bound());
        let Tiles { borders, costs, .. } = &mut self.tiles;
        if is_open {
            costs.count_closed(place);
        }
        costs.set(place, cost, bound);
        costs.count_open(place, is_open.into());
        borders.get_or_insert_with(|| Planes::new(self.width, self.height));
        self.tiles.mend_borders(cell);
        Ok(())
    }

    #[inline]
    pub(super) fn place(&self, cell: Cell) -> Result<usize, Error> {
        if cell.0 < self.width && cell.1 < self.height {
            return Ok(self.tiles.place(cell));
        }
        Err(Error::OffTheMap { cell, width: self.width, height: self.height })
    }

    /// Every cell, row by row.
    pub(super) fn cells(&self) -> Cells {
        Cells { indices: 0..self.width * self.height, width: self.width }
    }
}

#[derive(Clone, Debug)]
pub struct Cells {
    indices: std::ops::Range<u32>,
    width: u32,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        self.indices.next().map(|index| (index % self.width, index / self.width))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Grid");
        fields.field("width", &self.width).field("height", &self.height);
        fields.field("moves", &self.tiles.moves).finish_non_exhaustive()
    }
}
