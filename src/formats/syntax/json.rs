//! JSON, as `serde_json` reads it.

use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::decode::check_size;
use super::literals::list_in;
use super::source::Source;
use super::statement::Statement;
use super::value::{Shape, Value};
use crate::formats::Format;
use crate::formats::error::{Problem, ReadError, Result};
use crate::formats::limits::MAX_DEPTH;

/// The one statement of a document.
pub(crate) fn parse_json(text: &str) -> Result<Vec<Statement<'_>>> {
    check_size(text)?;
    let document = serde_json::from_str(text).map_err(not_json)?;
    let value = convert(&Source::new(text), document, 0)?;
    Ok(vec![Statement::Is(Value::word(value.line, ""), value)])
}

/// Each value is kept as a slice of the text, which tells its line. `depth` brackets are open.
fn convert<'t>(source: &Source<'t>, raw: &'t RawValue, depth: usize) -> Result<Value<'t>> {
    let (text, line) = (raw.get(), source.line(raw.get()));
    let inner = |raw| convert(source, raw, depth + 1);
    let shape = match text.as_bytes()[0] {
        b'[' | b'{' if depth == MAX_DEPTH => return Err(Problem::TooDeep.at(line)),
        b'[' => {
            let items: Vec<&RawValue> = serde_json::from_str(text).map_err(not_json)?;
            let mut converted = Vec::with_capacity(items.len());
            for item in items {
                converted.push(inner(item)?);
            }
            Shape::List(converted.into())
        }
        b'{' => {
            let entries = serde_json::Deserializer::from_str(text).deserialize_map(Entries);
            let entries = entries.map_err(not_json)?.into_iter();
            let entry = |(key, value)| Ok([inner(key)?, inner(value)?]);
            Shape::Map(entries.map(entry).collect::<Result<_>>()?)
        }
        _ => return Ok(list_in(source, text).unwrap_or_else(|| source.word(text))),
    };
    Ok(Value::new(line, text, shape))
}

fn not_json(error: serde_json::Error) -> ReadError {
    Problem::Syntax { format: Format::Json, message: error.to_string() }.at(error.line() as u32)
}

/// Takes the entries of an object in order. A map would drop a key that is given twice.
struct Entries;

impl<'t> Visitor<'t> for Entries {
    type Value = Vec<(&'t RawValue, &'t RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'t>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
