//! TOML with tables, dotted keys or long strings, to values.

use ::toml::de::{DeTable, DeValue};

use super::value::{Lines, Shape, Value};
use crate::formats::limits::MAX_DEPTH;
use crate::formats::{Format, Problem, ReadError};

/// The keys at the top of the file, with their values.
pub(crate) fn parse(text: &str) -> Result<Vec<(Value<'_>, Value<'_>)>, ReadError> {
    let lines = Lines::new(text);
    let table = DeTable::parse(text).map_err(|error| {
        let problem = Problem::Syntax { format: Format::Toml, message: error.message().to_owned() };
        problem.at(lines.at(error.span().map_or(0, |span| span.start)))
    })?;
    entries(table.into_inner(), text, &lines, 0)
}

fn entries<'t>(
    table: DeTable<'t>,
    text: &'t str,
    lines: &Lines,
    depth: usize,
) -> Result<Vec<(Value<'t>, Value<'t>)>, ReadError> {
    let entry = |(key, value): (::toml::Spanned<_>, _)| {
        let key = Value { line: lines.at(key.span().start), shape: Shape::Text(key.into_inner()) };
        Ok((key, convert(value, text, lines, depth + 1)?))
    };
    table.into_iter().map(entry).collect()
}

fn convert<'t>(
    value: ::toml::Spanned<DeValue<'t>>,
    text: &'t str,
    lines: &Lines,
    depth: usize,
) -> Result<Value<'t>, ReadError> {
    let (span, line) = (value.span(), lines.at(value.span().start));
    let shape = match value.into_inner() {
        _ if depth > MAX_DEPTH => return Err(Problem::TooDeep.at(line)),
        DeValue::String(string) => Shape::Text(string),
        DeValue::Table(table) => Shape::Map(entries(table, text, lines, depth)?),
        DeValue::Array(items) => {
            let items = items.into_iter().map(|item| convert(item, text, lines, depth + 1));
            Shape::List(items.collect::<Result<_, _>>()?)
        }
        DeValue::Integer(number) if number.radix() == 10 => {
            Shape::Text(number.as_str().to_owned().into())
        }
        _ => Shape::Text(text.get(span).unwrap_or_default().into()),
    };
    Ok(Value { line, shape })
}
