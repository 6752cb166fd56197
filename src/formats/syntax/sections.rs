//! Headings and keys, in files that are laid out as TOML is but are not valid TOML, such as INI files.

use super::tokens::{
    after_string, before, is_letter, is_line_end, skip_blanks, skip_parts, skip_space,
    starts_with_number,
};

/// `[name]` or `[[name]]`, alone on its line.
pub(crate) struct Heading<'t> {
    pub name: &'t str,
    /// Whether it has two brackets, and so heads one item of a list.
    pub is_item: bool,
    pub rest: &'t str,
}

impl<'t> Heading<'t> {
    pub fn starting(text: &'t str) -> Option<Self> {
        let is_item = text.starts_with("[[");
        let (opening, closing) = if is_item { ("[[", "]]") } else { ("[", "]") };
        let inside = skip_blanks(text.strip_prefix(opening)?);
        let end = after_path(inside)?;
        let rest = skip_blanks(skip_blanks(end).strip_prefix(closing)?);
        let is_alone = is_line_end(rest) || rest.starts_with(';');
        is_alone.then_some(Self { name: before(inside, end), is_item, rest })
    }
}

pub(crate) fn after_key(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|c| is_letter(c) || c == '-');
    if rest.len() < text.len() { Some(rest) } else { after_string(text) }
}

/// Keys with dots between them, of which none is a number.
pub(super) fn after_path(text: &str) -> Option<&str> {
    fn after_name(text: &str) -> Option<&str> {
        after_key(text).filter(|_| !starts_with_number(text))
    }
    Some(skip_parts(after_name(text)?, 7, |rest| after_name(after_dot(rest)?)))
}

pub(super) fn after_dot(text: &str) -> Option<&str> {
    skip_blanks(text).strip_prefix('.').map(skip_blanks)
}

/// The key of `key = value`, and the text at the value.
pub(super) fn entry_key(text: &str) -> Option<(&str, &str)> {
    let rest = after_path(text).or_else(|| after_key(text))?;
    let value = skip_blanks(rest).strip_prefix('=').filter(|value| !value.starts_with('>'))?;
    Some((before(text, rest), skip_space(value)))
}
