//! Statements and rows to a draft of a board.

pub(crate) mod arrays;
pub(crate) mod cells;
pub(crate) mod classify;
pub(crate) mod draft;
pub(crate) mod header;
pub(crate) mod judges;
pub(crate) mod layout;
pub(crate) mod named;
pub(crate) mod rules;
pub(crate) mod settings;
pub(crate) mod table;
pub(crate) mod vocabulary;
