//! Literals pasted from code, to values: `const snakes = {27: 5};`, `board = [[-1, -1], [-1, 3]]`.

use super::scan::{Token, tokens};
use super::value::{Shape, Value};
use crate::formats::error::unexpected;
use crate::formats::limits::MAX_DEPTH;
use crate::formats::readers::vocabulary::is_name_of_interest;
use crate::formats::{Problem, ReadError};

/// Whether a text without comments is made of literals, and is not a table that has some brackets
/// in its title or headings.
pub(crate) fn is_literal(text: &str) -> bool {
    let all = || tokens(text).map(|(_, token)| token);
    text.contains(['[', '{', '('])
        && all().zip(all().skip(1)).any(|pair| match pair {
            (Token::Mark('{'), _) | (Token::Mark('(' | '='), Token::Mark('(')) => true,
            (Token::Mark('['), Token::Word(word)) => !word.starts_with(char::is_alphabetic),
            (first, _) => first == Token::Mark('['),
        })
}

/// Each value at the top of the text, after the name that it was given, if any. Values that
/// follow one another under one name, like the rows of a matrix, come as one list.
pub(crate) fn parse(text: &str) -> Result<Vec<(Option<Value<'_>>, Value<'_>)>, ReadError> {
    let mut parser = Parser { tokens: tokens(text).peekable(), line: 1 };
    let mut groups: Vec<(_, Vec<_>)> = Vec::new();
    while let Some((line, token)) = parser.tokens.peek().copied() {
        match token {
            Token::Mark(';' | ',' | '`' | '$') => _ = parser.next(),
            Token::Mark('[' | '{' | '(') => {
                let value = parser.value(0)?;
                match groups.last_mut() {
                    Some(group) => group.1.push(value),
                    None => groups.push((None, vec![value])),
                }
            }
            Token::Word(word) | Token::Quoted(word) if !word.starts_with(char::is_numeric) => {
                let (name, is_assigned) = parser.name(line)?;
                // A line of words with no value under it is a title, and only the top has those.
                if groups.last().is_some_and(|group| group.1.is_empty()) && groups.len() == 1 {
                    groups.clear();
                }
                groups.push((
                    Some(name),
                    if is_assigned { vec![parser.value(0)?] } else { Vec::new() },
                ));
            }
            _ => return Err(unexpected(line, "a name or a bracket", show(token))),
        }
    }
    let mut named = Vec::new();
    for (name, mut values) in groups {
        let value = match (&values[..], &name) {
            ([], Some(name)) => return Err(name.is_not("a name with a value after it")),
            ([first, _, ..], _) => Value::list(first.line, values),
            _ => values.swap_remove(0),
        };
        named.push((name, value));
    }
    Ok(named)
}

struct Parser<I: Iterator> {
    tokens: std::iter::Peekable<I>,
    /// The line of the last token taken.
    line: u32,
}

impl<'t, I: Iterator<Item = (u32, Token<'t>)> + Clone> Parser<I> {
    fn next(&mut self) -> Option<Token<'t>> {
        let (line, token) = self.tokens.next()?;
        self.line = line;
        Some(token)
    }

    fn peek(&mut self) -> Option<Token<'t>> {
        self.tokens.peek().map(|next| next.1)
    }

    /// Reads up to a value: `int board[6][6] =`, `let snakes: Vec<(u32, u32)> =`, `Ladders:`.
    /// Says whether one must follow.
    fn name(&mut self, line: u32) -> Result<(Value<'t>, bool), ReadError> {
        // A declaration is short, and has no list of data before its `=`.
        let ahead = self
            .tokens
            .clone()
            .take(40)
            .take_while(|&(at, token)| at == line && token != Token::Mark('{'));
        let declared = ahead.map(|(_, token)| token).position(|token| token == Token::Mark('='));
        let (mut words, mut is_assigned, mut numbers) =
            (Vec::new(), declared.is_some(), Vec::new());
        for taken in 0.. {
            let Some(&(at, token)) = self.tokens.peek() else { break };
            let is_over = match declared {
                Some(length) => taken > length,
                None => at != line || is_assigned || matches!(token, Token::Mark('[' | '{' | '(')),
            };
            if is_over {
                break;
            }
            match token {
                Token::Word(word) | Token::Quoted(word) if word.starts_with(char::is_numeric) => {
                    numbers.push(word)
                }
                Token::Word(word) | Token::Quoted(word) => words.push(word),
                Token::Mark(mark) => is_assigned |= mark == ':',
            }
            self.next();
        }
        let name = words.iter().rev().find(|word| is_name_of_interest(word));
        // Sizes in a declaration and a year in a title are harmless; more might be a jump or a rule.
        if numbers.len() > if declared.is_some() { 2 } else { usize::from(name.is_none()) } {
            return Err(unexpected(
                line,
                "numbers inside brackets, or after a name and `=`",
                numbers.join(" "),
            ));
        }
        let kinds = words.iter().filter(|word| is_name_of_interest(word));
        let name = match (kinds.count(), name.or(words.last())) {
            (0 | 1, Some(name)) => Value::text(line, *name),
            _ => Value::text(line, words.join(" ")),
        };
        Ok((name, is_assigned))
    }

    fn value(&mut self, depth: usize) -> Result<Value<'t>, ReadError> {
        if depth > MAX_DEPTH {
            return Err(Problem::TooDeep.at(self.line));
        }
        self.skip_constructor();
        let close = match self.next() {
            Some(Token::Word(text) | Token::Quoted(text)) => {
                return Ok(Value::text(self.line, text));
            }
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
            (_, true) => Ok(Value::list(line, items)),
            ([], false) => Ok(Value { line, shape: Shape::Map(entries) }),
            ([stray, ..], false) => Err(stray.is_not("a key and a value, like the others")),
        }
    }

    /// Passes over what stands before a bracket: `vec!`, `np.array`, `new int[][]`.
    fn skip_constructor(&mut self) {
        if !matches!(self.peek(), Some(Token::Word(word)) if word.starts_with(char::is_alphabetic))
        {
            return;
        }
        let line = self.tokens.peek().map_or(0, |next| next.0);
        let mut ahead = self.tokens.clone();
        for _ in 0..16 {
            let here = ahead.clone();
            match ahead.next().filter(|next| next.0 == line).map(|next| next.1) {
                Some(Token::Word(word))
                    if word.starts_with(char::is_alphabetic) && !is_name_of_interest(word) => {}
                Some(Token::Mark('!' | '.' | '<' | '>')) => {}
                Some(Token::Mark('[')) if is_array_type(ahead.clone().map(|next| next.1)) => {
                    ahead.next();
                }
                Some(Token::Mark('[' | '{' | '(')) => return self.tokens = here,
                _ => return,
            }
        }
    }

    fn found(&self, token: Option<Token<'_>>, expected: &'static str) -> ReadError {
        unexpected(self.line, expected, token.map_or("the end of the file".into(), show))
    }
}

/// After a `[`: whether it is the `[]` of `int[][]{`, and not an empty list.
fn is_array_type<'t>(mut ahead: impl Iterator<Item = Token<'t>>) -> bool {
    ahead.next() == Some(Token::Mark(']')) && matches!(ahead.next(), Some(Token::Mark('[' | '{')))
}

fn show(token: Token<'_>) -> String {
    match token {
        Token::Word(text) | Token::Quoted(text) => text.into(),
        Token::Mark(mark) => mark.into(),
    }
}
