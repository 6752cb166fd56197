//! Reads boards as people write them, and writes the native form. Start at [`read`] or [`Reader`].
//!
//! The format is told from the content. A file that fits two formats, or that has a line with
//! numbers that cannot be read, is an error and never a guess.

mod error;
mod format;
mod limits;
mod reader;
mod readers;
mod rule;
mod syntax;
mod write;

pub use error::{Problem, ReadError};
pub use format::Format;
pub use limits::MAX_BYTES;
pub use reader::{Reader, read};
pub use readers::draft::{Assumption, Loaded};
pub use write::{to_json, to_toml};
