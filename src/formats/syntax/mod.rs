//! Bytes to text, and text to statements or rows.

mod decode;
mod grammar;
mod numbers;
mod rows;
mod source;
mod statement;
mod text;
mod value;

pub(super) use decode::{check, decode};
pub(super) use numbers::has_digit;
pub(super) use rows::{Row, split};
pub(super) use statement::{Making, Statement, is_numeral, words};
pub(super) use text::{is_code, parse, without_comments};
pub(super) use value::{Shape, Value};
