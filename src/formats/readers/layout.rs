//! Tells what rows hold, below any title: the cells of an array, a judge's input, or a table.

use super::draft::Draft;
use super::{arrays, judges, table, vocabulary};
use crate::board::rules::arrays::PLAIN;
use crate::formats::syntax::rows::Row;
use crate::formats::syntax::value::Value;
use crate::formats::{Format, ReadError};

pub(crate) fn read(
    file: &str,
    rows: &[Row],
    format: Option<Format>,
) -> Result<Vec<Draft>, ReadError> {
    let mut draft = Draft::default();
    let (titles, rows) = rows.split_at(table::read_titles(rows, &mut draft)?);
    let Some(first) = rows.first() else { return Ok(vec![draft.unless_empty()?]) };
    let is_count = |row: &Row| row.just().is_some_and(|[count]| count >= 0);
    let opens_with_counts =
        rows.len() > 1 && rows[..2].iter().all(is_count) && first.just() != Some([0]);
    match format {
        Some(Format::HackerRank) => return judges::read_hackerrank(rows, draft),
        Some(Format::Baekjoon) => judges::read_baekjoon(rows, &mut draft)?,
        _ if is_array(rows, format) => {
            let rows = without_size(rows, format);
            // In a flat list, passing over an empty cell would shift all that follow.
            let is_flat = rows.len() == 1 || format == Some(Format::Moves);
            if let Some(row) = rows.iter().find(|row| is_flat && row.has_gap()) {
                return Err(row.is_not("a number in every cell, with none left empty"));
            }
            let list = Value::list(first.line, rows.iter().map(Row::to_value).collect());
            arrays::read(&list, format.map_or_else(|| arrays::format_of(&list), Ok)?, &mut draft)?;
        }
        None if opens_with_counts => return judges::read_hackerrank(rows, draft),
        None if judges::is_baekjoon(rows)? => {
            draft.read_as(first.text, "is the numbers of ladders and of snakes");
            judges::read_baekjoon(rows, &mut draft)?;
        }
        _ => {
            let file_name = file.rsplit(['/', '\\']).next().unwrap_or(file);
            table::read(rows, titles.last(), vocabulary::sole_kind(file_name), &mut draft)?;
        }
    }
    Ok(vec![draft])
}

/// Whether rows are the cells of a matrix or a flat list, and not a jump each.
fn is_array(rows: &[Row], format: Option<Format>) -> bool {
    let is_numeric = |row: &Row| row.words.iter().all(|word| word.number.is_some());
    let is_flat = rows.len() == 1 && rows[0].words.len() > 2 && is_numeric(&rows[0]);
    let is_square =
        rows.len() > 1 && rows.iter().all(|row| row.words.len() == rows.len() && is_numeric(row));
    let could_be_cells = rows[0].words[0].number.is_some()
        || rows.iter().any(|row| row.words.len() > 2 && is_numeric(row));
    let has_plain_cells =
        could_be_cells && rows.iter().flat_map(Row::numbers).any(|cell| cell == PLAIN);
    match format {
        None if rows[0].has_pairs() && !has_plain_cells => false,
        None => {
            is_flat
                || is_square && rows[0].just() != Some([1, 0]) && rows[0].just() != Some([0, 1])
                || has_plain_cells
        }
        Some(Format::Pairs) => is_flat,
        Some(_) => true,
    }
}

/// Judges often put the size on a line above the cells.
fn without_size<'r, 't>(rows: &'r [Row<'t>], format: Option<Format>) -> &'r [Row<'t>] {
    let is_size = |size: i64| match &rows[1..] {
        [only] => size == only.words.len() as i64 && size > 1,
        rest => {
            size == rest.len() as i64
                && rest.iter().any(|row| row.words.len() > 1)
                && format != Some(Format::Moves)
        }
    };
    if rows[0].just().is_some_and(|[size]| is_size(size)) { &rows[1..] } else { rows }
}
