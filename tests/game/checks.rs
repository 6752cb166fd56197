//! The checks that hold best play to its own equations, where no value is known.

use ladderwalk::game::{BestPlay, Game, Play, Step, Turn};
use ladderwalk::petgraph::graph::EdgeReference;
use ladderwalk::petgraph::visit::EdgeRef;

use crate::models::{Floor, Model, is_drawn};

#[track_caller]
pub fn assert_near(found: Option<f64>, expected: f64) {
    assert!(
        (found.unwrap() - expected).abs() <= 2e-9 * expected.abs(),
        "{found:?}, not {expected}"
    );
}

/// Holds each value to its best move's, and to what following the choices achieves. Without costs
/// the values are chances of a win.
pub fn check<S, M>(
    game: &Game<S, M>,
    play: &Play<S, M>,
    turn: impl Fn(&S) -> Turn,
    cost: Option<fn(EdgeReference<M>) -> f64>,
) -> BestPlay {
    let best = cost.map_or_else(|| play.win_chance(), |cost| play.least_cost(cost)).unwrap();
    let followed = play.stats(|node| best.choice(node), cost.unwrap_or(|_| 0.0)).unwrap();
    for node in game.graph().node_indices() {
        let achieved = if cost.is_some() {
            followed.mean_from(node)
        } else {
            followed.finish_probability_from(node)
        };
        let Some(value) = best.value(node) else { continue };
        assert_near(achieved, value);
        let sign =
            if (turn(&game.graph()[node]) == Turn::Player) == cost.is_none() { 1.0 } else { -1.0 };
        for edge in game.graph().edges(node).filter(|_| best.choice(node).is_some()) {
            let worth = cost.map_or(0.0, |cost| cost(edge))
                + best.value(edge.target()).unwrap_or(f64::INFINITY);
            assert!(sign * (worth - value) <= 2e-9 * value, "{worth} is better than {value}");
        }
    }
    best
}

pub fn whose(node: &(u32, Option<u32>)) -> Turn {
    node.1.map_or(Turn::Player, |_| Turn::Chance)
}

/// A process as a game, so that every node can be checked.
pub fn play(model: &Model) -> Play<'_, (u32, Option<u32>), Step> {
    model.game().play(whose, |e| e.weight().probability()).unwrap()
}

pub fn least_cost(model: &Model) -> Option<f64> {
    check(model.game(), &play(model), whose, Some(|e| e.weight().amount()))
        .value(model.game().start())
}

fn win_chance(model: &Model) -> Option<f64> {
    check(model.game(), &play(model), whose, None).value(model.game().start())
}

pub fn floors_with_holes(side: u32, draws: u64) {
    for (seed, straight) in (0..draws).flat_map(|seed| [(seed, 0.8), (seed, 1.0 / 3.0)]) {
        assert!(
            win_chance(&Floor { holes: Some(seed), straight, ..Floor::new(side, 2) }.model())
                .is_some()
        );
    }
}

pub fn floors_with_free_cells(side: u32, dimensions: u32) {
    let floor = Floor::new(side, dimensions);
    let full = least_cost(&floor.model()).unwrap();
    let costs: [fn(u32) -> f64; 3] = [
        |cell| is_drawn(cell, 2, 1).into(),
        |cell| (cell % 20 >= 10).into(),
        |cell| (cell % 2).into(),
    ];
    for cost in costs {
        assert!(least_cost(&Floor { cost, ..floor }.model()).unwrap() < full);
    }
}
