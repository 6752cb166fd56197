//! The one tree into which JSON, TOML, code and rows of numbers are all read.

use std::borrow::Cow;
use std::fmt;

use super::numbers::whole_number;
use crate::formats::ReadError;
use crate::formats::error::unexpected;

#[derive(Clone, Debug)]
pub(crate) struct Value<'t> {
    pub line: u32,
    pub shape: Shape<'t>,
}

#[derive(Clone, Debug)]
pub(crate) enum Shape<'t> {
    /// A number, word or string, as text: quotes around a number change nothing.
    Text(Cow<'t, str>),
    List(Vec<Value<'t>>),
    /// In the order written, with repeated keys kept.
    Map(Vec<(Value<'t>, Value<'t>)>),
}

impl<'t> Value<'t> {
    pub fn text(line: u32, text: impl Into<Cow<'t, str>>) -> Self {
        Self { line, shape: Shape::Text(text.into()) }
    }

    pub fn list(line: u32, items: Vec<Self>) -> Self {
        Self { line, shape: Shape::List(items) }
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Shape::Text(text) = &self.shape { Some(text.trim()) } else { None }
    }

    pub fn as_list(&self) -> Option<&[Self]> {
        if let Shape::List(items) = &self.shape { Some(items) } else { None }
    }

    pub fn first_item(&self) -> Option<&Self> {
        self.as_list()?.first()
    }

    pub fn as_number(&self) -> Option<i64> {
        whole_number(self.as_text()?)
    }

    pub fn number<T: TryFrom<i64>>(&self, expected: &'static str) -> Result<T, ReadError> {
        self.as_number()
            .and_then(|number| number.try_into().ok())
            .ok_or_else(|| self.is_not(expected))
    }

    pub fn is_not(&self, expected: &'static str) -> ReadError {
        unexpected(self.line, expected, self)
    }
}

/// Enough of the value to know it by, in an error.
impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn first_few(mut parts: impl Iterator<Item = String>) -> String {
            Vec::from_iter(parts.by_ref().take(4)).join(", ") + parts.next().map_or("", |_| ", ...")
        }
        let entry = |(key, value): &(Self, Self)| format!("{key}: {value}");
        match &self.shape {
            Shape::Text(text) => f.write_str(text),
            Shape::List(items) => write!(f, "[{}]", first_few(items.iter().map(Self::to_string))),
            Shape::Map(entries) => write!(f, "{{{}}}", first_few(entries.iter().map(entry))),
        }
    }
}
