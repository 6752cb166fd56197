//! One file to its drafts.

use super::Format;
use super::detect::{
    check_commented_header, ends_in_header, has_sections, is_code, is_graph_file, may_be_toml,
    separator_of_table,
};
use super::error::{Problem, ReadError, Result};
use super::readers::draft::Draft;
use super::readers::finish::File;
use super::readers::{layout, named};
use super::syntax::{
    check_size, decode, parse_code, parse_json, parse_toml, split, split_table, without_comments,
};
use super::vocabulary::PROSE_LABELS;

pub(super) fn read_file(name: &str, bytes: &[u8], format: Option<Format>) -> Result<File> {
    let text = decode(bytes).map_err(|error| error.in_file(name, ""))?;
    let drafts = read_text(name, &text, format);
    let mut drafts = drafts.map_err(|error| cause_of(error, &text).in_file(name, &text))?;
    drafts.iter_mut().for_each(Draft::settle);
    Ok(File { name: name.to_owned(), text, drafts })
}

/// Chooses the parser. The first that fits reads the file, and what comes of that is final.
fn read_text(name: &str, text: &str, format: Option<Format>) -> Result<Vec<Draft>> {
    if is_graph_file(text) {
        return Err(Problem::GraphFile.into());
    }
    match format {
        Some(Format::Json) => return named::read(parse_json(text)?, None),
        Some(Format::Toml) => return named::read(parse_toml(text)?, None),
        _ => {}
    }
    let may_have_names = !matches!(format, Some(Format::HackerRank | Format::Baekjoon));
    if may_have_names
        && text.trim_start().starts_with(['[', '{'])
        && let Ok(json) = parse_json(text)
    {
        return named::read(json, format);
    }
    if may_have_names
        && may_be_toml(text)
        && let Ok(toml) = parse_toml(text)
    {
        return named::read(toml, format);
    }
    if let Some(separator) = separator_of_table(text) {
        return layout::read(name, &split_table(text, separator, ends_in_header)?, format);
    }
    check_commented_header(text)?;
    let bare = without_comments(text, true);
    check_size(&bare)?;
    if has_sections(&bare) {
        named::read(parse_toml(&bare)?, format)
    } else if may_have_names && is_code(&bare) {
        named::read(parse_code(&without_comments(&bare, false), &PROSE_LABELS)?, format)
    } else {
        layout::read(name, &split(&bare), format)
    }
}

/// A file with a control code, or with a lost byte on the line at fault, needs saving again before anything else.
fn cause_of(error: ReadError, text: &str) -> ReadError {
    let is_not_text = |&(number, line): &(usize, &str)| {
        line.contains(|c: char| c.is_control() && !c.is_whitespace())
            || error.line() == Some(number) && line.contains(char::REPLACEMENT_CHARACTER)
    };
    (1..)
        .zip(text.lines())
        .find(is_not_text)
        .map_or(error.clone(), |(number, _)| Problem::NotText.at(number as u32))
}
