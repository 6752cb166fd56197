//! Phrases that several commands print.

use std::fmt::Display;

use ladderwalk::board::Overshoot;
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
    let dice = match board.dice().to_string() {
        dice if dice.contains([',', ':']) => format!("a die of {dice}"),
        dice if dice.contains('d') => format!("dice {dice}"),
        faces => format!("a {faces}-faced die"),
    };
    let overshoot = match board.overshoot() {
        Overshoot::Win => "an overshoot wins",
        Overshoot::Bounce => "an overshoot bounces back",
        _ => "an exact throw to win",
    };
    let chain = if board.chain() { "jumps chain" } else { "one jump a throw" };
    let others = [
        board.again().map(|total| format!(", {total} throws again")),
        (!board.enter().is_empty())
            .then(|| format!(", enter with {}", alternatives(board.enter()))),
        (!board.skip().is_empty())
            .then(|| format!(", lose a turn on {}", alternatives(board.skip()))),
        board.optional_ladders().then(|| ", ladders are optional".into()),
    ];
    let others: String = others.into_iter().flatten().collect();
    let mut text = format!("Board{place}: {squares}, {ladders}, {}\n", count(snakes, "snake"));
    text += &format!("Rules: start {start}, {dice}, {overshoot}, {chain}{others}\n");
    if !loaded.assumptions().is_empty() {
        text += &format!("Assumed: {}\n", assumptions(loaded).join("; "));
    }
    text
}

/// `1 or 6`, or how many there are if they are many.
fn alternatives(numbers: &[u32]) -> String {
    match numbers {
        [rest @ .., last] if (1..12).contains(&rest.len()) => {
            format!("{} or {last}", list(rest.iter()))
        }
        [only] => only.to_string(),
        _ => format!("any of {} numbers", numbers.len()),
    }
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
