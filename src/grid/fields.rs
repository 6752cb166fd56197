//! A unit's range and its flow fields: the public calls.

use super::spread::{GridTree, spread};
use super::{Cell, Unit};
use crate::Error;
use crate::engine::error::Endpoint;
use crate::engine::graph::nodes::Nodes;

impl Unit<'_> {
    /// The cheapest path to every cell that the unit can reach. Under [`max_cost`](Self::max_cost) that is
    /// the range of a move, and its time is that of the cells within it.
    ///
    /// ```
    /// let grid = ladderwalk::Grid::new(9, 9, |_, _| true)?;
    /// let range = grid.unit().avoiding([(5, 4)]).max_cost(1.5).tree((4, 4))?;
    /// assert_eq!((range.len(), range.cost((3, 4)), range.cost((5, 5))), (6, Some(1.0), None));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn tree(&self, from: impl Nodes<(u32, u32)>) -> Result<GridTree, Error> {
        let from = from.as_nodes();
        self.spread(&from, from.iter().map(|&cell| (cell, 0.0)).collect(), false)
    }

    /// A flow field: from every cell, the cheapest path to the nearest goal. A cell's
    /// [`parent`](crate::search::Tree::parent) is the next step. It has no start, so no cell that it avoids is in it.
    ///
    /// ```
    /// let grid = ladderwalk::Grid::new(9, 1, |_, _| true)?;
    /// assert_eq!(grid.unit().tree_to([(0, 0), (8, 0)])?.parent((3, 0)), Some((2, 0)));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn tree_to(&self, to: impl Nodes<(u32, u32)>) -> Result<GridTree, Error> {
        self.tree_to_with_costs(to.as_nodes().iter().map(|&cell| (cell, 0.0)))
    }

    /// [`tree_to`](Self::tree_to), where ending at a goal has a cost of its own, which may be negative.
    ///
    /// That gives a flee map: start each cell at about −1.2 times its distance from the threat.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidEndCost`] if one is NaN or infinite.
    ///
    /// ```
    /// let grid = ladderwalk::Grid::new(9, 1, |_, _| true)?;
    /// let field = grid.unit().tree_to_with_costs([((0, 0), 5.0), ((8, 0), 0.0)])?;
    /// assert_eq!((field.parent((3, 0)), field.cost((1, 0))), (Some((4, 0)), Some(6.0)));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn tree_to_with_costs(
        &self,
        to: impl IntoIterator<Item = ((u32, u32), f64)>,
    ) -> Result<GridTree, Error> {
        let goals = Vec::from_iter(to);
        if let Some(position) = goals.iter().position(|(_, cost)| !cost.is_finite()) {
            return Err(Error::InvalidEndCost { endpoint: Endpoint::Target, position });
        }
        Ok(self.spread(&[], goals, true)?.leading_inwards())
    }

    fn spread(
        &self,
        own: &[Cell],
        mut roots: Vec<(Cell, f64)>,
        is_backwards: bool,
    ) -> Result<GridTree, Error> {
        self.with_view(own, |view, memory| {
            let budget = self.budget()?;
            roots.iter().try_for_each(|&(cell, _)| self.grid.place(cell).map(drop))?;
            roots.retain(|&(cell, cost)| {
                view.cost_if_passable(view.tiles.place(cell)).is_some() && budget.allows(cost)
            });
            Ok(spread(view, &mut memory.spread, &roots, budget, is_backwards))
        })
    }
}
