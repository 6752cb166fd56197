//! Tile maps. Every contender gives each cell of its path.

use std::f64::consts::SQRT_2;

use grid_pathfinding::PathingGrid;
use grid_util::{Point, ValueGrid};
use ladderwalk::grid::{Grid, Moves};
use ordered_float::OrderedFloat;
use pathfinding::prelude::{astar, dijkstra_all};

use crate::moving_ai;
use crate::race::Team::{Graph, Peer};
use crate::race::{Race, show, time};
use crate::trees::total;
use crate::workloads::{Random, public_graph};

pub type Cell = (u32, u32);
type Trips = Vec<(Cell, Cell)>;

/// So many scenarios of a map are raced, spread evenly over its lengths.
const TRIPS: usize = 100;

pub fn read_map(name: &str) -> Option<(Grid, Trips)> {
    let map = moving_ai::Map::read(&public_graph(&format!("movingai/{name}.map"))?).expect("a map");
    let scenarios =
        map.scenarios(&public_graph(&format!("movingai/{name}.map.scen"))?).expect("scenarios");
    Some((
        map.grid(moving_ai::LAND).expect("a grid"),
        scenarios.iter().map(|trip| (trip.from, trip.to)).collect(),
    ))
}

pub fn octile(a: Cell, b: Cell) -> f64 {
    let (across, down) = (a.0.abs_diff(b.0), a.1.abs_diff(b.1));
    f64::from(across.abs_diff(down)) + SQRT_2 * f64::from(across.min(down))
}

/// The map as pathfinding's users keep it: an array of costs, with 0 for a wall, and a border of walls.
struct Tiles {
    costs: Vec<u8>,
    stride: u32,
}

impl Tiles {
    fn new(grid: &Grid) -> Self {
        let stride = grid.width() + 2;
        let cells = (0..stride * (grid.height() + 2))
            .map(|at| ((at % stride).wrapping_sub(1), (at / stride).wrapping_sub(1)));
        Self {
            costs: cells
                .map(|cell| grid.cost(cell).filter(|_| grid.is_open(cell)).unwrap_or(0.0) as u8)
                .collect(),
            stride,
        }
    }

    fn cost(&self, (x, y): Cell) -> u8 {
        self.costs[(y.wrapping_add(1) * self.stride + x.wrapping_add(1)) as usize]
    }

    fn eight_ways(
        &self,
        (x, y): Cell,
    ) -> impl Iterator<Item = (Cell, OrderedFloat<f64>)> + use<'_> {
        [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)]
            .into_iter()
            .filter_map(move |(dx, dy)| {
                let to = (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy));
                let is_clear =
                    self.cost(to) > 0 && self.cost((x, to.1)) > 0 && self.cost((to.0, y)) > 0;
                is_clear.then(|| {
                    (
                        to,
                        OrderedFloat(
                            f64::from(self.cost(to)) * if dx * dy == 0 { 1.0 } else { SQRT_2 },
                        ),
                    )
                })
            })
    }

    fn four_ways(&self, (x, y): Cell) -> impl Iterator<Item = (Cell, u32)> + use<'_> {
        let around = [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))];
        around.into_iter().map(|to| (to, self.cost(to).into())).filter(|step| step.1 > 0)
    }
}

pub fn all() {
    for name in ["AR0011SR", "Aftershock", "16room_000", "maze512-8-0", "random512-20-0"] {
        let Some((grid, trips)) = read_map(&format!("large/{name}")) else {
            return eprintln!("The tile maps sit out: set LADDERWALK_GRAPHS");
        };
        let trips = Vec::from_iter(trips.iter().copied().step_by(trips.len() / TRIPS));
        against_astar(&format!("`{name}`"), &grid, Moves::Eight, &trips);
        against_jumps(name, &grid, Moves::EightCuttingCorners, &trips);
        against_jumps(name, &grid, Moves::Four, &trips);
        if name == "Aftershock" {
            other_rules(name, grid, &trips);
        }
    }
}

