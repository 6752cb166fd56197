//! Strict JSON to values. JSON with comments or trailing commas is read as a literal.

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::value::{Lines, Shape, Value};
use crate::formats::limits::MAX_DEPTH;
use crate::formats::{Format, Problem, ReadError};

pub(crate) fn parse(text: &str) -> Result<Value<'_>, ReadError> {
    let parsed =
        serde_json::from_str(text).and_then(|raw| convert(raw, text, &Lines::new(text), 0));
    parsed.map_err(|error| {
        Problem::Syntax { format: Format::Json, message: error.to_string() }.into()
    })
}

/// A raw value is a slice of the text, which is how each value knows its line.
fn convert<'t>(
    raw: &'t RawValue,
    text: &str,
    lines: &Lines,
    depth: usize,
) -> serde_json::Result<Value<'t>> {
    let raw = raw.get();
    let inner = |raw| convert(raw, text, lines, depth + 1);
    let shape = match raw.bytes().next() {
        _ if depth > MAX_DEPTH => return Err(serde::de::Error::custom(Problem::TooDeep)),
        Some(b'[') => {
            let items: Vec<&RawValue> = serde_json::from_str(raw)?;
            Shape::List(items.into_iter().map(inner).collect::<Result<_, _>>()?)
        }
        Some(b'{') => {
            let entries = serde_json::Deserializer::from_str(raw).deserialize_map(Entries)?;
            let mut map = Vec::with_capacity(entries.len());
            for (key, value) in entries {
                map.push((inner(key)?, inner(value)?));
            }
            Shape::Map(map)
        }
        Some(b'"') if raw.contains('\\') => {
            Shape::Text(serde_json::from_str::<String>(raw)?.into())
        }
        _ => Shape::Text(raw.trim_matches('"').into()),
    };
    Ok(Value { line: lines.at(raw.as_ptr().addr() - text.as_ptr().addr()), shape })
}

/// Collects an object's entries. A map would keep only the last of two jumps from one square.
struct Entries;

impl<'t> Visitor<'t> for Entries {
    type Value = Vec<(&'t RawValue, &'t RawValue)>;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'t>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
