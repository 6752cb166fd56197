//! Every rule, objective and inspection against the model.

use std::collections::BTreeSet;

use ladderwalk::Search;
use ladderwalk::board::{Board, Dice, Jump, Objective, Route};
use ladderwalk::petgraph::visit::EdgeRef;

use crate::common::boards::AnyBoard;
use crate::common::{Random, check};
use crate::model::{self, Play};

#[test]
fn the_graph_has_a_node_for_each_square_and_an_edge_for_each_throw() {
    fn property(AnyBoard(board): AnyBoard<40>) {
        let game = board.compile().unwrap();
        let graph = game.graph();
        assert!(graph.node_weights().copied().eq(model::squares(&board)));
        assert_eq!((graph[game.start()], graph[game.goals()[0]]), (board.start(), board.squares()));
        assert_eq!(graph.capacity().1, graph.edge_count(), "the throws are counted beforehand");
        assert_eq!(game.node(&(board.squares() + 1)), None);
        for square in model::squares(&board) {
            let (edges, plays) =
                (graph.edges(game.node(&square).unwrap()), model::moves(&board, square));
            assert_eq!(edges.clone().count(), plays.len());
            for (edge, play) in edges.zip(plays) {
                let throw = edge.weight();
                assert_eq!(
                    (throw.roll(), Some(throw.landed()), graph[edge.target()]),
                    (play.roll, play.landed, play.to)
                );
                assert_eq!(
                    (throw.probability(), throw.ends_turn(), throw.turns(), throw.passes_ladder()),
                    (play.probability, play.turns > 0, play.turns, play.passes)
                );
                let kind = if play.to < throw.landed() { Jump::Snake } else { Jump::Ladder };
                assert_eq!(throw.jump(), play.jumps.first().map(|_| kind));
            }
        }
    }
    check(1000, property as fn(_));
}

#[test]
fn every_way_of_counting_the_fewest_throws_agrees_and_the_route_replays() {
    fn property(AnyBoard(board): AnyBoard<400>) {
        let game = board.compile().unwrap();
        let expected = model::throws_from(&board, board.start())[board.squares() as usize];
        let by_dijkstra =
            Search::weighted(game.graph(), |_| 1).path(game.start(), game.goals()).unwrap();
        assert_eq!(
            [game.solve(), by_dijkstra].map(|path| path.map(|path| path.cost())),
            [expected; 2]
        );
        assert_eq!(board.fewest_throws(), expected);

        let Some(path) = game.solve() else { return };
        let end = game.steps(&path).fold(board.start(), |square, (&from, throw, &to)| {
            assert_eq!(from, square);
            assert!(
                model::moves(&board, from)
                    .iter()
                    .any(|play| (play.roll, play.to) == (throw.roll(), to))
            );
            to
        });
        assert_eq!((end, path.edges().len()), (board.squares(), path.cost()));
    }
    check(600, property as fn(_));
}

/// The objective's figure, lower being better, and the throws.
fn score(route: &[Play], by: Objective) -> (f64, usize) {
    let figure = |play: &Play| match by {
        Objective::Turns => play.turns.into(),
        Objective::Pips => play.roll.into(),
        Objective::Snakes => (Some(play.to) < play.landed).into(),
        Objective::Likely => -play.probability.ln(),
        _ => 1.0,
    };
    (route.iter().map(figure).sum::<f64>() + 0.0, route.len())
}

fn score_of(route: &Route, by: Objective) -> (f64, usize) {
    let figure = match by {
        Objective::Turns => route.turns() as f64,
        Objective::Pips => route.pips() as f64,
        Objective::Snakes => route.snakes() as f64,
        Objective::Likely => -route.probability().ln(),
        _ => route.throws() as f64,
    };
    (figure, route.throws())
}

