//! A jump a line, perhaps with a title, headers, sections, counts and a few rules.

use super::arrays::{JUMP, SQUARE};
use super::draft::{Assumption, Draft, Entry};
use super::header::Header;
use super::native::read_rule;
use super::vocabulary::{self, Role};
use crate::board::Jump;
use crate::formats::error::{check_count, excerpt, unexpected};
use crate::formats::rule::Rule;
use crate::formats::syntax::rows::{Row, join};
use crate::formats::syntax::scan::has_digit;
use crate::formats::syntax::value::Value;
use crate::formats::{Problem, ReadError};

/// Whether a line at the top is a title. It may hold a year or a date, but nothing that could be
/// a jump with a slip in it, a count or a rule.
pub(crate) fn is_title(row: &Row) -> bool {
    let with_digits = row.words.iter().filter(|word| has_digit(&word.text)).count();
    let is_known =
        |word: &str| vocabulary::is_name_of_interest(word) || vocabulary::kind(word).is_some();
    let names_one_thing = row.words.iter().filter(|word| is_known(&word.text)).count() == 1;
    let is_date =
        row.numbers().count() >= 3 && row.numbers().any(|number| (1900..2200).contains(&number));
    let starts_with_word =
        row.words[0].number.is_none() && !row.words[0].text.starts_with(char::is_numeric);
    match with_digits {
        0 => Header::read(row).is_none() && section(row).is_none() && rule(row).is_none(),
        1 => starts_with_word && !names_one_thing && Header::read(row).is_none(),
        _ => starts_with_word && is_date,
    }
}

pub(crate) fn title(row: &Row) -> Assumption {
    Assumption::Title { text: excerpt(row.text.trim_end_matches([',', ';', '\t'])) }
}

/// `Snakes`, `ladders:` or `Snakes (7)`.
fn section(row: &Row) -> Option<Jump> {
    let (first, rest) = row.words.split_first()?;
    let is_alone = rest.iter().all(|word| word.number.is_some()) && rest.len() <= 1;
    vocabulary::sole_kind(&first.text).filter(|_| is_alone)
}

/// `squares = 30`: the key, and the text of the value.
fn rule<'t>(row: &Row<'t>) -> Option<(Rule, &'t str)> {
    let (name, value) = row
        .text
        .trim()
        .split_once([':', '='])
        .or(row.text.trim().split_once([',', ';', '\t', ' ']))?;
    let key =
        vocabulary::rule(name).filter(|&key| key != Rule::Start || row.numbers().count() == 1)?;
    Some((key, value.trim_matches([' ', '\t', ',', ';', '"', '\''])))
}

/// Reads the rows below the title. `hint` is the kind of jump that the file's name mentions.
pub(crate) fn read(rows: &[Row], hint: Option<Jump>, draft: &mut Draft) -> Result<(), ReadError> {
    let mut table = Table { draft, header: None, section: None, count: None };
    for row in rows {
        let has_digits = row.words.iter().any(|word| has_digit(&word.text));
        if let Some([count]) = row.just().filter(|_| table.header.is_none()) {
            table.begin_count(row.line, Some(count))?;
        } else if let (Some([from, to]), None) = (row.just(), &table.header) {
            table.draft.jumps.push(Entry { from, to, kind: table.section, place: row.line.into() });
        } else if let Some(kind) = section(row).filter(|_| !has_digits || table.header.is_none()) {
            table.begin_count(row.line, row.numbers().next())?;
            table.section = Some(kind);
        } else if let Some((key, value)) = rule(row) {
            read_rule(key, &Value::text(row.line, value), table.draft)?;
        } else if let Some(header) = (!has_digits).then(|| Header::read(row)).flatten() {
            for name in header.unused().map(excerpt).take(20) {
                table.assume(Assumption::UnusedColumn { name });
            }
            table.header = Some(header);
        } else if let Some(header) = &table.header {
            table.draft.jumps.extend(header.jumps(row, table.section, hint)?);
        } else {
            table.draft.jumps.push(jump_in_words(row, table.section)?);
        }
    }
    table.begin_count(0, None)?;
    let says_none = rows.iter().any(|row| row.numbers().next().is_some());
    if draft.jumps.is_empty() && draft.lines.is_empty() && !says_none {
        return Err(Problem::Empty.into());
    }
    Ok(())
}

struct Table<'a> {
    draft: &'a mut Draft,
    header: Option<Header>,
    section: Option<Jump>,
    /// The count in force: its line, its value, and the number of jumps before it.
    count: Option<(u32, i64, usize)>,
}

impl Table<'_> {
    /// Checks the count in force against the jumps since, and starts the next.
    fn begin_count(&mut self, line: u32, count: Option<i64>) -> Result<(), ReadError> {
        let so_far = self.draft.jumps.len();
        match std::mem::replace(&mut self.count, count.map(|count| (line, count, so_far))) {
            Some((line, said, before)) => check_count(line, said, so_far - before, "jumps"),
            None => Ok(()),
        }
    }

    fn assume(&mut self, assumption: Assumption) {
        if self.draft.assumptions.len() < 100 && !self.draft.assumptions.contains(&assumption) {
            self.draft.assumptions.push(assumption);
        }
    }
}

/// `ladder,4,25`, `27 5 S` or `Snake from 27 to 5`.
fn jump_in_words(row: &Row, mut kind: Option<Jump>) -> Result<Entry, ReadError> {
    let (mut ends, mut role) = (Vec::new(), None);
    for word in &row.words {
        if let Some(number) = word.number {
            ends.push((
                role.take().unwrap_or(if ends.is_empty() { Role::From } else { Role::To }),
                number,
            ));
        } else if let Some(said) = vocabulary::kind(&word.text) {
            kind = Some(said);
        } else if let Some(said) = vocabulary::role(&word.text).filter(|_| !has_digit(&word.text)) {
            role = Some(said);
        } else if has_digit(&word.text) {
            return Err(unexpected(row.line, SQUARE, &word.text));
        } else {
            return Err(unexpected(
                row.line,
                "a jump as two numbers, perhaps with the word snake or ladder",
                join(&row.words),
            ));
        }
    }
    let (from, to) = vocabulary::orient(&ends, kind).ok_or_else(|| row.is_not(JUMP))?;
    Ok(Entry { from, to, kind, place: row.line.into() })
}
