//! Statements and rows to drafts, and drafts to a board.

mod arrays;
mod cells;
pub(crate) mod draft;
pub(crate) mod finish;
mod header;
mod judges;
pub(crate) mod layout;
pub(crate) mod named;
mod owners;
mod pairs;
mod phrases;
mod settings;
mod table;
mod titles;
