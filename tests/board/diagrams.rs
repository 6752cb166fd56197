//! The views, under every rule.

use ladderwalk::board::{Board, BoardError, Objective, View};

use crate::common::boards::random_board;
use crate::common::{Random, check, graphviz};

#[test]
fn views_hold_what_they_say() {
    let board = Board::built_in("techie-delight").unwrap();
    let view = |view| board.diagram(view, Objective::Throws).unwrap().to_string();
    assert!(view(View::Routes).contains("All 115 ways to win in 7 throws"));
    let game = board.compile().unwrap();
    let ties =
        ladderwalk::Search::hops(game.graph()).ties(game.start(), game.goals()).unwrap().unwrap();
    assert_eq!(view(View::Routes).matches(" -> ").count(), ties.edges().len());
    assert_eq!(view(View::Board).matches("tapered").count(), 2 * 8, "a body and an outline each");
    assert!(view(View::Board).contains("roll 6") && !view(View::Plain).contains("roll"));
    assert_eq!(
        view(View::Routes)
            .lines()
            .filter(|line| line.contains(" -> ") && line.contains("label"))
            .count(),
        ties.edges().len()
    );
    assert_eq!(view(View::Graph).matches(r#""penwidth"="2.6""#).count(), 7);
}

#[test]
fn a_view_too_large_names_one_that_will_do() {
    let board = Board::builder(5000).jumps([(2, 4990)]).build().unwrap();
    let error = board.diagram(View::Board, Objective::Throws).unwrap_err();
    assert!(
        matches!(error, BoardError::TooLargeToDraw { .. })
            && error.to_string().contains("routes view")
    );
    assert!(board.heat_map().is_err() && board.diagram(View::Routes, Objective::Throws).is_ok());
    assert!(board.diagram(View::Graph, Objective::Throws).unwrap().check_drawable().is_err());
    assert!(
        Board::builder(5000).build().unwrap().diagram(View::Routes, Objective::Throws).is_err()
    );
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_renders_every_view_and_counts_the_same_graph() {
    fn renders(board: &Board, by: Objective) {
        let view = |view| board.diagram(view, by).unwrap().to_string();
        let game = board.compile().unwrap();
        assert_eq!(
            graphviz::size(&view(View::Graph)),
            (game.graph().node_count(), game.graph().edge_count())
        );
        for dot in [
            view(View::Board),
            view(View::Plain),
            view(View::Graph),
            board.heat_map().unwrap().to_string(),
        ] {
            let texts = graphviz::texts(&dot);
            assert!(
                (1..=board.squares()).all(|square| texts.contains(&square.to_string()))
                    && !dot.contains("NaN")
            );
        }
        let title = &graphviz::texts(&view(View::Routes))[0];
        assert_eq!(title.contains("cannot be won"), game.solve().is_none());
    }
    fn property(mut random: Random) {
        let by = random.pick(&[
            Objective::Throws,
            Objective::Turns,
            Objective::Pips,
            Objective::Snakes,
            Objective::Likely,
        ]);
        renders(&random_board(&mut random, 30), by);
    }
    Board::built_in_names()
        .for_each(|name| renders(&Board::built_in(name).unwrap(), Objective::Throws));
    check(60, property as fn(Random));
}
