//! The facts of `inspect`, against known puzzles and brute force.

use ladderwalk::Search;
use ladderwalk::game::Game;
use ladderwalk::petgraph::graph::NodeIndex;
use ladderwalk::petgraph::visit::{EdgeRef, NodeFiltered};

use crate::common::{Random, check};
use crate::puzzles::{hanoi, klotski, sokoban};

/// States, moves, traps, fewest moves, best solutions, most moves left, hardest, needed, fatal moves, stages.
fn facts<S, M>(game: &Game<S, M>) -> [u64; 10] {
    let (found, stages) = (game.inspect(), game.stages().to_string());
    let counts = [
        found.node_count(),
        found.edge_count(),
        found.traps().len(),
        found.moves_left(game.start()).unwrap(),
        found.best_solutions().unwrap() as usize,
        found.moves_left(found.hardest()[0]).unwrap(),
        found.hardest().len(),
        found.needed().len(),
        found.fatal_moves().len(),
        stages.matches(r" state\n").count() + stages.matches(r" states\n").count(),
    ];
    counts.map(|count| count as u64)
}

/// The figures come from a separate model. Public solvers of Klotski also count 25,955 states.
#[test]
fn known_puzzles_have_their_known_shapes() {
    assert_eq!(facts(&hanoi(8)), [6561, 19_680, 0, 255, 1, 255, 256, 0, 0, 1]);
    assert_eq!(
        facts(&klotski::game().unwrap()),
        [25_955, 83_896, 0, 116, 4_112_640_000, 126, 4, 0, 0, 1]
    );
    assert_eq!(
        sokoban::LEVELS.map(|level| facts(&sokoban::game(level).unwrap())),
        [
            [22, 48, 7, 3, 1, 7, 1, 2, 1, 2],
            [140, 345, 98, 5, 1, 12, 1, 4, 5, 5],
            [28_639, 74_026, 22_443, 11, 5, 39, 4, 0, 584, 14]
        ]
    );
}

pub fn random_game(random: &mut Random, states: u32) -> Game<u32, u32> {
    let reach = random.pick(&[2, 3, states]);
    let mut moves_of = |state: u32| {
        let count = random.pick(&[0, 1, 1, 2, 2, 2, 3, 3]) + u32::from(state == 0);
        Vec::from_iter((0..count).map(|made| {
            (made, random.between(state.saturating_sub(reach - 1), (state + reach).min(states)))
        }))
    };
    let moves = Vec::from_iter((0..=states).map(&mut moves_of));
    let goals = [states, random.between(0, 2 * states)];
    Game::from_fn(
        0,
        |&state| moves[state as usize].clone(),
        |state| goals.contains(state),
        usize::MAX,
    )
    .unwrap()
}

#[test]
fn every_fact_is_what_plain_searches_find() {
    fn property(mut random: Random) {
        let game = random_game(&mut random, 9);
        let (found, graph, start) = (game.inspect(), game.graph(), game.start());
        let left =
            |node| Search::hops(graph).path(node, game.goals()).unwrap().map(|path| path.cost());
        assert!(graph.node_indices().all(|node| found.moves_left(node) == left(node)));
        let (solution, ties) =
            (game.solve(), Search::hops(graph).ties(start, game.goals()).unwrap());
        assert_eq!(solution.as_ref().map(|path| game.steps(path).count()), left(start));
        assert_eq!(found.best_solutions(), Some(ties.map_or(0, |ties| ties.count().unwrap())));

        let is_needed = |&node: &NodeIndex| {
            let others = NodeFiltered::from_fn(graph, |other| other != node);
            node != start
                && left(node) > Some(0)
                && Search::hops(&others).path(start, game.goals()) == Ok(None)
        };
        let needed =
            solution.iter().flat_map(|path| path.nodes().iter().copied()).filter(is_needed);
        assert_eq!(found.needed(), Vec::from_iter(needed));
        let most = graph.node_indices().filter_map(left).max();
        assert_eq!(
            found.hardest(),
            Vec::from_iter(
                graph.node_indices().filter(|&node| most.is_some() && left(node) == most)
            )
        );
        let fatal = graph
            .edge_references()
            .filter(|e| left(e.source()).is_some() && left(e.target()).is_none());
        assert_eq!(found.fatal_moves(), Vec::from_iter(fatal.map(|e| e.id())));
    }
    check(3000, property as fn(_));
}

#[test]
fn the_summary_suits_a_game_that_is_won_lost_or_still_to_play() {
    let summary = |goal: u8| {
        Game::from_fn(0, |&n| [((), 2.min(n + 1))], |&n| n == goal, 9)
            .unwrap()
            .inspect()
            .to_string()
    };
    assert_eq!(
        summary(9),
        "3 states and 3 moves.\nThe game cannot be won: no goal can be reached from the start."
    );
    assert_eq!(
        summary(0),
        "3 states and 3 moves.\nThe start is a goal, so the game is won in 0 moves.\n2 traps, entered by 1 fatal move."
    );
    assert!(summary(2).contains(
        "Won in 2 moves, with 1 best solution. Every win passes through 1 needed state.\nNo traps"
    ));
}

#[test]
fn visits_count_the_start_each_return_and_the_end() {
    // A fair bet of one coin at a time, from 2 coins until there are none or 4.
    let bets = |&coins: &u8| {
        (coins % 4 > 0).then(|| [((), coins - 1), ((), coins + 1)]).into_iter().flatten()
    };
    let game = Game::from_fn(2, bets, |&coins| coins == 4, 10).unwrap();
    let visits = game.stats(|_| 0.5).unwrap().visits().unwrap();
    for (coins, expected) in (0..).zip([0.5, 1.0, 2.0, 1.0, 0.5]) {
        assert!((visits[game.node(&coins).unwrap().index()] - expected).abs() < 1e-12);
    }
}
