//! Lists and maps of numbers, to jumps: matrices, move arrays and pairs.

use super::draft::{Draft, Entry};
use super::vocabulary::{self, Role};
use crate::board::rules::arrays::{PLAIN, check_square, matrix_square};
use crate::board::{BoardError, Jump};
use crate::formats::error::Place;
use crate::formats::syntax::value::{Shape, Value};
use crate::formats::{Format, Problem, ReadError};

pub(crate) const SQUARE: &str = "the number of a square";
pub(crate) const JUMP: &str = "a jump as two numbers, from and to";
const CELL: &str = "-1 or the number of a square";

pub(crate) fn read(value: &Value, format: Format, draft: &mut Draft) -> Result<(), ReadError> {
    match (format, value.as_list()) {
        (Format::Matrix, Some(rows)) => read_matrix(rows, draft),
        (Format::Moves, Some(items)) => read_moves(items, draft),
        (Format::Pairs, _) => read_pairs(value, None, true, draft),
        _ => Err(value.is_not("a list")),
    }
}

/// What a value is, if no name says.
pub(crate) fn format_of(value: &Value) -> Result<Format, ReadError> {
    let Some(items) = value.as_list() else { return Ok(Format::Pairs) };
    let is_plain = |cell: &Value| cell.as_number() == Some(PLAIN);
    let ambiguous = |first, reason| {
        Err(Problem::Ambiguous { first, second: Format::Pairs, reason }.at(value.line))
    };
    let rows: Vec<_> = items.iter().map_while(Value::as_list).collect();
    let cells = || rows.iter().copied().flatten();
    match items.first().map(|first| &first.shape) {
        None => Err(Problem::Empty.into()),
        Some(Shape::Text(_)) if items.iter().any(is_plain) => Ok(Format::Moves),
        Some(Shape::Text(_)) if items.len() > 2 => {
            ambiguous(Format::Moves, "a flat list with no -1 in it")
        }
        Some(Shape::List(_)) if rows.iter().all(|row| row.len() == 1) && cells().any(is_plain) => {
            Ok(Format::Moves)
        }
        Some(Shape::List(_)) if items.len() == 1 && cells().any(is_plain) => Ok(Format::Moves),
        Some(Shape::List(_)) if items.len() == 1 && rows[0].len() > 2 => {
            ambiguous(Format::Moves, "a flat list with no -1 in it")
        }
        Some(Shape::List(first)) if first.len() != 2 || items.len() == 2 => {
            let is_square = rows.iter().all(|row| row.len() == items.len());
            let fits = |cell: &Value| cell.as_number().is_some_and(|to| (1..=4).contains(&to));
            if cells().any(is_plain) || is_square && items.len() > 2 {
                Ok(Format::Matrix)
            } else if is_square && cells().all(fits) && first[0].as_number() == Some(4) {
                ambiguous(Format::Matrix, "two rows of two numbers up to 4")
            } else {
                Ok(Format::Pairs)
            }
        }
        Some(_) if rows.iter().any(|row| row.len() > 2) && cells().any(is_plain) => {
            Ok(Format::Matrix)
        }
        Some(_) if rows.iter().any(|row| row.len() == 2 && row.iter().all(is_plain)) => {
            Ok(Format::Matrix)
        }
        Some(_) => Ok(Format::Pairs),
    }
}

fn read_matrix(rows: &[Value], draft: &mut Draft) -> Result<(), ReadError> {
    let cells =
        rows.iter().map(|row| row.as_list().ok_or_else(|| row.is_not("a row of the matrix")));
    let cells = cells.collect::<Result<Vec<_>, _>>()?;
    let side = check_square(cells.iter().map(|row| row.len())).map_err(|error| match error {
        BoardError::RaggedMatrix { row, .. } => Problem::Board(error).at(rows[row - 1].line),
        other => Problem::Board(other).into(),
    })?;
    for (row, cells) in (0..).zip(cells) {
        for (column, cell) in (0..).zip(cells) {
            let place = Place { line: cell.line, cell: Some((row + 1, column + 1)) };
            add_cell(matrix_square(side, row, column), cell, 0, place, draft)?;
        }
    }
    draft.set_squares(side * side, rows.first().map_or(1, |row| row.line))
}

