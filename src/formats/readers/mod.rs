//! Values and rows to a draft of a board.

pub(crate) mod arrays;
pub(crate) mod detect;
pub(crate) mod draft;
pub(crate) mod header;
pub(crate) mod judges;
pub(crate) mod native;
pub(crate) mod table;
pub(crate) mod vocabulary;
