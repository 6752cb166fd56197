//! What the grammar makes of a whole text.

use std::borrow::Cow;

use super::grammar::rules;
use super::source::Source;
use super::statement::{Statement, is_numeral, words};
use crate::formats::error::Result;

/// Blanks out `#`, `//` and `/* */` comments and Markdown's fences, and keeps each line where it is.
pub(crate) fn without_comments(text: &str, may_be_table: bool) -> Cow<'_, str> {
    if "#/`~".chars().all(|mark| !text.contains(mark)) {
        return text.into();
    }
    let (source, mut kept, mut taken) = (Source::new(text), String::new(), 0);
    _ = rules::comments(text, &source, may_be_table, &mut |comment| {
        kept.extend([&text[taken..source.offset(comment)], " "]);
        kept.extend(comment.matches('\n'));
        taken = source.offset(comment) + comment.len();
    });
    (kept + &text[taken..]).into()
}

/// Whether a text is code, of which JSON and TOML are kinds, and not rows.
pub(crate) fn is_code(text: &str) -> bool {
    text.contains(['[', '{', '(', '=']) && rules::is_code(text, &Source::new(text)) == Ok(true)
}

pub(crate) fn parse(text: &str) -> Result<Vec<Statement<'_>>> {
    // The names in all that is like `name[2] = 21`.
    let arrays = text.split('=').zip(text.split('=').skip(1)).filter_map(|(before, after)| {
        let (name, index) = before.trim_end().strip_suffix(']')?.rsplit_once('[')?;
        let is_cell = words(index).any(is_numeral) && is_numeral(after.trim_start());
        words(name).next_back().filter(|_| is_cell)
    });
    // The grammar takes any text, and leaves its faults with the source.
    let source = Source::new(text);
    let statements = rules::code(text, &source, &arrays.collect()).unwrap_or_default();
    source.fault.into_inner().map_or(Ok(statements), Err)
}
