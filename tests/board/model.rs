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
    /// 0 if it throws again, and 2 if the next turn is lost.
    pub turns: u32,
    /// Whether it stays on a ladder's foot, which the play before it climbs.
    pub passes: bool,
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
        let is_barred =
            from == board.start() && !board.enter().is_empty() && !board.enter().contains(&roll);
        let landed = match board.overshoot() {
            _ if is_barred => None,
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
        let turns = |to| match to == goal {
            false if landed.is_some() && board.skip().contains(&to) => 2,
            false if board.again() == Some(roll) => 0,
            _ => 1,
        };
        let foot = jumps
            .first()
            .filter(|(foot, top)| board.optional_ladders() && foot < top)
            .map(|jump| jump.0);
        let play = Play { roll, probability, landed, to, jumps, turns: turns(to), passes: false };
        let stay =
            foot.map(|to| Play { to, jumps: Vec::new(), turns: turns(to), passes: true, ..play });
        [Some(play), stay].into_iter().flatten()
    };
    if from == goal { Vec::new() } else { board.dice().totals().flat_map(play).collect() }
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
