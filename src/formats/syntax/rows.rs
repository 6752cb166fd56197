//! Lines of text to rows of words, whatever separates them.

use csv_core::ReadFieldResult;

use super::cell::{DELIMITERS, closes_quotes, words_of};
use super::numbers::has_digit;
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
    let mut parser = csv_core::ReaderBuilder::new().delimiter(delimiter as u8).build();
    let (mut scratch, mut rows, mut words) = (vec![0; text.len() + 1], Vec::new(), Vec::new());
    let (source, mut rest) = (Source::new(text), text.trim_start_matches('\n'));
    let has_lone_quote = |text: &str| text.split("\"\"").any(|part| part.contains('"'));
    while let Some(line) = rest.lines().next() {
        // A quote that no cell closes is a slip, and must not swallow the lines below.
        let is_slip = line.contains('"') && !closes_quotes(rest);
        let (record, mut taken) = (if is_slip { line } else { rest }, 0);
        parser.reset();
        for column in 0.. {
            let (result, length, _) = parser.read_field(&record.as_bytes()[taken..], &mut scratch);
            let cell = record[taken..taken + length].trim_end_matches([delimiter, '\n']).trim();
            let inside = cell.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
            let cell = inside.filter(|it| !has_lone_quote(it)).unwrap_or(cell).trim();
            let word = |text| Value { column, ..Value::word(source.line(text), text) };
            let whole = word(cell);
            // `25,0` between semicolons is one number.
            if whole.as_number().is_some() && !(delimiter == ',' && cell.contains(',')) {
                words.push(whole);
            } else {
                words.extend(words_of(cell).into_iter().map(word));
            }
            taken += length;
            if result != (ReadFieldResult::Field { record_end: false }) {
                break;
            }
        }
        let row = source.value(record[..taken].trim(), Shape::List(words.drain(..).collect()));
        let row = Row { column: (line.len() - line.trim_start().len()) as u32, ..row };
        let is_setting_for_excel = row.text.trim_matches(['"', ',', ';', '|']) == "sep=";
        rows.extend((row.is_flat() && !is_setting_for_excel).then_some(row));
        rest = rest[taken..].trim_start_matches('\n');
    }
    rows
}
