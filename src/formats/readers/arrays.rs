//! Whole boards with a cell for each square: matrices and move arrays.

use super::draft::Draft;
use crate::board::BoardError;
use crate::board::rules::arrays::{PLAIN, check_square, matrix_square};
use crate::formats::Format;
use crate::formats::error::{Place, Problem, ReadError, Result};
use crate::formats::syntax::Row;

/// Tells whether one or more rows are a matrix, a move array or pairs.
pub(super) fn format_of(rows: &[Row]) -> Result<Format> {
    let plain_cells = |row: &Row| row.numbers().filter(|&cell| cell == PLAIN).count();
    let has_plain = rows.iter().any(|row| plain_cells(row) > 0 && row.is_numeric());
    let is_square = rows.iter().all(|row| row.items().len() == rows.len() && row.is_numeric());
    // Among many pairs, a -1 is a wrong square.
    let is_pair = |row: &Row| rows.len() > 2 && row.items().len() <= 2 && plain_cells(row) < 2;
    let is_small = |row: &Row| row.numbers().all(|cell| (1..=4).contains(&cell));
    let has_rows = |row: &Row| row.has_groups(row.items().len().isqrt(), &['-', '−', '–']);
    match rows {
        [only] if has_plain && has_rows(only) && !only.has_gap() => {
            Err(only.is_not("a matrix with a row on each line, or --format moves for a move array"))
        }
        [only] if plain_cells(only) > 0 => Ok(Format::Moves),
        _ if has_plain && rows.iter().all(|row| row.items().len() == 1) => Ok(Format::Moves),
        _ if has_plain && !rows.iter().all(is_pair) => Ok(Format::Matrix),
        [_, _, _, ..] if is_square => Ok(Format::Matrix),
        [only] if only.items().len() > 2 && only.is_numeric() => {
            Err(ambiguous(only, Format::Moves, "a flat list with no -1 in it"))
        }
        [top, _] if is_square && rows.iter().all(is_small) && top.numbers().next() == Some(4) => {
            Err(ambiguous(top, Format::Matrix, "two rows of two numbers up to 4"))
        }
        _ => Ok(Format::Pairs),
    }
}

pub(super) fn ambiguous(row: &Row, first: Format, reason: &'static str) -> ReadError {
    Problem::Ambiguous { first, second: Format::Pairs, reason }.at(row.line)
}

/// Reads one or more rows. Those of a move array follow on from one another.
pub(super) fn read(rows: &[Row], format: Format, draft: &mut Draft) -> Result {
    // In a move array, passing over an empty cell would shift all that follow.
    let is_broken = |row: &&Row| !row.is_flat() || format == Format::Moves && row.has_gap();
    if let Some(row) = rows.iter().find(is_broken) {
        return Err(row.is_not("a row with a number in every cell, and none left empty"));
    }
    let lengths = rows.iter().map(|row| row.items().len());
    let side = (format == Format::Matrix).then(|| check_square(lengths));
    let side = side.transpose().map_err(|error| match error {
        BoardError::RaggedMatrix { row, .. } => Problem::Board(error).at(rows[row - 1].line),
        other => Problem::Board(other).into(),
    })?;
    let mut squares = 0;
    for (row, cells) in (0..).zip(rows) {
        for (column, cell) in (0..).zip(cells.items()) {
            squares += 1;
            let place = Place { line: cell.line, cell: side.and(Some((row + 1, column + 1))) };
            let from = side.map_or(squares, |side| matrix_square(side, row, column));
            let to: i64 = cell.number("-1 or the number of a square")?;
            if to != PLAIN {
                // A move array counts its squares from 0.
                draft.add([from.into(), to.saturating_add(side.is_none().into())], None, place);
            }
        }
    }
    draft.set_squares(squares, rows[0].line)
}
