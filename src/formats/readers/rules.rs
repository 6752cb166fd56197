//! How each rule is written.

use std::collections::BTreeSet;

use super::draft::Draft;
use super::settings::Settings;
use super::vocabulary;
use crate::board::BoardError;
use crate::formats::error::{excerpt, unexpected};
use crate::formats::rule::Rule;
use crate::formats::syntax::value::{Shape, Value};
use crate::formats::{Problem, ReadError};

/// Reads `name = value` as a rule or as `N`, or passes it over if it only describes the board.
pub(crate) fn read_setting(
    name: &Value,
    value: &Value,
    draft: &mut Draft,
) -> Result<(), ReadError> {
    let key = name.as_text().unwrap_or_default();
    match vocabulary::rule(key) {
        Some(Rule::Die)
            if key.trim().eq_ignore_ascii_case("dice")
                && matches!(value.as_number(), Some(1..=3)) =>
        {
            let expected = "dice such as 2d6, or `die` and its faces, since this may be how many dice there are";
            return Err(unexpected(name.line, expected, format_args!("{name} = {value}")));
        }
        Some(rule) => read_rule(rule, value, draft)?,
        None if key.eq_ignore_ascii_case("n") && draft.n.is_none() => {
            draft.n = Some(value.number("the number of squares")?)
        }
        None if vocabulary::describes(key, value) => {
            draft.pass_over(name.line, format_args!("{name} = {value}"))
        }
        None => return Err(Problem::UnknownKey { key: excerpt(&name.to_string()) }.at(name.line)),
    }
    Ok(())
}

fn read_rule(key: Rule, value: &Value, draft: &mut Draft) -> Result<(), ReadError> {
    let wrong = |error: BoardError| Problem::Board(error).at(value.line);
    let truth = || vocabulary::truth(value).ok_or_else(|| value.is_not("true or false"));
    let mut said = Settings::default();
    match key {
        Rule::Squares => {
            let squares: u64 = value.number("the number of squares")?;
            said.squares = Some(
                squares.try_into().map_err(|_| wrong(BoardError::TooManySquares { squares }))?,
            );
        }
        Rule::Columns => said.columns = Some(value.number("the number of columns")?),
        Rule::Start => said.start = Some(value.number("the square to start on")?),
        Rule::Die => {
            said.die =
                Some(dice_notation(value).parse().map_err(|error| wrong(BoardError::Dice(error)))?)
        }
        Rule::Overshoot => said.overshoot = Some(value.to_string().parse().map_err(wrong)?),
        Rule::Chain => said.chain = Some(truth()?),
        Rule::OptionalLadders => said.optional_ladders = Some(truth()?),
        Rule::Enter => said.enter = Some(numbers(value, "a total that leaves the start")?),
        Rule::Skip => said.skip = Some(numbers(value, "a square that loses a turn")?),
        Rule::Again if vocabulary::is_off(value) => said.again = Some(None),
        Rule::Again => {
            said.again = Some(Some(value.number("the total that throws again, or none")?))
        }
    }
    draft.lines.retain(|line| line.0 != key);
    draft.lines.push((key, value.line));
    draft.settings.merge(said, &Settings::default()).map_err(|problem| problem.at(value.line))
}

/// A list of faces, or a map from faces to weights, in the notation that `Dice` parses.
fn dice_notation(value: &Value) -> String {
    match &value.shape {
        Shape::Text(text) => text.to_string(),
        Shape::List(faces) => faces.iter().map(|face| format!("{face},")).collect(),
        Shape::Map(faces) => {
            faces.iter().map(|(face, weight)| format!("{face}:{weight},")).collect()
        }
    }
}

/// A list of numbers, or numbers with commas between.
fn numbers(value: &Value, expected: &'static str) -> Result<BTreeSet<u32>, ReadError> {
    match &value.shape {
        Shape::List(items) => items.iter().map(|item| item.number(expected)).collect(),
        _ if vocabulary::is_off(value) => Ok(BTreeSet::new()),
        _ => value
            .to_string()
            .split([',', ' '])
            .filter(|part| !part.is_empty())
            .map(|part| Value::text(value.line, part).number(expected))
            .collect(),
    }
}
