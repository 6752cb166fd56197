//! Named values to a draft: the native form's keys, and the names of pasted literals.

use super::arrays::{read_any, read_pairs};
use super::draft::{Draft, Settings};
use super::vocabulary;
use crate::board::BoardError;
use crate::formats::error::excerpt;
use crate::formats::rule::Rule;
use crate::formats::syntax::value::{Shape, Value};
use crate::formats::{Format, Problem, ReadError};

/// Reads the keys of an object, or a file's assignments.
pub(crate) fn read_keys(
    entries: &[(Value, Value)],
    format: Option<Format>,
) -> Result<Draft, ReadError> {
    if entries.is_empty() {
        return Err(Problem::Empty.into());
    }
    let mut draft = Draft::default();
    for (key, value) in entries {
        let name = key.as_text().unwrap_or_default();
        if let Some(rule) = vocabulary::rule(name) {
            read_rule(rule, value, &mut draft)?;
        } else if vocabulary::holds_jumps(name) {
            read_pairs(
                value,
                vocabulary::sole_kind(name),
                format == Some(Format::Pairs),
                &mut draft,
            )?;
        } else {
            return Err(Problem::UnknownKey { key: excerpt(&key.to_string()) }.at(key.line));
        }
    }
    Ok(draft)
}

/// Reads the values of a file of literals. One that stands alone may have any name, or none.
pub(crate) fn read_named(
    mut named: Vec<(Option<Value>, Value)>,
    format: Option<Format>,
) -> Result<Draft, ReadError> {
    if let [(name, value)] = &named[..] {
        let name = name.as_ref().and_then(Value::as_text).unwrap_or_default();
        let is_array = matches!(format, Some(Format::Matrix | Format::Moves));
        match &value.shape {
            Shape::Map(entries) if vocabulary::rule(name).is_none() && is_native(entries) => {
                return read_keys(entries, format);
            }
            Shape::Text(_) => {}
            _ if !is_array
                && (vocabulary::rule(name).is_some() || vocabulary::sole_kind(name).is_some()) => {}
            _ if name.eq_ignore_ascii_case("jumps")
                && value.as_list().is_some_and(<[_]>::is_empty) => {}
            _ => {
                let mut draft = Draft::default();
                read_any(
                    value,
                    format.filter(|format| !matches!(format, Format::Json | Format::Toml)),
                    &mut draft,
                )?;
                return Ok(draft);
            }
        }
    }
    let name = |name: Option<_>, value: &Value| name.unwrap_or(Value::text(value.line, "jumps"));
    let entries: Vec<_> = named.drain(..).map(|(key, value)| (name(key, &value), value)).collect();
    read_keys(&entries, format)
}

/// Whether a map has the keys of a board, and not squares or the ends of one jump.
fn is_native(entries: &[(Value, Value)]) -> bool {
    let is_end = |key: &Value| {
        key.as_text()
            .is_some_and(|key| vocabulary::role(key).is_some() && vocabulary::rule(key).is_none())
    };
    entries.first().is_none_or(|(key, _)| key.as_number().is_none() && !is_end(key))
}

pub(crate) fn read_rule(key: Rule, value: &Value, draft: &mut Draft) -> Result<(), ReadError> {
    let wrong = |error: BoardError| Problem::Board(error).at(value.line);
    let word = value.as_text().unwrap_or_default().to_lowercase();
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
        Rule::Chain if ["true", "on", "yes", "1"].contains(&word.as_str()) => {
            said.chain = Some(true)
        }
        Rule::Chain if ["false", "off", "no", "0"].contains(&word.as_str()) => {
            said.chain = Some(false)
        }
        Rule::Chain => return Err(value.is_not("true or false")),
        Rule::Again if ["null", "none", "false", "off"].contains(&word.as_str()) => {
            said.again = Some(None)
        }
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
