//! Jump point search (Harabor and Grastien, "Online graph pruning for pathfinding on grid maps", 2011, and
//! "Improving jump point search", 2014; over terrain, Carlson and others, 2023).
//!
//! Of the many shortest paths, it follows only those that go diagonally as early as they can. Such a
//! path turns only where a wall has just ended, so all the cells between are skipped: a *scan* runs
//! straight to the next such cell, reading many bits at a time. A *sweep* goes diagonally, and scans
//! along both its axes from every cell. With four directions a sweep goes up or down, and scans left
//! and right.
//!
//! Both also stop at a border between two kinds of terrain, so all the cells of a jump cost the same.
//! The cells that are left are the nodes of a graph, which the engine searches by A*.

use std::ops::Range;

use super::Cell;
use super::moves::{Block, Direction, Moves, Ways, is_diagonal, rounded_length, towards};
use super::plane::{COLUMNS, ROWS, WINDOW};
use super::tiles::moved;
use super::view::View;
use crate::Error;
use crate::engine::expand::Expand;
use crate::engine::graph::network::Link;
use crate::engine::labels::Reached;

/// The graph of jump points. An edge is a sweep and then a scan, and is named by its last direction.
pub(super) struct Jumps<'t, const BARE: bool> {
    view: View<'t, BARE>,
    /// The places of the goals in the plane of rows, and in that of columns, in rising order.
    goals: [Vec<usize>; 2],
    /// The rows from the first goal to the last, and the columns. No other line needs a look for one.
    goal_lines: [Range<u32>; 2],
    /// The jump points from the node that is being expanded, each with the last direction and the straight and diagonal steps to it.
    found: Vec<(Cell, Direction, (u32, u32))>,
    /// A scan or a sweep stops after about so many cells, and goes on if the search comes back to it.
    /// So a short path on a large and empty map does not cost a look at the whole of it.
    reach: u32,
    /// The directions to follow from the node that is to be expanded.
    pub turns: Ways,
    /// Which cells round that node are at a border.
    pub borders: Block,
    /// About how many windows it has read.
    pub work: usize,
}

impl<'t, const BARE: bool> Jumps<'t, BARE> {
    pub fn new(view: View<'t, BARE>, goals: &[Cell], reach: u32) -> Self {
        let [rows, columns] = &view.tiles.open.0;
        let by_row = goals.iter().map(|&(x, y)| rows.place(x, y)).collect();
        let by_column = goals.iter().map(|&(x, y)| columns.place(y, x)).collect();
        let lines = |line: fn(&Cell) -> u32| {
            goals.iter().map(line).min().unwrap_or(0)..goals.iter().map(line).max().unwrap_or(0) + 1
        };
        let goal_lines = [lines(|goal| goal.1), lines(|goal| goal.0)];
        let mut goals: [Vec<_>; 2] = [by_row, by_column];
        goals.iter_mut().for_each(|places| places.sort_unstable());
        Self {
            view,
            goals,
            goal_lines,
            found: Vec::with_capacity(32),
            reach,
            turns: Ways::default(),
            borders: Block(0),
            work: 0,
        }
    }

    #[inline(always)]
    pub fn is_goal(&self, place: usize) -> bool {
        self.goals[0].binary_search(&place).is_ok()
    }

    /// The number of steps from a cell to the next jump point in a straight direction, if there is one; and whether the
    /// first step is open.
    #[inline(always)]
    fn scan<const PLANE: usize, const FORWARDS: bool>(&self, (x, y): Cell) -> (Option<u32>, bool) {
        let (along, line) = if PLANE == ROWS { (x, y) } else { (y, x) };
        let place = self.view.tiles.open.0[PLANE].place(along, line);
        let (steps, is_jump_point) = if BARE {
            self.run::<FORWARDS>(PLANE, place)
        } else {
            self.run_out_of_line::<FORWARDS>(PLANE, place)
        };
        let to_goal = self.goal_lines[PLANE]
            .contains(&line)
            .then(|| self.steps_to_a_goal(PLANE, place, FORWARDS))
            .flatten();
        let found = to_goal.filter(|&to_goal| to_goal < steps).or(is_jump_point.then_some(steps));
        (found.map(|steps| steps as u32), steps > 1 || is_jump_point)
    }

