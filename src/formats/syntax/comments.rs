//! Takes out what wraps or annotates a board, and keeps every line where it is.

use super::scan::{has_digit, is_spreadsheet_error, quoted_length};

/// Blanks out `#`, `//` and `/* */` comments, Markdown's fences, and quotes round a list of numbers.
pub(crate) fn without_comments(text: &str) -> String {
    let (mut kept, mut rest, mut last_seen) = (String::with_capacity(text.len()), text, '\n');
    while let Some(c) = rest.chars().next() {
        let after = &rest[c.len_utf8()..];
        // A `#` can also head a column, or number a thing: `#,From,To` and `Ladder #1`.
        let is_label = || match after.chars().next() {
            Some(',' | ';') => !last_seen.is_ascii_digit(),
            next => {
                last_seen.is_alphabetic() && next.is_some_and(|c| c == '\t' || c.is_ascii_digit())
            }
        };
        let line = || rest.split('\n').next().unwrap_or(rest);
        let comment = match c {
            '#' if !is_label() && !is_spreadsheet_error(rest) => line().len(),
            '`' | '~' if last_seen == '\n' && is_fence(line()) => line().len(),
            '/' if after.starts_with('/') => line().len(),
            '/' if after.starts_with('*') => match after[1..].find("*/") {
                Some(end) => end + 4,
                // Left in, for the reader to refuse.
                None => return kept + rest,
            },
            _ => 0,
        };
        let taken;
        if comment > 0 {
            (taken, rest) = rest.split_at(comment);
            kept.push(' ');
            kept.extend(taken.chars().filter(|&c| c == '\n'));
        } else {
            (taken, rest) = rest.split_at(quoted_length(rest, last_seen).unwrap_or(c.len_utf8()));
            let inside = taken.trim_matches(['"', '\'']);
            kept.push_str(if is_list(inside.trim()) { inside } else { taken });
            last_seen = if c == ' ' { last_seen } else { c };
        }
    }
    kept
}

/// Three backticks or tildes, and perhaps the name of a language.
fn is_fence(line: &str) -> bool {
    let language = line.trim_start_matches(['`', '~']);
    line.len() - language.len() >= 3 && !has_digit(language.trim_end().trim_end_matches(['3', '5']))
}

fn is_list(text: &str) -> bool {
    text.starts_with('[')
        && text.ends_with(']')
        && text.contains(',')
        && !text.contains(char::is_alphabetic)
}
