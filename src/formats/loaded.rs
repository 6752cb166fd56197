//! A board that was read, and what was assumed or passed over on the way.

use std::fmt;

use crate::board::Board;

pub(super) const DEFAULT_SQUARES: u32 = 100;

/// A board that was read, and what had to be assumed about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Loaded {
    pub(super) board: Board,
    pub(super) assumptions: Vec<Assumption>,
}

/// Something that a file did not say, or said and was not used. Show these to whoever wrote it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Assumption {
    /// The board has 100 squares.
    HundredSquares,
    /// Play starts on square 1.
    StartOnOne,
    /// Play starts off the board, because a jump leaves square 1.
    StartOffBoard,
    /// A line above the jumps is a title.
    #[non_exhaustive]
    Title {
        /// The line's text.
        text: String,
    },
    /// A column of a table says nothing that a board needs.
    #[non_exhaustive]
    UnusedColumn {
        /// Its heading.
        name: String,
    },
    /// Some text says nothing that a board needs.
    #[non_exhaustive]
    PassedOver {
        /// Its line, counted from 1.
        line: usize,
        /// The text, cut short if it is long.
        text: String,
    },
    /// Some text was given its likeliest meaning.
    #[non_exhaustive]
    ReadAs {
        /// The text, cut short if it is long.
        text: String,
        /// The rest of a sentence that starts with it.
        meaning: &'static str,
    },
    /// There are more than the hundred that are told of one file.
    More,
}

impl fmt::Display for Assumption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::HundredSquares => write!(f, "there are {DEFAULT_SQUARES} squares"),
            Self::StartOnOne => write!(f, "play starts on 1"),
            Self::StartOffBoard => write!(f, "play starts on 0, since a jump leaves square 1"),
            Self::Title { text } => write!(f, "{text:?} is a title"),
            Self::UnusedColumn { name } => write!(f, "the column {name:?} is not needed"),
            Self::PassedOver { line, text } => write!(f, "{text:?} on line {line} is not needed"),
            Self::ReadAs { text, meaning } => write!(f, "{text:?} {meaning}"),
            Self::More => write!(f, "more of the same"),
        }
    }
}

impl Loaded {
    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Gives the board away.
    pub fn into_board(self) -> Board {
        self.board
    }

    /// What was assumed.
    pub fn assumptions(&self) -> &[Assumption] {
        &self.assumptions
    }
}
