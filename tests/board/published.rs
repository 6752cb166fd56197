//! Boards with known answers.

use ladderwalk::board::{Board, Objective};

use crate::common::boards::{board_of, cases};

#[test]
fn the_reference_boards() {
    for case in cases("reference-boards") {
        let (board, computed) = (board_of(&case["board"]), &case["computed"]);
        assert_eq!(board, board_of(&case["name"]));
        let game = board.compile().unwrap();
        assert_eq!(game.solve().unwrap().cost(), case["throws"]);
        assert_eq!(game.graph().node_count(), computed["nodes"]);
        assert_eq!(game.graph().edge_count(), computed["edges"]);
        assert_eq!(game.routes(Objective::Throws).count().unwrap() as u64, computed["routes"]);
        assert_eq!(game.routes(Objective::Pips).best().unwrap().unwrap().pips(), computed["pips"]);
        let mean = board.stats().unwrap().length().mean().unwrap();
        assert!((mean - computed["mean"].as_f64().unwrap()).abs() < 1e-9);
    }
}

#[test]
fn the_judges_matrices() {
    for case in cases("judge-matrices") {
        let rows: Vec<Vec<i32>> = serde_json::from_value(case["board"].clone()).unwrap();
        let board = Board::from_matrix(&rows).unwrap();
        let expected = case["throws"].as_u64().map(|throws| throws as usize);
        assert_eq!(board.compile().unwrap().solve().map(|path| path.cost()), expected, "{case}");
        assert_eq!(board.fewest_throws(), expected, "{case}");
    }
}

#[test]
fn the_thirty_squares_as_a_move_array() {
    let mut cells = [-1; 30];
    for (from, to) in [(2, 21), (4, 7), (10, 25), (19, 28), (26, 0), (20, 8), (16, 3), (18, 6)] {
        cells[from] = to;
    }
    assert_eq!(Board::from_moves(&cells).ok(), Board::built_in("thirty-squares"));
}
