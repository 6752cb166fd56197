//! Reads boards as people write them, and writes the native form. Start at [`read`] or [`Reader`].
//!
//! The format is told from the content. Every number and name in a file is used, or told as an
//! [`Assumption`], or the cause of a [`ReadError`].

mod detect;
mod error;
mod file;
mod format;
mod limits;
mod loaded;
mod reader;
mod readers;
mod rule;
mod syntax;
mod vocabulary;
mod write;

pub use error::{Problem, ReadError};
pub use format::Format;
pub use limits::MAX_BYTES;
pub use loaded::{Assumption, Loaded};
pub use reader::{Reader, read};
pub use write::{to_json, to_toml};
