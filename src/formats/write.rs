//! Writes the native form. Every value in it is a number or a fixed word, so none needs escaping.

use super::rule::Rule;
use crate::board::Board;

/// The board and all its rules as JSON, which [`read`](super::read) gives back equal.
///
/// ```
/// use ladderwalk::{board::Board, formats};
///
/// let board = Board::builder(30).jumps([(3, 22)]).dice("2d4".parse()?).build()?;
/// assert_eq!(formats::read(formats::to_json(&board))?, board);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn to_json(board: &Board) -> String {
    let lines: Vec<_> = fields(board).map(|(key, value)| format!("  \"{key}\": {value}")).collect();
    format!("{{\n{}\n}}\n", lines.join(",\n"))
}

/// The board and all its rules as TOML, which [`read`](super::read) gives back equal.
///
/// ```
/// use ladderwalk::{board::Board, formats};
///
/// let board = Board::builder(30).jumps([(3, 22)]).build()?;
/// assert!(formats::to_toml(&board).ends_with("jumps = [[3, 22]]\n"));
/// # Ok::<(), ladderwalk::board::BoardError>(())
/// ```
pub fn to_toml(board: &Board) -> String {
    fields(board).map(|(key, value)| format!("{key} = {value}\n")).collect()
}

fn fields(board: &Board) -> impl Iterator<Item = (&'static str, String)> {
    let jump = |(from, to): &(u32, u32)| format!("[{from}, {to}]");
    let row = |jumps: &[(u32, u32)]| Vec::from_iter(jumps.iter().map(jump)).join(", ");
    let rows: Vec<_> = board.jumps().chunks(8).map(row).collect();
    let rules = Rule::ALL.iter().filter_map(|&rule| Some((rule.word(), value(board, rule)?)));
    rules.chain([("jumps", format!("[{}]", rows.join(",\n    ")))])
}

/// `None` for a rule that is written only when it is in force.
fn value(board: &Board, rule: Rule) -> Option<String> {
    match rule {
        Rule::Squares => Some(board.squares().to_string()),
        Rule::Columns => Some(board.columns().to_string()),
        Rule::Start => Some(board.start().to_string()),
        Rule::Die => Some(format!("\"{}\"", board.dice())),
        Rule::Overshoot => Some(format!("\"{}\"", board.overshoot())),
        Rule::Chain => Some(board.chain().to_string()),
        Rule::Again => board.again().map(|total| total.to_string()),
        Rule::Enter => (!board.enter().is_empty()).then(|| format!("{:?}", board.enter())),
        Rule::Skip => (!board.skip().is_empty()).then(|| format!("{:?}", board.skip())),
        Rule::OptionalLadders => board.optional_ladders().then(|| "true".into()),
    }
}
