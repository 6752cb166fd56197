//! Large games. A value that is "computed" comes from a separate model, not a publication.

use ladderwalk::game::{CompileError, Game, Outcome, PlayError, Rules, Step, Turn};
use ladderwalk::petgraph::graph::EdgeReference;
use ladderwalk::petgraph::visit::EdgeRef;

use crate::common::Random;
use crate::models::{is_drawn, random_process, ur, ur_turn};

#[path = "../game/checks.rs"]
mod checks;
#[path = "../game/fairness.rs"]
mod fairness;
#[path = "../../examples/games/in_a_row.rs"]
#[allow(dead_code, reason = "tic-tac-toe needs no optimised build")]
mod in_a_row;
#[path = "../../examples/games/pig.rs"]
mod pig;
use checks::{check, floors_with_free_cells, floors_with_holes, least_cost};
use in_a_row::InARow;
use pig::Pig;

/// 0.5306 in Neller and Presser, "Optimal play of the dice game Pig", 2004. The other digits are computed.
#[test]
#[ignore = "needs an optimised build"]
fn pig_for_two() {
    let game = pig::game(2, 100).unwrap();
    let best = game.play(Pig::turn, |_| 1.0 / 6.0).unwrap().win_chance().unwrap();
    assert!((best.value(game.start()).unwrap() - 0.530_592_725_274).abs() < 1e-9);
}

/// 0.51857291 is published; the other digits are computed.
#[test]
#[ignore = "needs an optimised build"]
fn the_royal_game_of_ur_with_two_pieces() {
    let (game, turn) = (ur::<2>(), ur_turn);
    let play = game.play(turn, |edge| *edge.weight()).unwrap();
    let best = check(&game, &play, turn, None);
    let value = best.value(game.start()).unwrap();
    assert!((value - 0.518_572_907_496).abs() < 1e-9);
    let followed = play.stats(|node| best.choice(node), |_| 0.0).unwrap();
    assert!((followed.finish_probability_from(game.start()).unwrap() - value).abs() < 1e-9);
    let rolls =
        |edge: EdgeReference<f64>| f64::from(turn(&game.graph()[edge.source()]) == Turn::Chance);
    let lengths = play.stats(|node| best.choice(node), rolls).unwrap().distribution().unwrap();
    assert_eq!((lengths.median(), lengths.quantile(0.9)), (Some(39), Some(51)));
}

/// John Tromp's counts.
#[test]
#[ignore = "needs an optimised build"]
fn connect_four_on_five_by_four() {
    let (game, solved) =
        InARow { width: 5, height: 4, length: 4, has_gravity: true }.solve([0, 0]).unwrap();
    assert_eq!(
        (game.graph().node_count(), solved.outcome(game.start())),
        (3_945_711, Some(Outcome::Draw))
    );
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
    // That holds every value to its best move's. No step is free, so the start's is above zero.
    assert!(least_cost(&model) > Some(0.0));
    let play = checks::play(&model);
    let reward = |e: EdgeReference<Step>| e.weight().amount() - 2.0;
    let endless = play.most_reward(reward, |_| 1.0);
    assert!(matches!(endless, Err(PlayError::Unbounded { .. })), "{:?}", endless.err());
    let (graph, best) = (model.game().graph(), play.most_reward(reward, |_| 0.999).unwrap());
    for node in graph.node_indices().filter(|&node| best.choice(node).is_some()) {
        let worths = graph.edges(node).map(|e| reward(e) + 0.999 * best.value(e.target()).unwrap());
        assert!((worths.fold(f64::MIN, f64::max) - best.value(node).unwrap()).abs() < 1e-5);
    }

    let game = tangle_with_passes(30_000);
    let turn = |&state: &u32| {
        [Turn::Player, Turn::Opponent, Turn::Chance, Turn::Chance][state as usize % 4]
    };
    let best = check(&game, &game.play(turn, |_| 1.0 / 3.0).unwrap(), turn, None);
    assert!(game.graph().node_count() > 100_000 && best.value(game.start()) > Some(0.0));
}

#[test]
#[ignore = "needs an optimised build"]
fn moves_that_never_end_are_refused() {
    struct Endless;

    impl Rules for Endless {
        type State = ();
        type Move = ();

        fn start(&self) {}

        fn moves(&self, (): &()) -> impl Iterator<Item = ((), ())> {
            std::iter::repeat(((), ()))
        }

        fn is_goal(&self, (): &()) -> bool {
            false
        }
    }
    let refusal = Game::compile(&Endless, 10).unwrap_err();
    assert!(matches!(refusal, CompileError::TooManyMoves { limit: 120_000_000, .. }));
}

#[test]
#[ignore = "needs an optimised build"]
fn large_games_whose_rewards_cancel_are_solved() {
    for states in [2400, 5000, 20_000, 100_000] {
        fairness::fair_games_are_worth_nothing(states);
        fairness::long_play_pays_the_height_that_it_gains(states);
    }
    fairness::a_move_that_is_never_made_loosens_nothing(20_000);
    for side in [40, 100] {
        fairness::shaping_changes_no_choice(side);
        fairness::wandering_has_no_limit(side);
    }
}
