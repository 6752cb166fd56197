//! The tokens of DOT (<https://graphviz.org/doc/info/lang.html>).

use std::borrow::Cow;

use crate::graph_file::error::{Problem, Result};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Keyword {
    Strict,
    Graph,
    Digraph,
    Subgraph,
    Node,
    Edge,
}

const KEYWORDS: [(&str, Keyword); 6] = [
    ("strict", Keyword::Strict),
    ("graph", Keyword::Graph),
    ("digraph", Keyword::Digraph),
    ("subgraph", Keyword::Subgraph),
    ("node", Keyword::Node),
    ("edge", Keyword::Edge),
];

/// A name, a numeral or a string, without its quotes.
#[derive(Clone, PartialEq)]
pub(super) struct Id<'t> {
    pub text: Cow<'t, str>,
    /// Whether it was an HTML string.
    pub is_markup: bool,
}

#[derive(Clone, PartialEq)]
pub(super) enum Token<'t> {
    Id(Id<'t>),
    Keyword(Keyword),
    Arrow {
        is_directed: bool,
    },
    /// Any other character, all of which are ASCII.
    Mark(u8),
    End,
}

pub(super) struct Tokens<'t> {
    text: &'t str,
    /// Where the last token began, and where it ended.
    pub start: usize,
    end: usize,
}

fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == b'_' || !byte.is_ascii()
}

impl<'t> Tokens<'t> {
    pub fn new(text: &'t str) -> Self {
        Self { text, start: 0, end: 0 }
    }

    /// The last token as it is written, or `None` at the end of the text.
    pub fn written(&self) -> Option<&'t str> {
        Some(&self.text[self.start..self.end]).filter(|written| !written.is_empty())
    }

    #[inline]
    pub fn next(&mut self) -> Result<Token<'t>> {
        self.skip_blanks()?;
        self.start = self.end;
        let rest = &self.text.as_bytes()[self.start..];
        let run = |from: usize, is_part: fn(&u8) -> bool| {
            from + rest[from..].iter().take_while(|byte| is_part(byte)).count()
        };
        let (length, token) = match *rest {
            [] => {
                // The end is reported on the last line that holds something.
                let end = self.text.trim_end().len();
                (self.start, self.end) = (end, end);
                return Ok(Token::End);
            }
            [b'"' | b'<', ..] => return self.strings().map(Token::Id),
            [b'-', second @ (b'>' | b'-'), ..] => {
                (2, Some(Token::Arrow { is_directed: second == b'>' }))
            }
            [first, ..] if is_letter(first) => {
                let length = run(0, |&byte| is_letter(byte) || byte.is_ascii_digit());
                let keyword = KEYWORDS
                    .iter()
                    .find(|(word, _)| word.as_bytes().eq_ignore_ascii_case(&rest[..length]));
                (length, keyword.map(|&(_, keyword)| Token::Keyword(keyword)))
            }
            // As in Graphviz, a letter after a numeral begins the next token.
            [first, ..] => {
                let point = run(usize::from(first == b'-'), u8::is_ascii_digit);
                let length = if rest.get(point) == Some(&b'.') {
                    run(point + 1, u8::is_ascii_digit)
                } else {
                    point
                };
                if rest[..length].iter().any(u8::is_ascii_digit) {
                    (length, None)
                } else {
                    (1, Some(Token::Mark(first)))
                }
            }
        };
        self.end += length;
        Ok(token.unwrap_or_else(|| {
            Token::Id(Id { text: self.text[self.start..self.end].into(), is_markup: false })
        }))
    }

    #[inline]
    fn skip_blanks(&mut self) -> Result {
        loop {
            let rest = &self.text[self.end..];
            self.end += match rest.as_bytes() {
                [b' ' | b'\t' | b'\n', ..] => 1,
                // A byte-order mark, and a no-break space from a web page.
                [0xef, 0xbb, 0xbf, ..] => 3,
                [0xc2, 0xa0, ..] => 2,
                [b'#', ..] | [b'/', b'/', ..] => rest.find('\n').unwrap_or(rest.len()),
                [b'/', b'*', ..] => {
                    rest[2..].find("*/").ok_or_else(|| self.unclosed("comment"))? + 4
                }
                _ => return Ok(()),
            };
        }
    }

    /// One string, or several that `+` joins.
    fn strings(&mut self) -> Result<Id<'t>> {
        let mut id = self.string()?;
        loop {
            let end = self.end;
            self.skip_blanks()?;
            if !self.text[self.end..].starts_with('+') {
                self.end = end;
                return Ok(id);
            }
            self.end += 1;
            self.skip_blanks()?;
            id.text.to_mut().push_str(&self.string()?.text);
            id.is_markup = false;
        }
    }

    fn string(&mut self) -> Result<Id<'t>> {
        let rest = &self.text[self.end..];
        let (length, id) = match rest.as_bytes().first() {
            Some(b'"') => quoted_string(rest),
            Some(b'<') => html_string(rest),
            _ => {
                return Err(Problem::expected(
                    "a string in quotes after `+`",
                    rest.split_whitespace().next(),
                ));
            }
        }
        .ok_or_else(|| self.unclosed("string"))?;
        self.end += length;
        Ok(id)
    }

    fn unclosed(&mut self, what: &str) -> Problem {
        self.start = self.end;
        Problem::Syntax(format!("the {what} that begins here is never closed"))
    }
}

/// Its length and its value. A backslash stays, unless it escapes a quote or joins two lines.
fn quoted_string(text: &str) -> Option<(usize, Id<'_>)> {
    let (mut value, mut kept_to, mut at) = (Cow::Borrowed(""), 1, 1);
    loop {
        at += text.as_bytes().get(at..)?.iter().position(|byte| matches!(byte, b'"' | b'\\'))?;
        match text.as_bytes()[at..] {
            [b'"', ..] => {
                value += &text[kept_to..at];
                return Some((at + 1, Id { text: value, is_markup: false }));
            }
            [_, escaped @ (b'"' | b'\n'), ..] => {
                value += &text[kept_to..at];
                kept_to = at + if escaped == b'"' { 1 } else { 2 };
            }
            _ => {}
        }
        at += 2;
    }
}

fn html_string(text: &str) -> Option<(usize, Id<'_>)> {
    let mut depth = 0;
    let close = text.bytes().position(|byte| {
        depth += i64::from(byte == b'<') - i64::from(byte == b'>');
        depth == 0
    })?;
    Some((close + 1, Id { text: text[1..close].into(), is_markup: true }))
}
