//! Decision processes and games of any size, shared by the tests and the benchmark.

use ladderwalk::game::{Game, Process, Turn};

#[path = "random.rs"]
#[allow(
    dead_code,
    clippy::duplicate_mod,
    reason = "each program that has the models uses another part"
)]
mod random;
pub use random::Random;

/// States and actions are numbers, and an outcome's amount is its cost.
pub type Model = Process<u32, u32>;

/// Whether a cell is among one in `chances`, drawn by `seed`.
pub fn is_drawn(cell: u32, chances: usize, seed: u64) -> bool {
    Random(u64::from(cell) ^ seed << 32).one_in(chances)
}

/// A slippery floor, to be crossed from cell 0 to the far corner. The edge holds.
#[derive(Clone, Copy)]
pub struct Floor {
    pub side: u32,
    pub dimensions: u32,
    /// The chance of going the chosen way. The rest is shared among the ways to the sides.
    pub straight: f64,
    /// If this is given, a tenth of the cells, drawn by it, lose.
    pub holes: Option<u64>,
    /// The cost of leaving a cell.
    pub cost: fn(u32) -> f64,
}

impl Floor {
    pub fn new(side: u32, dimensions: u32) -> Self {
        Self { side, dimensions, straight: 0.8, holes: None, cost: |_| 1.0 }
    }

    pub fn is_hole(self, cell: u32) -> bool {
        cell > 0 && self.holes.is_some_and(|seed| is_drawn(cell, 10, seed))
    }

    pub fn model(self) -> Model {
        self.paying(|from, _| (self.cost)(from))
    }

    /// The model in which the amount of a step is what `pay` says of its two cells.
    pub fn paying(self, pay: impl Fn(u32, u32) -> f64) -> Model {
        let pay = &pay;
        let (goal, ways) = (self.side.pow(self.dimensions) - 1, 2 * self.dimensions);
        let slide = move |cell: u32, way: u32| {
            let stride = self.side.pow(way / 2);
            match (way % 2, cell / stride % self.side) {
                (0, 1..) => cell - stride,
                (1, along) if along + 1 < self.side => cell + stride,
                _ => cell,
            }
        };
        let outcomes = |&cell: &u32, &chosen: &u32| {
            (0..ways).filter(move |&way| way != chosen ^ 1).map(move |way| {
                let aside = (1.0 - self.straight) / f64::from(ways - 2);
                (
                    if way == chosen { self.straight } else { aside },
                    slide(cell, way),
                    pay(cell, slide(cell, way)),
                )
            })
        };
        let actions = |&cell: &u32| 0..if self.is_hole(cell) { 0 } else { ways };
        Process::new([0], actions, outcomes, |&cell| cell == goal, usize::MAX).expect("a model")
    }
}

/// Stakes from 1 on a fair coin, until the purse is empty or holds `goal`.
pub fn fair_gambler(goal: u32) -> Model {
    let outcomes =
        |&purse: &u32, &stake: &u32| [(0.5, purse + stake, 1.0), (0.5, purse - stake, 1.0)];
    let stakes = |&purse: &u32| 1..=purse.min(goal - purse);
    Process::new([goal / 3], stakes, outcomes, |&purse| purse == goal, usize::MAX).expect("a model")
}

/// Three actions a state, each with a cost of 1 to 9 and three successors. One state in 100 is a goal.
pub fn random_process(states: u32) -> Model {
    let outcomes = |&state: &u32, &action: &u32| {
        let mut random = Random(u64::from(state) << 8 | u64::from(action));
        let cost = f64::from(random.between(1, 9));
        [(); 3].map(|()| (1.0 / 3.0, random.between(0, states - 1), cost))
    };
    Process::new([0], |_| 0..3, outcomes, |state| state % 100 == 99, usize::MAX).expect("a model")
}

/// A full queue, to be emptied. Slow service costs 1 and drifts up; quick costs 3 and drifts down.
pub fn queue(most: u32) -> Model {
    let outcomes = |&waiting: &u32, &service: &u32| {
        let (leaves, cost) = [(0.4, 1.0), (0.7, 3.0)][service as usize];
        [(leaves, waiting - 1, cost), (1.0 - leaves, most.min(waiting + 1), cost)]
    };
    Process::new([most], |_| 0..2, outcomes, |&waiting| waiting == 0, usize::MAX).expect("a model")
}

/// RiverSwim. Action 0 drifts left for sure, and pays a little at 0. Action 1 swims right, and pays at the end.
pub fn river_swim(last: u32) -> Model {
    let outcomes = |&at: &u32, &action: &u32| match action {
        0 => vec![(1.0, at.saturating_sub(1), if at == 0 { 0.005 } else { 0.0 })],
        _ => vec![
            (0.35, last.min(at + 1), f64::from(at == last)),
            (0.6, at, 0.0),
            (0.05, at.saturating_sub(1), 0.0),
        ],
    };
    Process::new([0], |_| 0..2, outcomes, |_| false, usize::MAX).expect("a model")
}

/// Each side's pieces, the side to move, and the roll once it is thrown.
pub type Ur<const PIECES: usize> = ([[u8; PIECES]; 2], usize, Option<u8>);

/// The Royal Game of Ur with so many pieces each. A move is its probability.
pub fn ur<const PIECES: usize>() -> Game<Ur<PIECES>, f64> {
    let moves = |&(pieces, side, roll): &Ur<PIECES>| -> Vec<(f64, Ur<PIECES>)> {
        let Some(roll) = roll else {
            let rolls =
                (0..).zip([1.0, 4.0, 6.0, 4.0, 1.0]).filter(|_| !pieces.contains(&[15; PIECES]));
            return rolls
                .map(|(roll, weight)| (weight / 16.0, (pieces, side, Some(roll))))
                .collect();
        };
        let advance = |piece: usize| {
            let (mut next, to) = (pieces, pieces[side][piece] + roll);
            let is_blocked =
                to < 15 && pieces[side].contains(&to) || to == 8 && pieces[1 - side].contains(&8);
            next[side][piece] = to;
            next[1 - side] =
                next[1 - side].map(|at| if at == to && (5..=12).contains(&to) { 0 } else { at });
            next.iter_mut().for_each(|pair| pair.sort_unstable());
            (roll > 0 && to <= 15 && !is_blocked).then_some((
                1.0,
                (next, if [4, 8, 14].contains(&to) { side } else { 1 - side }, None),
            ))
        };
        let moves: Vec<_> = (0..PIECES).filter_map(advance).collect();
        if moves.is_empty() { vec![(1.0, (pieces, 1 - side, None))] } else { moves }
    };
    let start = ([[0; PIECES]; 2], 0, None);
    Game::from_fn(start, moves, |ur| ur.0[0] == [15; PIECES], usize::MAX).expect("a game")
}

pub fn ur_turn<const PIECES: usize>(ur: &Ur<PIECES>) -> Turn {
    ur.2.map_or(Turn::Chance, |_| [Turn::Player, Turn::Opponent][ur.1])
}
