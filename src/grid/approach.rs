//! The way to as near a target as a unit can get.

use super::flood::Flood;
use super::view::View;
use super::{Cell, GridPath, Unit};
use crate::Error;
use crate::engine::graph::nodes::Nodes;

/// The cells within this distance of the target are tried before all that the unit can reach is listed.
const NEAR: u32 = 4;

impl Unit<'_> {
    /// A path to the cell that is nearest to `target` in a straight line, of those that the unit can reach within
    /// its [limit](Self::max_cost). If several are as near, it is the cheapest path to any. The target may be closed,
    /// avoided or walled off. `None` only if the unit cannot stand at its start, or its limit is negative.
    ///
    /// # Errors
    ///
    /// Those of [`path`](Self::path).
    ///
    /// ```
    /// let grid = ladderwalk::Grid::new(9, 9, |_, _| true)?;
    /// let (enemy, archer) = ((6, 4), grid.unit());
    /// let archer = archer.avoiding([enemy]);
    /// assert_eq!(archer.approach((0, 4), enemy)?.unwrap().target(), (5, 4));
    /// assert_eq!(archer.max_cost(3.0).approach((0, 4), enemy)?.unwrap().target(), (3, 4));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn approach(
        &self,
        from: impl Nodes<(u32, u32)>,
        target: (u32, u32),
    ) -> Result<Option<GridPath>, Error> {
        let (from, is_limited) = (from.as_nodes(), self.budget()?.max_cost().is_some());
        self.grid.place(target)?;
        let found = self.with_view(&from, |view, memory| {
            let path = self.path_in(
                view,
                memory,
                &from,
                &nearest(target, self.passable_near(view, target)),
            )?;
            if path.is_some() || is_limited {
                return Ok(path);
            }
            let mut flood = Flood::new(&self.passable_places(&view, &from)?);
            while flood.advance(&view) {}
            let nearest_of_each = flood.runs.iter().map(|run| {
                let (x, y) = view.tiles.rows().cell(run.start);
                (target.0.clamp(x, x + run.len() as u32 - 1), y)
            });
            self.path_in(view, memory, &from, &nearest(target, nearest_of_each))
        })?;
        if found.is_some() || !is_limited {
            return Ok(found);
        }
        let range = self.tree(&from[..])?;
        let ends = nearest(target, range.iter().map(|(cell, _)| cell));
        Ok(ends
            .into_iter()
            .filter_map(|end| range.path(end))
            .min_by(|a, b| a.cost().total_cmp(&b.cost())))
    }

    fn passable_near(&self, view: View, target: Cell) -> impl Iterator<Item = Cell> {
        let span = |middle: u32| middle.saturating_sub(NEAR)..=middle + NEAR;
        span(target.1).flat_map(move |y| span(target.0).map(move |x| (x, y))).filter(move |&cell| {
            squared_distance(cell, target) <= u64::from(NEAR * NEAR)
                && self.grid.place(cell).is_ok_and(|place| view.cost_if_passable(place).is_some())
        })
    }
}

fn squared_distance(a: Cell, b: Cell) -> u64 {
    u64::from(a.0.abs_diff(b.0)).pow(2) + u64::from(a.1.abs_diff(b.1)).pow(2)
}

/// The cells that tie for nearest to the target.
fn nearest(target: Cell, cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
    let (mut nearest, mut least) = (Vec::new(), u64::MAX);
    for cell in cells {
        let distance = squared_distance(cell, target);
        if distance < least {
            least = distance;
            nearest.clear();
        }
        nearest.extend((distance == least).then_some(cell));
    }
    nearest
}
