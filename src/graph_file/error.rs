//! What is wrong with a file or with a question about it, and where.

use std::fmt;

use super::limits::{EXTRA_EDGES, EXTRA_NODES, MAX_BYTES, MAX_DEPTH};

pub(super) type Result<T = (), E = Problem> = std::result::Result<T, E>;

/// Why a file gave no graph, no cost or no node. It displays as `file, line 3: problem`, with no control codes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    file: String,
    line: Option<u32>,
    problem: Box<Problem>,
}

/// The cause of a [`ReadError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// The file cannot be opened or read. It holds what the system said.
    #[error("{0}")]
    Io(String),
    /// It has no graph, but at most comments.
    #[error("the file is empty")]
    Empty,
    /// It is larger than 1.4 GB.
    #[error("the file is larger than the limit of {MAX_BYTES} bytes")]
    TooLarge,
    /// It stands for far more than it holds, as a fan in DOT or a count in a header can.
    #[error(
        "this passes the limit of {EXTRA_EDGES} more edges or attributes, or {EXTRA_NODES} more nodes, than the file has bytes"
    )]
    TooMany,
    /// Its subgraphs or elements nest too deeply.
    #[error("this passes the limit of {MAX_DEPTH} levels of nesting")]
    TooDeep,
    /// It is not text.
    #[error(
        "this is not text in UTF-8, or in UTF-16 with a byte-order mark; unpack it or, if it is a spreadsheet, save it as CSV"
    )]
    NotText,
    /// A name has a byte that the encoding does not allow. Give the right one to [`Reader::encoding`](super::Reader::encoding).
    #[error("the name {} has a byte that is not valid {encoding}", quoted(name))]
    #[non_exhaustive]
    BadByte {
        /// The name, with U+FFFD in place of the byte.
        name: String,
        /// The encoding in which it was read.
        encoding: &'static str,
    },
    /// The label of an encoding is not one of the Encoding Standard's.
    #[error("there is no encoding named {}; try windows-1252, utf-16le or shift_jis", quoted(.0))]
    UnknownEncoding(String),
    /// The file is in a format that cannot be read, which this names.
    #[error("this is {0}, which cannot be read; save it as GraphML, DOT or CSV")]
    OtherFormat(&'static str),
    /// The text breaks the rules of its format.
    #[error("{0}")]
    Syntax(String),
    /// A table's header does not say which columns hold the ends of its edges. Name them with [`Reader::ends`](super::Reader::ends).
    #[error("cannot tell which two of the columns {} hold the ends of the edges", list(.0))]
    UnknownEnds(Vec<String>),
    /// The edges carry numbers, which this names, and no one of them is plainly the cost. Choose with
    /// [`graph_by`](super::GraphFile::graph_by) or [`graph_by_hops`](super::GraphFile::graph_by_hops).
    #[error("the edges carry numbers under {}, and the file does not say which, if any, is the cost", list(.0))]
    UnclearCost(Vec<String>),
    /// No edge has the attribute that was chosen as the cost.
    #[error("no edge has a {}; they carry {}", quoted(name), if choices.is_empty() { "no numbers".into() } else { list(choices) })]
    #[non_exhaustive]
    UnknownCost {
        /// What was asked for.
        name: String,
        /// The numbers that the edges carry.
        choices: Vec<String>,
    },
    /// An edge has no usable cost.
    #[error("the {} of the edge from {} to {} {reason}", quoted(name), quoted(&ends[0]), quoted(&ends[1]))]
    #[non_exhaustive]
    BadCost {
        /// The attribute.
        name: String,
        /// The names of the edge's ends.
        ends: [String; 2],
        /// What is wrong with it.
        reason: String,
    },
    /// No node has this id or name.
    #[error("no node is named {}{}", quoted(name), nearest.as_ref().map_or(String::new(), |name| format!("; did you mean {}?", quoted(name))))]
    #[non_exhaustive]
    UnknownNode {
        /// What was asked for.
        name: String,
        /// The name that is most like it, if any is.
        nearest: Option<String>,
    },
    /// Several nodes have this label or name.
    #[error("several nodes are named {}; ask for one by its id: {}", quoted(name), list(ids))]
    #[non_exhaustive]
    SharedName {
        /// What was asked for.
        name: String,
        /// The ids of the nodes that have it.
        ids: Vec<String>,
    },
}

impl Problem {
    pub(super) fn expected(what: impl fmt::Display, found: Option<&str>) -> Self {
        Self::Syntax(format!(
            "expected {what}, found {}",
            found.map_or("the end of the file".into(), quoted)
        ))
    }

    pub(super) fn second_graph() -> Self {
        Self::Syntax("a second graph begins here; put each in a file of its own".into())
    }

    pub(super) fn at(self, file: &str, line: Option<u32>) -> ReadError {
        ReadError { file: file.to_owned(), line, problem: Box::new(self) }
    }
}

impl ReadError {
    /// The line at fault, counted from 1, if one is.
    pub fn line(&self) -> Option<u32> {
        self.line
    }

    /// What is wrong.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match (&self.file[..], self.line) {
            ("", None) => self.problem.to_string(),
            ("", Some(line)) => format!("line {line}: {}", self.problem),
            (file, None) => format!("{file}: {}", self.problem),
            (file, Some(line)) => format!("{file}, line {line}: {}", self.problem),
        };
        f.write_str(&text.replace(char::is_control, "\u{fffd}"))
    }
}

impl std::error::Error for ReadError {}

/// The start of a text, in quotes, with escapes for what cannot be seen.
pub(super) fn quoted(text: &str) -> String {
    const LONGEST: usize = 80;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}

fn list(texts: &[String]) -> String {
    const SHOWN: usize = 16;
    let shown = Vec::from_iter(texts.iter().take(SHOWN).map(|text| quoted(text))).join(", ");
    if texts.len() > SHOWN { format!("{shown} and {} more", texts.len() - SHOWN) } else { shown }
}
