//! The rows of a table, as `csv-core` splits and unquotes them.

use std::borrow::Cow;

use csv_core::ReadFieldResult;

use crate::graph_file::error::{Problem, Result};

pub(super) type Row<'t> = Vec<Cow<'t, str>>;

/// A space stands for any run of spaces and tabs.
pub(super) const SEPARATORS: [char; 5] = ['\t', ';', ',', ' ', '|'];

pub(super) struct Splitter {
    separator: char,
    /// Whether a `#` at the start of a word begins a comment.
    has_comments: bool,
    parser: csv_core::Reader,
    unquoted: Vec<u8>,
}

impl Splitter {
    pub fn new(separator: char, has_comments: bool) -> Self {
        let parser = csv_core::ReaderBuilder::new().delimiter(separator as u8).build();
        Self { separator, has_comments, parser, unquoted: Vec::new() }
    }

    /// The cells of one line, or none if its quotes do not close.
    pub fn cells<'t>(&mut self, line: &'t str) -> Row<'t> {
        let mut row = Row::new();
        if self.split(line, &mut row).is_ok() { row } else { Row::new() }
    }

    /// Puts the first row of a text in `row`, with no empty cells at its end, and gives the rest of the text.
    pub fn split<'t>(&mut self, mut text: &'t str, row: &mut Row<'t>) -> Result<&'t str> {
        let separator = self.separator as u8;
        let is_end =
            |byte: u8| byte == separator || byte == b'\n' || separator == b' ' && byte == b'\t';
        let is_padding = |c: char| c == ' ' || c == '\t' && separator != b'\t';
        row.clear();
        loop {
            text = text.trim_start_matches(is_padding);
            let is_dictionary = separator == b' ' && row.len() == 2 && text.starts_with('{');
            let length = if text.starts_with('"') {
                let (length, cell) = self.quoted(text)?;
                row.push(cell.into());
                length
            } else {
                let end_of_line = || text.find('\n').unwrap_or(text.len());
                let length = if is_dictionary {
                    end_of_line()
                } else {
                    text.bytes().position(is_end).unwrap_or(text.len())
                };
                let comment =
                    Some(&text[..length]).filter(|_| self.has_comments).and_then(comment_in);
                row.push(text[..comment.unwrap_or(length)].trim().into());
                if comment.is_some() { end_of_line() } else { length }
            };
            let (end, rest) =
                (text.as_bytes().get(length).copied(), text.get(length + 1..).unwrap_or_default());
            if end.is_none_or(|end| end == b'\n') {
                while row.last().is_some_and(|cell| cell.is_empty()) {
                    row.pop();
                }
                return Ok(rest);
            }
            text = rest;
        }
    }

    /// The cell in quotes at the start of a text: its length up to its separator, and its value.
    fn quoted(&mut self, text: &str) -> Result<(usize, String)> {
        let (mut taken, mut buffer) = (0, [0; 256]);
        self.parser.reset();
        self.unquoted.clear();
        let has_separator = loop {
            let rest = &text.as_bytes()[taken..];
            let (result, read, written) = self.parser.read_field(rest, &mut buffer);
            self.unquoted.extend(&buffer[..written]);
            taken += read;
            if !matches!(result, ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull) {
                break !rest.is_empty();
            }
        };
        let length = taken - usize::from(has_separator);
        // csv-core takes any quotes, and one that is never closed would swallow the rows below.
        let inside = text[1..length].trim_end().strip_suffix('"');
        if inside
            .is_none_or(|inside| inside.contains('"') && inside.replace("\"\"", "").contains('"'))
        {
            return Err(Problem::Syntax(
                "a quote opens a cell here, and does not close at its end".into(),
            ));
        }
        Ok((length, String::from_utf8_lossy(&self.unquoted).trim().to_owned()))
    }
}

fn comment_in(cell: &str) -> Option<usize> {
    let bytes = cell.as_bytes();
    (0..bytes.len()).find(|&at| bytes[at] == b'#' && (at == 0 || bytes[at - 1] == b' '))
}
