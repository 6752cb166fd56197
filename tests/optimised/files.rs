//! Board files of many megabytes.

use ladderwalk::formats::{MAX_BYTES, Problem, read};

#[test]
#[ignore = "reads tens of megabytes"]
fn comments_count_towards_no_limit() {
    let text = format!("/*{}*/ 4 25", "[[".repeat(5_500_001));
    assert_eq!(read(text).unwrap().jumps(), [(4, 25)]);
}

#[test]
#[ignore = "reads tens of megabytes"]
fn input_past_a_limit_is_refused() {
    assert_eq!(read(vec![b' '; MAX_BYTES + 1]).unwrap_err().problem(), &Problem::TooLarge);
    for two_words in ["4 25\n", "[]{}", "()()"] {
        assert_eq!(
            read(two_words.repeat(5_500_001)).unwrap_err().problem(),
            &Problem::TooManyWords
        );
    }
    let headings: String = (0..500_001).map(|number| format!("[a{number}]\n")).collect();
    assert_eq!(read(headings).unwrap_err().problem(), &Problem::TooManyWords);
    for opening in ["[", "{\"a\":", "(", "a = [", "{\"]\":"] {
        assert_eq!(
            read(opening.repeat(100_000)).unwrap_err().problem(),
            &Problem::TooDeep,
            "{opening}"
        );
    }
}

/// Each would take minutes if the grammar looked to the end of the line or the file from every part.
#[test]
#[ignore = "reads ten megabytes"]
fn text_that_invites_looking_ahead_is_refused_and_does_not_hang() {
    let parts = [
        "a#,(1)",
        "\\\"\"\"x\"",
        "\"a“ \\",
        "\"#\",",
        "=#N/A",
        "a(b) ",
        "a.",
        "a<",
        "'[1,",
        ",\"a\"\"",
    ];
    for (top, part) in
        ["x = 1", "a = [1]", "m[1] = 2"].iter().flat_map(|top| parts.map(|part| (top, part)))
    {
        assert!(read(format!("{top}\n{}#", part.repeat(50_000))).is_err(), "{top} {part}");
    }
}

#[test]
#[ignore = "reads tens of megabytes"]
fn the_largest_native_files_open() {
    let jumps = (1..3_200_000).map(|half| (2 * half, 2 * half + 1));
    let board = ladderwalk::board::Board::builder(7_000_000).jumps(jumps).build().unwrap();
    for text in [ladderwalk::formats::to_toml(&board), ladderwalk::formats::to_json(&board)] {
        assert!(text.len() > MAX_BYTES - MAX_BYTES / 10);
        assert!(read(text).unwrap() == board);
    }
}
