//! One literal to a value: `{27: 5}`, `vec![(4, 25)]`, `new int[][]{{4, 25}}`. The values of JSON
//! and TOML are such literals too.

use std::borrow::Cow;

use crate::formats::error::{END, unexpected};
use crate::formats::limits::MAX_DEPTH;
use crate::formats::syntax::scan::{OPENING, Token, Tokens};
use crate::formats::syntax::value::{Shape, Value};
use crate::formats::vocabulary::is_name_of_interest;
use crate::formats::{Problem, ReadError};

pub(super) fn parse<'t>(tokens: &mut Tokens<'t>, depth: usize) -> Result<Value<'t>, ReadError> {
    if let Some(Token::Word(word)) = tokens.ahead {
        *tokens = after_constructor(word, *tokens).unwrap_or(*tokens);
    }
    let line = tokens.line;
    let close = match tokens.next() {
        _ if depth > MAX_DEPTH => return Err(Problem::TooDeep.at(line)),
        Some(Token::Word(text)) => return Ok(Value::text(line, text)),
        Some(Token::Quoted(text)) => return Ok(Value::text(line, unescaped(text))),
        Some(Token::Mark('[')) => "]",
        Some(Token::Mark('{')) => "}",
        Some(Token::Mark('(')) => ")",
        Some(Token::Mark(mark)) => return Err(unexpected(line, "a number or a bracket", mark)),
        None => return Err(unexpected(line, "a number or a bracket", END)),
    };
    let (mut items, mut entries) = (Vec::with_capacity(2), Vec::new());
    while !tokens.take_mark(close) {
        tokens.ahead.ok_or_else(|| unexpected(line, "this bracket to be closed", END))?;
        let item = parse(tokens, depth + 1)?;
        if tokens.take_mark(":=") {
            entries.push((item, parse(tokens, depth + 1)?));
        } else {
            items.push(item);
        }
        if tokens.take_mark(",;")
            && let Some(Token::Mark(again @ (',' | ';'))) = tokens.ahead
        {
            return Err(unexpected(tokens.line, "a value between two commas", again));
        }
    }
    items.shrink_to_fit();
    entries.shrink_to_fit();
    match (&items[..], entries.is_empty()) {
        // The parentheses of a call: `Map([[4, 25]])`.
        ([only], true) if close == ")" && only.as_text().is_none() => Ok(items.swap_remove(0)),
        ([], is_empty) if close == "}" || !is_empty => {
            Ok(Value { line, shape: Shape::Map(entries) })
        }
        ([stray, ..], false) => Err(stray.is_not("a key and a value, like the others")),
        _ => Ok(Value::list(line, items)),
    }
}

/// The tokens from the bracket on, if they start with `vec!`, `np.array`, `new HashMap<K, V>`,
/// `new int[][]` or the like.
fn after_constructor<'t>(first: &str, mut tokens: Tokens<'t>) -> Option<Tokens<'t>> {
    let is_type = |word: &str| {
        word.starts_with(char::is_alphabetic) && (first == "new" || !is_name_of_interest(word))
    };
    let (line, mut last, mut is_generic) = (tokens.line, Token::Mark(' '), false);
    for _ in 0..16 {
        match tokens.ahead.filter(|_| tokens.line == line)? {
            Token::Word(word) if is_type(word) => {}
            Token::Mark(mark @ ('<' | '>')) => is_generic = mark == '<',
            Token::Mark(',') if is_generic => {}
            Token::Mark(':') if last == Token::Mark(':') || tokens.rest.starts_with("::") => {}
            Token::Mark('!' | '.') => {}
            Token::Mark('[') if is_array_type(tokens) => _ = tokens.next(),
            token => return token.is_any_of(OPENING).then_some(tokens),
        }
        last = tokens.next()?;
    }
    None
}

/// Whether the tokens start with the `[]` of `int[][]{`, and not with an empty list.
fn is_array_type(mut tokens: Tokens) -> bool {
    tokens.take_mark("[") && tokens.take_mark("]") && tokens.take_mark("[{")
}

/// A string with JSON's escapes, or one of TOML's long ones.
fn unescaped(text: &str) -> Cow<'_, str> {
    let plain = text.contains('\\').then(|| serde_json::from_str(&format!("\"{text}\"")).ok());
    plain.flatten().map_or(text.trim_matches(['"', '\'', '\\', '\n', ' ']).into(), Cow::Owned)
}
