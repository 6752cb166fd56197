//! A jump a line, perhaps with headers, sections, counts and a few rules.

use super::draft::Draft;
use super::header::Header;
use super::pairs::{JUMP, SQUARE, ends_of};
use super::settings;
use crate::board::Jump;
use crate::formats::error::{Problem, Result, check_count};
use crate::formats::rule::Rule;
use crate::formats::syntax::{Row, Value, has_digit};
use crate::formats::vocabulary::{self, Role, holds_jumps, orient, rule};

pub(super) const MOST_TITLES: usize = 10;
const QUOTES: [char; 2] = ['"', '\''];

/// `Snakes`, `ladders:` or `Snakes (7)`.
pub(super) fn section(row: &Row) -> Option<Jump> {
    let (first, rest) = row.items().split_first()?;
    let is_alone = rest.len() <= 1 && rest.iter().all(|count| count.as_number().is_some());
    is_alone.then(|| vocabulary::sole_kind(&first.text))?
}

/// Whether a row is a header with `=` between its columns. If one is unknown, a jump below must tell.
fn heads_columns(row: &Row, below: &[Row]) -> bool {
    let is_jump = |row: &Row| row.just::<2>().is_some() && row.text.contains('=');
    let known = row.text.split('=').filter_map(vocabulary::role).count();
    let is_string = row.text.ends_with(QUOTES) && !row.text.starts_with(QUOTES);
    !is_string && (known > 1 || known == 1 && below.iter().take(MOST_TITLES).any(is_jump))
}

/// The name and the value of any `name = value`, or of a rule written in another way: `squares: 30`.
pub(super) fn setting<'r>(
    row @ Row { text, .. }: &'r Row,
    below: &[Row],
) -> Option<[Value<'r>; 2]> {
    let (name, value) = text.split_once([':', '=']).or(text.split_once([',', ';', '\t', ' ']))?;
    let (sign, name) = (text.as_bytes()[name.len()], name.trim().trim_matches(QUOTES));
    let is_name = name.starts_with(char::is_alphabetic) && !name.contains([',', ';', '\t']);
    let is_of_a_jump = || vocabulary::kind(name).is_some() || vocabulary::role(name).is_some();
    let is_setting = match rule(name) {
        Some(Rule::Start) => row.numbers().count() == 1,
        Some(Rule::Enter | Rule::Skip) => row.numbers().count() > 0 || sign == b'=',
        Some(_) => true,
        None if !is_name || value.starts_with(['=', '>']) || heads_columns(row, below) => false,
        None if holds_jumps(name) || is_of_a_jump() => sign == b'=' && row.numbers().count() == 0,
        None if sign == b':' => settings::is_misspelt(name) || name.eq_ignore_ascii_case("n"),
        None => sign == b'=',
    };
    // After a value, a `#` heads no column, and so starts a comment.
    let value = value.split('#').next()?.trim_matches([' ', '\t', ',', ';', '"', '\'']);
    is_setting.then(|| [name, value].map(|text| Value::word(row.line, text)))
}

/// Whether what looks like the `name` of a setting is a note in the first column: `Skip ahead,4,25`.
fn is_note(name: &str, row: &Row, header: &Header, kind: Option<Jump>) -> bool {
    let fits = || header.read_row(row, kind, &mut Draft::default()).is_ok();
    match rule(name) {
        Some(_) => row.text.matches([':', '=']).count() != 1 && fits(),
        None => row.numbers().count() > 1,
    }
}

/// Reads the rows below the titles. `hints` are the likely kinds of jumps that stand side by side.
pub(super) fn read(rows: &[Row], hints: &[Jump], draft: &mut Draft) -> Result {
    let (mut header, mut kind) = (None::<Header>, None);
    // The line of the count in force, what it says, and the number of jumps before it.
    let mut in_force = None;
    let mut begin_count = |line, said: Option<i64>, jumps: usize| {
        let last = std::mem::replace(&mut in_force, said.map(|said| (line, said, jumps)));
        last.map_or(Ok(()), |(line, said, before)| check_count(line, said, jumps - before, "jumps"))
    };
    for (place, row) in rows.iter().enumerate() {
        let has_digits = || has_digit(&row.text);
        if let (Some([count]), None) = (row.just(), &header) {
            begin_count(row.line, Some(count), draft.jumps.len())?;
        } else if let ([from, to], true, None) = (row.items(), row.is_numeric(), &header) {
            draft.add(ends_of([from, to])?, kind, row.line);
        } else if let Some([name, value]) = setting(row, &rows[place..])
            && !header.as_ref().is_some_and(|header| is_note(&name.text, row, header, kind))
        {
            settings::read(&name, &value, draft)?;
        } else if let Some(said) = section(row).filter(|_| header.is_none() || !has_digits()) {
            begin_count(row.line, row.numbers().next(), draft.jumps.len())?;
            kind = Some(said);
        } else if let Some(new) = (!has_digits()).then(|| Header::read(row)).flatten() {
            header = Some(new.account(hints, draft)?);
        } else if let Some(header) = &header {
            header.read_row(row, kind, draft)?;
        } else {
            read_words(row, kind, draft)?;
        }
    }
    let (jumps, is_only_count) =
        (draft.jumps.len(), rows.iter().filter(|row| row.just::<1>().is_some()).count() == 1);
    begin_count(0, None, jumps).map_err(|error| match rows[0].just() {
        Some([said]) if is_only_count && error.line() == Some(rows[0].line as usize) => {
            Problem::CountOrSize { said, found: jumps }.at(rows[0].line)
        }
        _ => error,
    })
}

/// `ladder,4,25`, `27 5 S`, `Snake from 27 to 5` or `Ladders: 5-37, 41-78`.
fn read_words(row: &Row, mut kind: Option<Jump>, draft: &mut Draft) -> Result {
    if row.may_mark_thousands() {
        return Err(row.is_not("numbers with no mark for thousands, or one jump on each line"));
    }
    let (mut ends, mut role, has_pairs) = (Vec::new(), None, row.has_pairs());
    let mut add = |ends: &[(Role, &Value)], kind| {
        let ends = ends_of(orient(ends, kind).ok_or_else(|| row.is_not(JUMP))?);
        ends.map(|ends| draft.add(ends, kind, row.line))
    };
    for word in row.items() {
        if let Some(said) = vocabulary::kind(&word.text) {
            kind = Some(said);
        } else if has_digit(&word.text) {
            let by_order = if ends.is_empty() { Role::From } else { Role::To };
            word.number::<i64>(SQUARE)?;
            ends.push((role.take().unwrap_or(by_order), word));
        } else if let Some(said) = vocabulary::role(&word.text) {
            role = Some(said);
        } else if !(has_pairs && word.text.eq_ignore_ascii_case("and")) {
            return Err(row.is_not("a jump as two numbers, perhaps with the word snake or ladder"));
        }
        if has_pairs && ends.len() == 2 {
            add(&std::mem::take(&mut ends), kind)?;
        }
    }
    if has_pairs { Ok(()) } else { add(&ends, kind) }
}
