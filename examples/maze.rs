//! A maze in which a step costs 1 and a quarter turn 1000. Which cells lie on some best path?

use std::collections::HashSet;

use ladderwalk::Space;

const MAZE: &str = "\
###########
#.....#..E#
#.###.#.#.#
#.........#
#.#.#.###.#
#...#.....#
#.#.###.#.#
#S..#...#.#
###########";

type Cell = (i32, i32);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Walker {
    at: Cell,
    facing: Cell,
}

fn cells(wanted: &str) -> impl Iterator<Item = Cell> {
    let row = move |(y, row): (i32, &'static str)| {
        (0..).zip(row.chars()).filter(move |&(_, c)| wanted.contains(c)).map(move |(x, _)| (x, y))
    };
    (0..).zip(MAZE.lines()).flat_map(row)
}

/// The cost of a best path, the number of them, and the cells on any.
fn best_paths() -> Result<(u32, u128, HashSet<Cell>), Box<dyn std::error::Error>> {
    let (open, ends): (HashSet<_>, Vec<_>) = (cells(".SE").collect(), cells("E").collect());
    let moves = |&Walker { at, facing: (dx, dy) }: &Walker| {
        let step = Walker { at: (at.0 + dx, at.1 + dy), facing: (dx, dy) };
        let turns = [(dy, -dx), (-dy, dx)].map(|facing| (Walker { at, facing }, 1000));
        turns.into_iter().chain(open.contains(&step.at).then_some((step, 1)))
    };
    let start = Walker { at: cells("S").next().ok_or("the maze has no start")?, facing: (1, 0) };
    let ties = Space::weighted(start, moves).ties(|walker| ends.contains(&walker.at))?;
    let ties = ties.ok_or("there is no way through")?;
    Ok((ties.cost(), ties.count()?, ties.nodes().iter().map(|walker| walker.at).collect()))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (cost, count, on_best) = best_paths()?;
    for (y, row) in (0..).zip(MAZE.lines()) {
        let mark = |(x, c)| if c == '.' && on_best.contains(&(x, y)) { 'o' } else { c };
        println!("{}", (0..).zip(row.chars()).map(mark).collect::<String>());
    }
    println!("{count} best paths cost {cost}, and cover {} cells.", on_best.len());
    Ok(())
}

#[test]
fn the_best_paths_turn_three_times() {
    // North from the start or two cells on, east along the long row, and north to the end.
    let (cost, count, on_best) = best_paths().unwrap();
    assert_eq!((cost, count, on_best.len()), (3014, 2, 20));
}
