//! Bytes to text, and text to statements or rows.

pub(crate) mod comments;
pub(crate) mod decode;
pub(crate) mod kind;
mod literal;
pub(crate) mod rows;
pub(crate) mod scan;
pub(crate) mod statements;
pub(crate) mod value;
