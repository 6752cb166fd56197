//! Tells what rows hold, below any title: the cells of an array, a judge's input, or a table.

use super::draft::Draft;
use super::header::Header;
use super::{arrays, judges, pairs, table, titles};
use crate::formats::error::Result;
use crate::formats::syntax::Row;
use crate::formats::{Format, vocabulary};

pub(crate) fn read(file: &str, rows: &[Row], format: Option<Format>) -> Result<Vec<Draft>> {
    let mut draft = Draft::default();
    let (titles, rows) = rows.split_at(titles::read(rows, &mut draft)?);
    let [first, rest @ ..] = rows else { return draft.unless_empty(false) };
    // Judges often put the size on a line above the cells.
    let size = if let [only] = rest { only.items().len() } else { rest.len() };
    let has_cells = rest.iter().any(|row| row.items().len() > 1);
    let may_have_size = has_cells && (rest.len() == 1 || format != Some(Format::Moves));
    let cells = if may_have_size && first.just() == Some([size as i64]) { rest } else { rows };
    let is_one_list = rest.is_empty() && first.items().len() > 2 && first.is_numeric();
    match format.map_or_else(|| format_of(first, rest, cells, &mut draft), Ok)? {
        array @ (Format::Matrix | Format::Moves) => arrays::read(cells, array, &mut draft)?,
        Format::HackerRank => return judges::read_hackerrank(first, rest, draft),
        Format::Baekjoon => judges::read_baekjoon(first, rest, &mut draft)?,
        _ if is_one_list && !first.has_gap() => pairs::read(first, None, true, &mut draft)?,
        _ => {
            // `Ladders,,Snakes` may stand over jumps side by side, or the file's name tell a kind.
            let title = titles.last().filter(|title| title.items().iter().any(|it| it.column > 0));
            let bands = title.map(|title| vocabulary::kinds(&title.text)).filter(|it| it.len() > 1);
            let named = file.rsplit(['/', '\\']).next().and_then(vocabulary::sole_kind);
            table::read(rows, &bands.unwrap_or(Vec::from_iter(named)), &mut draft)?;
            let first_jump = rows
                .iter()
                .take_while(|row| Header::read(row).is_none() || row.numbers().count() > 0)
                .find(|row| row.numbers().count() > 1);
            first_jump.map_or(Ok(()), |first| {
                titles::settle_direction(titles, first, named, &mut draft)
            })?;
        }
    }
    draft.unless_empty(rows.iter().any(|row| row.numbers().next().is_some()))
}

/// `cells` are the rows without any size that stands above them.
fn format_of(first: &Row, rest: &[Row], cells: &[Row], draft: &mut Draft) -> Result<Format> {
    if cells[0].has_pairs() {
        return Ok(Format::Pairs);
    }
    let second = rest.first().and_then(Row::just);
    let has_counts = matches!((first.just(), second), (Some([(1..)]), Some([(0..)])));
    Ok(match arrays::format_of(cells)? {
        Format::Pairs if has_counts => Format::HackerRank,
        Format::Pairs if judges::is_baekjoon(first, rest)? => {
            draft.read_as(&first.text, "is the numbers of ladders and of snakes");
            Format::Baekjoon
        }
        format => format,
    })
}
