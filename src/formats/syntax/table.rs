//! A table under a header. Its cells come first, so that a colour or an address in a note is no comment.

use super::comments::{after_fence, comment_in};
use super::decode::check_size;
use super::records::{Record, Records};
use super::rows::{Row, row_of};
use super::source::Source;
use super::tokens::skip_line;
use crate::formats::error::{Result, unexpected};

/// `ends_in_header` says which columns of a header hold the parts of a jump. The others are notes.
pub(crate) fn split_table(
    text: &str,
    separator: char,
    ends_in_header: fn(&[&str]) -> Option<Vec<bool>>,
) -> Result<Vec<Row<'_>>> {
    check_size(text)?;
    let (source, mut records) = (Source::new(text), Records::new(text, separator));
    let (mut rows, mut ends) = (Vec::new(), Vec::new());
    // The rows that begin with `#` and might be comments, and whether any other row has a jump.
    let (mut in_doubt, mut has_plain_row) = (Vec::new(), false);
    while let Some(record) = records.next() {
        let is_jump = record.has_a_number_under(&ends);
        let mut end =
            if is_jump { comment_in_jump(&record, &ends) } else { comment_in_other(&record) };
        let is_jump = is_jump && end.is_none_or(|end| !record.text[..end].trim().is_empty());
        if is_jump && record.is_comment() && !is_colour(record.cells[0].raw) {
            in_doubt.push(rows.len());
        } else {
            has_plain_row |= is_jump;
        }
        end = end.or(after_fence(record.text).map(|_| 0));
        let record = match end {
            None => record,
            Some(end) => {
                let comment = &text[source.offset(record.text) + end..];
                let closed = comment
                    .strip_prefix("/*")
                    .map(|inside| inside.split_once("*/").map(|parts| parts.1));
                records.rest = closed.unwrap_or(Some(skip_line(comment))).ok_or_else(|| {
                    unexpected(source.line(comment), "a comment that is closed", comment)
                })?;
                records.read(&record.text[..end])
            }
        };
        if !is_jump && let Some(header) = ends_in_header(&record.texts()) {
            ends = header;
        }
        // Between spaces a cell may be only a mark, such as an arrow.
        let is_note = |column: usize| {
            is_jump
                && ends.get(column) == Some(&false)
                && (separator != ' ' || record.cells[column].raw.contains(['#', '/', '"']))
        };
        rows.extend(row_of(&source, &record, separator, is_note));
    }
    // Where other rows lack the `#`, one with a space after it is a comment, and any other is unclear.
    if has_plain_row {
        if let Some(row) = in_doubt
            .iter()
            .filter_map(|&at| rows.get(at))
            .find(|row| !row.text.starts_with("# ") && !row.text.starts_with("//"))
        {
            return Err(row.is_not(
                "quotes round a first cell that begins with #, or a space after the # of a comment",
            ));
        }
        let mut places = 0..;
        rows.retain(|_| places.next().is_some_and(|at| in_doubt.binary_search(&at).is_err()));
    }
    Ok(rows)
}

fn is_colour(cell: &str) -> bool {
    let digits = cell
        .strip_prefix('#')
        .filter(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()));
    digits.is_some_and(|digits| {
        matches!(digits.len(), 6 | 8) || digits.len() == 3 && digits.contains(char::is_alphabetic)
    })
}

/// Where the comment of a row begins. A note has one only if the row would otherwise have too many cells.
fn comment_in_jump(record: &Record, ends: &[bool]) -> Option<usize> {
    let may_have_one = |column: usize| {
        ends.get(column) != Some(&false)
            || column + 1 == ends.len() && record.cells.len() > ends.len()
    };
    let mut cells = record
        .cells
        .iter()
        .enumerate()
        .filter(|&(column, cell)| may_have_one(column) || cell.raw.starts_with("/*"));
    cells.find_map(|(_, cell)| {
        Some(cell.raw.as_ptr().addr() - record.text.as_ptr().addr() + cell.comment()?)
    })
}

/// In a header or a title, a `#` at the end of a cell is a name: `#,From,To`, `Ladder #,From,To`.
fn comment_in_other(record: &Record) -> Option<usize> {
    if record.is_comment() {
        return comment_in(record.text);
    }
    let mut cells = record.cells.iter().filter(|cell| !cell.raw.ends_with('#'));
    cells.find_map(|cell| {
        Some(cell.raw.as_ptr().addr() - record.text.as_ptr().addr() + cell.comment()?)
    })
}
