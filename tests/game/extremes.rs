//! Games whose answers hang on very small or very large numbers.

use ladderwalk::board::{Board, Throw};
use ladderwalk::game::{Game, PlayError, Process, Turn};
use ladderwalk::petgraph::graph::EdgeReference;
use ladderwalk::petgraph::visit::EdgeRef;

use crate::checks::assert_near;
use crate::models::river_swim;

/// In each room, toss a coin for the game or walk on. Past the last, so many heads in a row earn a
/// chance of 0.9, and a tail leads back to the first room.
fn long_shot(rooms: i32, heads: i32) {
    let (won, lost) = (-1, -2);
    let actions = |&at: &i32| {
        (0..[0, 1, 2][usize::from(at >= 0) + usize::from((0..rooms).contains(&at))]).rev()
    };
    let outcomes = |&at: &i32, &tosses: &i32| match at {
        _ if tosses == 1 => vec![(0.5, won, 0.0), (0.5, lost, 0.0)],
        _ if at < rooms => vec![(1.0, at + 1, 0.0)],
        _ if at < rooms + heads => vec![(0.5, at + 1, 0.0), (0.5, 0, 0.0)],
        _ => vec![(0.9, won, 0.0), (0.1, lost, 0.0)],
    };
    let process = Process::new([0], actions, outcomes, |&at| at == won, 10_000).unwrap();
    let policy = process.win_chance().unwrap();
    assert_near(policy.value(&0), 0.9);
    assert!((0..rooms).all(|room| policy.action(&room) == Some(&0)));
}

#[test]
fn a_long_shot_that_can_be_tried_for_ever_is_taken() {
    for heads in [1, 30, 46, 47, 60, 100, 120, 250, 1400] {
        long_shot(2, heads);
    }
    long_shot(1500, 47);
}

#[test]
fn probabilities_must_add_up_to_one_within_rounding() {
    let win_chances = |chances: &[f64]| {
        let moves = |&at: &usize| {
            (1..).zip(chances).filter(move |_| at == 0).map(|(next, &chance)| (chance, next))
        };
        let game = Game::from_fn(0, moves, |&at| at == 1, 9).unwrap();
        let best = game.play(|_| Turn::Chance, |e| *e.weight()).and_then(|play| play.win_chance());
        let stats = game.stats(|e| *e.weight());
        [
            best.map(|best| best.value(game.start()).unwrap()),
            stats.map(|stats| stats.finish_probability()),
        ]
    };
    for typo in win_chances(&[0.5, 0.05]) {
        assert!(matches!(typo, Err(PlayError::MissingProbability { node: 0, .. })));
    }
    for chances in [
        &[0.8, 0.1, 0.1].map(|chance: f32| f64::from(chance))[..],
        &[0.166_667; 6],
        &[0.8, 0.2, 1.0 - 0.8 - 0.2],
    ] {
        let scaled = chances[0] / chances.iter().sum::<f64>();
        win_chances(chances).into_iter().for_each(|found| assert_near(found.ok(), scaled));
    }
}

#[test]
fn a_wasted_throw_costs_what_the_closure_says_of_it() {
    for board in [
        Board::builder(10).again(6),
        Board::builder(3).again(6),
        Board::builder(20).enter([6]).again(6),
    ] {
        let board = board.build().unwrap();
        let (game, mean) =
            (board.compile().unwrap(), board.stats().unwrap().length().mean().unwrap());
        let play = game.play(|_| Turn::Chance, |e| e.weight().probability()).unwrap();
        let turns = |e: EdgeReference<Throw>| f64::from(e.weight().turns());
        assert_near(play.least_cost(turns).unwrap().value(game.start()), mean);
        assert_near(play.stats(|_| None, turns).unwrap().mean(), mean);
        let by_id = play.least_cost(|e| e.id().index() as f64);
        assert!(matches!(by_id, Err(PlayError::WastedThrow { .. })));
    }
}

#[test]
fn a_move_that_costs_the_most_that_a_float_holds_is_passed_over() {
    for may_fail in [0.0, 0.5] {
        let outcomes = |_: &u8, &cost: &bool| {
            [(1.0 - may_fail, 1, 1.0), (may_fail, 0, 1.0)]
                .map(|(p, to, _)| (p, to, if cost { f64::MAX } else { 1.0 }))
        };
        let process = Process::new([0], |_| [true, false], outcomes, |&at| at == 1, 9).unwrap();
        assert_near(process.least_cost().unwrap().value(&0), 1.0 / (1.0 - may_fail));
    }
    let far =
        Process::new([0], |_| [()], |&at, _| [(1.0, at + 1, f64::MAX)], |&at| at == 2, 9).unwrap();
    assert_eq!(far.least_cost().err(), Some(PlayError::MeanTooLarge));
}

#[test]
fn changes_in_height_that_never_end_have_no_limit() {
    let heights = [2.0, 2.0, 2.0, 4.0, 0.0, 2.0];
    let tosses = [
        [[5, 1], [3, 0]],
        [[0, 2], [2, 1]],
        [[3, 3], [0, 4]],
        [[0, 4], [3, 1]],
        [[3, 5], [0, 2]],
        [[0, 0], [3, 5]],
    ];
    let outcomes = |&at: &usize, &action: &usize| {
        tosses[at][action].map(|to: usize| (0.5, to, heights[to] - heights[at]))
    };
    let process = Process::new([0], |_| 0..2, outcomes, |_| false, 9).unwrap();
    assert!(matches!(process.most_reward(1.0), Err(PlayError::Unbounded { .. })));
}

#[test]
fn the_shortest_game_is_not_rounded() {
    let game = Game::from_fn(0, |_| [((), 1)], |&at| at == 1, 2).unwrap();
    let play = game.play(|_| Turn::Chance, |_| 1.0).unwrap();
    assert_eq!(
        [0.75, 2.0].map(|cost| play.stats(|_| None, |_| cost).unwrap().min()),
        [None, Some(2)]
    );
}

#[test]
fn a_lost_game_too_long_to_measure_is_an_error_and_not_endless() {
    // Once the game is lost, it takes 1,100 heads in a row to end it.
    let moves = |&at: &i32| match at {
        0 => vec![((), -1), ((), 1)],
        1..=1100 => vec![((), at + 1), ((), 1)],
        _ => vec![],
    };
    let game = Game::from_fn(0, moves, |&at| at == -1, 2000).unwrap();
    assert_eq!(game.stats(|_| 0.5).err(), Some(PlayError::MeanTooLarge));
}

#[test]
fn a_swimmer_far_from_the_source_turns_back_unless_the_discount_is_slight() {
    let river = river_swim(2500);
    let (impatient, patient) =
        (river.most_reward(0.99).unwrap(), river.most_reward(0.99999).unwrap());
    assert_near(impatient.value(&100), 0.5 * 0.99_f64.powi(100));
    assert_eq!(
        [impatient.action(&100), impatient.action(&2400), patient.action(&0)],
        [Some(&0), Some(&1), Some(&1)]
    );
}
