//! Jump point search, for a map whose cells all cost the same (Harabor and Grastien, "Online graph
//! pruning for pathfinding on grid maps", 2011, and "Improving jump point search", 2014).
//!
//! Of the many shortest paths, it follows only those that go diagonally as early as they can. Such a
//! path turns only where a wall has just ended, so all the cells between are skipped: a *scan* runs
//! straight to the next such cell, reading many bits at a time. A *sweep* goes diagonally, and scans
//! along both its axes from every cell. With four directions a sweep goes up or down, and scans left
//! and right.
//!
//! The cells that are left are the nodes of a graph, which the engine searches by A*.

use super::Cell;
use super::moves::{Block, Direction, Moves, is_diagonal};
use super::plane::{Plane, WINDOW};
use super::tiles::{Tiles, moved};
use crate::Error;
use crate::engine::expand::Expand;
use crate::engine::graph::network::Link;
use crate::engine::labels::Reached;

/// Whole costs for the two kinds of step. No fraction with a smaller denominator is as near to √2, and
/// no path has as many steps, so any two paths compare as their true lengths do.
const STRAIGHT: u64 = 543_339_720;
const DIAGONAL: u64 = 768_398_401;

/// The cost of so many straight and diagonal steps.
#[inline(always)]
pub(super) fn whole_cost((straight, diagonal): (u32, u32)) -> u64 {
    u64::from(straight) * STRAIGHT + u64::from(diagonal) * DIAGONAL
}

/// The graph of jump points. An edge is a sweep and then a scan, and is named by its last direction.
pub(super) struct Jumps<'t> {
    tiles: &'t Tiles,
    /// The places of the goals in the plane of rows, and in that of columns, in rising order.
    goals: [Vec<usize>; 2],
    /// A scan or a sweep stops after about so many cells, and goes on if the search comes back to it.
    /// So a short path on a large and empty map does not cost a look at the whole of it.
    reach: u32,
    /// The last direction of the way to the node that is to be expanded. `None` at a start.
    pub arrival: Option<Direction>,
}

impl<'t> Jumps<'t> {
    pub fn new(tiles: &'t Tiles, goals: &[Cell], reach: u32) -> Self {
        let by_row = goals.iter().map(|&(x, y)| tiles.rows.place(x, y)).collect();
        let by_column = goals.iter().map(|&(x, y)| tiles.columns.place(y, x)).collect();
        let mut goals: [Vec<_>; 2] = [by_row, by_column];
        goals.iter_mut().for_each(|places| places.sort_unstable());
        Self { tiles, goals, reach, arrival: None }
    }

    #[inline(always)]
    pub fn is_goal(&self, place: usize) -> bool {
        self.goals[0].binary_search(&place).is_ok()
    }

    /// The two directions in which a sweep scans. `None` for a direction in which there is no sweep.
    #[inline(always)]
    fn scans_of(&self, (dx, dy): Direction) -> Option<[Direction; 2]> {
        match self.tiles.moves {
            Moves::Four => (dx == 0).then_some([(1, 0), (-1, 0)]),
            _ => is_diagonal((dx, dy)).then_some([(dx, 0), (0, dy)]),
        }
    }

    /// Whether a shortest path that has come to the middle of a block by `arrival` may have to go
    /// on by `next`, although it would not in the open.
    #[inline(always)]
    fn is_forced(&self, block: Block, arrival: Direction, next: Direction) -> bool {
        let ((dx, dy), (next_x, next_y)) = (arrival, next);
        let is_scan = self.scans_of(arrival).is_none();
        // For a scan, the part of the next step that is to the side.
        let aside = if dx == 0 { (next_x, 0) } else { (0, next_y) };
        let progress = dx * next_x + dy * next_y;
        match self.tiles.moves {
            // Round the end of a wall that lies beside the last step.
            Moves::Four | Moves::Eight => {
                is_scan && progress >= 0 && !block.is_open((aside.0 - dx, aside.1 - dy))
            }
            // Across the corner of a wall that lies beside this cell.
            Moves::EightCuttingCorners if is_scan => progress > 0 && !block.is_open(aside),
            Moves::EightCuttingCorners => {
                progress == 0 && !block.is_open(((next_x - dx) / 2, (next_y - dy) / 2))
            }
        }
    }

