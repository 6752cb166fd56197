//! The one scanner of the loose forms: comments out, then words, numbers and marks.

/// Blanks out `#`, `//` and `/* */` comments, keeping the line ends.
pub(crate) fn without_comments(text: &str) -> String {
    let (mut kept, mut rest, mut quoted) = (String::with_capacity(text.len()), text, false);
    let mut last_seen = ' ';
    while let Some(c) = rest.chars().next() {
        let after = &rest[c.len_utf8()..];
        // A `#` can also head a column, or number a thing: `#,From,To` and `Ladder #1`.
        let is_label = || match after.chars().next() {
            Some(',' | ';') => !last_seen.is_ascii_digit(),
            next => {
                last_seen.is_alphabetic() && next.is_some_and(|c| c == '\t' || c.is_ascii_digit())
            }
        };
        let comment = match c {
            _ if quoted => None,
            '#' if !is_label() && !is_spreadsheet_error(rest) => {
                Some(rest.find('\n').unwrap_or(rest.len()))
            }
            '/' if after.starts_with('/') => Some(rest.find('\n').unwrap_or(rest.len())),
            '/' if after.starts_with('*') => match after[1..].find("*/") {
                Some(end) => Some(end + 4),
                // Left in, for the reader to refuse.
                None => return kept + rest,
            },
            _ => None,
        };
        if let Some(length) = comment {
            kept.push(' ');
            kept.extend(rest[..length].chars().filter(|&c| c == '\n'));
            rest = &rest[length..];
            continue;
        }
        quoted = c != '\n' && quoted != (c == '"');
        last_seen = if c == ' ' { last_seen } else { c };
        kept.push(c);
        rest = after;
    }
    kept
}

/// Whether a text starts with what a spreadsheet puts in a cell whose formula has failed.
pub(crate) fn is_spreadsheet_error(text: &str) -> bool {
    let errors = [
        "#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!",
        "#ERROR!",
    ];
    errors.iter().any(|error| text.starts_with(error))
}

pub(crate) fn has_digit(text: &str) -> bool {
    text.chars().any(char::is_numeric)
}

/// A whole number, as typed or as a spreadsheet shows it: `7`, `+07`, `7.0`, `1_000`, `1e3`, `−1`.
/// Not `1.000`, which is a thousand in much of the world.
pub(crate) fn whole_number(text: &str) -> Option<i64> {
    if let Ok(number) = text.parse() {
        return Some(number);
    }
    if let Some((mantissa, exponent)) = text.split_once(['e', 'E']) {
        // A spreadsheet that writes `1.23E+06` has rounded digits away.
        let decimals = mantissa.split_once('.').map_or(0, |parts| parts.1.len());
        let is_rounded = exponent.starts_with('+') && exponent.parse::<usize>().ok()? > decimals;
        let number: f64 = text.parse().ok()?;
        return (!is_rounded && number.fract() == 0.0 && number.abs() < 1e15)
            .then_some(number as i64);
    }
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, "0"));
    let is_whole =
        !fraction.is_empty() && fraction.len() != 3 && fraction.bytes().all(|digit| digit == b'0');
    let is_grouped = whole.split('_').skip(1).all(|group| group.len() == 3);
    whole.replace(MINUSES, "-").replace('_', "").parse().ok().filter(|_| is_whole && is_grouped)
}

const MINUSES: [char; 3] = ['-', '−', '–'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Token<'t> {
    /// A number or a word. A slip such as `4b` is one word, so that it is refused whole.
    Word(&'t str),
    /// What stands between quotes on one line.
    Quoted(&'t str),
    /// Any other character. Arrows come as `:`.
    Mark(char),
}

/// The tokens of a text without comments, each after its line, counted from 1.
pub(crate) fn tokens(text: &str) -> impl Iterator<Item = (u32, Token<'_>)> + Clone {
    let (mut rest, mut line, mut follows_word) = (text, 1, false);
    std::iter::from_fn(move || {
        let is_blank =
            |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}');
        let blank = rest.len() - rest.trim_start_matches(is_blank).len();
        line += rest[..blank].bytes().filter(|&byte| byte == b'\n').count() as u32;
        let (token, length) = next_token(&rest[blank..], follows_word && blank == 0)?;
        follows_word = matches!(token, Token::Word(_));
        rest = &rest[blank + length..];
        Some((line, token))
    })
}

/// A dash that touches the word before it, as in `4-25`, is no minus sign.
fn next_token(text: &str, touches_word: bool) -> Option<(Token<'_>, usize)> {
    let first = text.chars().next()?;
    let after = &text[first.len_utf8()..];
    let starts_with_digit = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
    let is_sign =
        (first == '+' || MINUSES.contains(&first)) && !touches_word && starts_with_digit(after);
    if is_sign || first.is_alphanumeric() || first == '_' {
        let continues = |&(at, c): &(usize, char)| {
            c.is_alphanumeric()
                || c == '_'
                || matches!(c, '.' | '+') && starts_with_digit(&after[at + 1..])
        };
        let length =
            after.char_indices().find(|item| !continues(item)).map_or(after.len(), |item| item.0);
        let word = &text[..first.len_utf8() + length];
        return Some((Token::Word(word), word.len()));
    }
    if let Some(arrow) =
        ["-->", "->", "=>", "→", "–>"].iter().find(|arrow| text.starts_with(**arrow))
    {
        return Some((Token::Mark(':'), arrow.len()));
    }
    let quotes = ['"', '\'', '“', '”', '‘', '’'];
    if quotes.contains(&first)
        && !touches_word
        && let Some((end, close)) =
            after.char_indices().find(|&(_, c)| c == '\n' || quotes.contains(&c))
        && close != '\n'
    {
        return Some((Token::Quoted(&after[..end]), first.len_utf8() + end + close.len_utf8()));
    }
    Some((Token::Mark(first), first.len_utf8()))
}
