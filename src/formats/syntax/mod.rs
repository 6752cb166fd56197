//! Bytes to text, and text to statements or rows. Nothing here knows a word of boards.

mod array_code;
mod cell;
mod code;
mod comments;
mod decode;
mod json;
mod literals;
mod numbers;
mod records;
mod rows;
mod source;
mod statement;
mod table;
pub(super) mod tokens;
mod toml;
mod value;

pub(super) use cell::{DELIMITERS, after_quoted_cell};
pub(super) use code::parse_code;
pub(super) use comments::without_comments;
pub(super) use decode::{check_size, decode};
pub(super) use json::parse_json;
pub(super) use literals::inside_quoted_list;
pub(super) use numbers::has_digit;
pub(super) use records::Records;
pub(super) use rows::{Row, split};
pub(super) use statement::{Statement, is_numeral, words};
pub(super) use table::split_table;
pub(super) use toml::parse_toml;
pub(super) use value::{Shape, Value};
