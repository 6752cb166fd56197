//! What a piece of code says.

use std::collections::HashSet;

use super::value::Value;

/// Each starts with its head: the words that stand before any value.
pub(crate) enum Statement<'t> {
    /// `head = value`. The head is empty for a literal with no name.
    Is(Value<'t>, Value<'t>),
    /// `head.put(value)`, `head += value`, or TOML's `[[head]]`.
    Gains(Value<'t>, Value<'t>),
    /// `head[index] = value`, or TOML's `head.index = value`.
    Sets(Value<'t>, [Value<'t>; 2]),
    /// What makes or fills an array whose cells are set one by one.
    Makes(Value<'t>, Making<'t>),
    /// Text that holds no data, such as a title.
    Remark(Value<'t>),
}

pub(crate) struct Making<'t> {
    pub array: &'t str,
    /// A number or a name, as in `new int[30]` and `[-1] * N`.
    pub length: Option<&'t str>,
    pub has_one_more: bool,
}

impl<'t> Making<'t> {
    /// What a line says of one of the `arrays`, if it names one and has no number but its length.
    pub(super) fn read(line: &'t str, arrays: &HashSet<&str>) -> Option<Self> {
        let array = words(line).find(|word| arrays.contains(word))?;
        let dense = line.replace(' ', "");
        let has_one_more = dense.contains("+1");
        let mut lengths = words(line).filter(|word| match word.parse::<i64>() {
            Ok(number) => number > has_one_more.into(),
            Err(_) => ["n", "size", "board_size"].contains(&&*word.to_lowercase()),
        });
        let length = lengths.next();
        let is_squared = length.is_some_and(|side| dense.contains(&format!("{side}*{side}")));
        let has_more = is_squared || lengths.any(|other| Some(other) != length);
        (!has_more).then_some(Self { array, length, has_one_more })
    }
}

/// The names and numbers in a head. `-1` and `optional-ladders` are one each.
pub(crate) fn words(head: &str) -> impl DoubleEndedIterator<Item = &str> {
    head.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '-').filter(|it| !it.is_empty())
}

pub(crate) fn is_numeral(word: &str) -> bool {
    word.trim_start_matches('-').starts_with(char::is_numeric)
}
