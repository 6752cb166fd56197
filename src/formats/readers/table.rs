//! A jump a line, perhaps with a title, headers, sections, counts and a few rules.

use super::arrays::{JUMP, SQUARE};
use super::draft::{Draft, Entry};
use super::header::Header;
use super::rules::read_setting;
use super::vocabulary::{self, Role};
use crate::board::Jump;
use crate::formats::error::{check_count, excerpt, unexpected};
use crate::formats::rule::Rule;
use crate::formats::syntax::rows::{Row, Word};
use crate::formats::syntax::scan::has_digit;
use crate::formats::syntax::value::Value;
use crate::formats::{Assumption, Problem, ReadError};

const MOST_TITLES: usize = 10;

/// Accounts for the titles and remarks at the top, and says how many rows they are.
pub(crate) fn read_titles(rows: &[Row], draft: &mut Draft) -> Result<usize, ReadError> {
    for (place, row) in rows.iter().enumerate() {
        match setting(row) {
            Some((name, value)) if vocabulary::rule(&name.to_string()).is_none() => {
                read_setting(&name, &value, draft)?
            }
            None if place < MOST_TITLES && is_title(row) => {
                draft.assume(Assumption::Title {
                    text: excerpt(row.text.trim_end_matches([',', ';', '\t'])),
                });
            }
            _ => return Ok(place),
        }
    }
    Ok(rows.len())
}

/// A title may hold a year or a date, but nothing that could be a jump with a slip in it or a count.
fn is_title(row: &Row) -> bool {
    let with_digits = row.words.iter().filter(|word| has_digit(&word.text)).count();
    let is_known =
        |word: &str| vocabulary::is_name_of_interest(word) || vocabulary::kind(word).is_some();
    let names_one_thing = row.words.iter().filter(|word| is_known(&word.text)).count() == 1;
    let is_date =
        row.numbers().count() >= 3 && row.numbers().any(|number| (1900..2200).contains(&number));
    let starts_with_word =
        row.words[0].number.is_none() && !row.words[0].text.starts_with(char::is_numeric);
    match with_digits {
        0 => Header::read(row).is_none() && section(row).is_none(),
        1 => starts_with_word && !names_one_thing && Header::read(row).is_none(),
        _ => starts_with_word && is_date && !row.has_pairs(),
    }
}

/// `Snakes`, `ladders:` or `Snakes (7)`.
fn section(row: &Row) -> Option<Jump> {
    let (first, rest) = row.words.split_first()?;
    let is_alone = rest.iter().all(|word| word.number.is_some()) && rest.len() <= 1;
    vocabulary::sole_kind(&first.text).filter(|_| is_alone)
}

/// The name and the value of any `name = value`, or of a rule written in another way: `squares: 30`.
fn setting<'t>(row: &Row<'t>) -> Option<(Value<'t>, Value<'t>)> {
    let text = row.text.trim();
    let (name, value) = text.split_once([':', '=']).or(text.split_once([',', ';', '\t', ' ']))?;
    let (sign, numbers) = (text.as_bytes()[name.len()], row.numbers().count());
    let is_setting = match vocabulary::rule(name) {
        Some(Rule::Start) => numbers == 1,
        Some(Rule::Enter | Rule::Skip) => numbers > 0 || sign == b'=',
        Some(_) => true,
        None if !name.starts_with(char::is_alphabetic)
            || name.contains([',', ';', '\t'])
            || value.starts_with(['=', '>']) =>
        {
            false
        }
        None if vocabulary::holds_jumps(name)
            || vocabulary::kind(name.trim()).is_some()
            || vocabulary::role(name).is_some() =>
        {
            sign == b'=' && numbers == 0
        }
        None => {
            sign == b'='
                || sign == b':'
                    && (vocabulary::is_misspelt(name) || name.trim().eq_ignore_ascii_case("n"))
        }
    };
    let value = value.trim_matches([' ', '\t', ',', ';', '"', '\'']);
    is_setting.then(|| (Value::text(row.line, name.trim()), Value::text(row.line, value)))
}

/// Reads the rows below the last `title`. `hint` is the kind of jump that the file's name mentions.
pub(crate) fn read(
    rows: &[Row],
    title: Option<&Row>,
    hint: Option<Jump>,
    draft: &mut Draft,
) -> Result<(), ReadError> {
    let mut table = Table { draft, header: None, section: None, count: None };
    for row in rows {
        let has_digits = row.words.iter().any(|word| has_digit(&word.text));
        if let Some([count]) = row.just().filter(|_| table.header.is_none()) {
            table.begin_count(row.line, Some(count))?;
        } else if let (Some([from, to]), None) = (row.just(), &table.header) {
            table.draft.jumps.push(Entry { from, to, kind: table.section, place: row.line.into() });
        } else if let Some((name, value)) = setting(row) {
            read_setting(&name, &value, table.draft)?;
        } else if let Some(kind) = section(row).filter(|_| !has_digits || table.header.is_none()) {
            table.begin_count(row.line, row.numbers().next())?;
            table.section = Some(kind);
        } else if let Some(header) = (!has_digits).then(|| Header::read(row)).flatten() {
            table.header = Some(header.account(row, title, table.draft)?);
        } else if let Some(header) = &table.header {
            header.read_jumps(row, table.section, hint, table.draft)?;
        } else {
            read_words(row, table.section, table.draft)?;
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
}

/// `ladder,4,25`, `27 5 S`, `Snake from 27 to 5` or `Ladders: 5-37, 41-78`.
fn read_words(row: &Row, mut kind: Option<Jump>, draft: &mut Draft) -> Result<(), ReadError> {
    let (mut ends, mut role, has_pairs) = (Vec::new(), None, row.has_pairs());
    let mut add = |ends: &[(Role, i64)], kind| {
        let (from, to) = vocabulary::orient(ends, kind).ok_or_else(|| row.is_not(JUMP))?;
        draft.jumps.push(Entry { from, to, kind, place: row.line.into() });
        Ok(())
    };
    for Word { text, number, .. } in &row.words {
        if let Some(number) = *number {
            ends.push((
                role.take().unwrap_or(if ends.is_empty() { Role::From } else { Role::To }),
                number,
            ));
        } else if let Some(said) = vocabulary::kind(text) {
            kind = Some(said);
        } else if has_digit(text) {
            return Err(unexpected(row.line, SQUARE, text));
        } else if let Some(said) = vocabulary::role(text) {
            role = Some(said);
        } else if !(has_pairs && text.eq_ignore_ascii_case("and")) {
            return Err(row.is_not("a jump as two numbers, perhaps with the word snake or ladder"));
        }
        if has_pairs && ends.len() == 2 {
            add(&std::mem::take(&mut ends), kind)?;
        }
    }
    if has_pairs { Ok(()) } else { add(&ends, kind) }
}
