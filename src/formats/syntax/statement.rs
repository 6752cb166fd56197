//! What a piece of code says.

use super::value::Value;

/// Each starts with its head: the words that stand before any value.
pub(crate) enum Statement<'t> {
    /// `head = value`. The head is empty for a literal with no name.
    Is(Value<'t>, Value<'t>),
    /// `head += value`.
    Gains(Value<'t>, Value<'t>),
    /// `head: value`.
    Labels(Value<'t>, Value<'t>),
    /// `head(value)`.
    Calls(Value<'t>, Value<'t>),
    /// `head[index] = value`.
    Sets(Value<'t>, [Value<'t>; 2]),
    /// A line that makes or fills the array of this name, whose cells are set one by one.
    Makes(Value<'t>, &'t str),
    /// Words with no value, such as a title, and any colon after them.
    Words(Value<'t>),
    /// Text that is known to hold no data.
    Remark(Value<'t>),
}

/// The names and numbers in a head. `-1` and `optional-ladders` are one each.
pub(crate) fn words(head: &str) -> impl DoubleEndedIterator<Item = &str> {
    head.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '-').filter(|it| !it.is_empty())
}

pub(crate) fn is_numeral(word: &str) -> bool {
    word.trim_start_matches('-').starts_with(char::is_numeric)
}
