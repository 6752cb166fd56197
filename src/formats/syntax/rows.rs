//! Lines of text to rows of words, whatever separates them.

use std::borrow::Cow;

use super::cell::{DELIMITERS, words_of};
use super::numbers::has_digit;
use super::records::{Record, Records};
use super::source::Source;
use super::value::{Shape, Value};

/// The list of the words in a record, which is a line unless a quoted cell has line breaks.
pub(crate) type Row<'t> = Value<'t>;

impl Row<'_> {
    pub fn numbers(&self) -> impl Iterator<Item = i64> {
        self.items().iter().filter_map(Value::as_number)
    }

    pub fn is_numeric(&self) -> bool {
        self.numbers().count() == self.items().len()
    }

    /// Its numbers, if it has so many and nothing else.
    pub fn just<const N: usize>(&self) -> Option<[i64; N]> {
        let words: &[Value; N] = self.items().try_into().ok()?;
        self.is_numeric().then(|| words.each_ref().map(|word| word.as_number().unwrap_or(0)))
    }

    /// Its cells that are not empty. If it has but one, each word is a cell.
    pub fn cells(&self) -> Vec<Self> {
        let words = self.items();
        let is_one = words.iter().all(|word| word.column == words[0].column);
        let cell = |(place, words): (u32, &[Self])| {
            let join = || Vec::from_iter(words.iter().map(|word| &*word.text)).join(" ");
            let cell = if let [it] = words { it.clone() } else { Self::word(self.line, join()) };
            Self { column: if is_one { place } else { words[0].column }, ..cell }
        };
        (0..).zip(words.chunk_by(|a, b| a.column == b.column && !is_one)).map(cell).collect()
    }

    /// Whether it has several pairs of squares: `5-37, 41-78`, `(5, 37) (41, 78)`.
    pub fn has_pairs(&self) -> bool {
        self.numbers().all(|number| number >= 0) && self.has_groups(2, &[])
    }

    /// Whether what looks like two pairs may be two numbers with their thousands marked: `1,200 -> 2,300`.
    pub fn may_mark_thousands(&self) -> bool {
        let is_digit = |c: char| c.is_ascii_digit();
        let lengths = Vec::from_iter(
            self.text.split(|c| !is_digit(c)).map(str::len).filter(|&length| length > 0),
        );
        let gaps = Vec::from_iter(
            self.text.trim_matches(|c| !is_digit(c)).split(is_digit).filter(|gap| !gap.is_empty()),
        );
        matches!((&lengths[..], &gaps[..]), ([..=3, 3, ..=3, 3], ["," | " " | "'" | "’", between, _]) if !between.contains([')', ']']))
    }

    /// Whether its numbers come in several groups of one `size`, which are set apart otherwise than
    /// the numbers in a group. A mark that may be one of the `signs` sets nothing apart.
    pub fn has_groups(&self, size: usize, signs: &[char]) -> bool {
        let count = self.numbers().count();
        let inside = self.text.trim_matches(|c: char| !c.is_ascii_digit());
        let gaps = inside.split(|c: char| c.is_ascii_digit()).filter(|gap| !gap.is_empty());
        let gaps = gaps.map(|gap| gap.trim_end_matches(signs).trim());
        let (first, ends) = (gaps.clone().next(), (1..count).map(|place| place % size == 0));
        count > size && count.is_multiple_of(size) && gaps.map(|gap| Some(gap) != first).eq(ends)
    }

    /// Whether an empty cell stands between two others.
    pub fn has_gap(&self) -> bool {
        self.items().windows(2).any(|pair| pair[1].column > pair[0].column + 1)
    }
}

/// Splits a text without comments into those of its CSV records that have something in them.
pub(crate) fn split(text: &str) -> Vec<Row<'_>> {
    // The separator on most lines. One that is also a decimal comma loses a tie.
    let sample: Vec<_> = text.trim().lines().filter(|line| has_digit(line)).take(100).collect();
    let lines_with = |&mark: &char| sample.iter().filter(|line| line.contains(mark)).count();
    let delimiter = DELIMITERS.into_iter().max_by_key(lines_with).unwrap_or(',');
    let source = Source::new(text);
    Records::new(text, delimiter)
        .filter_map(|record| row_of(&source, &record, delimiter, |_| false))
        .collect()
}

/// The words of a record, if it has any. A note is one word, whatever is in it.
pub(super) fn row_of<'t>(
    source: &Source<'t>,
    record: &Record<'t>,
    separator: char,
    is_note: impl Fn(usize) -> bool,
) -> Option<Row<'t>> {
    let mut words = Vec::with_capacity(record.cells.len());
    for (column, cell) in record.cells.iter().enumerate().filter(|(_, cell)| !cell.text.is_empty())
    {
        let line = source.line(cell.raw);
        let word = |text: Cow<'t, str>| Value {
            column: if separator == ' ' { 0 } else { column as u32 },
            ..Value::word(line, text)
        };
        let whole = word(cell.text.clone());
        // `25,0` between semicolons is one number.
        if is_note(column)
            || cell.text == "#"
            || whole.as_number().is_some() && !(separator == ',' && cell.text.contains(','))
        {
            words.push(whole);
        } else {
            match &cell.text {
                Cow::Borrowed(text) => {
                    words.extend(words_of(text).into_iter().map(|text| word(text.into())))
                }
                Cow::Owned(text) => words
                    .extend(words_of(text).into_iter().map(|text| word(text.to_owned().into()))),
            }
        }
    }
    let row = source.value(record.text.trim(), Shape::List(words.into()));
    let row = Row { column: (record.text.len() - record.text.trim_start().len()) as u32, ..row };
    let is_setting_for_excel = row.text.trim_matches(['"', ',', ';', '|']) == "sep=";
    (row.is_flat() && !is_setting_for_excel).then_some(row)
}
