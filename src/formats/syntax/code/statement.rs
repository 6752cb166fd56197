//! What a piece of code says.

use crate::formats::syntax::scan::Token;
use crate::formats::syntax::value::Value;

pub(crate) struct Statement<'t> {
    /// Its text is empty if there is no name.
    pub name: Value<'t>,
    pub body: Body<'t>,
}

pub(crate) enum Body<'t> {
    /// `name = value`.
    Is(Value<'t>),
    /// `name.put(value)`.
    Gains(Value<'t>),
    /// `name[index] = value`.
    Cell { index: i64, value: i64 },
    /// What makes or fills an array whose cells are set later, with its length as written.
    Makes { text: &'t str, length: Option<Token<'t>>, has_one_more: bool },
    /// Text that holds no data, such as a title. It stands as the name.
    Nothing,
}