/// The array may be broken over several rows.
fn read_moves(items: &[Value], draft: &mut Draft) -> Result<(), ReadError> {
    let mut squares = 0;
    for cell in flatten(items) {
        squares += 1;
        add_cell(squares, cell, 1, cell.line.into(), draft)?;
    }
    draft.set_squares(squares, items.first().map_or(1, |item| item.line))
}

fn flatten<'a, 't>(items: &'a [Value<'t>]) -> impl Iterator<Item = &'a Value<'t>> {
    items.iter().flat_map(|item| item.as_list().unwrap_or(std::slice::from_ref(item)))
}

fn add_cell(
    square: u32,
    cell: &Value,
    offset: i64,
    place: Place,
    draft: &mut Draft,
) -> Result<(), ReadError> {
    let to: i64 = cell.number(CELL)?;
    if to != PLAIN {
        draft.jumps.push(Entry {
            from: square.into(),
            to: to.saturating_add(offset),
            kind: None,
            place,
        });
    }
    Ok(())
}

/// Reads a map, or a list of pairs or of `{from, to}` objects. With `may_be_flat`, a list of
/// numbers is read two at a time.
pub(crate) fn read_pairs(
    value: &Value,
    kind: Option<Jump>,
    may_be_flat: bool,
    draft: &mut Draft,
) -> Result<(), ReadError> {
    let add = |from: &Value, to: &Value, kind, draft: &mut Draft| -> Result<(), ReadError> {
        let (place, from, to) = (from.line.into(), from.number(SQUARE)?, to.number(SQUARE)?);
        draft.jumps.push(Entry { from, to, kind, place });
        Ok(())
    };
    let items = match &value.shape {
        Shape::Text(_) => return Err(value.is_not("a list or a map of jumps")),
        Shape::List(items) if items.first().is_none_or(|first| first.as_text().is_none()) => items,
        _ => std::slice::from_ref(value),
    };
    for item in items {
        match &item.shape {
            Shape::List(ends)
                if ends.len() == 2 || may_be_flat && items.len() == 1 && ends.len() % 2 == 0 =>
            {
                ends.chunks(2).try_for_each(|pair| add(&pair[0], &pair[1], kind, draft))?;
            }
            // An empty map can be a map of no jumps, but not one jump in a list.
            Shape::Map(entries)
                if entries
                    .first()
                    .map_or(value.as_list().is_none(), |entry| entry.0.as_number().is_some()) =>
            {
                entries.iter().try_for_each(|(from, to)| add(from, to, kind, draft))?;
            }
            Shape::Map(fields) => {
                let (from, to, kind) = read_object(item, fields, kind, draft)?;
                add(from, to, kind, draft)?;
            }
            _ => return Err(item.is_not(JUMP)),
        }
    }
    Ok(())
}

fn read_object<'a, 't>(
    object: &Value,
    fields: &'a [(Value<'t>, Value<'t>)],
    mut kind: Option<Jump>,
    draft: &mut Draft,
) -> Result<(&'a Value<'t>, &'a Value<'t>, Option<Jump>), ReadError> {
    let mut ends = Vec::new();
    for (key, value) in fields {
        match key.as_text().and_then(vocabulary::role) {
            Some(Role::Kind) => {
                let said = value
                    .as_text()
                    .and_then(vocabulary::kind)
                    .filter(|&said| kind.is_none_or(|kind| kind == said));
                kind = Some(
                    said.ok_or_else(|| value.is_not("snake or ladder, as the list is named"))?,
                );
            }
            Some(role) => ends.push((role, value)),
            None if vocabulary::describes(&key.to_string(), value) => {
                draft.read_as(key, "is not needed")
            }
            None => {
                return Err(
                    key.is_not("the number of a square, or one of the keys from, to and type")
                );
            }
        }
    }
    let (from, to) =
        vocabulary::orient(&ends, kind).ok_or_else(|| object.is_not("one `from` and one `to`"))?;
    Ok((from, to, kind))
}
