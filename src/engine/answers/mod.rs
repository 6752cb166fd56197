//! The shapes in which searches answer.

pub(crate) mod field;
mod loopless;
pub(crate) mod path;
#[cfg(feature = "serde")]
mod stored;
pub(crate) mod table;
pub(crate) mod ties;
pub(crate) mod tree;
