//! Whether a text that is neither JSON nor TOML is code, or rows.

use super::syntax::tokens::{
    after_quoted, after_word, before, is_quote, skip_blanks, skip_character, skip_space,
    starts_with_number, triple_quotes,
};
use super::syntax::{DELIMITERS, Heading, after_key, after_quoted_cell, inside_quoted_list};
use super::vocabulary::{adds, kind, names_something_else, plain, rule};

/// The text has no comments.
pub(super) fn is_code(text: &str) -> bool {
    text.contains(['[', '{', '(', '=']) && (has_mark_of_code(text) || has_sections(text))
}

/// Whether a text has a mark that only code has, outside its strings and quoted cells.
fn has_mark_of_code(mut text: &str) -> bool {
    while !text.is_empty() {
        if is_mark_of_code(text) {
            return true;
        }
        text = if let Some(rest) = after_word(text) {
            // A quote that touches a word is an apostrophe, or stands for inches.
            rest.strip_prefix(is_quote).unwrap_or(rest)
        } else if let Some(cell) = text.strip_prefix(DELIMITERS).or(text.strip_prefix('\n')) {
            after_quoted_cell(cell).filter(|_| !is_mark_of_code(cell)).unwrap_or(cell)
        } else {
            after_quoted(text).unwrap_or_else(|| skip_character(text))
        };
    }
    false
}

fn is_mark_of_code(text: &str) -> bool {
    let Some(first) = text.chars().next() else { return false };
    let next = || skip_space(&text[first.len_utf8()..]);
    match first {
        '{' => true,
        // `[snakes]` may head rows, and `(4, 25)` may be one.
        '[' => !next().starts_with(char::is_alphabetic),
        '(' => next().starts_with('('),
        '=' => {
            let value = next();
            value.starts_with(['(', '['])
                || triple_quotes(value).or(inside_quoted_list(value)).is_some()
        }
        '.' => arguments_of_adding(&text[1..]).is_some(),
        _ if is_quote(first) => inside_quoted_list(text)
            .is_some_and(|list| skip_space(&list[1..]).starts_with(['[', '{'])),
        _ if first.is_alphabetic() || first == '_' => arguments_of_adding(text)
            .and_then(after_word)
            .is_some_and(|rest| skip_blanks(rest).starts_with(',')),
        _ => false,
    }
}

/// The text at the arguments of a call such as `put(` or `addSnake(`.
fn arguments_of_adding(text: &str) -> Option<&str> {
    let rest = after_word(text)?;
    let arguments = skip_blanks(rest).strip_prefix('(')?;
    adds(before(text, rest)).then(|| skip_blanks(arguments))
}

/// Whether a text is all headings and `key = value`, and has a heading or a dotted key that rows have not.
fn has_sections(text: &str) -> bool {
    let lines = || text.lines().map(skip_blanks).filter(|line| !line.is_empty());
    let is_entry = |line: &str| line.split_once('=').is_some_and(|it| !it.1.starts_with('>'));
    let is_section = |line: &str| match Heading::starting(line) {
        Some(heading) => kind(&plain(heading.name)).is_none(),
        None => after_key(line)
            .is_some_and(|rest| skip_blanks(rest).starts_with('.') && !starts_with_number(line)),
    };
    // A heading that no other follows is the title of rows.
    let is_title = |Heading { name, is_item, .. }: Heading| {
        let is_plain = !is_item && !name.contains('.');
        let is_followed = lines().skip(1).any(|line| line.starts_with('[') || is_section(line));
        is_plain && !is_followed && rule(name).is_none() && !names_something_else(name, false)
    };
    lines().all(|line| is_entry(line) || Heading::starting(line).is_some())
        && lines().any(is_section)
        && !lines().next().and_then(Heading::starting).is_some_and(is_title)
}
