//! Lists and maps of jumps.

use super::draft::Draft;
use crate::board::Jump;
use crate::formats::ReadError;
use crate::formats::syntax::value::{Shape, Value};
use crate::formats::vocabulary::{self, Role};

pub(super) const SQUARE: &str = "the number of a square";
pub(super) const JUMP: &str = "a jump as two numbers, from and to";

/// Reads a map, or a list of pairs or of `{from, to}` objects. With `may_be_flat`, a list of
/// numbers is read two at a time.
pub(super) fn read(
    value: &Value,
    kind: Option<Jump>,
    may_be_flat: bool,
    draft: &mut Draft,
) -> Result<(), ReadError> {
    let items = match &value.shape {
        Shape::Text(_) => return Err(value.is_not("a list or a map of jumps")),
        Shape::List(items) if items.first().is_none_or(|first| first.as_text().is_none()) => items,
        _ => std::slice::from_ref(value),
    };
    let add = |from: &Value, to: &Value, draft: &mut Draft| {
        draft.add([from.number(SQUARE)?, to.number(SQUARE)?], kind, from.line);
        Ok(())
    };
    // An empty map can be a map of no jumps, but not one jump in a list.
    let is_by_square = |entries: &[(Value, Value)]| {
        entries.first().map_or(value.as_list().is_none(), |entry| entry.0.as_number().is_some())
    };
    let is_flat = |length| may_be_flat && items.len() == 1 && length % 2 == 0;
    items.iter().try_for_each(|item| match &item.shape {
        Shape::List(ends) if ends.len() == 2 || is_flat(ends.len()) => {
            ends.chunks(2).try_for_each(|pair| add(&pair[0], &pair[1], draft))
        }
        Shape::Map(entries) if is_by_square(entries) => {
            entries.iter().try_for_each(|(from, to)| add(from, to, draft))
        }
        Shape::Map(fields) => read_object(item, fields, kind, draft),
        _ => Err(item.is_not(JUMP)),
    })
}

fn read_object(
    object: &Value,
    fields: &[(Value, Value)],
    mut kind: Option<Jump>,
    draft: &mut Draft,
) -> Result<(), ReadError> {
    let mut ends = Vec::new();
    for (key, value) in fields {
        let name = key.as_text().unwrap_or_default();
        match vocabulary::role(name) {
            Some(Role::Kind) => {
                let said = value.as_text().and_then(vocabulary::kind);
                let said = said.filter(|&said| kind.is_none_or(|kind| kind == said));
                kind = Some(
                    said.ok_or_else(|| value.is_not("snake or ladder, as the list is named"))?,
                );
            }
            Some(role) => ends.push((role, value.number(SQUARE)?)),
            None if vocabulary::describes(name, value) => draft.read_as(key, "is not needed"),
            None => return Err(key.is_not("a square, or one of the keys from, to and type")),
        }
    }
    let ends =
        vocabulary::orient(&ends, kind).ok_or_else(|| object.is_not("one `from` and one `to`"))?;
    draft.add(ends, kind, object.line);
    Ok(())
}
