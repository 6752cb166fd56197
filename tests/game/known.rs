//! Games with known values. Those marked "computed" come from a separate model, not a publication.

use std::hash::Hash;

use ladderwalk::game::{Game, Outcome, PlayError, Turn};
use ladderwalk::petgraph::graph::{EdgeIndex, EdgeReference};
use ladderwalk::petgraph::visit::EdgeRef;

#[path = "../../examples/games/in_a_row.rs"]
mod in_a_row;
#[path = "../../examples/games/pig.rs"]
mod pig;

use in_a_row::TIC_TAC_TOE;
use pig::{Move, Pig};

#[track_caller]
fn assert_near(found: Option<f64>, expected: f64) {
    assert!((found.unwrap() - expected).abs() < 1e-9, "{found:?}, not {expected}");
}

/// The chance of a win from each of `states`, which following the choices must achieve. A move is
/// its probability.
fn win_chances<S: Clone + Eq + Hash>(
    game: &Game<S, f64>,
    turn: impl Fn(&S) -> Turn,
    states: &[S],
) -> Vec<f64> {
    let play = game.play(turn, |edge| *edge.weight()).unwrap();
    let best = play.win_chance().unwrap();
    let followed = play.stats(|node| best.choice(node), |_| 0.0).unwrap();
    let nodes = states.iter().map(|state| game.node(state).unwrap());
    nodes
        .inspect(|&node| {
            assert_near(followed.finish_probability_from(node), best.value(node).unwrap())
        })
        .filter_map(|node| best.value(node))
        .collect()
}

/// Computed.
#[test]
fn pig_alone() {
    let game = pig::game(1, 100).unwrap();
    let (graph, play) = (game.graph(), game.play(Pig::turn, |_| 1.0 / 6.0).unwrap());
    let ends_turn = |e: EdgeReference<Move>| {
        f64::from(*e.weight() != Move::Roll && graph[e.target()].at_risk == 0)
    };
    assert_near(play.least_cost(ends_turn).unwrap().value(game.start()), 12.545_232_351_955);
    let at_twenty =
        |node| graph.edges(node).nth(usize::from(graph[node].at_risk >= 20)).map(|edge| edge.id());
    let stats = play.stats(at_twenty, ends_turn).unwrap();
    assert_near(stats.mean(), 12.636_769_490_454);
    assert_eq!(
        (stats.min(), stats.distribution().unwrap().probabilities()[4] == 0.0),
        (Some(4), false)
    );
}

/// Sutton and Barto's example 4.3; the value from 99 is computed. Staking 0 keeps the value.
#[test]
fn the_gambler() {
    let moves = |&(purse, stake): &(u32, Option<u32>)| match stake {
        _ if purse % 100 == 0 => Vec::new(),
        None => (0..=purse.min(100 - purse)).map(|stake| (1.0, (purse, Some(stake)))).collect(),
        Some(stake) => vec![(0.25, (purse + stake, None)), (0.75, (purse - stake, None))],
    };
    let game = Game::from_fn((50, None), moves, |state| state.0 == 100, 10_000).unwrap();
    let turn = |state: &(u32, Option<u32>)| state.1.map_or(Turn::Player, |_| Turn::Chance);
    let found = win_chances(&game, turn, &[25, 50, 75, 99].map(|purse| (purse, None)));
    found
        .into_iter()
        .zip([0.0625, 0.25, 0.4375, 0.837_972_392_921])
        .for_each(|(found, expected)| assert_near(Some(found), expected));
}

#[test]
fn the_frozen_lake() {
    let moves = |&(cell, way): &(usize, Option<usize>)| {
        let slide = |way: usize| match way % 4 {
            0 if cell % 4 > 0 => cell - 1,
            1 if cell < 12 => cell + 4,
            2 if cell % 4 < 3 => cell + 1,
            3 if cell >= 4 => cell - 4,
            _ => cell,
        };
        match way {
            _ if b"SFFFFHFHFFFHHFFG"[cell] == b'H' => Vec::new(),
            None => (0..4).map(|way| (1.0, (cell, Some(way)))).collect(),
            Some(way) => (3..6).map(|turn| (1.0 / 3.0, (slide(way + turn), None))).collect(),
        }
    };
    let game = Game::from_fn((0, None), moves, |state| state.0 == 15, 100).unwrap();
    let found =
        win_chances(&game, |state| state.1.map_or(Turn::Player, |_| Turn::Chance), &[(0, None)]);
    assert_near(Some(found[0]), 14.0 / 17.0);
}

