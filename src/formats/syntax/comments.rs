//! Comments and Markdown's fences, in rows and in code.

use std::borrow::Cow;

use super::cell::{DELIMITERS, after_quoted_cell, is_failed_formula};
use super::decode::{RARE_BREAKS, with_plain_breaks};
use super::tokens::{
    after_quoted, before, is_line_end, skip_character, skip_line, starts_with_digit,
};

/// Blanks out `#`, `//` and `/* */` comments and fences, makes line breaks plain, and keeps each line where
/// it is. In what `may_be_table`, a `#` can also head a column or number a thing: `#,From,To`, `Ladder #1`.
///
/// A rare line break, such as U+2028, ends a comment only in a text that mostly has such breaks.
pub(crate) fn without_comments(text: &str, may_be_table: bool) -> Cow<'_, str> {
    if "#/`~".chars().all(|mark| !text.contains(mark)) {
        return with_plain_breaks(text);
    }
    let has_rare_breaks = text.matches(RARE_BREAKS).count() > text.matches('\n').count();
    let text = if has_rare_breaks { with_plain_breaks(text) } else { text.into() };
    let mut uncopied = after_fence(&text).unwrap_or(&text);
    let (mut kept, mut rest) = (String::new(), skip_cell_start(uncopied, may_be_table));
    while !rest.is_empty() {
        let Some(next) = after_comment(rest) else {
            rest = skip_other(rest, may_be_table);
            continue;
        };
        kept.extend([before(uncopied, rest), " "]);
        kept.extend(before(rest, next).matches(|c| c == '\n' || RARE_BREAKS.contains(&c)));
        (uncopied, rest) = (next, next);
    }
    with_plain_breaks(&(kept + uncopied)).into_owned().into()
}

/// Where the first comment in a line or a cell begins, outside its quotes.
pub(super) fn comment_in(text: &str) -> Option<usize> {
    let mut rest = after_quoted_cell(text).unwrap_or(text);
    while !rest.is_empty() {
        rest = rest.trim_start_matches(|c| !"#/\"".contains(c));
        if rest.starts_with("//")
            || rest.starts_with("/*")
            || rest.starts_with('#') && !is_failed_formula(rest)
        {
            return Some(text.len() - rest.len());
        }
        rest = after_quoted(rest).unwrap_or_else(|| skip_character(rest));
    }
    None
}

fn after_comment(text: &str) -> Option<&str> {
    if text.starts_with("//") || text.starts_with('#') && !is_failed_formula(text) {
        return Some(skip_line(text));
    }
    match text.strip_prefix("/*") {
        Some(inside) => Some(inside.split_once("*/")?.1),
        None => after_fence(text.strip_prefix('\n')?),
    }
}

/// A line of backticks or tildes. It may name a language, with no number but that of `python3` or `json5`.
pub(super) fn after_fence(text: &str) -> Option<&str> {
    let fence = text.trim_start_matches(' ');
    let language =
        Some(fence.trim_start_matches(['`', '~'])).filter(|it| it.len() + 3 <= fence.len())?;
    let rest = language.trim_start_matches(|c: char| c != '\n' && !c.is_ascii_digit());
    let rest = rest.strip_prefix(['3', '5']).unwrap_or(rest).trim_start_matches(' ');
    is_line_end(rest).then_some(rest)
}

/// Passes what may start a cell and hold a `#` that is no comment.
fn skip_cell_start(text: &str, may_be_table: bool) -> &str {
    let text = text.trim_start_matches(' ');
    let heading = text.strip_prefix("#,").or(text.strip_prefix("#;")).filter(|_| may_be_table);
    heading.or_else(|| after_quoted_cell(text)).unwrap_or(text)
}

/// Passes the next part of a text in which no comment starts.
fn skip_other(text: &str, may_be_table: bool) -> &str {
    if let Some(cell) = text.strip_prefix(DELIMITERS).or(text.strip_prefix('\n')) {
        return skip_cell_start(cell, may_be_table);
    }
    if text.starts_with("/*") {
        // It is never closed, and so nor is any later one.
        return "";
    }
    if text.starts_with(char::is_alphabetic) {
        let rest = text.trim_start_matches(char::is_alphabetic);
        let number = rest.trim_start_matches(' ').strip_prefix('#').filter(|_| may_be_table);
        return number
            .filter(|it| starts_with_digit(it) || it.starts_with(DELIMITERS))
            .unwrap_or(rest);
    }
    // A single quote opens a string only where a value starts. Elsewhere it may be an apostrophe.
    let value = text.strip_prefix(['=', ':']).map(|value| value.trim_start_matches(' '));
    let string = value.or(text.starts_with('"').then_some(text));
    string.and_then(after_quoted).unwrap_or_else(|| skip_character(text))
}
