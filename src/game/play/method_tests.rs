//! The two methods against each other, on games too large for exact fractions in which the sides can
//! pass for nothing. Cycles of passes hold on to any value, which is hard on both methods.

use std::ops::ControlFlow;

use petgraph::graph::EdgeReference;
use petgraph::visit::EdgeRef;
use quickcheck::{Arbitrary, Gen};

use crate::game::solver::Method;
use crate::game::{Game, Turn};
use crate::property::check;

const WON: usize = 6;
const LOST: usize = 7;
/// The reports of progress that a solve may make. Each stands for a fixed amount of work, and there
/// are too few for iteration to give up and hand over to elimination.
const MAX_REPORTS: usize = 12;

/// By state, its moves. Of four states in a row, the first is the player's, the second the opponent's,
/// and the rest are of chance. A move's label is its cost, or `None` for a pass.
#[derive(Clone, Debug)]
struct Passing(Vec<Vec<(Option<f64>, usize)>>);

impl Arbitrary for Passing {
    fn arbitrary(generator: &mut Gen) -> Self {
        let mut below = |bound| *generator.choose(&Vec::from_iter(0..bound)).unwrap();
        let (groups, kind) = ([12, 40][below(2)], below(3));
        let mut moves = |state: usize| {
            let passes = match kind {
                _ if state % 4 >= 2 => vec![],
                0 => vec![state ^ 1],
                1 => vec![4 * below(groups) + below(2)],
                _ => [1, groups - 1].map(|on| 4 * ((state / 4 + on) % groups) + below(2)).to_vec(),
            };
            let (count, first) = if passes.is_empty() { (3, 0) } else { (1, 2) };
            let mut paid =
                |_| (Some(below(10) as f64), 4 * below(groups) + first + below(4 - first));
            (0..count).map(&mut paid).chain(passes.into_iter().map(|next| (None, next))).collect()
        };
        Self(
            (0..4 * groups)
                .map(|state| if state % 20 == LOST { vec![] } else { moves(state) })
                .collect(),
        )
    }
}

fn methods_agree(Passing(moves): Passing) {
    let game =
        Game::from_fn(2, |&state| moves[state].clone(), |state| state % 20 == WON, 1000).unwrap();
    let turn =
        |&state: &usize| [Turn::Player, Turn::Opponent, Turn::Chance, Turn::Chance][state % 4];
    let cost = |edge: EdgeReference<Option<f64>>| edge.weight().unwrap_or(0.0);
    let mixed = |edge: EdgeReference<Option<f64>>| edge.weight().map_or(0.0, |cost| cost - 4.5);
    let discount = |edge: EdgeReference<Option<f64>>| edge.weight().map_or(1.0, |_| 0.9);
    let score = |edge: EdgeReference<Option<f64>>| {
        let next = game.graph()[edge.target()] % 20;
        f64::from(next == WON) - f64::from(next == LOST)
    };
    for objective in 0..4 {
        let [eliminated, iterated] = [Method::Elimination, Method::Iteration].map(|method| {
            let mut reports = 0;
            let mut play = game.play(turn, |_| 1.0 / 3.0).unwrap().progress(move |_| {
                reports += 1;
                if reports > MAX_REPORTS {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            });
            play.method = method;
            let best = match objective {
                0 => play.win_chance(),
                1 => play.least_cost(cost),
                2 => play.most_reward(score, |_| 1.0),
                _ => play.most_reward(mixed, discount),
            };
            best.unwrap_or_else(|error| panic!("{method:?}, objective {objective}: {error}")).values
        });
        let sizes = eliminated.iter().map(|value| value.abs());
        let least_size = if objective < 2 { 0.0 } else { sizes.fold(0.0, f64::max) };
        for (a, b) in eliminated.into_iter().zip(iterated) {
            assert!(a == b || (a - b).abs() <= 1e-9 * a.abs().max(least_size), "{a}, not {b}");
        }
    }
}

#[test]
fn both_methods_get_out_of_cycles_of_passes_and_agree() {
    check(100, methods_agree as fn(_));
}

/// In these games unequal bounds go round a cycle until the sweeps are damped.
#[test]
fn oscillating_bounds_converge() {
    for seed in [3315, 8394, 11509] {
        methods_agree(Passing::arbitrary(&mut Gen::from_size_and_seed(40, seed)));
    }
}
