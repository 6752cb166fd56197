//! One literal to a value: `{27: 5}`, `vec![(4, 25)]`, `new int[][]{{4, 25}}`. The values of JSON
//! and TOML are such literals too.

use std::borrow::Cow;

use super::scan::{Token, Tokens, tokens};
use super::value::{Shape, Value};
use crate::formats::error::unexpected;
use crate::formats::limits::MAX_DEPTH;
use crate::formats::readers::vocabulary::is_name_of_interest;
use crate::formats::{Problem, ReadError};

#[derive(Clone, Copy)]
pub(crate) struct Parser<'t> {
    /// The tokens not yet taken.
    pub tokens: Tokens<'t>,
    /// The line of the last token taken.
    pub line: u32,
}

impl<'t> Parser<'t> {
    pub fn new(text: &'t str) -> Self {
        Self { tokens: tokens(text), line: 1 }
    }

    pub fn next(&mut self) -> Option<Token<'t>> {
        let (line, token) = self.tokens.next()?;
        self.line = line;
        Some(token)
    }

    pub fn peek(mut self) -> Option<Token<'t>> {
        self.next()
    }

    /// The text that has been taken since the parser was `earlier`.
    pub fn text_since(self, earlier: Self) -> &'t str {
        earlier.tokens.rest[..earlier.tokens.rest.len() - self.tokens.rest.len()].trim()
    }

    pub fn value(&mut self, depth: usize) -> Result<Value<'t>, ReadError> {
        if depth > MAX_DEPTH {
            return Err(Problem::TooDeep.at(self.line));
        }
        self.skip_constructor();
        let close = match self.next() {
            Some(Token::Word(text)) => return Ok(Value::text(self.line, text)),
            Some(Token::Quoted(text)) => return Ok(Value::text(self.line, unescaped(text))),
            Some(Token::Mark('[')) => ']',
            Some(Token::Mark('{')) => '}',
            Some(Token::Mark('(')) => ')',
            other => return Err(self.found(other, "a number or a bracket")),
        };
        let (line, mut items, mut entries) = (self.line, Vec::new(), Vec::new());
        loop {
            match self.peek() {
                Some(Token::Mark(mark)) if mark == close => break,
                Some(Token::Mark(',' | ';')) if items.len() + entries.len() > 0 => {
                    self.next();
                    if let Some(again @ Token::Mark(',' | ';')) = self.peek() {
                        return Err(self.found(Some(again), "a value between two commas"));
                    }
                    continue;
                }
                None => {
                    return Err(unexpected(
                        line,
                        "this bracket to be closed",
                        "the end of the file",
                    ));
                }
                Some(_) => {}
            }
            let item = self.value(depth + 1)?;
            if matches!(self.peek(), Some(Token::Mark(':' | '='))) {
                self.next();
                entries.push((item, self.value(depth + 1)?));
            } else {
                items.push(item);
            }
        }
        self.next();
        items.shrink_to_fit();
        match (&items[..], entries.is_empty()) {
            // The parentheses of a call: `Map([[4, 25]])`.
            ([only], true) if close == ')' && only.as_text().is_none() => Ok(items.swap_remove(0)),
            ([], _) if close == '}' => Ok(Value { line, shape: Shape::Map(entries) }),
            (_, true) => Ok(Value::list(line, items)),
            ([], false) => Ok(Value { line, shape: Shape::Map(entries) }),
            ([stray, ..], false) => Err(stray.is_not("a key and a value, like the others")),
        }
    }

    /// Passes over what stands before a bracket: `vec!`, `np.array`, `new HashMap<K, V>`, `new int[][]`.
    fn skip_constructor(&mut self) {
        let Some((line, Token::Word(first))) = self.tokens.clone().next() else { return };
        let (mut ahead, mut last, mut is_generic) = (self.tokens, Token::Mark(' '), false);
        for _ in 0..16 {
            let here = ahead;
            let Some((_, token)) = ahead.next().filter(|next| next.0 == line) else { return };
            match token {
                Token::Word(word)
                    if word.starts_with(char::is_alphabetic)
                        && (first == "new" || !is_name_of_interest(word)) => {}
                Token::Mark(mark @ ('<' | '>')) => is_generic = mark == '<',
                Token::Mark(',') if is_generic => {}
                Token::Mark(':') if last == token || ahead.rest.starts_with(':') => {}
                Token::Mark('!' | '.') => {}
                Token::Mark('[') if is_array_type(ahead.map(|next| next.1)) => _ = ahead.next(),
                Token::Mark('[' | '{' | '(') => return self.tokens = here,
                _ => return,
            }
            last = token;
        }
    }

    pub fn found(&self, token: Option<Token<'_>>, expected: &'static str) -> ReadError {
        unexpected(self.line, expected, token.map_or("the end of the file".into(), show))
    }
}

/// After a `[`: whether it is the `[]` of `int[][]{`, and not an empty list.
fn is_array_type<'t>(mut ahead: impl Iterator<Item = Token<'t>>) -> bool {
    ahead.next() == Some(Token::Mark(']')) && matches!(ahead.next(), Some(Token::Mark('[' | '{')))
}

fn unescaped(text: &str) -> Cow<'_, str> {
    let plain = text.contains('\\').then(|| serde_json::from_str(&format!("\"{text}\"")).ok());
    plain.flatten().map_or(text.into(), Cow::Owned)
}

fn show(token: Token<'_>) -> String {
    match token {
        Token::Word(text) | Token::Quoted(text) => text.into(),
        Token::Mark(mark) => mark.into(),
    }
}
