//! The one tree into which rows, code, JSON and TOML are all read.

use std::borrow::Cow;

use super::numbers::whole_number;
use crate::formats::error::{ReadError, Result, unexpected};

#[derive(Clone, Debug)]
pub(crate) struct Value<'t> {
    pub line: u32,
    /// The spreadsheet column of a word in a row, or how far a row is indented.
    pub column: u32,
    /// As it stands in the file, except that a string has lost its quotes.
    pub text: Cow<'t, str>,
    pub shape: Shape<'t>,
}

#[derive(Clone, Debug)]
pub(crate) enum Shape<'t> {
    /// A word or a string, with its value if it is a whole number.
    Word(Option<i64>),
    List(Box<[Value<'t>]>),
    /// Keys and their values in the order written, with repeated keys kept.
    Map(Box<[[Value<'t>; 2]]>),
}

impl<'t> Value<'t> {
    pub fn new(line: u32, text: impl Into<Cow<'t, str>>, shape: Shape<'t>) -> Self {
        // `{}` is as empty as `[]`.
        let is_empty = matches!(&shape, Shape::Map(entries) if entries.is_empty());
        let shape = if is_empty { Shape::List(Box::default()) } else { shape };
        Self { line, column: 0, text: text.into(), shape }
    }

    pub fn word(line: u32, text: impl Into<Cow<'t, str>> + AsRef<str>) -> Self {
        let number = whole_number(text.as_ref());
        Self::new(line, text, Shape::Word(number))
    }

    pub fn is_word(&self) -> bool {
        matches!(self.shape, Shape::Word(_))
    }

    /// Empty unless it is a list.
    pub fn items(&self) -> &[Self] {
        if let Shape::List(items) = &self.shape { items } else { &[] }
    }

    /// Empty unless it is a map.
    pub fn entries(&self) -> &[[Self; 2]] {
        if let Shape::Map(entries) = &self.shape { entries } else { &[] }
    }

    /// Whether it is a list that starts with a word, and not with a list or a map.
    pub fn is_flat(&self) -> bool {
        self.items().first().is_some_and(Self::is_word)
    }

    /// The items of a list of lists or maps. Anything else is one row.
    pub fn rows(&self) -> &[Self] {
        let is_one = self.items().first().is_none_or(Self::is_word);
        if is_one { std::slice::from_ref(self) } else { self.items() }
    }

    pub fn as_number(&self) -> Option<i64> {
        if let Shape::Word(number) = self.shape { number } else { None }
    }

    pub fn number<T: TryFrom<i64>>(&self, expected: &'static str) -> Result<T> {
        let number = self.as_number().and_then(|number| number.try_into().ok());
        number.ok_or_else(|| self.is_not(expected))
    }

    pub fn is_not(&self, expected: &'static str) -> ReadError {
        unexpected(self.line, expected, &self.text)
    }
}
