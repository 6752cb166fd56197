//! Cells set one by one, as the textbook solutions do: `ladder[1] = 38`, `board[2] = 21`.

use std::collections::HashMap;

use super::draft::Draft;
use super::pairs::ends_of;
use crate::board::rules::arrays::PLAIN;
use crate::formats::error::{Result, unexpected};
use crate::formats::rule::{Rule, Setting};
use crate::formats::syntax::{Value, words};
use crate::formats::vocabulary::{holds_jumps, names_something_else, sole_kind};

const NAME: &str = "a name such as `ladder`, or above it the line that makes the array, to tell whether it counts from 0";

#[derive(Default)]
pub(super) struct Cells<'t> {
    /// By the name of each array or map that has been made, what to add to its indices.
    offsets: HashMap<&'t str, i64>,
}

impl<'t> Cells<'t> {
    /// The first line that tells where an array counts from is believed.
    pub fn make(&mut self, head: &Value, array: &'t str, draft: &mut Draft) -> Result {
        let text = head.text.to_lowercase();
        let has_one_more = text.replace(' ', "").contains("+1");
        let length = length_in(&text, has_one_more).map_err(|expected| head.is_not(expected))?;
        let is_map = length.is_none() && ["{}", "map", "dict"].iter().any(|it| text.contains(it));
        if is_map || sole_kind(array).is_some() {
            self.offsets.entry(array).or_insert(0);
        }
        let (Some(length), None) = (length, self.offsets.get(array)) else {
            draft.pass_over(head.line, &head.text);
            return Ok(());
        };
        let length = match (length.parse(), draft.n, draft.rules.get(&Rule::Squares)) {
            (Ok(it), ..) | (_, Some((it, _)), _) | (.., Some(&(Setting::Squares(it), _))) => it,
            _ => return Err(head.is_not("an array whose length is given")),
        };
        // An array of 101 is for squares 1 to 100, but one of 81 is for a board of 9 by 9.
        let is_padded = !has_one_more && length % 10 == 1 && length.isqrt().pow(2) != length;
        let is_from_one = has_one_more || is_padded;
        draft.read_as(&head.text, if is_from_one { "counts from 1" } else { "counts from 0" });
        self.offsets.insert(array, (!is_from_one).into());
        draft.set_squares(length - u32::from(is_padded), head.line)
    }

    pub fn set(&mut self, array: &Value, cell: &[Value<'t>; 2], draft: &mut Draft) -> Result {
        let [from, to] = cell;
        // `self.ladders` is `ladders`, and `snakes.colors` is nothing known.
        let name = match array.text.rsplit_once('.') {
            Some((_, last)) if self.offsets.contains_key(last) || holds_jumps(last) => last,
            _ => &array.text,
        };
        let whole = || format!("{name}[{}] = {}", from.text, to.text);
        let offset = self.offsets.get(name).copied().or_else(|| holds_jumps(name).then_some(0));
        match offset.filter(|_| !names_something_else(name, false)) {
            _ if to.as_number() == Some(PLAIN) => draft.pass_over(array.line, &whole()),
            Some(offset) => {
                let ends = ends_of([from, to])?.map(|end| offset.saturating_add(end));
                draft.add(ends, sole_kind(name), array.line);
            }
            None => return Err(unexpected(array.line, NAME, &whole())),
        }
        Ok(())
    }
}

/// The number or the name that gives an array its length, as in `new int[30]` and `[-1] * n`.
fn length_in(making: &str, has_one_more: bool) -> Result<Option<&str>, &'static str> {
    let mut lengths = words(making).filter(|word| match word.parse::<i64>() {
        Ok(number) => number > has_one_more.into(),
        Err(_) => ["n", "size", "board_size"].contains(word),
    });
    let Some(length) = lengths.next() else { return Ok(None) };
    let is_squared = making.replace(' ', "").contains(&format!("{length}*{length}"));
    if is_squared || lengths.any(|other| other != length) {
        return Err("an array whose length is one number or name");
    }
    Ok(Some(length))
}
