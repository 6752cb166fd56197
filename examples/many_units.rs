//! Many units cross a tile map, and all their planning shares a fixed allowance of work for each frame.
//!
//! A unit whose search is not finished waits, and its search goes on in a later frame.

use std::collections::VecDeque;
use std::task::Poll;

use ladderwalk::search::{Running, Unweighted};
use ladderwalk::{Error, Space};

type Cell = (i32, i32);
type Steps = fn(&Cell) -> Vec<Cell>;
type Plan = Running<
    Cell,
    Unweighted<Steps>,
    Box<dyn Fn(&Cell) -> bool + Send>,
    Box<dyn Fn(&Cell) -> usize + Send>,
>;

const SIDE: i32 = 48;
/// The most cells that are expanded in one frame, for all the units together.
const ALLOWANCE: usize = 4000;
/// The most that one unit gets before it is the next one's turn.
const TURN: usize = 100;

/// Every eighth column is a wall, with a gap at its top and its bottom by turns.
fn is_open((x, y): Cell) -> bool {
    let gap = if x % 16 == 7 { 0 } else { SIDE - 1 };
    (0..SIDE).contains(&x) && (0..SIDE).contains(&y) && (x % 8 != 7 || y == gap)
}

fn steps(&(x, y): &Cell) -> Vec<Cell> {
    [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
        .into_iter()
        .filter(|&cell| is_open(cell))
        .collect()
}

fn plan(mut space: Space<Cell, Unweighted<Steps>>, from: Cell, goal: Cell) -> Plan {
    space.restart(from);
    let distance = move |&(x, y): &Cell| (x.abs_diff(goal.0) + y.abs_diff(goal.1)) as usize;
    space.start_astar(Box::new(move |&cell| cell == goal), Box::new(distance))
}

struct Unit {
    at: Cell,
    /// Where it has still to go, the last place first.
    errands: Vec<Cell>,
    /// The cells that it has still to walk, the last first.
    route: Vec<Cell>,
    /// A space that is not being searched. It keeps its memory for the next errand.
    idle: Option<Space<Cell, Unweighted<Steps>>>,
}

/// Gives the number of frames until every unit has been to the far side and back, and where each is then.
fn simulate(count: i32) -> Result<(u32, Vec<Cell>), Error> {
    let unit = |number: i32| {
        let (home, far_side) =
            ((number % 7, number % SIDE), (SIDE - 2 - number % 7, number * 5 % SIDE));
        Unit {
            at: home,
            errands: vec![home, far_side],
            route: Vec::new(),
            idle: Some(Space::hops(home, steps as Steps)),
        }
    };
    let mut units: Vec<_> = (0..count).map(unit).collect();
    let (mut planning, mut frames) = (VecDeque::<(usize, Plan)>::new(), 0);
    while !planning.is_empty()
        || units.iter().any(|unit| !unit.errands.is_empty() || !unit.route.is_empty())
    {
        frames += 1;
        for (number, unit) in units.iter_mut().enumerate() {
            if let Some(next) = unit.route.pop() {
                unit.at = next;
            } else if let Some(space) = unit.idle.take_if(|_| !unit.errands.is_empty())
                && let Some(goal) = unit.errands.pop()
            {
                planning.push_back((number, plan(space, unit.at, goal)));
            }
        }
        for _ in 0..ALLOWANCE / TURN {
            let Some((number, mut plan)) = planning.pop_front() else { break };
            match plan.advance(TURN)? {
                Poll::Pending => planning.push_back((number, plan)),
                Poll::Ready(path) => {
                    units[number].route = path
                        .iter()
                        .flat_map(|path| path.nodes()[1..].iter().rev())
                        .copied()
                        .collect();
                    units[number].idle = Some(plan.into_space());
                }
            }
        }
    }
    Ok((frames, units.iter().map(|unit| unit.at).collect()))
}

fn main() -> Result<(), Error> {
    let (frames, units) = simulate(320)?;
    println!(
        "{} units crossed the map and came back in {frames} frames, with at most {ALLOWANCE} expansions in each",
        units.len()
    );
    Ok(())
}

#[test]
fn every_unit_comes_home() {
    let (frames, units) = simulate(60).unwrap();
    assert!(
        frames > 400 && units.into_iter().eq((0..60).map(|number| (number % 7, number % SIDE)))
    );
}
