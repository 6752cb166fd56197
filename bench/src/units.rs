//! Terrain and units on tile maps, against our own A* on a `Grid` that has the same rules built in.

use ladderwalk::Search;
use ladderwalk::grid::{Grid, Moves, Unit};
use ladderwalk::search::Tree;

use crate::grids::{Cell, octile, read_map};
use crate::race::Team::{Graph, Peer};
use crate::race::{Race, show, time};
use crate::trees::total;
use crate::workloads::Random;

/// Gives some cells of a map of 512 × 512 their costs.
type Painting = fn(&mut Random) -> Vec<(Cell, f64)>;

const PAINTINGS: [(&str, Painting); 7] = [
    ("one dear cell", |_| Vec::new()),
    ("one cheap cell", |_| Vec::new()),
    ("100 dear cells", |random| (0..100).map(|_| (any_cell(random), 5.0)).collect()),
    ("20 patches", |random| patches(random, 20)),
    ("100 patches", |random| patches(random, 100)),
    ("cheap roads", |_| {
        square((0, 0), 512)
            .filter(|(x, y)| x % 128 == 64 || y % 128 == 64)
            .map(|cell| (cell, 0.5))
            .collect()
    }),
    ("a random cost in every cell", |random| {
        square((0, 0), 512).map(|cell| (cell, random.between(1, 9).into())).collect()
    }),
];

fn any_cell(random: &mut Random) -> Cell {
    (random.between(0, 511), random.between(0, 511))
}

fn square((x, y): Cell, side: u32) -> impl Iterator<Item = Cell> {
    (0..side * side)
        .map(move |at| (x + at % side, y + at / side))
        .filter(|&(x, y)| x < 512 && y < 512)
}

fn patches(random: &mut Random, count: usize) -> Vec<(Cell, f64)> {
    let patch = |_| {
        let cost = random.between(2, 5).into();
        square(any_cell(random), random.between(20, 60)).map(move |cell| (cell, cost))
    };
    (0..count).flat_map(patch).collect()
}

pub fn all() {
    for name in ["Aftershock", "16room_000", "maze512-8-0"] {
        let Some((grid, trips)) = read_map(&format!("large/{name}")) else {
            return eprintln!("The units sit out: set LADDERWALK_GRAPHS");
        };
        let trips = Vec::from_iter(trips.iter().copied().step_by(trips.len() / 40));
        for (at, (title, painting)) in PAINTINGS.into_iter().enumerate() {
            let (mut grid, mut costs) = (grid.clone(), painting(&mut Random(1)));
            costs.extend([2.0, 0.5].get(at).map(|&cost| (trips[0].0, cost)));
            costs.iter().for_each(|&(cell, cost)| grid.set_cost(cell, cost).expect("a cell"));
            let least = costs.iter().map(|&(_, cost)| cost).fold(1.0, f64::min);
            race(format!("`{name}`, {title}"), &grid, least, || grid.unit(), &trips);
        }

        let mut random = Random(1);
        let others = Vec::from_iter(
            std::iter::repeat_with(|| any_cell(&mut random))
                .filter(|&cell| grid.is_open(cell))
                .take(20),
        );
        let like = |is_open: &dyn Fn(Cell) -> bool| {
            Grid::new(512, 512, |x, y| is_open((x, y))).expect("a grid")
        };
        let crowded = like(&|cell| grid.is_open(cell) && !others.contains(&cell));
        race(
            format!("`{name}`, 20 other units"),
            &crowded,
            1.0,
            || grid.unit().avoiding(others.iter().copied()),
            &trips,
        );
        let narrowed = like(&|(x, y)| (0..4).all(|at| grid.is_open((x + at % 2, y + at / 2))));
        race(format!("`{name}`, a unit of size 2"), &narrowed, 1.0, || grid.unit().size(2), &trips);
    }
    large_units();
    shut_room();
}

fn race<'g>(
    title: String,
    matching: &Grid,
    least: f64,
    unit: impl Fn() -> Unit<'g>,
    trips: &[(Cell, Cell)],
) {
    let trips = Vec::from_iter(
        trips
            .iter()
            .copied()
            .filter(|&(from, to)| matching.path(from, to).is_ok_and(|path| path.is_some())),
    );
    // The doors of the rooms are too narrow for a wide unit.
    if trips.len() < 10 {
        return;
    }
    let mut search = Search::weighted(matching, |e| *e.weight()).assume_no_negative_costs();
    let mut race = Race::new(title, trips.len()).rounds(3);
    race.enter_each(Peer, "our `astar`", &trips, |&(from, to)| {
        search
            .astar(from, to, |at| least * octile(at, to))
            .expect("no error")
            .expect("a path")
            .cost()
    });
    race.enter_each(Graph, "path", &trips, |&(from, to)| {
        unit().path(from, to).expect("no error").expect("a path").cost()
    });
    race.print();
}

