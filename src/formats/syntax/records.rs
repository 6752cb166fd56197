//! The records of a table, as `csv-core` splits and unquotes them.

use std::borrow::Cow;

use csv_core::ReadFieldResult;

use super::cell::closes_quotes;
use super::comments::comment_in;
use super::numbers::whole_number;

pub(crate) struct Cell<'t> {
    /// As it stands in the file, without its separator and the blanks round it.
    pub raw: &'t str,
    /// Without its quotes.
    pub text: Cow<'t, str>,
}

impl Cell<'_> {
    /// Where in `raw` a comment could begin.
    pub fn comment(&self) -> Option<usize> {
        comment_in(self.raw)
    }
}

/// A line, or several if a quoted cell has line breaks.
pub(crate) struct Record<'t> {
    pub text: &'t str,
    pub cells: Vec<Cell<'t>>,
}

impl Record<'_> {
    pub fn texts(&self) -> Vec<&str> {
        self.cells.iter().map(|cell| &*cell.text).collect()
    }

    /// A lone `#` before a separator heads a column instead.
    pub fn is_comment(&self) -> bool {
        let text = self.text.trim_start();
        comment_in(text) == Some(0)
            && !text.starts_with("#,")
            && !text.starts_with("#;")
            && !text.starts_with("#\t")
    }

    /// Whether a cell in one of these columns is a number, perhaps with a comment after it.
    pub fn has_a_number_under(&self, columns: &[bool]) -> bool {
        let is_number = |cell: &Cell| {
            whole_number(cell.text[..comment_in(&cell.text).unwrap_or(cell.text.len())].trim())
                .is_some()
        };
        self.cells.iter().zip(columns).any(|(cell, &is_asked)| is_asked && is_number(cell))
    }
}

pub(crate) struct Records<'t> {
    pub rest: &'t str,
    separator: char,
    parser: csv_core::Reader,
    unquoted: Vec<u8>,
}

impl<'t> Records<'t> {
    pub fn new(text: &'t str, separator: char) -> Self {
        let parser = csv_core::ReaderBuilder::new().delimiter(separator as u8).build();
        Self { rest: text, separator, parser, unquoted: Vec::new() }
    }

    /// The record at the start of a text.
    pub fn read(&mut self, text: &'t str) -> Record<'t> {
        let (mut cells, mut taken) = (Vec::new(), 0);
        self.parser.reset();
        loop {
            let (start, mut buffer) = (taken, [0; 64]);
            self.unquoted.clear();
            let is_last = loop {
                let (result, read, written) =
                    self.parser.read_field(&text.as_bytes()[taken..], &mut buffer);
                self.unquoted.extend(&buffer[..written]);
                taken += read;
                match result {
                    ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
                    result => break result != ReadFieldResult::Field { record_end: false },
                }
            };
            let raw = text[start..taken].trim_end_matches([self.separator, '\n']).trim();
            let is_quoted = text[start..].starts_with('"') && raw.ends_with('"');
            let cell = if is_quoted {
                String::from_utf8_lossy(&self.unquoted).trim().to_owned().into()
            } else {
                raw.into()
            };
            if self.separator != ' ' || !raw.is_empty() {
                cells.push(Cell { raw, text: cell });
            }
            if is_last {
                return Record { text: text[..taken].trim_end_matches('\n'), cells };
            }
        }
    }
}

impl<'t> Iterator for Records<'t> {
    type Item = Record<'t>;

    fn next(&mut self) -> Option<Record<'t>> {
        let rest = self.rest.trim_start_matches('\n');
        let line = rest.lines().next()?;
        // A quote that no cell closes is a slip, and must not swallow the lines below.
        let is_one_line =
            !line.contains('"') || self.separator == ' ' || !closes_quotes(rest, self.separator);
        let record = self.read(if is_one_line { line } else { rest });
        self.rest = &rest[record.text.len()..];
        Some(record)
    }
}
