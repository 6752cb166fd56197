//! Straight lines between the middles of cells: what a unit can see, and where it can cut a path short.

use super::moves::{Moves, towards};
use super::tiles::moved;
use super::view::View;
use super::{Cell, GridPath, Unit};
use crate::{Error, Path};

/// A line that costs no more than this share above the steps that it replaces differs only by rounding.
const ROUNDING: f64 = 1e-12;

impl Unit<'_> {
    /// Whether the unit could stand at every cell that the line between two cells crosses. Where the line goes
    /// exactly through a corner, both cells beside it count, unless the map's moves cut corners.
    ///
    /// It is the same both ways, and what the unit avoids at the two ends does not block it. For eyes alone, which
    /// see over other units and any terrain, ask a plain [`unit`](crate::Grid::unit).
    ///
    /// # Errors
    ///
    /// Those of [`path`](Self::path).
    ///
    /// ```
    /// let grid = ladderwalk::Grid::new(5, 5, |x, y| (x, y) != (2, 2))?;
    /// assert!(grid.unit().can_see((0, 0), (4, 1))? && !grid.unit().can_see((0, 0), (4, 3))?);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn can_see(&self, from: (u32, u32), to: (u32, u32)) -> Result<bool, Error> {
        self.grid.place(from).and(self.grid.place(to))?;
        self.with_view(&[from, to], |view, _| Ok(cost_of_line(&view, from, to).is_some()))
    }

    /// A path cut down to the cells between which the unit can walk straight, at any angle and never at a higher
    /// cost. `None` if the unit cannot walk the path itself, as when the map has changed.
    ///
    /// Unless the map's moves cut corners, the unit's whole square stays clear along each leg, as it does on a diagonal step. No
    /// waypoint is left that could be dropped at no higher cost.
    ///
    /// A line costs its length in each cell times that cell's cost. As with a single step, the part in its first
    /// cell is charged as its last cell.
    ///
    /// # Errors
    ///
    /// Those of [`path`](Self::path).
    ///
    /// ```
    /// let grid = ladderwalk::Grid::new(9, 9, |_, _| true)?;
    /// let unit = grid.unit();
    /// let straight = unit.waypoints(&unit.path((0, 0), (4, 3))?.unwrap())?.unwrap();
    /// assert_eq!((straight.nodes(), straight.cost()), (&[(0, 0), (4, 3)][..], 5.0));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn waypoints(&self, path: &GridPath) -> Result<Option<GridPath>, Error> {
        let cells = path.nodes();
        cells.iter().try_for_each(|&cell| self.grid.place(cell).map(drop))?;
        self.with_view(&cells[..1], |view, _| Ok(straighten(&view, cells)))
    }
}

fn straighten(view: &View, cells: &[Cell]) -> Option<GridPath> {
    cost_of_line(view, cells[0], cells[0])?;
    let steps = cells
        .windows(2)
        .map(|step| cost_of_leg(view, step[0], step[1]))
        .collect::<Option<Vec<_>>>()?;
    let short_cut = |from, to, by_the_way: f64| {
        let line =
            cost_of_leg(view, from, to).filter(|&line| line <= by_the_way * (1.0 + ROUNDING));
        line.map(|line| line.min(by_the_way))
    };
    // Each waypoint, with the cost of the leg to it.
    let (mut waypoints, mut at) = (vec![(cells[0], 0.0)], 0);
    while at < steps.len() {
        // The stride doubles until a line fails and then halves, so a long leg takes few tries.
        let (mut end, mut cost, mut stride, mut is_growing) = (at + 1, steps[at], 1, true);
        while stride > 0 && end < steps.len() {
            let further = steps.len().min(end + stride);
            let line = short_cut(cells[at], cells[further], steps[at..further].iter().sum());
            is_growing &= line.is_some();
            if let Some(line) = line {
                (end, cost) = (further, line);
            }
            stride = if is_growing { 2 * stride } else { stride / 2 };
        }
        // A line can fail where a longer one does not, so the new end may make earlier waypoints needless.
        while let [.., (before, _), (_, last_leg)] = waypoints[..]
            && let Some(line) = short_cut(before, cells[end], last_leg + cost)
        {
            waypoints.pop();
            cost = line;
        }
        waypoints.push((cells[end], cost));
        at = end;
    }
    let (mut waypoints, costs): (Vec<_>, Vec<_>) = waypoints.into_iter().unzip();
    let mut total = costs.iter().sum::<f64>().min(steps.iter().fold(0.0, |sum, step| sum + step));
    if let [first, _, .., last] = waypoints[..]
        && let Some(line) = short_cut(first, last, total)
    {
        (waypoints, total) = (vec![first, last], line);
    }
    let legs = waypoints.windows(2).map(|leg| (leg[0], leg[1])).collect();
    Some(Path::new(waypoints, legs, total))
}

/// `None` if the unit cannot walk it.
fn cost_of_leg(view: &View, from: Cell, to: Cell) -> Option<f64> {
    let may_pass =
        || view.tiles.moves == Moves::EightCuttingCorners || sweeps_clear(view, from, to);
    cost_of_line(view, from, to).filter(|_| may_pass())
}

/// Between cells, a unit covers all that it would at each of the cells round it. So it must be able to stand at every cell that is less
/// than one column and one row from some point of the line.
fn sweeps_clear(view: &View, from: Cell, to: Cell) -> bool {
    let ((dx, dy), across, down) =
        (towards(from, to), from.0.abs_diff(to.0), from.1.abs_diff(to.1));
    let (whole, rise) = (u64::from(across.max(1)), u64::from(down));
    (0..=across).all(|column| {
        let first = u64::from(column.saturating_sub(1)) * rise / whole;
        let last = (u64::from(column + 1) * rise).div_ceil(whole).min(rise);
        let top = moved(from, (dx, 0), column);
        (first..=last).all(|row| {
            view.cost_if_passable(view.tiles.place(moved(top, (0, dy), row as u32))).is_some()
        })
    })
}

/// `None` if the line crosses a cell at which the unit cannot stand.
fn cost_of_line(view: &View, from: Cell, to: Cell) -> Option<f64> {
    let cost = |cell: Cell| view.cost_if_passable(view.tiles.place(cell));
    let (across, down) = (u64::from(from.0.abs_diff(to.0)), u64::from(from.1.abs_diff(to.1)));
    // Time runs from 0 to `whole`, in units that make every crossing a whole number.
    let (per_column, per_row) = (down.max(1), across.max(1));
    let whole = 2 * per_column * per_row;
    let (mut next_column, mut next_row) =
        (if across > 0 { per_column } else { whole }, if down > 0 { per_row } else { whole });
    let ((dx, dy), mut cell, mut time, mut sum) = (towards(from, to), from, 0, 0.0);
    let mut rate = cost(from).and(cost(to))?;
    loop {
        let crossing = next_column.min(next_row).min(whole);
        sum += (crossing - time) as f64 * rate;
        if crossing == whole {
            return Some(sum / whole as f64 * (across as f64).hypot(down as f64));
        }
        let (is_across, is_down) = (crossing == next_column, crossing == next_row);
        if is_across && is_down && view.tiles.moves != Moves::EightCuttingCorners {
            cost(moved(cell, (dx, 0), 1)).and(cost(moved(cell, (0, dy), 1)))?;
        }
        cell = moved(cell, (dx * i8::from(is_across), dy * i8::from(is_down)), 1);
        next_column += 2 * per_column * u64::from(is_across);
        next_row += 2 * per_row * u64::from(is_down);
        (time, rate) = (crossing, cost(cell)?);
    }
}
