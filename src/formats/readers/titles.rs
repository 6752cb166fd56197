//! The lines of words above the rows of a board: titles, and what only looks like one.

use super::draft::Draft;
use super::header::Header;
use super::owners::not_the_boards;
use super::settings;
use super::table::{MOST_TITLES, section, setting};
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
                let text = excerpt(row.text.trim_end_matches([',', ';', '\t']));
                if heads_two_columns(row, below)? {
                    draft.read_as(&text, "heads where jumps start, then where they end");
                } else {
                    draft.assume(Assumption::Title { text });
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

/// Whether a title is a header in words that are not known, with a name over each number of the jump below.
/// It is an error if they suggest anything but the two ends in order.
fn heads_two_columns(title: &Row, below: &[Row]) -> Result<bool> {
    let (names, Some(cells)) = (title.cells(), below.first().map(Row::cells)) else {
        return Ok(false);
    };
    let over_numbers = names.iter().zip(&cells).filter(|(_, cell)| cell.as_number().is_some());
    let (&[(first, _), (second, _)], true) =
        (&Vec::from_iter(over_numbers)[..], names.len() == cells.len())
    else {
        return Ok(false);
    };
    // Two words with only a space between them are more often a title.
    let has_cells = title.items().iter().any(|word| word.column > 0);
    let (is_square, is_distance) = (vocabulary::is_square_column, vocabulary::is_distance_column);
    let is_header =
        has_cells || is_square(&first.text) || is_square(&second.text) && is_distance(&first.text);
    let is_backwards = vocabulary::is_destination_column(&first.text)
        || has_cells && is_square(&second.text) && !is_square(&first.text);
    if is_backwards || is_header && (is_distance(&first.text) || is_distance(&second.text)) {
        return Err(title.is_not("columns named from and to, which hold the two ends of each jump"));
    }
    Ok(is_header)
}