#[test]
fn every_objective_ranks_and_counts_as_brute_force_does() {
    fn property(AnyBoard(board): AnyBoard<9>, mut random: Random) {
        let from = random.between(board.start().min(1), board.squares());
        let (game, all) = (board.compile().unwrap(), model::routes(&board, from));
        for by in [
            Objective::Throws,
            Objective::Turns,
            Objective::Pips,
            Objective::Snakes,
            Objective::Likely,
        ] {
            let mut scores: Vec<_> = all.iter().map(|route| score(route, by)).collect();
            scores.sort_by(|a, b| a.partial_cmp(b).unwrap());
            let routes = game.routes(by).from(from).unwrap();
            let ranked: Vec<_> = routes.ranked().take(30).map(Result::unwrap).collect();
            let best = routes.best().unwrap();
            assert_eq!((ranked.len(), best.is_some()), (scores.len().min(30), !scores.is_empty()));
            for (route, expected) in ranked.iter().zip(&scores).chain(best.iter().zip(&scores)) {
                let (figure, throws) = score_of(route, by);
                assert!(
                    (figure - expected.0).abs() < 1e-9
                        && (by == Objective::Likely || throws == expected.1)
                );
            }
            if by != Objective::Likely {
                assert_eq!(
                    routes.count(),
                    Ok(scores.iter().filter(|&score| *score == scores[0]).count() as u128)
                );
            }
        }
    }
    check(400, property as fn(_, _));
}

#[test]
fn inspection_agrees_with_brute_force() {
    fn property(AnyBoard(board): AnyBoard<10>) {
        let (found, reached) = (board.inspect().unwrap(), model::reached(&board, board.start()));
        let left = |square| model::throws_from(&board, square)[board.squares() as usize];
        assert!(model::squares(&board).all(|square| found.throws_left(square) == left(square)));
        assert!(
            found
                .unreachable()
                .eq(model::squares(&board).filter(|square| !reached.contains(square)))
        );
        assert!(found.traps().eq(reached.iter().copied().filter(|&square| left(square).is_none())));

        let jumps_of = |plays: &[Play]| {
            plays.iter().flat_map(|play| play.jumps.clone()).collect::<BTreeSet<_>>()
        };
        let mut best = model::routes(&board, board.start());
        best.retain(|route| Some(route.len()) == left(board.start()));
        let best: Vec<_> = best.iter().map(|route| jumps_of(route)).collect();
        let taken = jumps_of(
            &reached.iter().flat_map(|&square| model::moves(&board, square)).collect::<Vec<_>>(),
        );
        for jump in board.jumps() {
            let takers = best.iter().filter(|jumps| jumps.contains(jump)).count();
            assert_eq!(found.used_jumps().contains(jump), takers > 0);
            assert_eq!(found.needed_jumps().contains(jump), takers > 0 && takers == best.len());
            assert_eq!(found.never_taken_jumps().contains(jump), !taken.contains(jump));
        }
    }
    check(800, property as fn(_));
}

#[test]
fn dice_have_the_chances_of_their_faces() {
    let totals = |text: &str| text.parse::<Dice>().unwrap().totals().collect::<Vec<_>>();
    let two_dice: Vec<_> =
        (2..=12_u32).map(|total| (total, f64::from(6 - total.abs_diff(7)) / 36.0)).collect();
    assert_eq!(totals("2D6"), two_dice);
    assert_eq!(totals(" 5, 1:2 ,2:0,1,"), [(1, 0.75), (5, 0.25)]);
    assert_eq!(
        [totals("d6"), totals("1,2,3,4,5,6")],
        [totals("6"), Dice::default().totals().collect()]
    );
    for text in ["6", "100d100", "4:1", "1,2,2,5", "1:0.3,2:0.7", "1:1e-200,2:1e20"] {
        let dice: Dice = text.parse().unwrap();
        assert!((dice.totals().map(|total| total.1).sum::<f64>() - 1.0).abs() < 1e-12);
        assert_eq!(dice.to_string().parse(), Ok(dice));
    }
}

#[test]
fn a_long_chain_of_jumps_is_followed_to_its_end() {
    let board = Board::builder(200_000)
        .jumps((2..199_999).map(|from| (from, from + 1)))
        .chain(true)
        .build()
        .unwrap();
    assert_eq!(
        (board.fewest_throws(), board.inspect().unwrap().needed_jumps().len()),
        (Some(2), 199_992)
    );
}