    #[inline(never)]
    fn steps_to_a_goal(&self, plane: usize, place: usize, is_forwards: bool) -> Option<usize> {
        let (before, after) =
            self.goals[plane].split_at(self.goals[plane].partition_point(|&goal| goal < place));
        Some(if is_forwards { after.first()? - place } else { place - before.last()? })
    }

    /// A unit's own rules make a run so long in code that it pays to have only two.
    #[inline(never)]
    fn run_out_of_line<const FORWARDS: bool>(&self, plane: usize, place: usize) -> (usize, bool) {
        self.run::<FORWARDS>(plane, place)
    }

    /// The steps along a line to the first cell that is closed, or at which a path may have to turn. Says
    /// whether it is open.
    #[inline(always)]
    fn run<const FORWARDS: bool>(&self, plane: usize, place: usize) -> (usize, bool) {
        let view = &self.view;
        // Bits are shifted so that each cell meets the one before it, or the one after it.
        let before = |bits: u64| if FORWARDS { bits << 1 } else { bits >> 1 };
        let after = |bits: u64| if FORWARDS { bits >> 1 } else { bits << 1 };
        let cuts_corners = view.tiles.moves == Moves::EightCuttingCorners;
        let wall_ends =
            |side: u64| if cuts_corners { !side & after(side) } else { side & !before(side) };
        // The first and the last cell of a window lack a neighbour, so windows overlap by two.
        const INNER: u64 = (1 << (WINDOW - 1)) - 2;
        let mut passed = 0;
        loop {
            let start = if FORWARDS { place + passed } else { place - passed - (WINDOW - 1) };
            let ([left, line, right], shift) = view.three_open(plane, start);
            let stops = ((!line | wall_ends(left) | wall_ends(right)) >> shift
                | view.borders(plane, start))
                & INNER;
            if stops != 0 {
                let bit = if FORWARDS { stops.trailing_zeros() } else { stops.ilog2() } as usize;
                return (
                    passed + if FORWARDS { bit } else { WINDOW - 1 - bit },
                    line >> (shift + bit) & 1 == 1,
                );
            }
            passed += WINDOW - 2;
            if passed >= self.reach as usize {
                return (passed, true);
            }
        }
    }

    /// Lists the jump points that lie in one direction from a cell. The first step must be allowed. Each direction has code of its
    /// own, in which the scans have nothing left to choose.
    #[inline(always)]
    fn jump(&mut self, cell: Cell, direction: Direction) {
        let steps = match (direction, self.view.tiles.moves) {
            ((1, 1), _) => return self.sweep::<1, 1>(cell),
            ((1, -1), _) => return self.sweep::<1, -1>(cell),
            ((-1, 1), _) => return self.sweep::<-1, 1>(cell),
            ((-1, -1), _) => return self.sweep::<-1, -1>(cell),
            ((0, 1), Moves::Four) => return self.sweep::<0, 1>(cell),
            ((0, -1), Moves::Four) => return self.sweep::<0, -1>(cell),
            ((0, 1), _) => self.scan::<COLUMNS, true>(cell),
            ((0, _), _) => self.scan::<COLUMNS, false>(cell),
            ((1, _), _) => self.scan::<ROWS, true>(cell),
            _ => self.scan::<ROWS, false>(cell),
        };
        if let (Some(steps), _) = steps {
            self.found.push((moved(cell, direction, steps), direction, (steps, 0)));
        }
    }

