//! [`Unit`]: how one is described.

use super::plane::Planes;
use super::scratch::{Scratch, SearchMemory};
use super::squares::Squares;
use super::terrain::Terrain;
use super::view::View;
use super::{Cell, Grid};
use crate::Error;
use crate::engine::budget::Budget;

/// Someone who moves on a [`Grid`] by rules of their own, from [`Grid::unit`].
///
/// It only borrows the map, so make one for each query. The options go together in any mix. One that is not
/// valid is an error of the first query.
///
/// ```
/// let mut grid = ladderwalk::Grid::new(8, 5, |_, _| true)?;
/// const WATER: f64 = 3.0;
/// grid.set_cost((4, 0), WATER)?;
///
/// let cart = grid.unit().size(2).avoiding([(4, 2)]).costs(|cost| (cost != WATER).then_some(cost));
/// assert!(cart.path((0, 0), (6, 0))?.unwrap().nodes().contains(&(4, 3)));
/// # Ok::<(), ladderwalk::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Unit<'g> {
    pub(super) grid: &'g Grid,
    /// All are on the map.
    avoided: Vec<Cell>,
    size: u32,
    terrain: Result<Terrain, Error>,
    max_cost: Option<f64>,
}

impl Grid {
    /// A unit that covers one cell and takes the map as it is. [`Unit`] has the options and an example.
    pub fn unit(&self) -> Unit<'_> {
        let terrain = Ok(Terrain::as_on_the_map(&self.tiles.costs));
        Unit { grid: self, avoided: Vec::new(), size: 1, terrain, max_cost: None }
    }
}

impl Unit<'_> {
    /// Closes these cells to this unit alone, corners too, as well as any given before. Those that it covers
    /// at its start stay open, so the list may hold every unit. A cell off the map is ignored.
    pub fn avoiding(mut self, cells: impl IntoIterator<Item = (u32, u32)>) -> Self {
        self.avoided.extend(cells.into_iter().filter(|&cell| self.grid.place(cell).is_ok()));
        self
    }

    /// Makes the unit cover a square of this side, of which its cell is the top left. A step costs by the
    /// dearest cell that it then covers. A size of 0 gives [`Error::InvalidUnitSize`].
    pub fn size(self, size: u32) -> Self {
        Self { size, ..self }
    }

    /// Says what each of the map's costs means to this unit. `None` bars it from that terrain, as from a wall.
    ///
    /// `meaning` is called now, once for each different cost that an open cell has. A result that is not
    /// from 0 to 10²⁹⁰ gives [`Error::InvalidUnitCost`].
    pub fn costs(self, meaning: impl FnMut(f64) -> Option<f64>) -> Self {
        let grid = self.grid;
        let terrain = Terrain::new(&grid.tiles.costs, meaning).map_err(|cost| {
            let cell =
                grid.cells().find(|&cell| grid.is_open(cell) && grid.cost(cell) == Some(cost));
            Error::InvalidUnitCost { cell: cell.unwrap_or_default() }
        });
        Self { terrain, ..self }
    }

    /// Leaves out every path that costs more than `limit`, as [`Search::max_cost`](crate::Search::max_cost) does.
    pub fn max_cost(self, limit: f64) -> Self {
        Self { max_cost: Some(limit), ..self }
    }

    pub(super) fn budget(&self) -> Result<Budget<f64>, Error> {
        Budget::new(self.max_cost)
    }

    /// Runs a query on the map as the unit sees it. It does not avoid what it covers at the cells in `own`.
    pub(super) fn with_view<T>(
        &self,
        own: &[Cell],
        query: impl FnOnce(View, &mut SearchMemory) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let (terrain, grid) = (self.terrain.as_ref().map_err(Error::clone)?, self.grid);
        let (width, height) = (grid.width(), grid.height());
        if self.size == 0 {
            return Err(Error::InvalidUnitSize);
        }
        // Any unit that is wider than the map fits nowhere.
        let size = self.size.min(width.min(height) + 1);
        let mut scratch = grid.pool.take();
        let Scratch { search, avoided } = &mut *scratch;
        let mut avoided = (!self.avoided.is_empty())
            .then(|| avoided.get_or_insert_with(|| Planes::new(width, height)));
        if let Some(avoided) = &mut avoided {
            self.avoided.iter().for_each(|&cell| avoided.set(cell, true));
            for &(x, y) in own {
                let span = |from: u32, end: u32| from..end.min(from.saturating_add(size));
                span(y, height)
                    .for_each(|y| span(x, width).for_each(|x| avoided.set((x, y), false)));
            }
        }
        let squares = Squares::default();
        let answer = query(
            View::new(&grid.tiles, terrain, size as usize, &squares, avoided.as_deref()),
            search,
        );
        if let Some(avoided) = avoided {
            self.avoided.iter().for_each(|&cell| avoided.set(cell, false));
        }
        grid.pool.put_back(scratch);
        answer
    }

    /// The places of the cells that are passable, in rising order.
    pub(super) fn passable_places(&self, view: &View, cells: &[Cell]) -> Result<Vec<u32>, Error> {
        let mut places = cells
            .iter()
            .map(|&cell| Ok(self.grid.place(cell)? as u32))
            .collect::<Result<Vec<_>, Error>>()?;
        places.retain(|&place| view.cost_if_passable(place as usize).is_some());
        places.sort_unstable();
        Ok(places)
    }
}
