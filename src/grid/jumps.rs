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
        let mut goals: [Vec<_>; 2] = [by_row, by_column];
        goals.iter_mut().for_each(|places| places.sort_unstable());
        Self { view, goals, reach, turns: Ways::default(), borders: Block(0), work: 0 }
    }

    #[inline(always)]
    pub fn is_goal(&self, place: usize) -> bool {
        self.goals[0].binary_search(&place).is_ok()
    }

    /// The number of steps from a cell to the next jump point in a straight direction, if there is one.
    #[inline(always)]
    fn scan(&self, (x, y): Cell, (dx, dy): Direction) -> Option<u32> {
        if dy == 0 {
            self.scan_in::<ROWS>((x, y), dx > 0)
        } else {
            self.scan_in::<COLUMNS>((y, x), dy > 0)
        }
    }

    #[inline(always)]
    fn scan_in<const PLANE: usize>(&self, (along, line): Cell, is_forwards: bool) -> Option<u32> {
        let (plane, place, goals) =
            (PLANE, self.view.tiles.open.0[PLANE].place(along, line), &self.goals[PLANE]);
        let goals_before = goals.partition_point(|&goal| goal < place);
        let ((steps, is_jump_point), to_goal) = if is_forwards {
            (self.run::<true>(plane, place), goals.get(goals_before).map(|goal| goal - place))
        } else {
            (self.run::<false>(plane, place), goals[..goals_before].last().map(|goal| place - goal))
        };
        let to_goal = to_goal.filter(|&to_goal| to_goal < steps);
        to_goal.or(is_jump_point.then_some(steps)).map(|steps| steps as u32)
    }

    /// The steps along a line to the first cell that is closed, or at which a path may have to turn. Says
    /// whether it is open.
    #[inline(always)]
    fn run<const FORWARDS: bool>(&self, plane: usize, place: usize) -> (usize, bool) {
        let (view, stride) = (&self.view, self.view.tiles.open.0[plane].stride);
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
            let line = view.open(plane, start);
            let corners = wall_ends(view.open(plane, start - stride))
                | wall_ends(view.open(plane, start + stride));
            let stops = (!line | corners | view.borders(plane, start)) & INNER;
            if stops != 0 {
                let bit = if FORWARDS { stops.trailing_zeros() } else { stops.ilog2() } as usize;
                return (
                    passed + if FORWARDS { bit } else { WINDOW - 1 - bit },
                    line >> bit & 1 == 1,
                );
            }
            passed += WINDOW - 2;
            if passed >= self.reach as usize {
                return (passed, true);
            }
        }
    }

    /// Visits the jump points that lie in one direction from a cell, each with the straight and the
    /// diagonal steps to it. The first step must be allowed.
    #[inline(always)]
    fn jump<Stop>(
        &mut self,
        mut cell: Cell,
        direction: Direction,
        mut visit: impl FnMut(Cell, Direction, (u32, u32)) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let (view, moves) = (self.view, self.view.tiles.moves);
        let Some(scans) = moves.scans_of(direction) else {
            let steps = self.scan(cell, direction);
            return steps.map_or(Ok(()), |steps| {
                visit(moved(cell, direction, steps), direction, (steps, 0))
            });
        };
        let (dx, dy) = direction;
        for swept in 1.. {
            cell = moved(cell, direction, 1);
            let (straight, diagonal) = if is_diagonal(direction) { (0, swept) } else { (swept, 0) };
            let place = view.tiles.place(cell);
            let block = view.open_round(place);
            self.work += 10;
            let must_turn = |turn| block.is_open(turn) && moves.is_forced(block, direction, turn);
            let has_corner = moves == Moves::EightCuttingCorners
                && (must_turn((-dx, dy)) || must_turn((dx, -dy)));
            if has_corner
                || swept == self.reach
                || self.is_goal(place)
                || view.is_at_a_border(place)
            {
                return visit(cell, direction, (straight, diagonal));
            }
            for way in scans {
                if block.is_open(way)
                    && let Some(steps) = self.scan(cell, way)
                {
                    visit(moved(cell, way, steps), way, (straight + steps, diagonal))?;
                }
            }
            if !moves.allows(block, direction) {
                break;
            }
        }
        Ok(())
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
        match self.turns.without(near) {
            far if far.is_empty() => Ok(()),
            far => self.jump_all(tail.node, far, visit),
        }
    }
}

impl<const BARE: bool> Jumps<'_, BARE> {
    #[inline(never)]
    fn jump_all<Stop>(
        &mut self,
        place: u32,
        ways: Ways,
        mut visit: impl FnMut(Link<f64, Direction>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let (view, cell) = (self.view, self.view.tiles.rows().cell(place));
        for way in ways {
            self.jump(
                cell,
                way,
                #[inline(always)]
                |to, last, steps| visit(link(&view, view.tiles.place(to), last, steps)),
            )?;
        }
        Ok(())
    }
}
