//! Tells a text's syntax, once: code, of which JSON and TOML are kinds, or rows.

use super::scan::Token::{Mark, Quoted, Word};
use super::scan::Tokens;
use crate::formats::vocabulary::{adds, kind};

/// Whether a text has literals or calls, and is not a table with some brackets in its title or headings.
pub(crate) fn is_code(text: &str) -> bool {
    let mut last = [Mark(' '); 4];
    let shows_code = |token| {
        last = [last[1], last[2], last[3], token];
        match last {
            [.., Mark('{'), _] | [.., Mark('='), Mark('[')] | [.., Mark('(' | '='), Mark('(')] => {
                true
            }
            [.., Mark('['), Word(word)] => !word.starts_with(char::is_alphabetic),
            [.., Mark('['), _] => true,
            [.., Mark('.'), Word(call), Mark('(')] | [Word(call), Mark('('), _, Mark(',')] => {
                adds(call)
            }
            [.., Mark('='), Quoted(long)] => long.starts_with(['"', '\'']),
            _ => false,
        }
    };
    text.contains(['[', '{', '(', '=']) && (Tokens::new(text).any(shows_code) || has_tables(text))
}

/// Whether a text is TOML with tables or dotted keys. `[snakes]` and `[ladders]` head rows too.
fn has_tables(text: &str) -> bool {
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_table = |line: &str| match line.split_once('=') {
        Some((key, _)) => key.contains('.') && !key.starts_with(char::is_numeric),
        None => kind(line.trim_matches(['[', ']', ' '])).is_none(),
    };
    lines().all(|line| line.contains('=') || line.starts_with('[')) && lines().any(is_table)
}
