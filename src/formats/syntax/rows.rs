//! Lines of text to rows of fields, whatever separates them.

use csv_core::ReadFieldResult;

use super::scan::{Token, has_digit, is_spreadsheet_error, quoted_length, tokens, whole_number};
use super::value::Value;
use crate::formats::ReadError;
use crate::formats::error::unexpected;

/// A record that has something in it: a line, unless a quoted cell has line breaks.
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

    /// Whether it has several pairs of numbers, set apart otherwise than the two of a pair are:
    /// `5-37, 41-78`, `(5, 37) (41, 78)`.
    pub fn has_pairs(&self) -> bool {
        let count = self.numbers().count();
        if count < 4 || count % 2 == 1 || self.numbers().any(|number| number < 0) {
            return false;
        }
        let inside = self.text.trim_matches(|c: char| !c.is_ascii_digit());
        let gaps: Vec<_> = inside
            .split(|c: char| c.is_ascii_digit())
            .filter(|gap| !gap.is_empty())
            .map(str::trim)
            .collect();
        gaps.len() == count - 1
            && gaps.iter().enumerate().all(|(place, gap)| (*gap == gaps[0]) == (place % 2 == 0))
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

/// Splits a text without comments into CSV records.
pub(crate) fn split(text: &str) -> Vec<Row<'_>> {
    // The separator on most lines. One that is also a decimal comma loses a tie.
    let sample = || text.lines().filter(|line| has_digit(line)).take(100);
    let lines_with = |&mark: &u8| sample().filter(|line| line.contains(char::from(mark))).count();
    let delimiter = [b',', b'|', b'\t', b';'].into_iter().max_by_key(lines_with).unwrap_or(b',');

    let mut parser = csv_core::ReaderBuilder::new().delimiter(delimiter).build();
    let (mut cell, mut rows, mut rest, mut line) = (vec![0; text.len() + 1], Vec::new(), text, 1);
    let mut after_slip = text.len();
    while !rest.is_empty() {
        let first_line = rest.split('\n').next().unwrap_or(rest);
        let mut read = |text| read_record(&mut parser, text, delimiter, &mut cell);
        let (mut length, mut words) = match first_line.trim().trim_matches(['"', ',', ';', '|']) {
            "" | "sep=" if !first_line.contains('"') || first_line.contains('=') => {
                (first_line.len(), Vec::new())
            }
            _ => read(if rest.len() > after_slip { first_line } else { rest }),
        };
        // A quote that no cell closes is a slip. The lines that it would swallow are a record each.
        if length > first_line.len() && !closes_its_quotes(&rest[..length]) {
            after_slip = rest.len() - length;
            (length, words) = read(first_line);
        }
        let text = &rest[..length];
        rows.extend((!words.is_empty()).then_some(Row { line, text, words }));
        line += text.matches('\n').count() as u32 + 1;
        rest = rest.get(length + 1..).unwrap_or_default();
    }
    rows
}

/// Whether each line break in a record is in a cell that is quoted from end to end.
fn closes_its_quotes(record: &str) -> bool {
    let mut rest = record;
    while let Some(at) = rest.find(['"', '\n']) {
        let Some(length) = quoted_length(&rest[at..], ',') else { return false };
        rest = &rest[at + length..];
    }
    true
}

/// The first record of a text: its length with no line end, and its words.
fn read_record(
    parser: &mut csv_core::Reader,
    text: &str,
    delimiter: u8,
    cell: &mut [u8],
) -> (usize, Vec<Word>) {
    let (mut words, mut taken) = (Vec::with_capacity(2), 0);
    parser.reset();
    for column in 0.. {
        let (result, read, written) = parser.read_field(&text.as_bytes()[taken..], cell);
        add_words(&String::from_utf8_lossy(&cell[..written]), column, delimiter, &mut words);
        taken += read;
        if result != (ReadFieldResult::Field { record_end: false }) {
            break;
        }
    }
    (text[..taken].strip_suffix('\n').map_or(taken, str::len), words)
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
                if is_first
                    && cell
                        .split_once('#')
                        .is_some_and(|(_, after)| after.starts_with(|c: char| !c.is_numeric())) =>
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
