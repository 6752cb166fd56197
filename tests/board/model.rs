//! The rules of play, written plainly, one throw at a time and with no graph.

use std::collections::{BTreeSet, VecDeque};

use ladderwalk::board::{Board, Overshoot};

#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    pub roll: u32,
    pub probability: f64,
    /// `None` if the throw is wasted.
    pub landed: Option<u32>,
    pub to: u32,
    pub jumps: Vec<(u32, u32)>,
    pub ends_turn: bool,
}

pub fn squares(board: &Board) -> std::ops::RangeInclusive<u32> {
    board.start().min(1)..=board.squares()
}

/// Every throw from a square, wasted ones too.
pub fn plays(board: &Board, from: u32) -> Vec<Play> {
    let goal = board.squares();
    let play = |(roll, probability)| {
        // Counted out square by square, as a player would.
        let (mut square, mut step, mut passed) = (i64::from(from), 1, false);
        for _ in 0..roll {
            if square == i64::from(goal) {
                (step, passed) = (-1, true);
            }
            square += step;
        }
        let landed = match board.overshoot() {
            Overshoot::Stay if passed => None,
            Overshoot::Win if passed => Some(goal),
            _ => u32::try_from(square).ok().filter(|&square| square >= 1),
        };
        let (mut to, mut jumps) = (landed.unwrap_or(from), Vec::new());
        while let Some(&jump) = board.jumps().iter().find(|jump| jump.0 == to)
            && landed.is_some()
            && (jumps.is_empty() || board.chain())
        {
            jumps.push(jump);
            to = jump.1;
        }
        Play {
            roll,
            probability,
            landed,
            to,
            jumps,
            ends_turn: to == goal || board.again() != Some(roll),
        }
    };
    if from == goal { Vec::new() } else { board.dice().totals().map(play).collect() }
}

pub fn moves(board: &Board, from: u32) -> Vec<Play> {
    plays(board, from).into_iter().filter(|play| play.landed.is_some()).collect()
}

/// A plain array BFS: by square, the fewest throws that reach it.
pub fn throws_from(board: &Board, from: u32) -> Vec<Option<usize>> {
    let mut throws = vec![None; board.squares() as usize + 1];
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some((square, so_far)) = queue.pop_front() {
        if throws[square as usize].is_none() {
            throws[square as usize] = Some(so_far);
            queue.extend(moves(board, square).iter().map(|play| (play.to, so_far + 1)));
        }
    }
    throws
}

pub fn reached(board: &Board, from: u32) -> BTreeSet<u32> {
    let throws = throws_from(board, from);
    squares(board).filter(|&square| throws[square as usize].is_some()).collect()
}

/// Every winning route that rests on no square twice.
pub fn routes(board: &Board, from: u32) -> Vec<Vec<Play>> {
    let (mut won, mut open) = (Vec::new(), vec![Vec::<Play>::new()]);
    while let Some(route) = open.pop() {
        let here = route.last().map_or(from, |play| play.to);
        for play in moves(board, here) {
            if play.to != from && route.iter().all(|earlier| earlier.to != play.to) {
                open.push([route.clone(), vec![play]].concat());
            }
        }
        won.extend((here == board.squares()).then_some(route));
    }
    won
}
