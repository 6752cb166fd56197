//! TOML, as the `toml` crate reads it.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::decode::check_size;
use super::literals::list_in;
use super::source::Source;
use super::statement::Statement;
use super::value::{Shape, Value};
use crate::formats::Format;
use crate::formats::error::{Problem, Result};
use crate::formats::limits::{MAX_DEPTH, MAX_NAMES};

/// A statement for each key at the top of a document.
pub(crate) fn parse_toml(text: &str) -> Result<Vec<Statement<'_>>> {
    check_size(text)?;
    // The library takes about a kilobyte for a table, which each of these may open.
    if text
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| {
            line.matches(['.', '{']).count()
                + usize::from(line.trim_start().starts_with('[') && !line.contains(','))
        })
        .sum::<usize>()
        > MAX_NAMES
    {
        return Err(Problem::TooManyWords.into());
    }
    let lines = Lines::new(text);
    let document = DeTable::parse(text).map_err(|error| {
        let message = error.message().replace(char::is_control, " ");
        let line = lines.at(error.span().unwrap_or_default().start);
        Problem::Syntax { format: Format::Toml, message }.at(line)
    })?;
    let entries = lines.entries(document.into_inner(), 0)?;
    Ok(entries.into_iter().map(|[key, value]| Statement::Is(key, value)).collect())
}

/// A text and where its lines break. The parts of a table may lie anywhere in it.
struct Lines<'t> {
    text: &'t str,
    breaks: Vec<usize>,
}

impl<'t> Lines<'t> {
    fn new(text: &'t str) -> Self {
        Self { text, breaks: text.match_indices('\n').map(|found| found.0).collect() }
    }

    fn at(&self, offset: usize) -> u32 {
        self.breaks.partition_point(|&end| end < offset) as u32 + 1
    }

    /// The entries of a table in the order written. `depth` tables and arrays are round their values.
    fn entries(&self, table: DeTable<'t>, depth: usize) -> Result<Vec<[Value<'t>; 2]>> {
        let mut entries = Vec::from_iter(table);
        entries.sort_by_key(|(key, _)| key.span().start);
        let entry = |(key, value): (Spanned<_>, _)| {
            Ok([trimmed(self.at(key.span().start), key.into_inner()), self.convert(value, depth)?])
        };
        entries.into_iter().map(entry).collect()
    }

    /// From a table's first key to its last value.
    fn text_of(&self, table: &DeTable<'t>) -> Option<&'t str> {
        let start = table.keys().map(|key| key.span().start).min()?;
        self.text.get(start..table.values().map(|value| value.span().end).max()?)
    }

    fn convert(&self, value: Spanned<DeValue<'t>>, depth: usize) -> Result<Value<'t>> {
        let (line, text) = (self.at(value.span().start), &self.text[value.span()]);
        let text = match value.get_ref() {
            // The span of a table that is not inline is only its heading.
            DeValue::Table(table) if !text.starts_with('{') => self.text_of(table).unwrap_or(text),
            _ => text,
        };
        let shape = match value.into_inner() {
            DeValue::Array(_) | DeValue::Table(_) if depth == MAX_DEPTH => {
                return Err(Problem::TooDeep.at(line));
            }
            DeValue::Array(items) => {
                let items = items.into_iter().map(|item| self.convert(item, depth + 1));
                Shape::List(items.collect::<Result<_>>()?)
            }
            DeValue::Table(table) => Shape::Map(self.entries(table, depth + 1)?.into()),
            DeValue::Integer(number) => {
                Shape::Word(i64::from_str_radix(number.as_str(), number.radix()).ok())
            }
            DeValue::Float(_) => return Ok(Value::word(line, text.replace('_', ""))),
            DeValue::String(string) => {
                let list = list_in(&Source::starting_on(line, text), text);
                return Ok(list.unwrap_or_else(|| trimmed(line, string)));
            }
            DeValue::Boolean(_) | DeValue::Datetime(_) => Shape::Word(None),
        };
        Ok(Value::new(line, text, shape))
    }
}

fn trimmed(line: u32, string: std::borrow::Cow<'_, str>) -> Value<'_> {
    Value::word(
        line,
        if string.trim() == string { string } else { string.trim().to_owned().into() },
    )
}
