//! Lines of text to rows of fields, whatever separates them.

use csv_core::ReadFieldResult;

use super::numbers::{has_digit, is_spreadsheet_error, whole_number};
use super::scan::{Token, Tokens, quoted_length};
use super::value::Value;
use crate::formats::ReadError;
use crate::formats::error::unexpected;

/// A record that has something in it: a line, unless a quoted cell has line breaks.
pub(crate) struct Row<'t> {
    pub line: u32,
    pub text: &'t str,
    /// Its words and numbers. A mark that is no known separator counts as a word.
    pub words: Box<[Word<'t>]>,
}

pub(crate) struct Word<'t> {
    pub text: &'t str,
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
    pub fn fields(&self) -> Vec<(usize, &[Word<'_>])> {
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
        let gaps = inside.split(|c: char| c.is_ascii_digit()).filter(|gap| !gap.is_empty());
        let gaps: Vec<_> = gaps.map(str::trim).collect();
        gaps.iter().map(|gap| *gap == gaps[0]).eq((1..count).map(|place| place % 2 == 1))
    }

    /// Whether an empty cell stands between two others.
    pub fn has_gap(&self) -> bool {
        self.words.windows(2).any(|pair| pair[1].column > pair[0].column + 1)
    }

    pub fn to_value(&self) -> Value<'_> {
        let cells = self.words.iter().map(|word| Value::text(self.line, word.text));
        Value::list(self.line, cells.collect())
    }

    pub fn is_not(&self, expected: &'static str) -> ReadError {
        unexpected(self.line, expected, self.text)
    }
}

pub(crate) fn join(words: &[Word]) -> String {
    words.iter().map(|word| word.text).collect::<Vec<_>>().join(" ")
}

/// Splits a text without comments into CSV records.
pub(crate) fn split<'t>(text: &'t str) -> Vec<Row<'t>> {
    // The separator on most lines. One that is also a decimal comma loses a tie.
    let sample: Vec<_> = text.trim().lines().filter(|line| has_digit(line)).take(100).collect();
    let lines_with =
        |&mark: &u8| sample.iter().filter(|line| line.contains(char::from(mark))).count();
    let delimiter = [b',', b'|', b'\t', b';'].into_iter().max_by_key(lines_with).unwrap_or(b',');

    let mut parser = csv_core::ReaderBuilder::new().delimiter(delimiter).build();
    let (mut scratch, mut rows, mut rest, mut line) =
        (vec![0; text.len() + 1], Vec::new(), text, 1);
    let mut words = Vec::new();
    // The first record of a text: its length with no line end, and its words.
    let mut read = |text: &'t str| {
        let mut taken = 0;
        parser.reset();
        for column in 0.. {
            let (result, length, _) = parser.read_field(&text.as_bytes()[taken..], &mut scratch);
            let cell = text[taken..taken + length].trim_end_matches([char::from(delimiter), '\n']);
            add_words(cell.trim(), column, delimiter, &mut words);
            taken += length;
            if result != (ReadFieldResult::Field { record_end: false }) {
                break;
            }
        }
        (
            text[..taken].strip_suffix('\n').map_or(taken, str::len),
            words.drain(..).collect::<Box<[_]>>(),
        )
    };
    let mut after_slip = text.len();
    while let Some(start) = rest.find(|c| c != '\n') {
        (rest, line) = (&rest[start..], line + start as u32);
        let first_line = rest.split('\n').next().unwrap_or(rest);
        let (mut length, mut words) = read(if rest.len() > after_slip { first_line } else { rest });
        // A quote that no cell closes is a slip. The lines that it would swallow are a record each.
        if length > first_line.len() && !closes_its_quotes(&rest[..length]) {
            after_slip = rest.len() - length;
            (length, words) = read(first_line);
        }
        let (text, after) = rest.split_at(length);
        let is_setting_for_excel = text.trim().trim_matches(['"', ',', ';', '|']) == "sep=";
        rows.extend((!words.is_empty() && !is_setting_for_excel).then_some(Row {
            line,
            text,
            words,
        }));
        (rest, line) = (after, line + text.matches('\n').count() as u32);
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

fn add_words<'t>(cell: &'t str, column: usize, delimiter: u8, words: &mut Vec<Word<'t>>) {
    let mut add = |text: &'t str| words.push(Word { text, number: whole_number(text), column });
    let between = |text: &'t str, open, close| text.strip_prefix(open)?.strip_suffix(close);
    let inside = between(cell, '"', '"').map_or(cell, str::trim);
    // An accountant's `(20)` or `20-`, or a failed formula, must be refused and not tidied up.
    let is_odd =
        between(inside, '(', ')').or(inside.strip_suffix('-')).and_then(whole_number).is_some();
    // `25,0` between semicolons is one number, and `"1,000"` must not become two.
    let is_one_number = match inside.split_once(',') {
        Some((_, rest)) if rest.starts_with('0') && rest.len() == 3 => true,
        comma => (comma.is_none() || delimiter != b',') && whole_number(inside).is_some(),
    };
    if is_one_number || is_odd || is_spreadsheet_error(inside) {
        return add(inside);
    }
    // A comment that a spreadsheet has put in quotes.
    if inside.strip_prefix('#').is_some_and(|after| after.starts_with(|c: char| !c.is_numeric())) {
        return;
    }
    let mut tokens = Tokens::new(inside);
    while let (rest, Some(token)) = (tokens.rest, tokens.next()) {
        match token {
            Token::Word(text) => add(text),
            Token::Quoted(text) => {
                text.split([' ', ',']).filter(|text| !text.is_empty()).for_each(&mut add)
            }
            _ if token.is_any_of(",;:|=-–—>()[]\"'`*") => {}
            Token::Mark(mark) => add(&rest[..mark.len_utf8()]),
        }
    }
}
