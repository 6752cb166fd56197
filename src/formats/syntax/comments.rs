//! Takes out what wraps or annotates a board, and keeps every line where it is.

use super::numbers::{has_digit, is_spreadsheet_error};
use super::scan::quoted_length;

/// Blanks out `#`, `//` and `/* */` comments, Markdown's fences, and quotes round a list of numbers.
pub(crate) fn without_comments(text: &str) -> String {
    let (mut kept, mut rest, mut last_seen) = (String::with_capacity(text.len()), text, '\n');
    let mut line_has_sign = false;
    while let Some(start) = rest.bytes().position(|byte| b"#/`~\"'".contains(&byte)) {
        let (plain, marked) = rest.split_at(start);
        kept.push_str(plain);
        last_seen = plain.trim_end_matches(' ').chars().next_back().unwrap_or(last_seen);
        line_has_sign =
            plain.rfind(['=', '\n']).map_or(line_has_sign, |at| plain[at..].starts_with('='));
        // In a table, a `#` can also head a column or number a thing: `#,From,To` and `Ladder #1`.
        let is_label = |next: &[u8]| match next {
            _ if line_has_sign && !is_spreadsheet_error(marked) => false,
            [b',' | b';', ..] => !matches!(last_seen, '0'..='9' | ']' | '}'),
            [b'\t' | b'0'..=b'9', ..] => last_seen.is_alphabetic(),
            _ => is_spreadsheet_error(marked),
        };
        let line = || marked.split('\n').next().unwrap_or(marked);
        let comment = match marked.as_bytes() {
            [b'#', next @ ..] if !is_label(next) => line().len(),
            [b'`' | b'~', ..] if last_seen == '\n' && is_fence(line()) => line().len(),
            [b'/', b'/', ..] => line().len(),
            [b'/', b'*', ..] => match marked[2..].find("*/") {
                Some(end) => end + 4,
                // Left in, for the reader to refuse.
                None => return kept + marked,
            },
            _ => 0,
        };
        let taken;
        if comment > 0 {
            (taken, rest) = marked.split_at(comment);
            kept.extend(" ".chars().chain(taken.chars().filter(|&c| c == '\n')));
        } else {
            (taken, rest) = marked.split_at(quoted_length(marked, last_seen).unwrap_or(1));
            let inside = taken.trim_matches(['"', '\'']);
            kept.push_str(if is_list(inside.trim()) { inside } else { taken });
            last_seen = char::from(marked.as_bytes()[0]);
        }
    }
    kept + rest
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