/// The peer answers another question, so no digests are compared.
fn large_units() {
    for (title, painting) in [PAINTINGS[4], PAINTINGS[6]] {
        let mut grid = Grid::new(512, 512, |_, _| true).expect("a grid");
        painting(&mut Random(1))
            .into_iter()
            .for_each(|(cell, cost)| grid.set_cost(cell, cost).expect("a cell"));
        let trip = |size| grid.unit().size(size).path((0, 0), (470, 400));
        let mut race = Race::new(format!("An open map, {title}, a unit of size 32"), 1).rounds(5);
        race.enter(Peer, "our unit of size 1", || trip(1), |_| None);
        race.enter(Graph, "path", || trip(32), |_| None);
        race.print();
    }
}

/// Flow fields and ranges, against `Search` on a `Grid` that has the same rules built in.
pub fn fields() {
    for name in ["AR0011SR", "Aftershock", "16room_000", "maze512-8-0", "random512-20-0"] {
        let Some((grid, trips)) = read_map(&format!("large/{name}")) else {
            return eprintln!("The flow fields sit out: set LADDERWALK_GRAPHS");
        };
        let goal = trips[trips.len() / 2].1;
        field(format!("`{name}`, a flow field"), &grid, grid.unit(), goal);
        if name != "Aftershock" {
            continue;
        }
        for (rule, moves) in
            [("4 directions", Moves::Four), ("cutting corners", Moves::EightCuttingCorners)]
        {
            let grid = grid.clone().moves(moves);
            field(format!("The same, {rule}"), &grid, grid.unit(), goal);
        }
        let narrowed = Grid::new(512, 512, |x, y| {
            square((x, y), 2).filter(|&cell| grid.is_open(cell)).count() == 4
        });
        field(
            "The same, a unit of size 2".into(),
            &narrowed.expect("a grid"),
            grid.unit().size(2),
            goal,
        );
        for (title, painting) in [PAINTINGS[4], PAINTINGS[6]] {
            let mut grid = grid.clone();
            painting(&mut Random(1))
                .into_iter()
                .for_each(|(cell, cost)| grid.set_cost(cell, cost).expect("a cell"));
            field(format!("The same, {title}"), &grid, grid.unit(), goal);
        }
        let starts = Vec::from_iter(trips.iter().map(|trip| trip.0));
        let mut search =
            Search::weighted(&grid, |e| *e.weight()).assume_no_negative_costs().max_cost(10.0);
        let mut race = Race::new(format!("`{name}`, a range of 10"), starts.len());
        race.enter_each(Peer, "our `Search`", &starts, |&from| {
            search.tree(from).expect("a tree").len() as f64
        });
        race.enter_each(Graph, "tree", &starts, |&from| {
            grid.unit().max_cost(10.0).tree(from).expect("a tree").len() as f64
        });
        race.print();
    }
}

fn field(title: String, matching: &Grid, unit: Unit, goal: Cell) {
    let sum = |field: Result<Tree<f64, _, _>, _>| {
        total(field.expect("a tree").iter().map(|(_, cost)| cost))
    };
    let mut search = Search::weighted(matching, |e| *e.weight()).assume_no_negative_costs();
    let mut race = Race::new(title, 1).rounds(21);
    race.enter(Peer, "our `Search`", || search.tree_to(goal), sum);
    race.enter(Graph, "tree_to", || unit.tree_to(goal), sum);
    race.print();
}

fn shut_room() {
    let (mut random, door) = (Random(1), (1990, 2000));
    for (title, rarity) in [("empty", u32::MAX), ("with 1 cell in 10 closed", 10)] {
        let is_open = |x: u32, y: u32| {
            x.abs_diff(2000).max(y.abs_diff(2000)) != 10
                && (x % 2000 < 3 || random.between(1, rarity) > 1)
        };
        let mut grid = Grid::new(2048, 2048, is_open).expect("a grid");
        let mut once = |_| {
            [true, false]
                .into_iter()
                .for_each(|is_open| grid.set_open(door, is_open).expect("a cell"));
            assert_eq!(grid.path((0, 0), (2000, 2000)), Ok(None));
        };
        let (seconds, ()) = time(|| (0..100).for_each(&mut once));
        println!(
            "| 2048², {title}: a goal in a room whose door has just shut |  | {} |  |  |",
            show(seconds / 100.0)
        );
    }
    let mut grid = Grid::new(512, 512, |_, _| true).expect("a grid");
    let changes = Vec::from_iter(
        (0..1_000_000).map(|_| (any_cell(&mut random), f64::from(random.between(1, 3)))),
    );
    let (seconds, ()) = time(|| {
        changes.iter().for_each(|&(cell, cost)| grid.set_cost(cell, cost).expect("a cell"))
    });
    println!(
        "| 512²: changing a cell's cost |  | {} |  |  |",
        show(seconds / changes.len() as f64)
    );
}