/// Haddad and Monmege's chain, on which value iteration stops far short. With `choices`, the middle
/// state first picks its chance of going down.
fn slow_chain(middle: i32, choices: &[f64]) -> Result<f64, PlayError> {
    let moves = |&(at, choice): &(i32, Option<usize>)| match choice {
        Some(choice) => {
            vec![(choices[choice], (at - 1, None)), (1.0 - choices[choice], (at + 1, None))]
        }
        None if at == middle => {
            (0..choices.len()).map(|choice| (1.0, (at, Some(choice)))).collect()
        }
        None if at % (2 * middle) == 0 => Vec::new(),
        None => vec![(0.5, (at + (at - middle).signum(), None)), (0.5, (middle, None))],
    };
    let game = Game::from_fn((middle, None), moves, |state| state.0 == 0, 2000).unwrap();
    let play = game.play(
        |&state| if state == (middle, None) { Turn::Player } else { Turn::Chance },
        |edge| *edge.weight(),
    )?;
    Ok(play.win_chance()?.value(game.start()).unwrap())
}

#[test]
#[ignore = "slow"]
fn a_slow_chain_gives_its_best_choice_however_seldom_that_matters() {
    for middle in [20, 100, 300, 900] {
        for choices in [&[0.7][..], &[0.7, 0.6], &[0.6, 0.7], &[0.699_999, 0.1, 0.7]] {
            assert_near(slow_chain(middle, choices).ok(), 0.7);
        }
    }
}

/// The 5,478 positions and the draw are published; the tally is computed.
#[test]
fn tic_tac_toe() {
    let (game, solved) = TIC_TAC_TOE.solve([0, 0]).unwrap();
    assert_eq!(
        (game.graph().node_count(), solved.outcome(game.start())),
        (5478, Some(Outcome::Draw))
    );
    let in_play = || game.graph().node_indices().filter(|&node| solved.choice(node).is_some());
    let tally = [Outcome::Win, Outcome::Loss, Outcome::Draw]
        .map(|outcome| in_play().filter(|&node| solved.outcome(node) == Some(outcome)).count());
    assert_eq!(tally, [2310, 1158, 1052]);
}

#[test]
fn bad_input_names_its_state_or_move() {
    let game = Game::from_fn(0, |&n| [((), (n + 1) % 3), ((), 2)], |&n| n == 2, 3).unwrap();
    let by_chance = |probability: f64| game.play(|_| Turn::Chance, move |_| probability).map(drop);
    for bad in [-0.1, f64::NAN] {
        assert!(matches!(by_chance(bad), Err(PlayError::InvalidProbability { edge: 0, .. })));
    }
    assert!(matches!(by_chance(0.6), Err(PlayError::ExcessProbability { node: 0, .. })));
    let play = game.play(|_| Turn::Player, |_| panic!("nothing is left to chance")).unwrap();
    for bad in [-1.0, f64::NAN, f64::INFINITY] {
        assert!(matches!(play.least_cost(|_| bad), Err(PlayError::InvalidCost { edge: 0, .. })));
    }
    assert!(matches!(
        play.stats(|_| Some(EdgeIndex::new(0)), |_| 1.0),
        Err(PlayError::InvalidChoice { node: 1, .. })
    ));
    assert!(matches!(
        game.minimax(|_| Turn::Chance, |_| false),
        Err(PlayError::Chance { node: 0, .. })
    ));
    let halves = play
        .stats(|node| game.graph().first_edge(node, ladderwalk::petgraph::Outgoing), |_| 0.5)
        .unwrap();
    assert!(
        halves.mean() == Some(1.0)
            && matches!(halves.distribution(), Err(PlayError::FractionalCost { .. }))
    );
}