    #[inline(never)]
    fn sweep<const DX: i8, const DY: i8>(&mut self, mut cell: Cell) {
        let (view, moves, direction) = (self.view, self.view.tiles.moves, (DX, DY));
        let cuts_corners = DX != 0 && moves == Moves::EightCuttingCorners;
        for swept in 1.. {
            cell = moved(cell, direction, 1);
            let (straight, diagonal) = if DX == 0 { (swept, 0) } else { (0, swept) };
            let place = view.tiles.place(cell);
            self.work += 10;
            let has_corner = || {
                let block = view.open_round(place);
                [(-DX, DY), (DX, -DY)]
                    .iter()
                    .any(|&turn| block.is_open(turn) && moves.is_forced(block, direction, turn))
            };
            if cuts_corners && has_corner()
                || swept == self.reach
                || self.goal_lines[ROWS].contains(&cell.1) && self.is_goal(place)
                || view.is_at_a_border(place)
            {
                return self.found.push((cell, direction, (straight, diagonal)));
            }
            let first =
                if DX < 0 { self.scan::<ROWS, false>(cell) } else { self.scan::<ROWS, true>(cell) };
            let second = if DX == 0 {
                self.scan::<ROWS, false>(cell)
            } else if DY < 0 {
                self.scan::<COLUMNS, false>(cell)
            } else {
                self.scan::<COLUMNS, true>(cell)
            };
            let ways = if DX == 0 { [(1, 0), (-1, 0)] } else { [(DX, 0), (0, DY)] };
            if let Some(steps) = first.0 {
                self.found.push((
                    moved(cell, ways[0], steps),
                    ways[0],
                    (straight + steps, diagonal),
                ));
            }
            if let Some(steps) = second.0 {
                self.found.push((
                    moved(cell, ways[1], steps),
                    ways[1],
                    (straight + steps, diagonal),
                ));
            }
            let may_pass = DX == 0 || cuts_corners || first.1 && second.1;
            if !may_pass || view.open(ROWS, view.tiles.beside(place, direction)) & 1 == 0 {
                return;
            }
        }
    }

    /// Adds the cells of an edge, from its end back to the one after its beginning.
    pub fn list_backwards(&self, from: Cell, to: Cell, last: Direction, cells: &mut Vec<Cell>) {
        let (across, down) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
        let towards = towards(from, to);
        let (sweep, swept, scanned) = match self.view.tiles.moves {
            Moves::Four => ((0, towards.1), down, across),
            _ => (towards, across.min(down), across.abs_diff(down)),
        };
        let corner = moved(from, sweep, swept);
        cells.extend((1..=scanned).rev().map(|steps| moved(corner, last, steps)));
        cells.extend((1..=swept).rev().map(|steps| moved(from, sweep, steps)));
    }
}

#[inline(always)]
fn link<const BARE: bool>(
    view: &View<BARE>,
    to: usize,
    last: Direction,
    steps: (u32, u32),
) -> Link<f64, Direction> {
    Link { neighbour: to as u32, cost: rounded_length(steps) * view.weight(to), edge: last }
}

impl<const BARE: bool> Expand for Jumps<'_, BARE> {
    type Cost = f64;
    type Edge = Direction;

    fn node_bound(&self) -> usize {
        self.view.tiles.rows().bound()
    }

    #[inline(always)]
    fn expand<Stop: From<Error>>(
        &mut self,
        tail: Reached<f64>,
        mut visit: impl FnMut(Link<f64, Direction>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let view = self.view;
        let near = if BARE { Ways::default() } else { self.turns.leading_into(self.borders) };
        self.work += 24;
        for next in near {
            let steps = if is_diagonal(next) { (0, 1) } else { (1, 0) };
            visit(link(&view, view.tiles.beside(tail.node as usize, next), next, steps))?;
        }
        let far = self.turns.without(near);
        if !far.is_empty() {
            self.jump_all(view.tiles.rows().cell(tail.node), far);
        }
        self.found
            .drain(..)
            .try_for_each(|(to, last, steps)| visit(link(&view, view.tiles.place(to), last, steps)))
    }
}

impl<const BARE: bool> Jumps<'_, BARE> {
    #[inline(never)]
    fn jump_all(&mut self, cell: Cell, ways: Ways) {
        ways.for_each(|way| self.jump(cell, way));
    }
}
