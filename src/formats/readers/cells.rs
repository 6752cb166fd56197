//! Jumps set one by one, as the textbook solutions do: `ladder[1] = 38`, `board[2] = 21`.

use std::collections::HashMap;

use super::draft::Draft;
use crate::board::rules::arrays::PLAIN;
use crate::formats::error::unexpected;
use crate::formats::syntax::code::statement::{Body, Statement};
use crate::formats::{ReadError, vocabulary};

const NAME: &str = "a name such as `ladder`, or above it the line that makes the array, to tell whether it counts from 0";
const COUNTS_FROM: [&str; 2] = ["counts the squares from 1", "counts the squares from 0"];

pub(super) fn read(statements: &[Statement], draft: &mut Draft) -> Result<(), ReadError> {
    // By the name of an array or a map that has been made, what to add to its indices.
    let mut offsets = HashMap::new();
    for Statement { name, body } in statements {
        let key = name.as_text().unwrap_or_default();
        let kind = || vocabulary::sole_kind(key);
        match *body {
            Body::Makes { length: Some(length), has_one_more, .. }
                if kind().is_none() && offsets.get(key) != Some(&1) =>
            {
                let length = length.number().map_or(draft.n.map(|n| n.0), |n| n.try_into().ok());
                let length = length.ok_or_else(|| name.is_not("an array whose length is given"))?;
                // An array of 101 is for squares 1 to 100, but one of 81 is for a board of 9 by 9.
                let is_padded =
                    !has_one_more && length % 10 == 1 && length.isqrt().pow(2) != length;
                let counts_from_zero = !has_one_more && !is_padded;
                draft.set_squares(length - u32::from(is_padded), name.line)?;
                draft.read_as(name, COUNTS_FROM[usize::from(counts_from_zero)]);
                offsets.insert(key, i64::from(counts_from_zero));
            }
            Body::Makes { .. } => _ = offsets.entry(key).or_insert(0),
            Body::Cell { index, value: PLAIN } => {
                draft.pass_over(name.line, format_args!("{name}[{index}] = -1"))
            }
            Body::Cell { index, value } => {
                let offset =
                    offsets.get(key).copied().or(vocabulary::holds_jumps(key).then_some(0));
                let Some(offset) = offset.filter(|_| !vocabulary::names_something_else(key, false))
                else {
                    return Err(unexpected(
                        name.line,
                        NAME,
                        format_args!("{name}[{index}] = {value}"),
                    ));
                };
                draft.add(
                    [index, value].map(|square| square.saturating_add(offset)),
                    kind(),
                    name.line,
                );
            }
            _ => {}
        }
    }
    Ok(())
}
