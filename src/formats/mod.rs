//! Reads boards as people write them, and writes the native form. Start at [`read`] or [`Reader`].
//!
//! The format is told from the content. A file that fits two formats, or that has a line with
//! numbers that cannot be read, is an error and never a guess.

// Bytes to text, and text to values or rows.
mod decode;
mod json;
mod literal;
mod rows;
mod scan;
mod toml;
mod value;

// Values and rows to a draft of a board.
mod arrays;
mod detect;
mod header;
mod judges;
mod native;
mod table;
mod vocabulary;

// Drafts to boards, and back.
mod draft;
mod error;
mod format;
mod reader;
mod write;

pub use draft::{Assumption, Loaded};
pub use error::{Problem, ReadError};
pub use format::Format;
pub use reader::{MAX_BYTES, Reader, read};
pub use write::{to_json, to_toml};
