//! What is wrong with a file, and where.

use std::fmt;

use super::Format;
use super::limits::{MAX_DEPTH, MAX_NAMES, MAX_WORDS};
use crate::board::BoardError;

pub(super) type Result<T = (), E = ReadError> = std::result::Result<T, E>;

/// What is found where a file ends too soon.
pub(super) const END: &str = "the end of the file";
const NATIVE_FORM: &str = r#"A board can always be written like this: {"squares": 100, "ladders": [[4, 25]], "snakes": [[27, 5]]}"#;

/// A file that gives no board. It displays as `file, line 3: problem`. With `{:#}` it goes on
/// to quote the line as it stands, and to show a way forward.
#[derive(Clone, Debug, PartialEq)]
pub struct ReadError {
    file: String,
    place: Option<Place>,
    problem: Box<Problem>,
    /// The line at fault, as it stands.
    quoted: Option<String>,
}

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// There is nothing in it but perhaps comments and a title.
    #[error("the file is empty: it has no jumps, cells or rules")]
    Empty,
    /// It is larger than [`MAX_BYTES`](super::MAX_BYTES).
    #[error("the file is larger than the limit of {} MiB", super::MAX_BYTES >> 20)]
    TooLarge,
    /// It has too many numbers, words and opening brackets, or too many words.
    #[error(
        "the file has more than the limit of {MAX_WORDS} numbers, words and brackets, or of {MAX_NAMES} words"
    )]
    TooManyWords,
    /// Its brackets nest too deeply.
    #[error("brackets nest more than {MAX_DEPTH} deep")]
    TooDeep,
    /// It is not text.
    #[error(
        "this is not text in UTF-8, or in UTF-16 with a byte-order mark; save the file as UTF-8 or, if it is a spreadsheet, as CSV"
    )]
    NotText,
    /// It is a graph in DOT or GraphML.
    #[error(
        "this is a graph and not a board; find paths in it with `ladderwalk path`, or read it as a `GraphFile`"
    )]
    GraphFile,
    /// It is not the JSON or TOML that it was said to be.
    #[error("not valid {format}: {message}")]
    #[non_exhaustive]
    Syntax {
        /// The format.
        format: Format,
        /// What its parser said.
        message: String,
    },
    /// Something else should stand here.
    #[error("expected {expected}, found {found:?}")]
    #[non_exhaustive]
    Unexpected {
        /// What should.
        expected: &'static str,
        /// What does, cut short if it is long.
        found: String,
    },
    /// It can be read in two ways that give different boards.
    #[error(
        "this can be read as {first} or as {second} ({reason}); settle it with --format {first} or --format {second}"
    )]
    #[non_exhaustive]
    Ambiguous {
        /// One reading.
        first: Format,
        /// The other.
        second: Format,
        /// How they differ.
        reason: &'static str,
    },
    /// The native form has no such key.
    #[error("unknown key {key:?}; the keys are {}; words about the board can go under `title` or `note`", Vec::from_iter(super::rule::all_keys()).join(", "))]
    #[non_exhaustive]
    UnknownKey {
        /// The key.
        key: String,
    },
    /// A count is not the number of things that follow it.
    #[error("the count says {said} {things}, but {found} follow")]
    #[non_exhaustive]
    WrongCount {
        /// The count.
        said: i64,
        /// How many follow.
        found: usize,
        /// What is counted.
        things: &'static str,
    },
    /// The first line is a number, and not that of the jumps below it.
    #[error(
        "the count says {said} jumps, but {found} follow; if it is the size of the board, write `squares = {said}`"
    )]
    #[non_exhaustive]
    CountOrSize {
        /// The number.
        said: i64,
        /// How many jumps follow.
        found: usize,
    },
    /// A rule is given twice, with different values.
    #[error("`{key}` was given another value before; keep one")]
    #[non_exhaustive]
    Conflict {
        /// The rule's key in the native form.
        key: &'static str,
    },
    /// It holds several boards where only one will do.
    #[error("the file holds {count} boards, and only one will do here")]
    #[non_exhaustive]
    SeveralBoards {
        /// How many.
        count: usize,
    },
    /// It was read, but the board breaks the rules.
    #[error(transparent)]
    Board(#[from] BoardError),
}

/// A line, and in a matrix the row and column, all counted from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Place {
    pub line: u32,
    pub cell: Option<(u32, u32)>,
}

impl From<u32> for Place {
    fn from(line: u32) -> Self {
        Self { line, cell: None }
    }
}

impl Problem {
    pub(super) fn at(self, place: impl Into<Place>) -> ReadError {
        ReadError { place: Some(place.into()), ..self.into() }
    }
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> Self {
        Self { file: String::new(), place: None, problem: Box::new(problem), quoted: None }
    }
}

pub(super) fn unexpected(line: u32, expected: &'static str, found: &str) -> ReadError {
    Problem::Unexpected { expected, found: excerpt(found) }.at(line)
}

/// Checks the count that a line gives of some `things`.
pub(super) fn check_count(line: u32, said: i64, found: usize, things: &'static str) -> Result {
    let is_right = said == found as i64;
    is_right.then_some(()).ok_or_else(|| Problem::WrongCount { said, found, things }.at(line))
}

/// Enough of a text to know it by, on one line.
pub(super) fn excerpt(text: &str) -> String {
    cut(&Vec::from_iter(text.lines().map(str::trim).take(60)).join(" "), 60)
}

fn cut(text: &str, length: usize) -> String {
    let end = text.trim().char_indices().nth(length);
    end.map_or_else(|| text.trim().to_owned(), |(end, _)| format!("{}...", &text.trim()[..end]))
}

impl ReadError {
    /// The name that the file was given. Empty if it had none, or if no one file is at fault.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        Some(self.place?.line as usize)
    }

    /// What is wrong.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// Names the file, and keeps the line at fault from its whole `text`.
    pub(super) fn in_file(self, file: &str, text: &str) -> Self {
        let line = self.line().and_then(|line| text.lines().nth(line.checked_sub(1)?));
        let quoted = line.map(|line| cut(line, 160).replace(char::is_control, " "));
        Self { file: file.to_owned(), quoted, ..self }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut places = Vec::from_iter((!self.file.is_empty()).then(|| self.file.clone()));
        places.extend(self.line().map(|line| format!("line {line}")));
        let cell = self.place.and_then(|place| place.cell);
        places.extend(cell.map(|(row, column)| format!("row {row}, column {column}")));
        let colon = if places.is_empty() { "" } else { ": " };
        write!(f, "{}{colon}{}", places.join(", "), self.problem)?;
        if !f.alternate() {
            return Ok(());
        }
        if let Some((line, text)) = self.line().zip(self.quoted.as_ref()) {
            write!(f, "\n  {line} | {text}")?;
        }
        use Problem::{Empty, Syntax, Unexpected, UnknownKey, WrongCount};
        let is_yaml = self.file.ends_with(".yaml") || self.file.ends_with(".yml");
        match *self.problem {
            Empty | Syntax { .. } | Unexpected { .. } | UnknownKey { .. } | WrongCount { .. } => {
                write!(f, "\n{}{NATIVE_FORM}", if is_yaml { "YAML is not read. " } else { "" })
            }
            _ => Ok(()),
        }
    }
}

impl std::error::Error for ReadError {}
