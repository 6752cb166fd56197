//! The one tree into which JSON, TOML, code and rows of numbers are all read.

use std::borrow::Cow;
use std::fmt;

use super::scan::whole_number;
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
        let (parts, count, ends): (Vec<_>, _, _) = match &self.shape {
            Shape::Text(text) => return f.write_str(text),
            Shape::List(items) => {
                (items.iter().take(4).map(Self::to_string).collect(), items.len(), ["[", "]"])
            }
            Shape::Map(entries) => {
                let parts = entries.iter().take(4).map(|(key, value)| format!("{key}: {value}"));
                (parts.collect(), entries.len(), ["{", "}"])
            }
        };
        write!(
            f,
            "{}{}{}{}",
            ends[0],
            parts.join(", "),
            if count > 4 { ", ..." } else { "" },
            ends[1]
        )
    }
}

/// Finds the line of a byte offset.
pub(crate) struct Lines(Vec<u32>);

impl Lines {
    pub fn new(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(offset, _)| offset as u32).collect())
    }

    pub fn at(&self, offset: usize) -> u32 {
        self.0.partition_point(|&end| (end as usize) < offset) as u32 + 1
    }
}
