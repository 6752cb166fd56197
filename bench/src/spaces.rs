//! State spaces. Both sides get the same closures.

use ladderwalk::{Error, Path, Space};
use pathfinding::prelude::{astar, bfs, dijkstra, idastar};

use crate::korf::{self, Tiles};
use crate::workloads::{Random, public_graph};

/// One workload. Each side gives the cost that it finds.
pub struct Row<'a> {
    pub title: String,
    pub call: &'static str,
    pub theirs: &'a dyn Fn() -> f64,
    pub ours: &'a dyn Fn() -> f64,
    /// How many runs the clock needs.
    pub repeats: usize,
}

fn cost<S, M>(path: Result<Option<Path<u32, S, M>>, Error>) -> f64 {
    path.expect("no error").expect("a path").cost().into()
}

pub fn each_row(mut enter: impl FnMut(Row)) {
    for (side, repeats) in [(20, 100), (141, 1), (400, 1)] {
        cart(side, repeats, &mut enter);
    }
    for (discs, repeats) in [(7, 50), (11, 1)] {
        hanoi(discs, repeats, &mut enter);
    }
    pancakes(&mut enter);
    match public_graph("puzzles/korf100.txt") {
        Some(text) => fifteen(&text, &mut enter),
        None => eprintln!("The 15-puzzles sit out: set LADDERWALK_GRAPHS"),
    }
}

/// A cart that goes 4 to 10 cells between turns, on a map of costs from 1 to 9.
fn cart(side: i32, repeats: usize, enter: &mut impl FnMut(Row)) {
    type Cart = (i32, i32, u8, u8);
    let mut random = Random(1);
    let map: Vec<_> = (0..side * side).map(|_| random.between(1, 9)).collect();
    let moves = |&(x, y, heading, run): &Cart| {
        let map = &map;
        [0, 1, 3].into_iter().filter_map(move |turn| {
            let may = if turn == 0 { run < 10 } else { run >= 4 || run == 0 };
            let heading = (heading + turn) % 4;
            let (dx, dy) = [(1, 0), (0, 1), (-1, 0), (0, -1)][usize::from(heading)];
            let (x, y, run) = (x + dx, y + dy, if turn == 0 { run + 1 } else { 1 });
            let is_on_map = (0..side).contains(&x) && (0..side).contains(&y);
            (may && is_on_map).then(|| ((x, y, heading, run), map[(y * side + x) as usize]))
        })
    };
    let is_goal = |&(x, y, _, run): &Cart| (x, y) == (side - 1, side - 1) && run >= 4;
    enter(Row {
        title: format!("Dijkstra, a cart on a {side}×{side} map"),
        call: "pathfinding `dijkstra`",
        theirs: &|| dijkstra(&(0, 0, 0, 0), moves, is_goal).expect("a path").1.into(),
        ours: &|| cost(Space::weighted((0, 0, 0, 0), moves).path(is_goal)),
        repeats,
    });
}

/// Four pegs. Each disc's peg is two bits of the state.
fn hanoi(discs: u32, repeats: usize, enter: &mut impl FnMut(Row)) {
    let moves = move |&state: &u32| {
        let mut tops = [discs; 4];
        (0..discs).rev().for_each(|disc| tops[(state >> (2 * disc)) as usize % 4] = disc);
        (0..16_u32).filter_map(move |pair| {
            let (from, to) = (pair / 4, pair % 4);
            let disc = tops[from as usize];
            (disc < tops[to as usize]).then(|| state ^ (from ^ to) << (2 * disc))
        })
    };
    let is_goal = |&state: &u32| state == (1 << (2 * discs)) - 1;
    enter(Row {
        title: format!("BFS, Hanoi with 4 pegs and {discs} discs"),
        call: "pathfinding `bfs`",
        theirs: &|| bfs(&0, moves, is_goal).expect("a path").len() as f64 - 1.0,
        ours: &|| {
            Space::hops(0, moves).path(is_goal).expect("no error").expect("a path").cost() as f64
        },
        repeats,
    });
}

fn pancakes(enter: &mut impl FnMut(Row)) {
    let start = vec![3_u8, 7, 1, 8, 5, 0, 6, 2, 4];
    let flips = |stack: &Vec<u8>| {
        let flip = |size: usize| {
            let mut next = stack.clone();
            next[..size].reverse();
            (next, size as u32)
        };
        (2..=stack.len()).map(flip).collect::<Vec<_>>()
    };
    let is_goal = |stack: &Vec<u8>| stack.is_sorted();
    enter(Row {
        title: "Dijkstra, 9 pancakes in a `Vec<u8>`".into(),
        call: "pathfinding `dijkstra`",
        theirs: &|| dijkstra(&start, flips, is_goal).expect("a path").1.into(),
        ours: &|| cost(Space::weighted(start.clone(), flips).path(is_goal)),
        repeats: 1,
    });
}

fn fifteen(text: &str, enter: &mut impl FnMut(Row)) {
    let mut instances = korf::read(text).expect("Korf's file");
    instances.retain(|instance| [12, 42, 55, 79].contains(&instance.number));
    let solve_all = |solve: &dyn Fn(Tiles) -> f64| {
        let found: f64 = instances.iter().map(|instance| solve(instance.tiles)).sum();
        assert_eq!(
            found,
            instances.iter().map(|instance| f64::from(instance.fewest_moves)).sum::<f64>()
        );
        found
    };
    let slides = |tiles: &Tiles| tiles.slides().map(|(_, next)| (next, 1));
    let (is_goal, left) = (|tiles: &Tiles| *tiles == Tiles::SOLVED, Tiles::distance);
    enter(Row {
        title: "A*, four of Korf's 15-puzzles".into(),
        call: "pathfinding `astar`",
        theirs: &|| {
            solve_all(&|start| astar(&start, slides, left, is_goal).expect("a path").1.into())
        },
        ours: &|| solve_all(&|start| cost(Space::weighted(start, slides).astar(is_goal, left))),
        repeats: 1,
    });
    enter(Row {
        title: "IDA*, the same".into(),
        call: "pathfinding `idastar`",
        theirs: &|| {
            solve_all(&|start| idastar(&start, slides, left, is_goal).expect("a path").1.into())
        },
        ours: &|| solve_all(&|start| cost(Space::weighted(start, slides).ida_star(is_goal, left))),
        repeats: 1,
    });
}
