//! A jump a line, perhaps with a title, headers, sections, counts and a few rules.

use super::draft::Draft;
use super::header::Header;
use super::pairs::{JUMP, SQUARE};
use super::settings;
use crate::board::Jump;
use crate::formats::error::{check_count, excerpt, unexpected};
use crate::formats::rule::Rule;
use crate::formats::syntax::numbers::has_digit;
use crate::formats::syntax::rows::{Row, Word};
use crate::formats::syntax::value::Value;
use crate::formats::vocabulary::{self, Role};
use crate::formats::{Assumption, ReadError};

const MOST_TITLES: usize = 10;

/// Accounts for the titles and remarks at the top, and says how many rows they are.
pub(crate) fn read_titles(rows: &[Row], draft: &mut Draft) -> Result<usize, ReadError> {
    for (place, row) in rows.iter().enumerate() {
        match setting(row) {
            Some((name, value)) if vocabulary::rule(&name.to_string()).is_none() => {
                settings::read(&name, &value, draft)?
            }
            None if place < MOST_TITLES && is_title(row) => {
                let text = excerpt(row.text.trim_end_matches([',', ';', '\t']));
                draft.assume(Assumption::Title { text });
            }
            _ => return Ok(place),
        }
    }
    Ok(rows.len())
}

/// A title may hold a year or a date, but nothing that could be a jump with a slip in it or a count.
fn is_title(row: &Row) -> bool {
    let with_digits = row.words.iter().filter(|word| has_digit(word.text)).count();
    let is_known = |word| vocabulary::is_name_of_interest(word) || vocabulary::kind(word).is_some();
    let names_one_thing = row.words.iter().filter(|word| is_known(word.text)).count() == 1;
    let is_date = row.numbers().count() >= 3 && row.numbers().any(|n| (1900..2200).contains(&n));
    let first = &row.words[0];
    match with_digits {
        0 => Header::read(row).is_none() && section(row).is_none(),
        _ if first.number.is_some() || first.text.starts_with(char::is_numeric) => false,
        1 => !names_one_thing && Header::read(row).is_none(),
        _ => is_date && !row.has_pairs(),
    }
}

/// `Snakes`, `ladders:` or `Snakes (7)`.
fn section(row: &Row) -> Option<Jump> {
    let (first, rest) = row.words.split_first()?;
    let is_alone = rest.iter().all(|word| word.number.is_some()) && rest.len() <= 1;
    vocabulary::sole_kind(first.text).filter(|_| is_alone)
}

/// The name and the value of any `name = value`, or of a rule written in another way: `squares: 30`.
fn setting<'t>(row: &Row<'t>) -> Option<(Value<'t>, Value<'t>)> {
    let text = row.text.trim();
    let (name, value) = text.split_once([':', '=']).or(text.split_once([',', ';', '\t', ' ']))?;
    let (sign, name, numbers) = (text.as_bytes()[name.len()], name.trim(), row.numbers().count());
    let is_name = name.starts_with(char::is_alphabetic) && !name.contains([',', ';', '\t']);
    let is_of_a_jump = || {
        vocabulary::holds_jumps(name)
            || vocabulary::kind(name).is_some()
            || vocabulary::role(name).is_some()
    };
    let is_setting = match vocabulary::rule(name) {
        Some(Rule::Start) => numbers == 1,
        Some(Rule::Enter | Rule::Skip) => numbers > 0 || sign == b'=',
        Some(_) => true,
        None if !is_name || value.starts_with(['=', '>']) => false,
        None if is_of_a_jump() => sign == b'=' && numbers == 0,
        None if sign == b':' => vocabulary::is_misspelt(name) || name.eq_ignore_ascii_case("n"),
        None => sign == b'=',
    };
    let value = value.trim_matches([' ', '\t', ',', ';', '"', '\'']);
    is_setting.then(|| (Value::text(row.line, name), Value::text(row.line, value)))
}

/// Reads the rows below the last `title`. `hint` is the kind of jump that the file's name mentions.
pub(crate) fn read(
    rows: &[Row],
    title: Option<&Row>,
    hint: Option<Jump>,
    draft: &mut Draft,
) -> Result<(), ReadError> {
    let (mut header, mut kind) = (None::<Header>, None);
    // The count in force, and the number of jumps before it. A new one checks the last.
    let mut in_force = None;
    let mut begin_count = |count: Option<(u32, i64)>, draft: &Draft| {
        let last = std::mem::replace(&mut in_force, count.map(|count| (count, draft.jumps.len())));
        last.map_or(Ok(()), |(count, before)| {
            check_count(count, draft.jumps.len() - before, "jumps")
        })
    };
    for row in rows {
        let has_digits = || row.words.iter().any(|word| has_digit(word.text));
        if let (Some([count]), None) = (row.just(), &header) {
            begin_count(Some((row.line, count)), draft)?;
        } else if let (Some(ends), None) = (row.just(), &header) {
            draft.add(ends, kind, row.line);
        } else if let Some((name, value)) = setting(row) {
            settings::read(&name, &value, draft)?;
        } else if let Some(said) = section(row).filter(|_| header.is_none() || !has_digits()) {
            begin_count(row.numbers().next().map(|count| (row.line, count)), draft)?;
            kind = Some(said);
        } else if let Some(new) = (!has_digits()).then(|| Header::read(row)).flatten() {
            header = Some(new.account(row, title, draft)?);
        } else if let Some(header) = &header {
            header.read_jumps(row, kind, hint, draft)?;
        } else {
            read_words(row, kind, draft)?;
        }
    }
    begin_count(None, draft)
}

/// `ladder,4,25`, `27 5 S`, `Snake from 27 to 5` or `Ladders: 5-37, 41-78`.
fn read_words(row: &Row, mut kind: Option<Jump>, draft: &mut Draft) -> Result<(), ReadError> {
    let (mut ends, mut role, has_pairs) = (Vec::new(), None, row.has_pairs());
    let mut add = |ends: &[(Role, i64)], kind| {
        draft.add(vocabulary::orient(ends, kind).ok_or_else(|| row.is_not(JUMP))?, kind, row.line);
        Ok(())
    };
    for Word { text, number, .. } in &row.words {
        if let Some(number) = *number {
            let by_order = if ends.is_empty() { Role::From } else { Role::To };
            ends.push((role.take().unwrap_or(by_order), number));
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
