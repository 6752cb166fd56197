//! Phrases that several commands print.

use std::fmt::Display;

use ladderwalk::formats::Loaded;

/// `1 snake`, `2 snakes`.
pub fn count<N: Display + PartialEq + From<u8>>(number: N, noun: &str) -> String {
    format!("{number} {noun}{}", if number == N::from(1) { "" } else { "s" })
}

/// The first items of a list, and how many more there are.
pub fn list(items: impl ExactSizeIterator<Item = impl Display>) -> String {
    const SHOWN: usize = 24;
    let (total, shown) = (items.len(), items.take(SHOWN).map(|item| item.to_string()));
    let shown = shown.collect::<Vec<_>>().join(", ");
    match total {
        0 => "none".into(),
        1..=SHOWN => shown,
        _ => format!("{shown} and {} more (see --json)", total - SHOWN),
    }
}

pub fn jump((from, to): (u32, u32)) -> String {
    format!("{} {from}->{to}", if to < from { "snake" } else { "ladder" })
}

/// The board, the rules in force and what was assumed, a line each.
pub fn rules(loaded: &Loaded, place: &str) -> String {
    let board = loaded.board();
    let snakes = board.jumps().iter().filter(|(from, to)| to < from).count();
    let (squares, ladders) =
        (count(board.squares(), "square"), count(board.jumps().len() - snakes, "ladder"));
    let start =
        if board.start() == 0 { "off the board".into() } else { format!("on {}", board.start()) };
    let mut text = format!("Board{place}: {squares}, {ladders}, {}\n", count(snakes, "snake"));
    text += &format!("Rules: start {start}, {}\n", board.rules_in_words().join(", "));
    if !loaded.assumptions().is_empty() {
        text += &format!("Assumed: {}\n", assumptions(loaded).join("; "));
    }
    text
}

pub fn assumptions(loaded: &Loaded) -> Vec<String> {
    loaded.assumptions().iter().map(ToString::to_string).collect()
}

/// A number in about six digits, however large or small.
pub fn figure(value: f64) -> String {
    match value {
        0.0 => "0".into(),
        0.001..1e3 => format!("{value:.4}"),
        1e3..1e9 => format!("{value:.2}"),
        _ => format!("{value:.4e}"),
    }
}
