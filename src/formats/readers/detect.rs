//! Tells the formats apart, and hands a text to the reader of its own.

use super::draft::Draft;
use super::{arrays, judges, native, table, vocabulary};
use crate::board::rules::arrays::PLAIN;
use crate::formats::syntax::rows::{self, Row};
use crate::formats::syntax::scan::{Token, tokens, without_comments};
use crate::formats::syntax::value::{Shape, Value};
use crate::formats::syntax::{json, literal, toml};
use crate::formats::{Format, Problem, ReadError};

/// The drafts of the boards in a text. Only HackerRank's format holds more than one.
pub(crate) fn read(
    name: &str,
    text: &str,
    format: Option<Format>,
) -> Result<Vec<Draft>, ReadError> {
    if text.trim_start().starts_with('{')
        && format != Some(Format::Toml)
        && let Ok(value) = json::parse(text)
    {
        return Ok(vec![native::read_named(vec![(None, value)], format)?]);
    }
    let bare = without_comments(text);
    let mut not_toml = None;
    if format == Some(Format::Toml) || format.is_none() && may_be_toml(&bare) {
        match toml::parse(text) {
            Ok(entries) if format.is_some() => {
                return Ok(vec![native::read_keys(&entries, format)?]);
            }
            Ok(entries) => {
                let named = entries.into_iter().map(|(key, value)| (Some(key), value));
                return Ok(vec![native::read_named(named.collect(), format)?]);
            }
            Err(error) => not_toml = Some(error),
        }
    }
    let loose = read_loose(name, &bare, format);
    // What is nearly JSON or TOML is read all the same. If it cannot be, their parsers know why.
    match (loose, not_toml) {
        (Err(error), Some(syntax))
            if is_syntax(&error) && (format.is_some() || name.ends_with(".toml")) =>
        {
            Err(syntax)
        }
        (Err(error), _) if is_syntax(&error) && format == Some(Format::Json) => {
            Err(json::parse(text).err().unwrap_or(error))
        }
        (loose, _) => loose,
    }
}

fn is_syntax(error: &ReadError) -> bool {
    matches!(error.problem(), Problem::Unexpected { .. })
}

/// `key = ...`, `[table]` or `[[table]]`.
fn may_be_toml(text: &str) -> bool {
    let mut opening =
        tokens(text).map(|(_, token)| token).take(4).skip_while(|&token| token == Token::Mark('['));
    let is_key = matches!(opening.next(), Some(Token::Word(key) | Token::Quoted(key)) if key.starts_with(char::is_alphabetic));
    is_key && matches!(opening.next(), Some(Token::Mark('=' | ']' | '.')))
}

fn read_loose(name: &str, text: &str, format: Option<Format>) -> Result<Vec<Draft>, ReadError> {
    let is_native = matches!(format, Some(Format::Json | Format::Toml));
    let is_judged = matches!(format, Some(Format::HackerRank | Format::Baekjoon));
    if is_native || !is_judged && literal::is_literal(text) {
        let named = literal::parse(text)?;
        if format == Some(Format::Json)
            && !matches!(&named[..], [(_, Value { shape: Shape::Map(_) | Shape::List(_), .. })])
        {
            return Err(json::parse(text).err().unwrap_or(Problem::Empty.into()));
        }
        return Ok(vec![native::read_named(named, format)?]);
    }
    let rows = rows::split(text);
    let (titles, rows) =
        rows.split_at(rows.iter().take(10).take_while(|row| table::is_title(row)).count());
    let mut drafts = read_rows(name, rows, format)?;
    drafts[0].assumptions.splice(..0, titles.iter().map(table::title));
    Ok(drafts)
}

fn read_rows(name: &str, rows: &[Row], format: Option<Format>) -> Result<Vec<Draft>, ReadError> {
    let Some(first) = rows.first() else { return Err(Problem::Empty.into()) };
    let is_count = |row: &Row| row.just().is_some_and(|[count]| count >= 0);
    let opens_with_counts =
        rows.len() > 1 && rows[..2].iter().all(is_count) && first.just() != Some([0]);
    let mut draft = Draft::default();
    match format {
        Some(Format::HackerRank) => return judges::read_hackerrank(rows),
        Some(Format::Baekjoon) => return Ok(vec![judges::read_baekjoon(rows)?]),
        _ if is_array(rows, format) => {
            let rows = without_size(rows, format);
            // In a flat list, passing over an empty cell would shift all that follow.
            let is_flat = rows.len() == 1 || format == Some(Format::Moves);
            if let Some(row) = rows.iter().find(|row| is_flat && row.has_gap()) {
                return Err(row.is_not("a number in every cell, with none left empty"));
            }
            let list = Value::list(first.line, rows.iter().map(Row::to_value).collect());
            arrays::read_any(&list, format, &mut draft)?;
        }
        None if opens_with_counts => return judges::read_hackerrank(rows),
        _ => {
            if format.is_none()
                && let Some(draft) = judges::detect_baekjoon(rows)?
            {
                return Ok(vec![draft]);
            }
            let file_name = name.rsplit(['/', '\\']).next().unwrap_or(name);
            table::read(rows, vocabulary::sole_kind(file_name), &mut draft)?;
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
