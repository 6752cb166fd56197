//! How each rule is written.

use std::collections::BTreeSet;

use super::draft::Draft;
use crate::board::BoardError;
use crate::board::rules::builder::check_size;
use crate::formats::error::{excerpt, unexpected};
use crate::formats::rule::{Rule, Setting};
use crate::formats::syntax::value::{Shape, Value};
use crate::formats::{Problem, ReadError, vocabulary};

/// Reads `name = value` as a rule or as `N`, or passes it over if it only describes the board.
pub(super) fn read(name: &Value, value: &Value, draft: &mut Draft) -> Result<(), ReadError> {
    let (key, whole) = (name.as_text().unwrap_or_default(), format!("{name} = {value}"));
    if key.eq_ignore_ascii_case("dice") && matches!(value.as_number(), Some(1..=3)) {
        let expected =
            "dice such as 2d6, or `die` and its faces, since this may be how many dice there are";
        return Err(unexpected(name.line, expected, whole));
    }
    match vocabulary::rule(key) {
        Some(rule) => draft.set(rule, setting(rule, value)?, value.line)?,
        None if key.eq_ignore_ascii_case("n") && draft.n.is_none() => {
            draft.n = Some((value.number("the number of squares")?, value.line));
        }
        None if vocabulary::describes(key, value) => draft.pass_over(name.line, whole),
        // `Snakes & Ladders = fun`, above a table.
        None if vocabulary::holds_jumps(key) && vocabulary::is_words(value) => {
            draft.pass_over(name.line, whole)
        }
        None => return Err(Problem::UnknownKey { key: excerpt(name) }.at(name.line)),
    }
    Ok(())
}

fn setting(rule: Rule, value: &Value) -> Result<Setting, ReadError> {
    let wrong = |error: BoardError| Problem::Board(error).at(value.line);
    let truth = || vocabulary::truth(value).ok_or_else(|| value.is_not("true or false"));
    let dice = || with_commas(value).parse().map_err(BoardError::Dice);
    Ok(match rule {
        Rule::Squares => {
            let squares: u64 = value.number("the number of squares")?;
            Setting::Squares(squares.try_into().or_else(|_| check_size(squares)).map_err(wrong)?)
        }
        Rule::Columns => Setting::Columns(value.number("the number of columns")?),
        Rule::Start => Setting::Start(value.number("the square to start on")?),
        Rule::Die => Setting::Die(dice().map_err(wrong)?),
        Rule::Overshoot => Setting::Overshoot(value.to_string().parse().map_err(wrong)?),
        Rule::Chain => Setting::Chain(truth()?),
        Rule::Again if is_off(value) => Setting::Again(None),
        Rule::Again => Setting::Again(Some(value.number("the total that throws again, or none")?)),
        Rule::Enter => Setting::Enter(numbers(value, "a total that leaves the start")?),
        Rule::Skip => Setting::Skip(numbers(value, "a square that loses a turn")?),
        Rule::OptionalLadders => Setting::OptionalLadders(truth()?),
    })
}

/// Whether a value says that a rule of numbers is not in force: `none` or `off`, but not `0`.
fn is_off(value: &Value) -> bool {
    vocabulary::truth(value) == Some(false) && value.as_number().is_none()
}

/// A list, or a map from faces to weights, as it would be written for a flag.
fn with_commas(value: &Value) -> String {
    match &value.shape {
        Shape::Text(text) => text.to_string(),
        Shape::List(items) => items.iter().map(|item| format!("{item},")).collect(),
        Shape::Map(faces) => {
            faces.iter().map(|(face, weight)| format!("{face}:{weight},")).collect()
        }
    }
}

fn numbers(value: &Value, expected: &'static str) -> Result<BTreeSet<u32>, ReadError> {
    let text = with_commas(value);
    let parts = text.split([',', ' ']).filter(|part| !part.is_empty() && !is_off(value));
    parts.map(|part| Value::text(value.line, part).number(expected)).collect()
}
