//! Each bad board has its own error, and each odd but sound one is accepted.

use ladderwalk::board::{Board, BoardError, Builder, Dice, DiceError, Objective};

fn ten() -> Builder {
    Board::builder(10)
}

macro_rules! refuses {
    ($outcome:expr, $pattern:pat, $words:expr) => {{
        let error = $outcome.unwrap_err();
        assert!(matches!(error, $pattern), "{error:?}");
        assert!(error.to_string().contains($words), "{error}");
    }};
}

#[test]
fn bad_jumps_are_named() {
    refuses!(ten().jumps([(4, 11)]).build(), BoardError::JumpOffBoard { .. }, "4 to 11");
    refuses!(ten().jumps([(11, 11)]).build(), BoardError::JumpOffBoard { .. }, "1 to 10");
    refuses!(ten().jumps([(4, 0)]).build(), BoardError::JumpOffBoard { .. }, "4 to 0");
    refuses!(ten().jumps([(4, 9), (4, 8)]).build(), BoardError::TwoJumps { .. }, "to 9 and to 8");
    refuses!(ten().jumps([(10, 2)]).build(), BoardError::JumpFromGoal { .. }, "from 10");
    refuses!(ten().jumps([(1, 5)]).build(), BoardError::JumpFromStart { .. }, "start on 0");
    refuses!(ten().start(0).jumps([(0, 5)]).build(), BoardError::JumpFromStart { .. }, "from 0");
    refuses!(
        ten().snakes([(3, 5)]).build(),
        BoardError::WrongWay { .. },
        "snake from 3 to 5 goes up"
    );
    refuses!(
        ten().ladders([(5, 3)]).build(),
        BoardError::WrongWay { .. },
        "ladder from 5 to 3 goes down"
    );
    let looped = ten().jumps([(2, 3), (3, 7), (7, 5), (5, 3)]);
    assert!(looped.clone().build().is_ok());
    refuses!(looped.chain(true).build(), BoardError::JumpLoop { .. }, ": 3 -> 7 -> 5 -> 3");
}

#[test]
fn bad_shapes_are_named() {
    refuses!(Board::builder(0).build(), BoardError::NoSquares, "empty");
    refuses!(Board::from_moves(&[]), BoardError::NoSquares, "empty");
    refuses!(Board::from_moves(&[-1, -7, -1]), BoardError::JumpOffBoard { .. }, "from 2");
    refuses!(Board::from_moves(&[-1, i32::MAX, -1]), BoardError::JumpOffBoard { .. }, "from 2");
    refuses!(
        Board::from_matrix(&[vec![-1, -1], vec![-1]]),
        BoardError::RaggedMatrix { .. },
        "row 2"
    );
    refuses!(ten().start(11).build(), BoardError::StartOffBoard { .. }, "11");
    refuses!(ten().columns(0).build(), BoardError::NoColumns, "column");
    refuses!(ten().again(7).build(), BoardError::AgainNeverThrown { .. }, "7");
    let game = ten().build().unwrap().compile().unwrap();
    refuses!(game.routes(Objective::Throws).from(0), BoardError::StartOffBoard { .. }, "1 to 10");
}

#[test]
fn bad_dice_are_named() {
    refuses!(ten().faces(0).build(), BoardError::Dice(DiceError::NoFaces), "no faces");
    for text in ["", "0", "0d6", "2d0", "1:0,2:0"] {
        assert_eq!(text.parse::<Dice>(), Err(DiceError::NoFaces), "{text}");
    }
    assert_eq!("0,1,2".parse::<Dice>(), Err(DiceError::ZeroFace));
    for text in ["1:-1,2:1", "1:NaN", "1:inf", "1:1e308,2:1e308", "1:1e-300,2:1e300"] {
        refuses!(text.parse::<Dice>(), DiceError::BadWeight { .. }, "face 1");
    }
    for text in
        ["10001", "101d2", "100d101", "4000000000d4000000000", "99999999999999999999", "1,10001"]
    {
        assert_eq!(text.parse::<Dice>(), Err(DiceError::TooLarge), "{text}");
    }
    for text in ["six", "2d", "1,,2", "1:x", "-1", "2d6+1", "1.5"] {
        refuses!(text.parse::<Dice>(), DiceError::Unreadable { .. }, "2d6");
    }
}

#[test]
fn what_is_too_large_is_refused_without_taking_the_memory() {
    refuses!(Board::builder(u32::MAX).build(), BoardError::TooManySquares { .. }, "limit");
    for (squares, faces) in [(Board::MAX_SQUARES, 6), (20_000_001, 1), (1_000_000, 10_000)] {
        let board = Board::builder(squares).faces(faces).build().unwrap();
        refuses!(board.compile(), BoardError::TooLargeToCompile { .. }, "limit");
    }
}

#[test]
fn odd_jumps_are_accepted() {
    let jumps = [(2, 4), (4, 1), (5, 10), (6, 6), (10, 10), (1, 1), (2, 4)];
    assert_eq!(ten().jumps(jumps).build().unwrap().jumps(), [(2, 4), (4, 1), (5, 10)]);
    assert_eq!(Board::builder(1).build().unwrap().compile().unwrap().solve().unwrap().cost(), 0);
}

#[test]
fn a_rule_that_can_never_apply_is_refused() {
    let refusal = |builder: ladderwalk::board::Builder| builder.build().unwrap_err();
    for total in [0, 7] {
        assert!(
            matches!(refusal(Board::builder(30).enter([6, total])), BoardError::EnterNeverThrown { total: found, .. } if found == total)
        );
    }
    for square in [0, 31] {
        assert!(
            matches!(refusal(Board::builder(30).skip([square])), BoardError::SkipOffBoard { square: found, .. } if found == square)
        );
    }
}

#[test]
fn a_path_of_another_game_has_no_steps() {
    let [long, short] =
        [40, 20].map(|squares| Board::builder(squares).build().unwrap().compile().unwrap());
    let path = long.solve().unwrap();
    assert_eq!((long.steps(&path).count(), short.steps(&path).count()), (7, 0));
}