fn other_rules(name: &str, mut grid: Grid, trips: &[(Cell, Cell)]) {
    against_astar(
        &format!("`{name}`, 4 directions"),
        &grid.clone().moves(Moves::Four),
        Moves::Four,
        trips,
    );
    flow_field(name, &grid, trips[TRIPS / 2].1);

    let mut random = Random(1);
    let cells =
        Vec::from_iter((0..1_000_000).map(|_| (random.between(0, 511), random.between(0, 511))));
    let mut changing = grid.clone();
    let (seconds, ()) = time(|| {
        cells
            .iter()
            .for_each(|&cell| changing.set_open(cell, !changing.is_open(cell)).expect("a cell"))
    });
    println!(
        "| `{name}`, opening or closing a cell |  | {} |  |  |",
        show(seconds / cells.len() as f64)
    );

    for at in 0..grid.width() * grid.height() {
        grid.set_cost((at % grid.width(), at / grid.width()), random.between(1, 9).into())
            .expect("a cost");
    }
    against_astar(&format!("`{name}`, costs of 1 to 9"), &grid, Moves::Eight, trips);
    against_astar(
        &format!("`{name}`, costs of 1 to 9, 4 directions"),
        &grid.moves(Moves::Four),
        Moves::Four,
        trips,
    );
}

fn ours(grid: &Grid, (from, to): (Cell, Cell)) -> f64 {
    grid.path(from, to).expect("no error").expect("a path").cost()
}

fn against_astar(title: &str, grid: &Grid, moves: Moves, trips: &[(Cell, Cell)]) {
    let tiles = Tiles::new(grid);
    let mut race = Race::new(title, trips.len()).rounds(3);
    race.enter_each(Peer, "pathfinding `astar`", trips, |&(from, to)| match moves {
        Moves::Four => {
            let estimate = |at: &Cell| at.0.abs_diff(to.0) + at.1.abs_diff(to.1);
            astar(&from, |&at| tiles.four_ways(at), estimate, |&at| at == to)
                .expect("a path")
                .1
                .into()
        }
        _ => {
            astar(
                &from,
                |&at| tiles.eight_ways(at),
                |&at| OrderedFloat(octile(at, to)),
                |&at| at == to,
            )
            .expect("a path")
            .1
            .0
        }
    });
    race.enter_each(Graph, "path", trips, |&trip| ours(grid, trip));
    race.print();
}

/// grid_pathfinding always cuts corners, and takes √2 to be 99/70. So its lengths are not compared.
fn against_jumps(name: &str, grid: &Grid, moves: Moves, trips: &[(Cell, Cell)]) {
    let grid = &grid.clone().moves(moves);
    let mut theirs = PathingGrid::new(grid.width() as usize, grid.height() as usize, true);
    theirs.allow_diagonal_move = moves != Moves::Four;
    for (x, y) in (0..grid.width()).flat_map(|x| (0..grid.height()).map(move |y| (x, y))) {
        theirs.set(x as i32, y as i32, !grid.is_open((x, y)));
    }
    theirs.initialize();
    theirs.generate_components();
    let point = |(x, y): Cell| Point::new(x as i32, y as i32);
    let their_path = |&(from, to): &(Cell, Cell)| {
        theirs.get_path_single_goal(point(from), point(to), false).expect("a path").len()
    };
    let rule = if moves == Moves::Four { "4 directions" } else { "cutting corners" };
    let mut race = Race::new(format!("`{name}`, {rule}"), trips.len()).rounds(5);
    race.enter(Peer, "grid_pathfinding", || trips.iter().map(their_path).sum::<usize>(), |_| None);
    race.enter_each(Graph, "path", trips, |&trip| ours(grid, trip));
    race.print();
}

fn flow_field(name: &str, grid: &Grid, goal: Cell) {
    let tiles = Tiles::new(grid);
    let mut race = Race::new(format!("`{name}`, a flow field"), 1);
    let theirs = || dijkstra_all(&goal, |&at| tiles.eight_ways(at));
    race.enter(Peer, "pathfinding `dijkstra_all`", theirs, |found| {
        total(found.values().map(|label| label.1.0))
    });
    let ours = || grid.unit().tree_to(goal).expect("a tree");
    race.enter(Graph, "tree_to", ours, |field| total(field.iter().map(|(_, cost)| cost)));
    race.print();
}