    /// The number of steps from a cell to the next jump point in a straight direction, if there is one.
    #[inline(always)]
    fn scan(&self, (x, y): Cell, (dx, dy): Direction) -> Option<u32> {
        let Tiles { rows, columns, .. } = self.tiles;
        let (plane, place, goals) = if dy == 0 {
            (rows, rows.place(x, y), &self.goals[0])
        } else {
            (columns, columns.place(y, x), &self.goals[1])
        };
        let goals_before = goals.partition_point(|&goal| goal < place);
        let ((steps, is_jump_point), to_goal) = if dx + dy > 0 {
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
    fn run<const FORWARDS: bool>(&self, plane: &Plane, place: usize) -> (usize, bool) {
        // Bits are shifted so that each cell meets the one before it, or the one after it.
        let before = |bits: u64| if FORWARDS { bits << 1 } else { bits >> 1 };
        let after = |bits: u64| if FORWARDS { bits >> 1 } else { bits << 1 };
        let cuts_corners = self.tiles.moves == Moves::EightCuttingCorners;
        let wall_ends =
            |side: u64| if cuts_corners { !side & after(side) } else { side & !before(side) };
        // The first and the last cell of a window lack a neighbour, so windows overlap by two.
        const INNER: u64 = (1 << (WINDOW - 1)) - 2;
        let mut passed = 0;
        loop {
            let start = if FORWARDS { place + passed } else { place - passed - (WINDOW - 1) };
            let (line, sides) = (plane.window(start), [start - plane.stride, start + plane.stride]);
            let stops =
                (!line | wall_ends(plane.window(sides[0])) | wall_ends(plane.window(sides[1])))
                    & INNER;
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
        &self,
        mut cell: Cell,
        direction: Direction,
        mut visit: impl FnMut(Cell, Direction, (u32, u32)) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let Some(scans) = self.scans_of(direction) else {
            let steps = self.scan(cell, direction);
            return steps.map_or(Ok(()), |steps| {
                visit(moved(cell, direction, steps), direction, (steps, 0))
            });
        };
        let (moves, (dx, dy)) = (self.tiles.moves, direction);
        for swept in 1.. {
            cell = moved(cell, direction, 1);
            let (straight, diagonal) = if is_diagonal(direction) { (0, swept) } else { (swept, 0) };
            let place = self.tiles.place(cell);
            let block = self.tiles.block(place);
            let must_turn = |turn| block.is_open(turn) && self.is_forced(block, direction, turn);
            let has_corner = moves == Moves::EightCuttingCorners
                && (must_turn((-dx, dy)) || must_turn((dx, -dy)));
            if has_corner || swept == self.reach || self.is_goal(place) {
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
        let towards = (to.0.cmp(&from.0) as i8, to.1.cmp(&from.1) as i8);
        let (sweep, swept, scanned) = match self.tiles.moves {
            Moves::Four => ((0, towards.1), down, across),
            _ => (towards, across.min(down), across.abs_diff(down)),
        };
        let corner = moved(from, sweep, swept);
        cells.extend((1..=scanned).rev().map(|steps| moved(corner, last, steps)));
        cells.extend((1..=swept).rev().map(|steps| moved(from, sweep, steps)));
    }
}

impl Expand for Jumps<'_> {
    type Cost = u64;
    type Edge = Direction;

    fn node_bound(&self) -> usize {
        self.tiles.rows.bound()
    }

    #[inline(always)]
    fn expand<Stop: From<Error>>(
        &mut self,
        tail: Reached<u64>,
        mut visit: impl FnMut(Link<u64, Direction>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let (cell, block) = (self.tiles.rows.cell(tail.node), self.tiles.block(tail.node as usize));
        for next in self.tiles.moves.ways(block) {
            let is_followed = self.arrival.is_none_or(|arrival| {
                let is_natural = next == arrival
                    || self.scans_of(arrival).is_some_and(|scans| scans.contains(&next));
                is_natural || self.is_forced(block, arrival, next)
            });
            if is_followed {
                self.jump(
                    cell,
                    next,
                    #[inline(always)]
                    |to, edge, steps| {
                        visit(Link {
                            neighbour: self.tiles.place(to) as u32,
                            cost: whole_cost(steps),
                            edge,
                        })
                    },
                )?;
            }
        }
        Ok(())
    }
}
