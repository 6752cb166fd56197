//! The one scanner: words, numbers, strings and marks.

/// The length of the string in straight quotes that starts a text, quotes and all.
///
/// `last_seen` is the last character before it other than a space. After `=` or `:` the string is
/// one of code, with escapes. At the start of a cell it is one of CSV, and may have line breaks.
pub(crate) fn quoted_length(text: &str, last_seen: char) -> Option<usize> {
    let is_code = matches!(last_seen, '=' | ':');
    let quote =
        *text.as_bytes().first().filter(|&&byte| byte == b'"' || byte == b'\'' && is_code)?;
    if is_code && text.as_bytes().starts_with(&[quote; 3]) {
        return Some(text[3..].find(&text[..3])? + 6);
    }
    let is_cell = matches!(last_seen, ',' | ';' | '\t' | '\n');
    let (mut bytes, mut has_break) = (text.bytes().enumerate().skip(1).peekable(), false);
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' if is_code && quote == b'"' => _ = bytes.next_if(|next| next.1 != b'\n'),
            b'\n' if !is_cell => return None,
            b'\n' => has_break = true,
            _ if byte != quote || is_cell && bytes.next_if(|next| next.1 == quote).is_some() => {}
            _ => {
                let ends_cell = bytes
                    .find(|next| next.1 != b' ')
                    .is_none_or(|next| b",;\t\n".contains(&next.1));
                return (!has_break || ends_cell).then_some(at + 1);
            }
        }
    }
    None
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

/// A whole number, as typed or as a spreadsheet shows it: `7`, `+07`, `7.0`, `1_000`, `1e3`, `−1`, `0x40`.
/// Not `1.000`, which is a thousand in much of the world.
pub(crate) fn whole_number(text: &str) -> Option<i64> {
    if let Ok(number) = text.parse() {
        return Some(number);
    }
    for (prefix, radix) in [("0x", 16), ("0o", 8), ("0b", 2)] {
        if let Some(digits) = text.strip_prefix(prefix) {
            return u32::from_str_radix(&digits.replace('_', ""), radix).ok().map(i64::from);
        }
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

/// The last is what becomes of the dash of Windows-1252.
const MINUSES: [char; 4] = ['-', '−', '–', '\u{fffd}'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Token<'t> {
    /// A number or a word. A slip such as `4b` is one word, so that it is refused whole.
    Word(&'t str),
    /// What stands between quotes.
    Quoted(&'t str),
    /// Any other character. Arrows come as `:`.
    Mark(char),
}

impl<'t> Token<'t> {
    /// A word or a string.
    pub fn text(self) -> Option<&'t str> {
        if let Self::Word(text) | Self::Quoted(text) = self { Some(text) } else { None }
    }

    pub fn number(self) -> Option<i64> {
        whole_number(self.text()?)
    }
}

/// The tokens of a text without comments, each after its line, counted from 1.
#[derive(Clone, Copy)]
pub(crate) struct Tokens<'t> {
    /// What is still to be scanned.
    pub rest: &'t str,
    line: u32,
    last: Token<'t>,
}

pub(crate) fn tokens(text: &str) -> Tokens<'_> {
    Tokens { rest: text, line: 1, last: Token::Mark('\n') }
}

impl<'t> Iterator for Tokens<'t> {
    type Item = (u32, Token<'t>);

    fn next(&mut self) -> Option<Self::Item> {
        let is_blank = |c: char| {
            c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}' | '\u{fffd}')
        };
        let follows_word = matches!(self.last, Token::Word(_));
        let mut start = self.rest.len() - self.rest.trim_start_matches(is_blank).len();
        // A byte that was not UTF-8 is a blank, except as the sign of a plain cell's -1.
        if let Some(before) = self.rest[..start].strip_suffix('\u{fffd}')
            && !(follows_word && before.is_empty())
            && self.rest[start..].strip_prefix('1').is_some_and(|after| {
                !after.starts_with(|c: char| c.is_alphanumeric() || c == '\u{fffd}')
            })
        {
            start = before.len();
        }
        let breaks = |text: &str| text.bytes().filter(|&byte| byte == b'\n').count() as u32;
        let (line, text) = (self.line + breaks(&self.rest[..start]), &self.rest[start..]);
        let (token, length) =
            match quoted_length(text, if let Token::Mark(mark) = self.last { mark } else { ' ' }) {
                Some(length) if !(follows_word && start == 0) => {
                    (Token::Quoted(&text[1..length - 1]), length)
                }
                _ => next_token(text, follows_word && start == 0)?,
            };
        *self = Self { rest: &text[length..], line: line + breaks(&text[..length]), last: token };
        Some((line, token))
    }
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
