//! Graphs from files: DOT, tables of edges, GraphML, node-link JSON and DIMACS. Start at [`GraphFile`], or
//! at the [manual's page](crate::manual::files).

mod attributes;
mod costs;
mod draft;
mod error;
mod file;
mod format;
mod labels;
mod limits;
mod names;
mod numbers;
mod picture;
mod reader;
mod syntax;
mod texts;

pub use error::{Problem, ReadError};
pub use file::GraphFile;
pub use format::Format;
pub use numbers::tidy_sums;
pub use reader::Reader;
