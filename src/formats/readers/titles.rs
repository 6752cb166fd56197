//! The lines of words above the rows of a board: titles, and what only looks like one.

use super::draft::{Draft, Entry};
use super::header::Header;
use super::owners::not_the_boards;
use super::settings;
use super::table::{MOST_TITLES, section, setting};
use crate::board::Jump;
use crate::formats::Assumption;
use crate::formats::error::{Result, excerpt};
use crate::formats::syntax::{Row, has_digit};
use crate::formats::vocabulary::{self, is_name_of_interest, rule};

/// Accounts for the titles and remarks at the top, and says how many rows they are.
pub(super) fn read(rows: &[Row], draft: &mut Draft) -> Result<usize> {
    for (place, row) in rows.iter().enumerate() {
        let below = &rows[place + 1..];
        match setting(row, &rows[place..]) {
            Some([key, value]) if rule(&key.text).is_none() => settings::read(&key, &value, draft)?,
            None if place < MOST_TITLES && is_title(row) => {
                check_owner(row, below)?;
                if !draft.read_size_in_title(row)? {
                    draft.assume(Assumption::Title {
                        text: excerpt(row.text.trim_end_matches([',', ';', '\t'])),
                    });
                }
            }
            _ => return Ok(place),
        }
    }
    Ok(rows.len())
}

/// A title may hold a year or a date, but nothing that could be a jump with a slip in it or a count.
fn is_title(row: &Row) -> bool {
    let words = || row.items().iter().map(|word| &*word.text);
    let is_known = |word: &&str| is_name_of_interest(word) || vocabulary::kind(word).is_some();
    if vocabulary::size_in_title(&row.text).is_some()
        && words().filter(|word| has_digit(word)).count() <= 2
        && row.items().iter().all(|word| word.column == 0)
    {
        return true;
    }
    let (first, has_year) = (&row.items()[0], row.numbers().any(|it| (1900..2200).contains(&it)));
    match words().filter(|word| has_digit(word)).count() {
        0 => Header::read(row).is_none() && section(row).is_none(),
        _ if first.as_number().is_some() || first.text.starts_with(char::is_numeric) => false,
        1 => words().filter(is_known).count() != 1 && Header::read(row).is_none(),
        _ => has_year && row.numbers().count() >= 3 && !row.has_pairs(),
    }
}

/// Refuses a rule under `[font]`, or indented under a name such as `sidebar:` that the jumps are not under.
fn check_owner(title: &Row, below: &[Row]) -> Result {
    let is_heading = title.text.ends_with([']', ':']);
    let indented = below.iter().take_while(|row| row.column > title.column).count();
    let is_apart =
        (1..below.len()).contains(&indented) && !vocabulary::means_the_board(&title.text);
    let is_other = vocabulary::means_something_else(&title.text)
        || below.len() == 1 && !vocabulary::means_the_board(&title.text);
    let owned = match (is_heading, is_apart) {
        (true, true) => &below[..indented],
        (true, false) if is_other => below,
        _ => return Ok(()),
    };
    let mut settings = owned.iter().map_while(|row| setting(row, &[]));
    match settings.find(|[key, _]| rule(&key.text).is_some()) {
        Some([key, _]) => Err(not_the_boards(key.line, &format!("{} {}", title.text, key.text))),
        None => Ok(()),
    }
}

/// Takes in that one of the `titles` may be a header in words that are not known, if it has a name over each number of
/// the `first` row. Then only the kinds of the jumps can tell which way they go: their own, or that in the file's name.
pub(super) fn settle_direction(
    titles: &[Row],
    first: &Row,
    named: Option<Jump>,
    draft: &mut Draft,
) -> Result {
    let Some((title, names)) = titles
        .iter()
        .filter(|title| setting(title, &[]).is_none())
        .find_map(|title| Some((title, names_over_numbers(title, first)?)))
    else {
        return Ok(());
    };
    let is_right =
        |entry: &Entry| Some(Jump::between(entry.from, entry.to)? == entry.kind.or(named)?);
    let mut verdicts = draft.jumps.iter().filter_map(is_right);
    let verdict = verdicts.next().filter(|&first| verdicts.all(|other| other == first));
    let Some(is_right) =
        verdict.filter(|_| !names.iter().any(|name| vocabulary::is_distance_column(&name.text)))
    else {
        return Err(title.is_not("columns named from and to, which hold the two ends of each jump"));
    };
    if !is_right {
        draft.jumps.iter_mut().for_each(|entry| std::mem::swap(&mut entry.from, &mut entry.to));
    }
    draft.read_as(&title.text, "heads the two ends, in the order that the kinds of the jumps show");
    Ok(())
}

fn names_over_numbers<'t>(title: &Row<'t>, row: &Row) -> Option<[Row<'t>; 2]> {
    let (names, cells) = (title.cells(), row.cells());
    let is_over_a_number = |name: &Row| {
        cells.iter().any(|cell| cell.column == name.column && cell.as_number().is_some())
    };
    let has_cells = title.items().iter().any(|word| word.column > 0);
    let is_as_wide = names.len() == cells.len();
    let names: [Row; 2] =
        Vec::from_iter(names.into_iter().filter(is_over_a_number)).try_into().ok()?;
    // Words with only spaces between them are a title, unless one is a word for a column.
    let is_for_a_column = |name: &Row| {
        vocabulary::is_square_column(&name.text)
            || vocabulary::is_destination_column(&name.text) && name.text.len() > 2
            || vocabulary::role(&name.text).is_some()
    };
    (has_cells || is_as_wide && names.iter().any(is_for_a_column)).then_some(names)
}
