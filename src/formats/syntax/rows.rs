//! Lines of text to rows of fields, whatever separates them.

use super::scan::{Token, has_digit, is_spreadsheet_error, tokens, whole_number};
use super::value::Value;
use crate::formats::ReadError;
use crate::formats::error::unexpected;

/// A line that has something on it.
pub(crate) struct Row<'t> {
    pub line: u32,
    pub text: &'t str,
    /// Its words and numbers. A mark that is no known separator counts as a word.
    pub words: Vec<Word>,
}

pub(crate) struct Word {
    pub text: Box<str>,
    pub number: Option<i64>,
    /// The spreadsheet column that it is in.
    pub column: usize,
}

impl Row<'_> {
    pub fn numbers(&self) -> impl Iterator<Item = i64> {
        self.words.iter().filter_map(|word| word.number)
    }

    /// Its numbers, if it has so many and nothing else.
    pub fn just<const N: usize>(&self) -> Option<[i64; N]> {
        let mut numbers = [0; N];
        for (number, word) in numbers.iter_mut().zip(&self.words) {
            *number = word.number?;
        }
        (self.words.len() == N).then_some(numbers)
    }

    /// Its columns that are not empty. If it has but one, each word is a column.
    pub fn fields(&self) -> Vec<(usize, &[Word])> {
        if self.words.iter().all(|word| word.column == self.words[0].column) {
            return self.words.chunks(1).enumerate().collect();
        }
        self.words
            .chunk_by(|a, b| a.column == b.column)
            .map(|words| (words[0].column, words))
            .collect()
    }

    /// Whether an empty cell stands between two others.
    pub fn has_gap(&self) -> bool {
        self.words.windows(2).any(|pair| pair[1].column > pair[0].column + 1)
    }

    pub fn to_value(&self) -> Value<'_> {
        Value::list(
            self.line,
            self.words.iter().map(|word| Value::text(self.line, &*word.text)).collect(),
        )
    }

    pub fn is_not(&self, expected: &'static str) -> ReadError {
        unexpected(self.line, expected, self.text)
    }
}

pub(crate) fn join(words: &[Word]) -> String {
    words.iter().map(|word| &*word.text).collect::<Vec<_>>().join(" ")
}

/// Splits a text without comments.
pub(crate) fn split(text: &str) -> Vec<Row<'_>> {
    let lines = || (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    // The separator on most lines. One that is also a decimal comma loses a tie.
    let sample = || lines().filter(|(_, line)| has_digit(line)).take(100);
    let lines_with =
        |&mark: &u8| sample().filter(|(_, line)| line.contains(char::from(mark))).count();
    let delimiter = [b',', b'|', b'\t', b';'].into_iter().max_by_key(lines_with).unwrap_or(b',');

    // Each line is a record of its own, so that a stray quote cannot swallow the next ones.
    let mut parser = csv_core::ReaderBuilder::new().delimiter(delimiter).build();
    let (mut cells, mut ends, mut rows) = (Vec::new(), Vec::new(), Vec::new());
    for (line, text) in
        lines().filter(|(_, line)| !line.trim_start_matches('"').starts_with("sep="))
    {
        cells.resize(text.len() + 1, 0);
        ends.resize(text.bytes().filter(|&byte| byte == delimiter).count() + 2, 0);
        parser.reset();
        let (_, _, length, count) = parser.read_record(text.as_bytes(), &mut cells, &mut ends);
        let (mut words, mut start) = (Vec::with_capacity(2), 0);
        for (column, &end) in ends[..count].iter().chain([&length]).enumerate() {
            add_words(&String::from_utf8_lossy(&cells[start..end]), column, delimiter, &mut words);
            start = end;
        }
        if !words.is_empty() {
            rows.push(Row { line, text, words });
        }
    }
    rows
}

fn add_words(cell: &str, column: usize, delimiter: u8, words: &mut Vec<Word>) {
    let mut add =
        |text: &str| words.push(Word { text: text.into(), number: whole_number(text), column });
    let (cell, mut is_first) = (cell.trim(), true);
    // `25,0` between semicolons is one number, and `"1,000"` must not become two.
    let is_grouped =
        cell.split_once(',').is_some_and(|(_, rest)| rest.starts_with('0') && rest.len() == 3);
    // An accountant's `(20)` or `20-`, or a failed formula, must be refused and not tidied up.
    let is_bracketed = cell.starts_with('(')
        && cell.ends_with(')')
        && whole_number(&cell[1..cell.len() - 1]).is_some();
    let is_odd = is_bracketed
        || cell.strip_suffix('-').and_then(whole_number).is_some()
        || is_spreadsheet_error(cell);
    if is_odd || is_grouped || delimiter != b',' && whole_number(cell).is_some() {
        return add(cell);
    }
    for (_, token) in tokens(cell) {
        match token {
            // A comment that a spreadsheet has put in quotes.
            Token::Mark('#')
                if is_first && !cell[1..].starts_with(char::is_numeric) && cell.len() > 1 =>
            {
                return;
            }
            Token::Word(text) => add(text),
            Token::Quoted(text) => {
                text.split([' ', ',']).filter(|text| !text.is_empty()).for_each(&mut add)
            }
            Token::Mark(
                ',' | ';' | ':' | '|' | '=' | '-' | '–' | '—' | '>' | '(' | ')' | '[' | ']' | '"'
                | '\'' | '`' | '*',
            ) => {}
            Token::Mark(mark) => add(mark.encode_utf8(&mut [0; 4])),
        }
        is_first = false;
    }
}
