//! A unit's cheapest path: checks the ends, runs the search, and lists the cells.

use std::collections::HashMap;

use foldhash::fast::FixedState;

use super::flood::Flood;
use super::jumps::Jumps;
use super::moves::{length, rounded_length, towards};
use super::scratch::SearchMemory;
use super::turns::SLIGHT;
use super::view::View;
use super::{Cell, Grid, GridPath, Unit};
use crate::engine::advance::{Order, next_node};
use crate::engine::budget::Budget;
use crate::engine::by_estimate::ByEstimate;
use crate::engine::cost::rounding::Uncertain;
use crate::engine::graph::nodes::Nodes;
use crate::engine::labels::{Labels, ancestry};
use crate::{Error, Path};

/// With more goals than this, the estimate is the distance to the box round them all.
const FEW_GOALS: usize = 16;
/// However near the goal is, a jump may be this long.
const LEAST_REACH: u32 = 32;

/// A flood from the goals may do one part of work for this many of the search's. It ends the search if
/// they are walled off.
const SEARCH_PER_FLOOD: usize = 64;
/// The search adds costs in another order than along the path, so it goes this share past a limit.
const LEEWAY: f64 = 1e-6;

impl Grid {
    /// A shortest path, with every cell on the way. `from` and `to` are each one cell or
    /// [several](Nodes). There is no path from or to a closed cell.
    ///
    /// It is the path of a plain [`unit`](Self::unit): see [`Unit::path`].
    ///
    /// # Errors
    ///
    /// [`Error::OffTheMap`].
    ///
    /// ```
    /// let grid = ladderwalk::Grid::new(9, 9, |x, _| x != 2)?;
    /// let path = grid.path((4, 4), [(0, 4), (8, 8), (4, 7)])?.unwrap();
    /// assert_eq!(path.nodes(), [(4, 4), (4, 5), (4, 6), (4, 7)]);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn path(
        &self,
        from: impl Nodes<(u32, u32)>,
        to: impl Nodes<(u32, u32)>,
    ) -> Result<Option<GridPath>, Error> {
        self.unit().path(from, to)
    }
}

impl Unit<'_> {
    /// A cheapest path, with every cell on the way. `from` and `to` are each one cell or [several](Nodes). There is
    /// no path from or to a cell where the unit cannot stand.
    ///
    /// Its time grows with the corners and the borders of terrain that it meets, and not with the cells between.
    /// A goal that is walled off takes time in proportion to the smaller of the two sides.
    ///
    /// # Errors
    ///
    /// [`Error::OffTheMap`], and those of the options. [`Unit`] has an example.
    pub fn path(
        &self,
        from: impl Nodes<(u32, u32)>,
        to: impl Nodes<(u32, u32)>,
    ) -> Result<Option<GridPath>, Error> {
        let (from, to) = (from.as_nodes(), to.as_nodes());
        self.with_view(&from, |view, memory| self.path_in(view, memory, &from, &to))
    }

    pub(super) fn path_in(
        &self,
        view: View,
        memory: &mut SearchMemory,
        from: &[Cell],
        to: &[Cell],
    ) -> Result<Option<GridPath>, Error> {
        let (mut starts, mut goals) =
            (self.passable_places(&view, from)?, self.passable_places(&view, to)?);
        let budget = self.budget()?;
        self.grid.regions.keep_connected(&mut starts, &mut goals);
        if starts.is_empty() || goals.is_empty() {
            return Ok(None);
        }
        let query = Query::new(view, &starts, &goals);
        let limit = budget.max_cost().map_or(f64::INFINITY, |limit| limit + LEEWAY * limit.abs());
        let outcome = match view.bare() {
            Some(bare) => query.run(bare, memory, limit)?,
            None => query.run(view, memory, limit)?,
        };
        match outcome {
            Outcome::Found(cells) => return Ok(path_along(&view, cells, budget)),
            Outcome::WalledOff if view.passes_every_open_cell() => {
                self.grid.regions.separate(&view, [&goals, &starts])
            }
            Outcome::WalledOff | Outcome::TooFar => {}
        }
        Ok(None)
    }
}

/// The path whose cells are these from the goal backwards, if it is within the budget.
fn path_along(view: &View, mut cells: Vec<Cell>, budget: Budget<f64>) -> Option<GridPath> {
    cells.reverse();
    let (least, most) = view.cost_range();
    if least <= SLIGHT * most * cells.len() as f64 {
        erase_loops(&mut cells);
    }
    let edges: Vec<_> = cells.windows(2).map(|step| (step[0], step[1])).collect();
    let steps = || {
        edges.iter().map(|&(from, to)| {
            length(towards(from, to)) * view.cost(view.tiles.place(to)).unwrap_or(0.0)
        })
    };
    let cost = steps().fold(0.0, |cost, step| cost + step);
    let uncertain = || steps().fold(Uncertain::new(0.0), |cost, step| cost.then(cost.sum + step));
    (budget.allows(cost) || budget.allows_uncertain(uncertain()))
        .then(|| Path::new(cells, edges, cost))
}

