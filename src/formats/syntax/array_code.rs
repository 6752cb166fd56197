//! The code round an array whose cells are set one by one.

use std::collections::HashSet;

use super::literals::{after_colon, after_scalar};
use super::statement::{is_numeral, words};
use super::tokens::{
    after_word, before, is_letter, is_line_end, skip_blanks, skip_parts, skip_space,
    starts_with_number,
};

/// The names in all that is like `name[2] = 21`.
pub(super) fn arrays_with_cells_set(text: &str) -> HashSet<&str> {
    let names = text.split('=').zip(text.split('=').skip(1)).filter_map(|(left, right)| {
        let (name, index) = left.trim_end().strip_suffix(']')?.rsplit_once('[')?;
        let is_cell = words(index).any(is_numeral) && is_numeral(right.trim_start());
        words(name).next_back().filter(|_| is_cell)
    });
    names.collect()
}

/// The array, the index and the value of `name[2] = 21`, and what follows.
pub(super) fn cell_setting(text: &str) -> Option<([&str; 3], &str)> {
    fn number(text: &str) -> Option<(&str, &str)> {
        let text = skip_space(text);
        let rest = after_scalar(text).filter(|_| starts_with_number(text))?;
        Some((before(text, rest), rest))
    }
    let end = after_scalar(skip_parts(text, 8, |text| after_word(text)?.strip_prefix('.')))?;
    let (index, rest) = number(skip_blanks(end).strip_prefix('[')?)?;
    let (value, rest) =
        number(skip_blanks(skip_space(rest).strip_prefix(']')?).strip_prefix('=')?)?;
    Some(([before(text, end), index, value], rest))
}

/// The head of a loop, or the brace that ends one.
pub(super) fn after_for_loop(text: &str) -> Option<&str> {
    let Some(head) = text.strip_prefix("for").filter(|rest| !rest.starts_with(is_letter)) else {
        return text.strip_prefix('}');
    };
    let rest = head.trim_start_matches(|c| !"\n{)".contains(c));
    let rest = skip_blanks(rest.strip_prefix(')').unwrap_or(rest));
    Some(rest.strip_prefix(['{', ':']).unwrap_or(rest))
}

/// A clause that names one of the `arrays` and has no number above 1 but perhaps its length. Gives that
/// array, and what follows.
pub(super) fn making<'t>(text: &'t str, arrays: &HashSet<&str>) -> Option<(&'t str, &'t str)> {
    if arrays.is_empty() {
        return None;
    }
    let rest = skip_parts(text, 200, after_part_of_making);
    let clause = (is_line_end(rest) || rest.starts_with(';')).then(|| before(text, rest))?;
    let array = words(clause).find(|word| arrays.contains(word))?;
    let mut numbers =
        words(clause).filter_map(|word| word.parse::<i64>().ok()).filter(|&it| it > 1);
    let length = numbers.next();
    numbers.all(|number| Some(number) == length).then_some((array, rest))
}

/// What makes an array does not go on to the next line, and has no entry and no cell to set.
fn after_part_of_making(text: &str) -> Option<&str> {
    let after = |marks: &[char], text| str::strip_prefix(text, marks).map(skip_blanks);
    let goes_on = after(&['{', '[', ',', '='], text).is_some_and(is_line_end);
    let key = after(&['{'], text).and_then(after_word).map(skip_blanks);
    let value = after(&[']'], text).and_then(|rest| after(&['='], rest));
    let sets_cell = value.is_some_and(|value| value.starts_with(|c| ('1'..='9').contains(&c)));
    if goes_on || sets_cell || key.and_then(after_colon).is_some() {
        return None;
    }
    match text.strip_prefix(['(', '[']) {
        Some(inside) => {
            Some(skip_parts(inside, 80, |rest| rest.strip_prefix(|c| !")]\n".contains(c))))
        }
        None => text.strip_prefix(|c| c != ';' && c != '\n'),
    }
}
