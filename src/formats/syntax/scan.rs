//! The one scanner: words, numbers, strings and marks.

use std::fmt;

use super::numbers::{MINUSES, whole_number};

pub(crate) const OPENING: &str = "[{(";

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

    /// Whether it is a word or a string that starts with a digit.
    pub fn is_numeral(self) -> bool {
        self.text().is_some_and(|text| text.starts_with(char::is_numeric))
    }

    pub fn is_name(self) -> bool {
        self.text().is_some() && !self.is_numeral()
    }

    pub fn is_any_of(self, marks: &str) -> bool {
        matches!(self, Self::Mark(mark) if marks.contains(mark))
    }
}

impl fmt::Display for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Word(text) | Self::Quoted(text) => text.fmt(f),
            Self::Mark(mark) => mark.fmt(f),
        }
    }
}

/// The tokens of a text without comments. A copy can look ahead.
#[derive(Clone, Copy)]
pub(crate) struct Tokens<'t> {
    /// The token that comes next, its line counted from 1, and the text from it on.
    pub ahead: Option<Token<'t>>,
    pub line: u32,
    pub rest: &'t str,
    /// The length of that token.
    length: usize,
}

impl<'t> Tokens<'t> {
    pub fn new(text: &'t str) -> Self {
        let mut tokens = Self { ahead: Some(Token::Mark('\n')), line: 1, rest: text, length: 0 };
        tokens.next();
        tokens
    }

    /// Takes the next token if it is one of these marks.
    pub fn take_mark(&mut self, marks: &str) -> bool {
        self.ahead.is_some_and(|token| token.is_any_of(marks)) && self.next().is_some()
    }

    /// Takes so many tokens, and gives their text.
    pub fn take_text(&mut self, count: usize) -> &'t str {
        let start = self.rest;
        self.take(count).for_each(drop);
        start[..start.len() - self.rest.len()].trim_end()
    }

    /// The tokens from here to the end of a line.
    pub fn up_to_line(mut self, line: u32) -> impl Iterator<Item = Token<'t>> {
        std::iter::from_fn(move || if self.line <= line { self.next() } else { None })
    }
}

impl<'t> Iterator for Tokens<'t> {
    type Item = Token<'t>;

    fn next(&mut self) -> Option<Token<'t>> {
        let (last, after) = (self.ahead?, &self.rest[self.length..]);
        let mut text = after.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{fffd}');
        let touches_word = |text: &str| matches!(last, Token::Word(_)) && text.len() == after.len();
        // A byte that was not UTF-8 is a blank, except as the sign of a plain cell's -1.
        if let Some(before) = after[..after.len() - text.len()].strip_suffix('\u{fffd}')
            && !touches_word(&after[before.len()..])
            && matches!(scan(text, last, false), Some((Token::Word("1"), _)))
            && !text[1..].starts_with('\u{fffd}')
        {
            text = &after[before.len()..];
        }
        let (ahead, length) = scan(text, last, touches_word(text)).unzip();
        let passed = &self.rest[..ahead.map_or(0, |_| self.rest.len() - text.len())];
        let line = self.line + passed.bytes().filter(|&byte| byte == b'\n').count() as u32;
        *self = Self { ahead, line, rest: text, length: length.unwrap_or(0) };
        Some(last)
    }
}

/// The token that starts a text, and its length. What touches a word is no sign and no quote, as in
/// `4-25` and `Bob's`.
fn scan<'t>(text: &'t str, last: Token, touches_word: bool) -> Option<(Token<'t>, usize)> {
    let first = text.chars().next()?;
    let after = &text[first.len_utf8()..];
    let starts_with_digit = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
    let is_letter = |c: char| c.is_alphanumeric() || c == '_';
    let is_sign = || (first == '+' || MINUSES.contains(&first)) && starts_with_digit(after);
    if is_letter(first) || !touches_word && is_sign() {
        let is_exponent = |at| first.is_ascii_digit() && after[..at].ends_with(['e', 'E']);
        let ends = |&(at, c): &(usize, char)| {
            let may_join = matches!(c, '.' | '+') || c == '-' && is_exponent(at);
            !(is_letter(c) || may_join && starts_with_digit(&after[at + 1..]))
        };
        let length =
            first.len_utf8() + after.char_indices().find(ends).map_or(after.len(), |end| end.0);
        return Some((Token::Word(&text[..length]), length));
    }
    let quotes = ['"', '\'', '“', '”', '‘', '’'];
    if quotes.contains(&first) && !touches_word {
        if let Some(length) =
            quoted_length(text, if let Token::Mark(mark) = last { mark } else { ' ' })
        {
            return Some((Token::Quoted(&text[1..length - 1]), length));
        }
        let end = after.match_indices(|c| c == '\n' || quotes.contains(&c)).next();
        if let Some((end, close)) = end.filter(|end| end.1 != "\n") {
            return Some((Token::Quoted(&after[..end]), first.len_utf8() + end + close.len()));
        }
    }
    let arrow = ["-->", "->", "=>", "→", "–>"].into_iter().find(|arrow| text.starts_with(arrow));
    Some(
        arrow.map_or((Token::Mark(first), first.len_utf8()), |arrow| {
            (Token::Mark(':'), arrow.len())
        }),
    )
}
