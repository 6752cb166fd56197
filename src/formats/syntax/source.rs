//! A text that is being parsed, which turns its parts into values that know their lines.

use std::cell::Cell;

use super::value::{Shape, Value};

pub(super) struct Source<'t> {
    text: &'t str,
    /// The offset that was last asked about, and the number of line breaks before it.
    last: Cell<(usize, usize)>,
}

impl<'t> Source<'t> {
    pub fn new(text: &'t str) -> Self {
        Self::starting_on(1, text)
    }

    /// A part of a file.
    pub fn starting_on(line: u32, text: &'t str) -> Self {
        Self { text, last: Cell::new((0, line as usize - 1)) }
    }

    /// Where a slice of the text starts.
    pub fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    pub fn line(&self, part: &str) -> u32 {
        let (offset, (last, breaks)) = (self.offset(part), self.last.get());
        let between = &self.text[last.min(offset)..last.max(offset)];
        let more = between.bytes().filter(|&byte| byte == b'\n').count();
        self.last.set((offset, if offset > last { breaks + more } else { breaks - more }));
        self.last.get().1 as u32 + 1
    }

    pub fn value(&self, part: &'t str, shape: Shape<'t>) -> Value<'t> {
        Value::new(self.line(part), part, shape)
    }

    /// A word, or a string without its quotes and with JSON's escapes worked out.
    pub fn word(&self, part: &'t str) -> Value<'t> {
        let is_outside = |c: char| c.is_whitespace() || matches!(c, '"' | '\'' | '\\' | '‘'..='”');
        match (part.starts_with('"') && part.contains('\\')).then(|| serde_json::from_str(part)) {
            Some(Ok::<String, _>(plain)) => Value::word(self.line(part), plain.trim().to_owned()),
            _ => Value::word(self.line(part), part.trim_matches(is_outside)),
        }
    }
}