/// Over cells that cost nothing, or too little to count, one jump can cross another.
#[cold]
fn erase_loops(cells: &mut Vec<Cell>) {
    let last_visits: HashMap<Cell, usize, FixedState> = cells.iter().copied().zip(0..).collect();
    let after = |cell: &Cell| cells.get(last_visits[cell] + 1).copied();
    *cells = std::iter::successors(cells.first().copied(), after).collect();
}

enum Outcome {
    /// The cells from the goal backwards.
    Found(Vec<Cell>),
    WalledOff,
    TooFar,
}

/// A search between passable places.
struct Query<'a> {
    view: View<'a>,
    starts: &'a [u32],
    goals: &'a [u32],
    goal_cells: Vec<Cell>,
    /// Boxes that hold all the goals, each as its lowest and its highest corner.
    boxes: Vec<[Cell; 2]>,
}

impl<'a> Query<'a> {
    fn new(view: View<'a>, starts: &'a [u32], goals: &'a [u32]) -> Self {
        let goal_cells: Vec<_> = goals.iter().map(|&goal| view.tiles.rows().cell(goal)).collect();
        let each = goal_cells.iter().map(|&goal| [goal; 2]);
        let round_both = |[low, high]: [Cell; 2], [(x, y), _]: [Cell; 2]| {
            [(low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y))]
        };
        let boxes = if goals.len() <= FEW_GOALS {
            each.collect()
        } else {
            Vec::from_iter(each.reduce(round_both))
        };
        Self { view, starts, goals, goal_cells, boxes }
    }

    /// The least that `cost` makes of the straight and diagonal steps to a goal, were nothing in the way.
    #[inline(always)]
    fn estimate<C: PartialOrd + Default>(&self, place: u32, cost: impl Fn((u32, u32)) -> C) -> C {
        let ((x, y), moves) = (self.view.tiles.rows().cell(place), self.view.tiles.moves);
        let gap = |at: u32, low: u32, high: u32| low.saturating_sub(at) + at.saturating_sub(high);
        let costs = self
            .boxes
            .iter()
            .map(|[low, high]| cost(moves.steps(gap(x, low.0, high.0), gap(y, low.1, high.1))));
        costs.reduce(|a, b| if b < a { b } else { a }).unwrap_or_default()
    }

    fn run<const BARE: bool>(
        &self,
        view: View<BARE>,
        SearchMemory { side, open, .. }: &mut SearchMemory,
        limit: f64,
    ) -> Result<Outcome, Error> {
        let fewest_steps =
            self.estimate(self.starts[0], |(straight, diagonal)| straight + diagonal);
        let (least_weight, cost_of_weight) = view.scale();
        // No jump need go further than the limit allows.
        let reach =
            fewest_steps.min((limit / (least_weight * cost_of_weight)) as u32).max(LEAST_REACH);
        let mut jumps = Jumps::new(view, &self.goal_cells, reach);
        let estimate = |place| least_weight * self.estimate(place, rounded_length);
        let mut order = ByEstimate { open, estimate: |_: &Jumps<BARE>, place| Ok(estimate(place)) };
        let (mut budget, mut flood) = (Budget::UNLIMITED, Some(Flood::new(self.goals)));
        // A long first jump can take longer than flooding a room, so the flood has a start on it.
        let head_start = (reach as usize / 64).saturating_pow(2);
        order.begin(&jumps, side, &budget, self.starts);
        while let Some(next) = next_node(&mut jumps, side, &mut order, &mut budget)? {
            if limit.is_finite() && (next.cost + estimate(next.node)) * cost_of_weight > limit {
                return Ok(Outcome::TooFar);
            }
            let labels = &side.labels.reached;
            if jumps.is_goal(next.node as usize) {
                let mut cells = Vec::with_capacity(fewest_steps as usize + 1);
                for label in ancestry(labels, next.position) {
                    let [from, to] = [labels[label.parent.index()].node, label.node]
                        .map(|place| view.tiles.rows().cell(place));
                    match label.edge {
                        Some(last) => jumps.list_backwards(from, to, last, &mut cells),
                        None => cells.push(to),
                    }
                }
                return Ok(Outcome::Found(cells));
            }
            while let Some(flooding) = &mut flood
                && flooding.work + 16 < head_start + jumps.work / SEARCH_PER_FLOOD
            {
                if !flooding.advance(&self.view) {
                    return Ok(Outcome::WalledOff);
                }
                flood.take_if(|flood| flood.has_come_to(self.starts));
            }
            let known = |place: usize| side.labels.get(place as u32).map(|label| label.cost);
            jumps.borders = view.borders_round(next.node as usize);
            jumps.turns = view.turns(
                next.node as usize,
                jumps.borders,
                next.cost,
                labels[next.position.index()].edge,
                known,
            );
        }
        Ok(Outcome::WalledOff)
    }
}
