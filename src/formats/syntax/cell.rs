//! The words in a cell of a table.

use super::tokens::{
    after_blank, after_minus, after_sign, after_word, before, is_line_end, is_quote, skip_blanks,
    skip_digits, skip_parts, starts_with_digit,
};

pub(crate) const DELIMITERS: [char; 4] = [',', '|', '\t', ';'];
const SEPARATORS: &str = "\n,;:|=-–—>→()[]`*";

/// A cell in quotes that close where it ends.
pub(crate) fn after_quoted_cell(text: &str) -> Option<&str> {
    let inside = skip_parts(text.strip_prefix('"')?, usize::MAX, |rest| {
        rest.strip_prefix("\"\"").or(rest.strip_prefix(|c| c != '"'))
    });
    let rest = inside.strip_prefix('"')?.trim_start_matches(' ');
    let ends = rest.starts_with(DELIMITERS) || rest.starts_with(['#', '/']) || is_line_end(rest);
    ends.then_some(rest)
}

/// Whether every quote that opens a cell in the first record of a text also closes it.
pub(super) fn closes_quotes(mut text: &str, separator: char) -> bool {
    loop {
        let rest = match after_quoted_cell(text) {
            Some(rest) => rest,
            None if text.starts_with('"') => return false,
            None => text.trim_start_matches(|c| c != separator && c != '\n'),
        };
        let Some(next) = rest.strip_prefix(separator) else { return !rest.starts_with(DELIMITERS) };
        text = next;
    }
}

/// Whether a text starts with what a spreadsheet shows for a formula that failed, which is no comment.
pub(super) fn is_failed_formula(text: &str) -> bool {
    let errors =
        ["N/A", "NAME?", "REF!", "VALUE!", "DIV/0!", "NUM!", "NULL!", "SPILL!", "CALC!", "ERROR!"];
    text.strip_prefix('#').is_some_and(|rest| errors.iter().any(|error| rest.starts_with(error)))
}

/// The words of a cell, unless it is a comment. A mark that is no separator counts as a word, and a dash
/// that touches a word, as in `4-25`, is no sign.
pub(super) fn words_of(cell: &str) -> Vec<&str> {
    if is_odd_number(cell) || is_failed_formula(cell) {
        return vec![cell];
    }
    if cell.strip_prefix('#').is_some_and(|rest| !rest.is_empty() && !starts_with_digit(rest)) {
        return Vec::new();
    }
    let (mut words, mut text) = (Vec::new(), skip_parts(cell, usize::MAX, after_separator));
    while let Some((word, rest)) = first_word(text) {
        words.push(word);
        let rest = rest.strip_prefix(is_quote).unwrap_or(rest);
        text = skip_parts(after_minus(rest).unwrap_or(rest), usize::MAX, after_separator);
    }
    words
}

/// The first word or mark, and what follows it.
fn first_word(text: &str) -> Option<(&str, &str)> {
    word_in_quotes(text).or_else(|| {
        let rest = after_word(text).or(text.strip_prefix(|_| true))?;
        Some((before(text, rest), rest))
    })
}

fn word_in_quotes(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix(is_quote)?;
    let (word, rest) = inside.split_at(inside.find(|c| is_quote(c) || " ,\n".contains(c))?);
    Some((word, rest.strip_prefix(is_quote)?)).filter(|_| !word.is_empty())
}

fn after_separator(text: &str) -> Option<&str> {
    let opens_lists = text.strip_prefix('[').is_some_and(|it| skip_blanks(it).starts_with('['));
    if opens_lists || after_sign(text).is_some() || word_in_quotes(text).is_some() {
        return None;
    }
    after_blank(text).or_else(|| text.strip_prefix(|c| is_quote(c) || SEPARATORS.contains(c)))
}

/// `1,000`, or an accountant's `20-` or `(20.00)`, must be refused and not tidied up.
fn is_odd_number(cell: &str) -> bool {
    let is_digits = |text: &str| !text.is_empty() && skip_digits(text).is_empty();
    let has_thousands = cell
        .split_once(",0")
        .is_some_and(|(high, low)| is_digits(high) && is_digits(low) && low.len() == 2);
    let is_amount = |amount: &str| {
        let (whole, fraction) = amount.split_once(['.', ',']).unwrap_or((amount, "0"));
        is_digits(whole) && is_digits(fraction) && fraction.bytes().all(|digit| digit == b'0')
    };
    let debt = cell.strip_suffix('-').or_else(|| cell.strip_prefix('(')?.strip_suffix(')'));
    has_thousands || debt.is_some_and(is_amount)
}
