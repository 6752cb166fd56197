//! [`Grid::path`]: checks the ends, picks the method, and lists the cells.

use std::f64::consts::SQRT_2;

use super::jumps::{Jumps, whole_cost};
use super::scratch::Scratch;
use super::tiles::Tiles;
use super::{Cell, Grid};
use crate::engine::advance::{Order, next_node, search};
use crate::engine::budget::Budget;
use crate::engine::by_estimate::ByEstimate;
use crate::engine::graph::nodes::Nodes;
use crate::engine::labels::ancestry;
use crate::{Error, Path};

/// With more goals than this, the estimate is the distance to the box round them all.
const FEW_GOALS: usize = 16;
/// However near the goal is, a jump may be this long.
const LEAST_REACH: u32 = 32;

type GridPath = Path<f64, Cell, (Cell, Cell)>;

impl Grid {
    /// A shortest path, with every cell on the way. `from` and `to` are each one cell or
    /// [several](Nodes). There is no path from or to a closed cell.
    ///
    /// Where all the open cells cost the same it uses jump point search, and elsewhere A*. Once a search has
    /// found that a goal is walled off, later ones know at once, until a cell in the wall is opened.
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
        self.path_between(&from.as_nodes(), &to.as_nodes())
    }

    fn path_between(&self, from: &[Cell], to: &[Cell]) -> Result<Option<GridPath>, Error> {
        let (mut starts, mut goals) = (self.open_places(from)?, self.open_places(to)?);
        self.regions.keep_connected(&mut starts, &mut goals);
        if starts.is_empty() || goals.is_empty() {
            return Ok(None);
        }
        let (tiles, mut scratch) = (&self.tiles, self.pool.take());
        let query = Query::new(tiles, &starts, &goals);
        let found = if tiles.costs.are_equal() {
            query.by_jumps(&mut scratch)
        } else {
            query.by_steps(&mut scratch)
        };
        self.pool.put_back(scratch);
        let Some(mut cells) = found? else {
            self.regions.separate(tiles, [&goals, &starts]);
            return Ok(None);
        };
        cells.reverse();
        let edges: Vec<_> = cells.windows(2).map(|step| (step[0], step[1])).collect();
        let cost = edges.iter().fold(0.0, |cost, &(from, to)| {
            cost + tiles
                .cost_of_step((to.0.cmp(&from.0) as i8, to.1.cmp(&from.1) as i8), tiles.place(to))
        });
        Ok(Some(Path::new(cells, edges, cost)))
    }

    /// In rising order.
    fn open_places(&self, cells: &[Cell]) -> Result<Vec<u32>, Error> {
        let mut places = cells
            .iter()
            .map(|&cell| Ok(self.place(cell)? as u32))
            .collect::<Result<Vec<_>, Error>>()?;
        places.retain(|&place| self.tiles.rows.get(place as usize));
        places.sort_unstable();
        Ok(places)
    }
}

/// A search between open places. Each method gives the cells of its path from the goal backwards.
struct Query<'a> {
    tiles: &'a Tiles,
    starts: &'a [u32],
    goals: &'a [u32],
    goal_cells: Vec<Cell>,
    /// Boxes that hold all the goals, each as its lowest and its highest corner.
    boxes: Vec<[Cell; 2]>,
}

impl<'a> Query<'a> {
    fn new(tiles: &'a Tiles, starts: &'a [u32], goals: &'a [u32]) -> Self {
        let goal_cells: Vec<_> = goals.iter().map(|&goal| tiles.rows.cell(goal)).collect();
        let each = goal_cells.iter().map(|&goal| [goal; 2]);
        let round_both = |[low, high]: [Cell; 2], [(x, y), _]: [Cell; 2]| {
            [(low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y))]
        };
        let boxes = if goals.len() <= FEW_GOALS {
            each.collect()
        } else {
            Vec::from_iter(each.reduce(round_both))
        };
        Self { tiles, starts, goals, goal_cells, boxes }
    }

    /// The least that `cost` makes of the straight and diagonal steps to a goal, were nothing in the way.
    #[inline(always)]
    fn estimate<C: PartialOrd + Default>(&self, place: u32, cost: impl Fn((u32, u32)) -> C) -> C {
        let ((x, y), moves) = (self.tiles.rows.cell(place), self.tiles.moves);
        let gap = |at: u32, low: u32, high: u32| low.saturating_sub(at) + at.saturating_sub(high);
        let costs = self
            .boxes
            .iter()
            .map(|[low, high]| cost(moves.steps(gap(x, low.0, high.0), gap(y, low.1, high.1))));
        costs.reduce(|a, b| if b < a { b } else { a }).unwrap_or_default()
    }

    fn by_jumps(
        &self,
        Scratch { jumps: (side, open), .. }: &mut Scratch,
    ) -> Result<Option<Vec<Cell>>, Error> {
        let fewest_steps =
            self.estimate(self.starts[0], |(straight, diagonal)| straight + diagonal);
        let mut jumps = Jumps::new(self.tiles, &self.goal_cells, fewest_steps.max(LEAST_REACH));
        let mut order =
            ByEstimate { open, estimate: |_: &Jumps, place| Ok(self.estimate(place, whole_cost)) };
        let mut budget = Budget::UNLIMITED;
        order.begin(&jumps, side, &budget, self.starts);
        while let Some(next) = next_node(&mut jumps, side, &mut order, &mut budget)? {
            let labels = &side.labels.reached;
            jumps.arrival = labels[next.position.index()].edge;
            if jumps.is_goal(next.node as usize) {
                let mut cells = Vec::with_capacity(fewest_steps as usize + 1);
                for label in ancestry(labels, next.position) {
                    let [from, to] = [labels[label.parent.index()].node, label.node]
                        .map(|place| self.tiles.rows.cell(place));
                    match label.edge {
                        Some(last) => jumps.list_backwards(from, to, last, &mut cells),
                        None => cells.push(to),
                    }
                }
                return Ok(Some(cells));
            }
        }
        Ok(None)
    }

    fn by_steps(
        &self,
        Scratch { steps: (side, open), .. }: &mut Scratch,
    ) -> Result<Option<Vec<Cell>>, Error> {
        let (mut tiles, mut budget, least) =
            (self.tiles, Budget::UNLIMITED, self.tiles.costs.least());
        let cost =
            |(straight, diagonal)| least * (f64::from(straight) + SQRT_2 * f64::from(diagonal));
        let order =
            ByEstimate { open, estimate: |_: &&Tiles, place| Ok(self.estimate(place, cost)) };
        let is_goal = |_: &&Tiles, place| self.goals.binary_search(&place).is_ok();
        let found = search(&mut tiles, side, order, &mut budget, self.starts, is_goal)?;
        Ok(found.map(|goal| {
            ancestry(&side.labels.reached, goal).map(|label| tiles.rows.cell(label.node)).collect()
        }))
    }
}
