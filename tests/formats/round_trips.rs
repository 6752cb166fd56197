//! A random board, written in each format, reads back the same.

use ladderwalk::board::Board;
use ladderwalk::formats::{Format, Problem, Reader, read, to_json, to_toml};

use crate::common::boards::{AnyBoard, random_jumps};
use crate::common::{Random, check};

#[test]
fn the_native_forms_keep_every_rule() {
    fn property(AnyBoard(board): AnyBoard<150>) {
        serde_json::from_str::<serde_json::Value>(&to_json(&board)).unwrap();
        reads_back(&to_json(&board), Format::Json, &board);
        reads_back(&to_toml(&board), Format::Toml, &board);
    }
    check(500, property as fn(_));
}

/// With its format named it gives the board. Without, it does too, or says that it is ambiguous.
#[track_caller]
fn reads_back(text: &str, format: Format, board: &Board) {
    assert_eq!(
        Reader::new().format(format).read([("", text)]).unwrap()[0].board(),
        board,
        "{text}"
    );
    match read(text) {
        Ok(found) => assert_eq!(&found, board, "{text}"),
        Err(error) => {
            assert!(matches!(error.problem(), Problem::Ambiguous { .. }), "{text}\n{error}")
        }
    }
}

fn lines(jumps: &[(u32, u32)], separator: &str) -> String {
    jumps.iter().map(|(from, to)| format!("{from}{separator}{to}\n")).collect()
}

#[test]
fn lists_of_jumps() {
    fn property(mut random: Random) {
        let mut jumps = random_jumps(&mut random, 100, 1);
        jumps.truncate(random.pick(&[1, 2, 3, 4, 100]));
        if jumps.is_empty() {
            jumps.push((2, 3));
        }
        let board = Board::builder(100).jumps(jumps.clone()).build().unwrap();
        let (ladders, snakes): (Vec<_>, Vec<_>) = jumps.iter().partition(|(from, to)| from < to);
        let (up, down) = (lines(&ladders, " "), lines(&snakes, " "));
        reads_back(
            &lines(&jumps, random.pick(&[" ", "\t", ",", ";", ":", "->"])),
            Format::Pairs,
            &board,
        );
        reads_back(&format!("{jumps:?}"), Format::Pairs, &board);
        reads_back(
            &format!("{:?}", std::collections::BTreeMap::from_iter(jumps)),
            Format::Pairs,
            &board,
        );
        reads_back(&format!("ladders = {ladders:?}\nsnakes = {snakes:?}"), Format::Pairs, &board);
        reads_back(
            &format!("1\n{}\n{up}{}\n{down}", ladders.len(), snakes.len()),
            Format::HackerRank,
            &board,
        );
        reads_back(
            &format!("{} {}\n{up}{down}", ladders.len(), snakes.len()),
            Format::Baekjoon,
            &board,
        );
    }
    check(500, property as fn(Random));
}

#[test]
fn matrices_and_move_arrays() {
    fn property(mut random: Random) {
        let side = random.between(2, 9);
        let board = Board::builder(side * side)
            .jumps(random_jumps(&mut random, side * side, 1))
            .build()
            .unwrap();
        let cells = |offset: i64| {
            (1..=side * side)
                .map(|square| board.jump_from(square).map_or(-1, |to| i64::from(to) - offset))
                .collect::<Vec<_>>()
        };
        let mut rows: Vec<_> = cells(0).chunks(side as usize).map(<[_]>::to_vec).collect();
        rows.iter_mut().skip(1).step_by(2).for_each(|row| row.reverse());
        rows.reverse();
        let plain = |text: &str| text.replace("], ", "\n").replace(['[', ']'], "");
        for (text, format) in
            [(format!("{rows:?}"), Format::Matrix), (format!("{:?}", cells(1)), Format::Moves)]
        {
            reads_back(&text, format, &board);
            reads_back(&plain(&text), format, &board);
        }
    }
    check(500, property as fn(Random));
}

/// Files in this form must open in every later release.
#[test]
fn the_first_native_form_still_opens() {
    let board = Board::builder(30)
        .columns(5)
        .start(0)
        .dice("1:0.25,2:0.75".parse().unwrap())
        .chain(true)
        .again(2);
    let board =
        board.overshoot("bounce".parse().unwrap()).jumps([(1, 22), (27, 0)]).build().unwrap();
    let json = r#"{"squares": 30, "columns": 5, "start": 0, "die": "1:0.25,2:0.75", "overshoot": "bounce",
                   "chain": true, "again": 2, "jumps": [[1, 22], [27, 0]]}"#;
    let toml = "squares = 30\ncolumns = 5\nstart = 0\ndie = \"1:0.25,2:0.75\"\novershoot = \"bounce\"\n\
                chain = true\nagain = 2\njumps = [[1, 22], [27, 0]]\n";
    assert_eq!([read(json), read(toml)], [Ok(board.clone()), Ok(board)]);
}
