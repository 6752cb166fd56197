//! Bytes to text, and text to values or rows. Nothing here knows what a board is.

pub(crate) mod decode;
pub(crate) mod json;
pub(crate) mod literal;
pub(crate) mod rows;
pub(crate) mod scan;
pub(crate) mod toml;
pub(crate) mod value;
