//! No bytes make a reader panic, and a board that is read can be written and read back.
#![no_main]

use ladderwalk::formats::{Format, Reader, read, to_json, to_toml};

libfuzzer_sys::fuzz_target!(|content: &[u8]| {
    use Format::{Baekjoon, HackerRank, Json, Matrix, Moves, Pairs, Toml};
    let named = [Matrix, Moves, Pairs, HackerRank, Baekjoon, Json, Toml][content.len() % 7];
    for reader in [Reader::new(), Reader::new().format(named)] {
        match reader.read([("", content)]) {
            Ok(boards) => {
                let board = boards[0].board();
                assert_eq!(read(to_json(board)).as_ref(), Ok(board));
                assert_eq!(read(to_toml(board)).as_ref(), Ok(board));
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
});
