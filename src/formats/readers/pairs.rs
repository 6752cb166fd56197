//! Lists and maps of jumps.

use super::draft::Draft;
use super::settings::describes;
use crate::board::Jump;
use crate::formats::error::Result;
use crate::formats::syntax::{Shape, Value};
use crate::formats::vocabulary::{self, Role};

pub(super) const SQUARE: &str = "the number of a square";
pub(super) const JUMP: &str = "a jump as two numbers, from and to";

/// The squares at the two ends of a jump. `4, +21` may tell how far it goes, and is refused.
pub(super) fn ends_of([from, to]: [&Value; 2]) -> Result<[i64; 2]> {
    let ends = [from.number(SQUARE)?, to.number(SQUARE)?];
    if to.text.starts_with('+') && !from.text.starts_with('+') {
        return Err(
            to.is_not("the square where a jump ends, with no sign, and not how far it moves")
        );
    }
    Ok(ends)
}

/// Reads a map, or a list of pairs or of `{from, to}` objects. With `in_twos`, a list of
/// numbers may be longer than a pair.
pub(super) fn read(value: &Value, kind: Option<Jump>, in_twos: bool, draft: &mut Draft) -> Result {
    let (rows, in_twos) = (value.rows(), in_twos || value.items().is_empty());
    for item in rows {
        // `Snake(27, 5)` tells its own kind.
        let constructor =
            item.text.split_once('(').filter(|_| item.text.starts_with(char::is_alphabetic));
        let kind = kind.or_else(|| vocabulary::sole_kind(constructor?.0));
        let is_pairs = |count| count == 2 || in_twos && count % 2 == 0 && rows.len() == 1;
        let pairs = match &item.shape {
            Shape::List(ends) if is_pairs(ends.len()) => ends.as_chunks().0,
            Shape::Map(map) if map.first().is_none_or(|[key, _]| key.as_number().is_some()) => map,
            Shape::Map(_) => read_object(item, kind, draft).map(|()| &[])?,
            _ => return Err(item.is_not(JUMP)),
        };
        for [from, to] in pairs {
            draft.add(ends_of([from, to])?, kind, from.line);
        }
    }
    Ok(())
}

fn read_object(object: &Value, mut kind: Option<Jump>, draft: &mut Draft) -> Result {
    let mut ends = Vec::new();
    for [key, value] in object.entries() {
        match vocabulary::role(&key.text) {
            Some(Role::Kind) => {
                let said = vocabulary::kind(&value.text).filter(|&it| kind.unwrap_or(it) == it);
                kind = Some(said.ok_or_else(|| value.is_not("snake or ladder, as its list is"))?);
            }
            Some(role) => ends.push((role, value)),
            None if describes(&key.text, value) => draft.read_as(&key.text, "is not needed"),
            None => return Err(key.is_not("a square, or one of the keys from, to and type")),
        }
    }
    let ends =
        vocabulary::orient(&ends, kind).ok_or_else(|| object.is_not("one `from` and one `to`"))?;
    draft.add(ends_of(ends)?, kind, object.line);
    Ok(())
}
