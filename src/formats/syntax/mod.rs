//! Bytes to text, and text to statements or rows.

pub(crate) mod code;
pub(crate) mod comments;
pub(crate) mod decode;
pub(crate) mod kind;
pub(crate) mod numbers;
pub(crate) mod rows;
pub(crate) mod scan;
pub(crate) mod value;
