//! What labels, calls and loose words in code come to, given the words of boards.

use crate::formats::error::Result;
use crate::formats::syntax::{Statement, Value, is_numeral, words};
use crate::formats::vocabulary::{adds, is_name_of_interest};

/// What a statement says of a board. Each starts with the words that stand before any value.
pub(super) enum Phrase<'t> {
    /// A value under a name, which is empty if it has none.
    Value { head: Value<'t>, value: Value<'t>, is_added: bool },
    /// An index of an array, and what is put there.
    Cell(Value<'t>, [Value<'t>; 2]),
    /// A line that makes or fills the array of this name.
    Making(Value<'t>, &'t str),
    /// Words with no value, such as a title.
    Words(Value<'t>),
    /// Text that is known to hold no data.
    Remark(Value<'t>),
}

pub(super) fn phrases(statements: Vec<Statement>) -> Result<Vec<Phrase>> {
    let mut phrases = Vec::with_capacity(statements.len());
    for statement in statements {
        let phrase = match statement {
            Statement::Is(head, value) if head.text.is_empty() => unnamed(value, &mut phrases),
            Statement::Is(head, value) => Phrase::Value { head, value, is_added: false },
            Statement::Gains(head, value) => Phrase::Value { head, value, is_added: true },
            Statement::Labels(head, value) => {
                Phrase::Value { head: label(head)?, value, is_added: false }
            }
            Statement::Calls(head, value) => match added_to(&label(head.clone())?.text) {
                Some(name) => {
                    Phrase::Value { head: Value::word(head.line, name), value, is_added: true }
                }
                None => {
                    phrases.push(Phrase::Words(head));
                    unnamed(value, &mut phrases)
                }
            },
            Statement::Sets(head, cell) => Phrase::Cell(head, cell),
            Statement::Makes(head, array) => Phrase::Making(head, array),
            Statement::Words(head) => Phrase::Words(label(head)?),
            Statement::Remark(head) => Phrase::Remark(head),
        };
        phrases.push(phrase);
    }
    Ok(phrases)
}

/// Refuses words such as `ladder 4` or `size 30`, whose number would be lost.
fn label(head: Value) -> Result<Value> {
    if words(&head.text).any(is_numeral) && words(&head.text).any(is_name_of_interest) {
        return Err(head.is_not("a name, or numbers inside brackets or after a name and `=`"));
    }
    Ok(head)
}

/// What a call adds to: `map` in `map.put`, and all of `board.addSnake`.
fn added_to(callee: &str) -> Option<String> {
    match callee.rsplit_once('.') {
        Some((_, method)) if words(method).any(is_numeral) => None,
        Some((name, method)) if adds(method) && !is_name_of_interest(method) => Some(name.into()),
        _ => is_name_of_interest(callee).then(|| callee.into()),
    }
}

/// A literal with no name takes that of the words above it, if they tell what it is. A type may stand
/// between a colon and the literal, as in `ladders: vec![]`.
fn unnamed<'t>(value: Value<'t>, above: &mut Vec<Phrase<'t>>) -> Phrase<'t> {
    let tells = |head: &Value| is_name_of_interest(&head.text);
    let back = match &above[..] {
        [.., Phrase::Words(head)] if tells(head) => Some(1),
        [.., Phrase::Words(head), Phrase::Words(_)] if tells(head) && head.text.ends_with(':') => {
            Some(2)
        }
        _ => None,
    };
    let head = match back.map(|back| above.remove(above.len() - back)) {
        Some(Phrase::Words(head)) => head,
        _ => Value::word(value.line, ""),
    };
    Phrase::Value { head, value, is_added: false }
}
