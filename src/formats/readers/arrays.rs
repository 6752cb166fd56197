//! Whole boards with a cell for each square: matrices and move arrays.

use super::draft::Draft;
use crate::board::BoardError;
use crate::board::rules::arrays::{PLAIN, check_square, matrix_square};
use crate::formats::error::Place;
use crate::formats::syntax::value::Value;
use crate::formats::{Format, Problem, ReadError};

/// Tells whether rows that start on `line` are a matrix, a move array or pairs.
pub(super) fn format_of<T>(
    rows: &[&[T]],
    number: impl Fn(&T) -> Option<i64>,
    line: u32,
) -> Result<Format, ReadError> {
    let ambiguous =
        |first, reason| Err(Problem::Ambiguous { first, second: Format::Pairs, reason }.at(line));
    let is_numeric = |row: &[T]| row.iter().all(|cell| number(cell).is_some());
    let plain_cells = |row: &[T]| row.iter().filter(|cell| number(cell) == Some(PLAIN)).count();
    let has_plain =
        rows.iter().any(|row| plain_cells(row) > 0 && (rows.len() == 1 || is_numeric(row)));
    let is_square = rows.iter().all(|row| row.len() == rows.len() && is_numeric(row));
    // Among many pairs, a -1 is a wrong square.
    let is_pairs =
        || rows.len() > 2 && rows.iter().all(|row| row.len() <= 2 && plain_cells(row) < 2);
    let is_up_to_4 = |row: &[T]| row.iter().all(|cell| matches!(number(cell), Some(1..=4)));
    match rows {
        [_] if has_plain => Ok(Format::Moves),
        _ if has_plain && rows.iter().all(|row| row.len() == 1) => Ok(Format::Moves),
        _ if has_plain && !is_pairs() || is_square && rows.len() > 2 => Ok(Format::Matrix),
        [only] if only.len() > 2 && is_numeric(only) => {
            ambiguous(Format::Moves, "a flat list with no -1 in it")
        }
        [top, bottom]
            if is_square && number(&top[0]) == Some(4) && is_up_to_4(top) && is_up_to_4(bottom) =>
        {
            ambiguous(Format::Matrix, "two rows of two numbers up to 4")
        }
        _ => Ok(Format::Pairs),
    }
}

pub(super) fn read(value: &Value, format: Format, draft: &mut Draft) -> Result<(), ReadError> {
    let items = value.as_list().ok_or_else(|| value.is_not("a list"))?;
    let mut squares = 0;
    let mut add = |square: u32, cell: &Value, offset, place| {
        let to: i64 = cell.number("-1 or the number of a square")?;
        if to != PLAIN {
            draft.add(
                [square.into(), to.saturating_add(offset)],
                None,
                Place { line: cell.line, cell: place },
            );
        }
        squares += 1;
        Ok::<_, ReadError>(())
    };
    if format == Format::Moves {
        // The array may be broken over several rows.
        let cells =
            items.iter().flat_map(|item| item.as_list().unwrap_or(std::slice::from_ref(item)));
        (1..).zip(cells).try_for_each(|(square, cell)| add(square, cell, 1, None))?;
    } else {
        let rows =
            items.iter().map(|row| row.as_list().ok_or_else(|| row.is_not("a row of the matrix")));
        let rows = rows.collect::<Result<Vec<_>, _>>()?;
        let side = check_square(rows.iter().map(|row| row.len())).map_err(|error| match error {
            BoardError::RaggedMatrix { row, .. } => Problem::Board(error).at(items[row - 1].line),
            other => Problem::Board(other).into(),
        })?;
        for (row, cells) in (0..).zip(rows) {
            for (column, cell) in (0..).zip(cells) {
                add(matrix_square(side, row, column), cell, 0, Some((row + 1, column + 1)))?;
            }
        }
    }
    draft.set_squares(squares, value.line)
}
