//! Boards with a jump on one square in twenty.

use std::collections::VecDeque;

use ladderwalk::board::Board;
use petgraph::visit::{Bfs, Walker};

use crate::race::Race;
use crate::race::Team::{Graph, Peer};
use crate::workloads::board;

pub fn all() {
    let mut sets = Vec::new();
    for (size, squares, count) in [("100", 100, 200), ("400", 400, 100), ("10⁶", 1_000_000, 3)] {
        for (kind, reach) in [("near", 20), ("far", squares)] {
            let boards: Vec<_> =
                (0..count).map(|seed| board(squares, squares / 20, reach, seed)).collect();
            sets.push((format!("{size} squares, {kind} jumps"), boards));
        }
    }
    sets.iter().for_each(|(name, boards)| solve(name, boards));
    sets.iter().for_each(|(name, boards)| fewest_throws(name, boards));
}

/// Enough passes over small boards for the clock to be of use.
fn repeated<T>(items: &[T]) -> Vec<&T> {
    items.iter().cycle().take(if items.len() > 10 { 5000 } else { items.len() }).collect()
}

/// `Bfs` stops at the goal too, but finds no path and no length.
fn solve(name: &str, boards: &[Board]) {
    let games: Vec<_> = boards.iter().map(|board| board.compile().expect("a game")).collect();
    let games = repeated(&games);
    let mut race = Race::new(format!("`game.solve()`, {name}"), games.len());
    race.enter_each(Peer, "petgraph `Bfs`", &games, |game| {
        let goal = game.goals()[0];
        Bfs::new(game.graph(), game.start()).iter(game.graph()).any(|node| node == goal).into()
    });
    race.enter_each(Graph, "solve", &games, |game| {
        std::hint::black_box(game.solve()).is_some().into()
    });
    race.print();
}

fn fewest_throws(name: &str, boards: &[Board]) {
    let ends = |board: &Board| {
        (0..=board.squares()).map(|square| board.jump_from(square).unwrap_or(square)).collect()
    };
    let arrays: Vec<Vec<u32>> = boards.iter().map(ends).collect();
    let (arrays, boards) = (repeated(&arrays), repeated(boards));
    let number = |throws: Option<usize>| throws.map_or(-1.0, |throws| throws as f64);
    let mut race = Race::new(format!("`fewest_throws()`, {name}"), boards.len());
    race.enter_each(Peer, "textbook array BFS", &arrays, |ends| number(textbook(ends)));
    race.enter_each(Graph, "fewest_throws", &boards, |board| number(board.fewest_throws()));
    race.print();
}

fn textbook(ends: &[u32]) -> Option<usize> {
    let (goal, mut seen, mut queue) =
        (ends.len() - 1, vec![false; ends.len()], VecDeque::from([(1_u32, 0_u32)]));
    seen[1] = true;
    while let Some((square, throws)) = queue.pop_front() {
        for &end in &ends[square as usize + 1..=goal.min(square as usize + 6)] {
            if end as usize == goal {
                return Some(throws as usize + 1);
            }
            if !seen[end as usize] {
                seen[end as usize] = true;
                queue.push_back((end, throws + 1));
            }
        }
    }
    None
}
