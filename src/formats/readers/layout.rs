//! Tells what rows hold, below any title: the cells of an array, a judge's input, or a table.

use super::draft::Draft;
use super::{arrays, judges, pairs, table};
use crate::formats::syntax::rows::Row;
use crate::formats::syntax::value::Value;
use crate::formats::{Format, ReadError, vocabulary};

pub(crate) fn read(
    file: &str,
    rows: &[Row],
    format: Option<Format>,
) -> Result<Vec<Draft>, ReadError> {
    let mut draft = Draft::default();
    let (titles, rows) = rows.split_at(table::read_titles(rows, &mut draft)?);
    let Some(first) = rows.first() else { return draft.unless_empty(false) };
    let cells = without_size(rows, format);
    let list = || Value::list(first.line, cells.iter().map(Row::to_value).collect());
    let is_one_list =
        rows.len() == 1 && first.words.len() > 2 && first.numbers().count() == first.words.len();
    match format.map_or_else(|| format_of(rows, cells, &mut draft), Ok)? {
        Format::HackerRank => return judges::read_hackerrank(rows, draft),
        Format::Baekjoon => judges::read_baekjoon(rows, &mut draft)?,
        array @ (Format::Matrix | Format::Moves) => {
            // In a flat list, passing over an empty cell would shift all that follow.
            if let Some(row) = cells.iter().find(|row| array == Format::Moves && row.has_gap()) {
                return Err(row.is_not("a number in every cell, with none left empty"));
            }
            arrays::read(&list(), array, &mut draft)?;
        }
        _ if is_one_list && !first.has_gap() => pairs::read(&list(), None, true, &mut draft)?,
        _ => {
            let hint = file.rsplit(['/', '\\']).next().and_then(vocabulary::sole_kind);
            table::read(rows, titles.last(), hint, &mut draft)?;
        }
    }
    draft.unless_empty(rows.iter().any(|row| row.numbers().next().is_some()))
}

fn format_of(rows: &[Row], cells: &[Row], draft: &mut Draft) -> Result<Format, ReadError> {
    if cells[0].has_pairs() {
        return Ok(Format::Pairs);
    }
    let cells: Vec<_> = cells.iter().map(|row| &row.words[..]).collect();
    let is_count = |row: &Row| row.just().is_some_and(|[count]| count >= 0);
    let opens_with_counts = rows.len() > 1 && rows[..2].iter().all(is_count);
    Ok(match arrays::format_of(&cells, |word| word.number, rows[0].line)? {
        Format::Pairs if opens_with_counts && rows[0].just() != Some([0]) => Format::HackerRank,
        Format::Pairs if judges::is_baekjoon(rows)? => {
            draft.read_as(rows[0].text, "is the numbers of ladders and of snakes");
            Format::Baekjoon
        }
        format => format,
    })
}

/// Judges often put the size on a line above the cells.
fn without_size<'r, 't>(rows: &'r [Row<'t>], format: Option<Format>) -> &'r [Row<'t>] {
    let size = match &rows[1..] {
        [only] => only.words.len(),
        rest if rest.iter().any(|row| row.words.len() > 1) && format != Some(Format::Moves) => {
            rest.len()
        }
        _ => 0,
    };
    if size > 1 && rows[0].just() == Some([size as i64]) { &rows[1..] } else { rows }
}
