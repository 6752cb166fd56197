//! Fair games of any size, whose rewards cancel. They are shared by the tests and the benchmark.

use ladderwalk::game::{Game, PlayError, Turn};

use super::models::{Floor, Model, Random};

/// A move is its probability and its reward. A state's turn is its second part.
pub struct Fair {
    pub game: Game<(u32, Turn), (f64, f64)>,
    pub discount: f64,
}

const END: (u32, Turn) = (u32::MAX, Turn::Player);

impl Fair {
    fn new(
        start: (u32, Turn),
        discount: f64,
        moves: impl Fn(u32, Turn) -> Vec<(f64, f64, (u32, Turn))>,
    ) -> Self {
        let moves = |&state: &(u32, Turn)| {
            let listed = if state == END { Vec::new() } else { moves(state.0, state.1) };
            listed.into_iter().map(|(chance, reward, next)| ((chance, reward), next))
        };
        let game = Game::from_fn(start, moves, |&state| state == END, usize::MAX).expect("a game");
        Self { game, discount }
    }

    /// The value of the start, with each reward changed by `pay`.
    pub fn solve(&self, pay: fn(f64) -> f64) -> Result<f64, PlayError> {
        let play = self.game.play(|state| state.1, |edge| edge.weight().0)?;
        let best = play.most_reward(|edge| pay(edge.weight().1), |_| self.discount)?;
        Ok(best.value(self.game.start()).expect("a value"))
    }
}

/// From s, one face of a die pays the odds against it and leads to s + 1. The others cost 1, and lead to s² + 7.
pub fn die(states: u32, faces: u32) -> Fair {
    let (chance, odds) = (f64::from(faces).recip(), f64::from(faces - 1));
    Fair::new((0, Turn::Chance), 0.95, |state, turn| {
        let far = ((u64::from(state).pow(2) + 7) % u64::from(states)) as u32;
        let mut moves = vec![(chance, -1.0, (far, turn)); faces as usize];
        moves[0] = (chance, odds, ((state + 1) % states, turn));
        moves
    })
}

/// Two players take turns to move one token over a random board. Whoever moves it home wins, and a coin says who starts.
pub fn race(squares: u32) -> Fair {
    let toss = 2 * squares;
    Fair::new((toss, Turn::Chance), 1.0, |state, turn| {
        if state == toss {
            return vec![(0.5, 0.0, (0, turn)), (0.5, 0.0, (1, turn))];
        }
        let (square, mover) = (state / 2, state % 2);
        let roll = |roll: u32| match square + roll {
            landed if landed >= squares => (0.25, 1.0 - 2.0 * f64::from(mover), END),
            landed => {
                let mut random = Random(landed.into());
                let rest = if random.one_in(5) { random.between(0, squares - 1) } else { landed };
                (0.25, 0.0, (2 * rest + 1 - mover, turn))
            }
        };
        (1..=4).map(roll).collect()
    })
}

/// Wait for nothing, or pay 1 and get it back on the way to a random state. From one state in `exits`, that may be the end.
pub fn refund(states: u32, exits: usize) -> Fair {
    Fair::new((0, Turn::Player), 1.0, |state, turn| {
        let mut random = Random(state.into());
        let next = |next: u32| (next % states, Turn::Player);
        if turn == Turn::Player {
            return vec![(1.0, 0.0, (state, turn)), (1.0, -1.0, (state, Turn::Chance))];
        }
        let last = if random.one_in(exits) { END } else { next(random.between(0, states)) };
        [next(state + 1), next(random.between(0, states)), last]
            .map(|to| (1.0 / 3.0, 1.0, to))
            .to_vec()
    })
}

/// A random walk from the middle of a square with an odd side. Leaving on the left pays −1, and on the right +1.
pub fn walk(side: u32) -> Fair {
    Fair::new((side * side / 2, Turn::Chance), 1.0, |cell, turn| {
        let (x, y) = (cell % side, cell / side);
        let step = |is_inside: bool, next: u32, reward| match is_inside {
            true => (0.25, 0.0, (next, turn)),
            false => (0.25, reward, END),
        };
        vec![
            step(x > 0, cell.wrapping_sub(1), -1.0),
            step(x + 1 < side, cell + 1, 1.0),
            step(y > 0, cell.wrapping_sub(side), 0.0),
            step(y + 1 < side, cell + side, 0.0),
        ]
    })
}

/// A coin leads to the next state or to a random one, with no discount. Only the last state is an end, so play lasts
/// about as many moves as there are states. Heads pays 1 and tails costs 1; or with a `height`, each pays the change in that.
pub fn long(states: u32, height: Option<fn(u32) -> f64>) -> Fair {
    Fair::new((0, Turn::Chance), 1.0, |state, turn| {
        let far = Random(state.into()).between(0, states - 1);
        let toss = |(next, bet)| {
            let reward = height.map_or(bet, |height| height(next) - height(state));
            (0.5, reward, if next == states - 1 { END } else { (next, turn) })
        };
        [(state + 1, 1.0), (far, -1.0)].map(toss).to_vec()
    })
}

/// The games that are worth 0, each with about so many states.
pub fn each(states: u32) -> [(&'static str, Fair); 7] {
    [
        ("A fair coin", die(states, 2)),
        ("A die that pays 5 to 1", die(states, 6)),
        ("A fair coin with no discount and one end", long(states, None)),
        ("A symmetric race", race(states / 2)),
        ("Wait, or pay and get it back", refund(states, 1)),
        ("The same, with few ways out", refund(states, 50.min(states as usize / 3))),
        ("A random walk between −1 and +1", walk(states.isqrt() | 1)),
    ]
}

/// A slippery floor on which a step pays the change in x + y.
pub fn shaped_floor(side: u32) -> Model {
    let height = |cell: u32| f64::from(cell % side + cell / side);
    Floor::new(side, 2).paying(|from, to| height(to) - height(from))
}
