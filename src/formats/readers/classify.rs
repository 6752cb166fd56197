//! Tells a text's syntax from its tokens, once, and hands it to the one parser of that syntax.

use super::draft::Draft;
use super::{layout, named, vocabulary};
use crate::formats::syntax::scan::{Token, tokens, whole_number};
use crate::formats::syntax::statements::{self, Body, Statement};
use crate::formats::syntax::value::{Shape, Value};
use crate::formats::syntax::{rows, toml};
use crate::formats::{Format, ReadError};

/// The drafts of the boards in a text without comments.
pub(crate) fn read(
    file: &str,
    text: &str,
    format: Option<Format>,
) -> Result<Vec<Draft>, ReadError> {
    let native = format
        .or(file.ends_with(".toml").then_some(Format::Toml))
        .filter(|format| matches!(format, Format::Json | Format::Toml));
    let statements = match format {
        Some(Format::HackerRank | Format::Baekjoon) => None,
        None | Some(Format::Toml) if needs_toml(text, format.is_some()) => {
            let keys = Value { line: 1, shape: Shape::Map(toml::parse(text)?) };
            Some(vec![Statement { name: Value::text(1, ""), body: Body::Is(keys) }])
        }
        _ if native.is_some() && native == format || is_code(text) => {
            Some(statements::parse(text).map_err(|error| error.in_syntax_of(native))?)
        }
        _ => None,
    };
    match statements {
        Some(statements) => named::read(&statements, format.filter(|_| format != native)),
        None => layout::read(file, &rows::split(text), format),
    }
}

/// Whether a text has TOML's tables, dotted keys or long strings, and nothing on its lines but those
/// and `key = value`. Other TOML is code like any other or, with only numbers under `[snakes]` and
/// `[ladders]`, a table like any other.
fn needs_toml(text: &str, is_declared: bool) -> bool {
    let (mut scan, mut depth, mut line, mut is_needed) = (tokens(text), 0, 0, false);
    let mut has_table = false;
    while let Some((at, token)) = scan.next() {
        if at > line && depth == 0 {
            let mut start = std::iter::once(token).chain(scan.map(|next| next.1)).take(8);
            let is_key =
                |token: Token| token.text().is_some_and(|key| key.starts_with(char::is_alphabetic));
            match (token, start.find(|&token| token != Token::Mark('[')), start.next()) {
                (Token::Mark('['), Some(key), Some(Token::Mark(']' | '.'))) if is_key(key) => {
                    is_needed |= is_declared || key.text().and_then(vocabulary::kind).is_none();
                    has_table = true;
                }
                (Token::Word(key) | Token::Quoted(key), _, Some(Token::Mark('='))) => {
                    is_needed |= key.contains('.')
                        || matches!(start.next(), Some(Token::Quoted(text)) if text.starts_with(['"', '\'']));
                }
                (Token::Word(_), _, Some(Token::Mark('.')))
                    if start.nth(1) == Some(Token::Mark('=')) =>
                {
                    is_needed = true
                }
                _ => return false,
            }
        }
        match token {
            Token::Mark('[' | '{') => depth += 1,
            Token::Mark(']' | '}') => depth -= 1,
            Token::Mark('(' | ';') => return false,
            Token::Mark(',') if depth == 0 => return false,
            Token::Mark(':') if depth > 0 => return false,
            Token::Mark('=') => match scan.clone().next() {
                Some((_, Token::Word(value))) if !is_toml_scalar(value) => return false,
                Some((_, Token::Word(value))) => {
                    is_needed |= whole_number(value).is_none() && value.contains('_')
                }
                _ => {}
            },
            _ => {}
        }
        line = at;
    }
    is_needed || has_table && is_code(text)
}

/// Not `bounce`, `2d6` or `07`, which people write with no quotes under headings like TOML's.
fn is_toml_scalar(word: &str) -> bool {
    let is_padded = word.starts_with('0') && word[1..].starts_with(char::is_numeric);
    let is_number = word.starts_with(|c: char| !c.is_alphabetic())
        && (word.starts_with("0x") || !word.contains(['d', 'D']));
    is_number && !is_padded || word == "true" || word == "false"
}

/// Whether a text has literals or calls, and is not a table with some brackets in its title or headings.
fn is_code(text: &str) -> bool {
    let mut last = [Token::Mark(' '); 4];
    text.contains(['[', '{', '('])
        && tokens(text).any(|(_, token)| {
            last = [last[1], last[2], last[3], token];
            match last {
                [.., Token::Mark('{'), _]
                | [.., Token::Mark('='), Token::Mark('[')]
                | [.., Token::Mark('(' | '='), Token::Mark('(')] => true,
                [.., Token::Mark('['), next] => {
                    !matches!(next, Token::Word(word) if word.starts_with(char::is_alphabetic))
                }
                [.., Token::Mark('.'), Token::Word(method), Token::Mark('(')] => {
                    vocabulary::adds(method)
                }
                [Token::Word(call), Token::Mark('('), _, Token::Mark(',')] => {
                    vocabulary::adds(call)
                }
                _ => false,
            }
        })
}
