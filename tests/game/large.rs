//! Ordinary models that are too large or too full of ties for one method alone.

use std::ops::ControlFlow;

use ladderwalk::game::{BestPlay, Game, Play, PlayError, Turn};
use ladderwalk::petgraph::graph::EdgeReference;
use ladderwalk::petgraph::visit::EdgeRef;

use crate::common::Random;
use crate::models::{Floor, Model, fair_gambler, is_drawn, queue, random_process};

#[track_caller]
fn assert_near(found: Option<f64>, expected: f64) {
    assert!(
        (found.unwrap() - expected).abs() <= 2e-9 * expected.abs(),
        "{found:?}, not {expected}"
    );
}

/// Holds each value to its best move's, and to what following the choices achieves. Without costs
/// the values are chances of a win.
fn check<S, M>(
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

fn whose(node: &(u32, Option<u32>)) -> Turn {
    node.1.map_or(Turn::Player, |_| Turn::Chance)
}

fn least_cost(model: &Model) -> Option<f64> {
    check(model.game(), &model.play().unwrap(), whose, Some(|e| e.weight().amount()))
        .value(model.game().start())
}

fn win_chance(model: &Model) -> Option<f64> {
    check(model.game(), &model.play().unwrap(), whose, None).value(model.game().start())
}

fn floors_with_holes(side: u32, draws: u64) {
    for (seed, straight) in (0..draws).flat_map(|seed| [(seed, 0.8), (seed, 1.0 / 3.0)]) {
        assert!(
            win_chance(&Floor { holes: Some(seed), straight, ..Floor::new(side, 2) }.model())
                .is_some()
        );
    }
}

fn floors_with_free_cells(side: u32, dimensions: u32) {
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

#[test]
fn small_floors_are_solved_with_holes_and_with_free_cells() {
    floors_with_holes(15, 8);
    floors_with_free_cells(20, 2);
}

#[test]
#[ignore = "needs an optimised build"]
fn large_floors_are_solved_with_holes_and_with_free_cells() {
    floors_with_holes(15, 200);
    floors_with_holes(40, 20);
    floors_with_holes(100, 2);
    floors_with_free_cells(100, 2);
    floors_with_free_cells(20, 3);
}

#[test]
fn a_fair_gambler_wins_in_proportion_to_the_purse() {
    let model = fair_gambler(300);
    let best = check(model.game(), &model.play().unwrap(), whose, None);
    (1..300).for_each(|purse| assert_near(model.value(&best, &purse), f64::from(purse) / 300.0));
}

#[test]
fn a_queue_is_solved_though_slow_service_would_take_for_ever() {
    // Quick service takes 2.5 steps for each who waits, and gains a little at the limit.
    let cost = least_cost(&queue(8000)).unwrap();
    assert!((59_900.0..60_000.0).contains(&cost), "{cost}");
}

/// A game whose moves lead anywhere. Of four states in a row, the first is the player's, the second the
/// opponent's, and the rest are of chance. In half of those groups the sides may pass to each other.
fn tangle_with_passes(groups: u32) -> Game<u32, ()> {
    let moves = |&state: &u32| {
        let mut random = Random(state.into());
        let mut anywhere =
            |low, high| ((), 4 * random.between(0, groups - 1) + random.between(low, high));
        match state % 4 {
            _ if state % 100 == 7 => Vec::new(),
            0 | 1 if is_drawn(state / 4, 2, 0) => vec![((), state ^ 1), anywhere(2, 3)],
            0 | 1 => vec![anywhere(2, 3), anywhere(2, 3)],
            _ => vec![anywhere(0, 3), anywhere(0, 3), anywhere(0, 3)],
        }
    };
    Game::from_fn(2, moves, |state| state % 100 == 6, usize::MAX).unwrap()
}

#[test]
#[ignore = "needs an optimised build"]
fn games_too_tangled_to_eliminate_are_solved() {
    let model = random_process(100_000);
    assert!(least_cost(&model).is_some());
    let play = model.play().unwrap();
    let endless = play.most_reward(|e| e.weight().amount() - 1.0, |_| 1.0);
    assert!(matches!(endless, Err(PlayError::Unbounded { .. })), "{:?}", endless.err());
    assert!(
        play.most_reward(|e| e.weight().amount() - 1.0, |e| e.weight().discount(0.999)).is_ok()
    );

    let game = tangle_with_passes(30_000);
    let turn = |&state: &u32| {
        [Turn::Player, Turn::Opponent, Turn::Chance, Turn::Chance][state as usize % 4]
    };
    let best = check(&game, &game.play(turn, |_| 1.0 / 3.0).unwrap(), turn, None);
    assert!(game.graph().node_count() > 100_000 && best.value(game.start()) > Some(0.0));
}

#[test]
fn fewer_digits_are_right_as_far_as_they_go() {
    let model = Floor::new(30, 2).model();
    let solve =
        |accuracy| model.play().unwrap().accuracy(accuracy).least_cost(|e| e.weight().amount());
    let exact = solve(1e-12).unwrap();
    for accuracy in [1.0, 1e-2, 1e-6] {
        let rough = solve(accuracy).unwrap();
        for (rough, exact) in model
            .game()
            .graph()
            .node_indices()
            .filter_map(|node| rough.value(node).zip(exact.value(node)))
        {
            assert!((rough - exact).abs() <= accuracy * exact);
        }
    }
    for bad in [0.0, -1.0, 1e-20, 2.0, f64::NAN] {
        assert!(matches!(solve(bad), Err(PlayError::InvalidAccuracy { .. })));
    }
}

#[test]
fn a_solve_reports_rising_shares_and_stops_when_told() {
    let model = Floor::new(90, 2).model();
    let solve = |limit: usize| {
        let mut shares = Vec::new();
        let solved = model
            .play()
            .unwrap()
            .progress(|share| {
                shares.push(share);
                if shares.len() < limit {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            })
            .least_cost(|e| e.weight().amount());
        (solved.err(), shares)
    };
    let (error, shares) = solve(usize::MAX);
    assert!(error.is_none() && shares.is_sorted() && shares.len() > 3, "{shares:?}");
    assert_eq!((shares[0], shares[shares.len() - 1]), (0.0, 1.0));
    assert_eq!(solve(2), (Some(PlayError::Cancelled), shares[..2].to_vec()));
}
