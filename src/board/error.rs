//! What can be wrong with a board, or with a question about one.

use super::rules::limits;
use super::{DiceError, Jump, View};
use crate::game::PlayError;

/// A board that breaks the rules or passes a limit.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The board has no squares.
    #[error("the board is empty; it needs at least one square")]
    NoSquares,
    /// The board has more than [`Board::MAX_SQUARES`](super::Board::MAX_SQUARES) squares.
    #[error("{squares} squares are past the limit of {}", limits::MAX_SQUARES)]
    #[non_exhaustive]
    TooManySquares {
        /// The number asked for.
        squares: u64,
    },
    /// The graph would pass the limits of [`Board::compile`](super::Board::compile).
    #[error(
        "a graph of {squares} squares and {throws} throws is past the limit of {} squares and {} \
         throws; the fewest throws can still be counted without it",
        limits::MAX_COMPILED_SQUARES,
        crate::game::MAX_MOVES
    )]
    #[non_exhaustive]
    TooLargeToCompile {
        /// The number of squares.
        squares: u32,
        /// The number of edges that the graph would have.
        throws: u64,
    },
    /// The board has no columns.
    #[error("the board needs at least one column")]
    NoColumns,
    /// A square to play from is not on the board.
    #[error("play cannot start on square {square}; the board has squares {first} to {last}")]
    #[non_exhaustive]
    StartOffBoard {
        /// The square asked for.
        square: u32,
        /// The lowest square.
        first: u32,
        /// The highest square.
        last: u32,
    },
    /// An end of a jump is not on the board.
    #[error(
        "the jump from {from} to {to} has an end off the board, which has squares {first} to {last}"
    )]
    #[non_exhaustive]
    JumpOffBoard {
        /// Where it starts.
        from: i64,
        /// Where it ends.
        to: i64,
        /// The lowest square.
        first: u32,
        /// The highest square.
        last: u32,
    },
    /// Two different jumps leave one square.
    #[error("square {from} has two jumps, to {first} and to {second}; keep one")]
    #[non_exhaustive]
    TwoJumps {
        /// The square.
        from: u32,
        /// Where the one given first ends.
        first: u32,
        /// Where the other ends.
        second: u32,
    },
    /// A jump leaves the goal.
    #[error("the jump from {from} to {to} leaves the goal, where the game has ended")]
    #[non_exhaustive]
    JumpFromGoal {
        /// The goal.
        from: u32,
        /// Where the jump ends.
        to: u32,
    },
    /// A jump leaves the square on which play starts.
    #[error(
        "the jump from {from} to {to} leaves the start; {}",
        if *.from == 0 { "no throw lands there" } else { "start on 0, off the board, so that a throw can land there" }
    )]
    #[non_exhaustive]
    JumpFromStart {
        /// The start.
        from: u32,
        /// Where the jump ends.
        to: u32,
    },
    /// A snake goes up, or a ladder goes down.
    #[error("the {given_as} from {from} to {to} goes {}; are its ends swapped?", if .to > .from { "up" } else { "down" })]
    #[non_exhaustive]
    WrongWay {
        /// What it was said to be.
        given_as: Jump,
        /// Where it starts.
        from: u32,
        /// Where it ends.
        to: u32,
    },
    /// Jumps are chained, and some lead round in a loop.
    #[error("chained jumps never end: {}", show_loop(.squares))]
    #[non_exhaustive]
    JumpLoop {
        /// The squares of the loop, in order.
        squares: Vec<u32>,
    },
    /// A matrix is not square.
    #[error("row {row} has {cells} cells, but a matrix of {rows} rows needs {rows} in each")]
    #[non_exhaustive]
    RaggedMatrix {
        /// The row, counted from 1 at the top.
        row: usize,
        /// Its length.
        cells: usize,
        /// The number of rows.
        rows: usize,
    },
    /// The total that throws again cannot be thrown.
    #[error("a total of {total} is to throw again, but the dice never give it")]
    #[non_exhaustive]
    AgainNeverThrown {
        /// The total.
        total: u32,
    },
    /// The dice cannot be thrown.
    #[error(transparent)]
    Dice(#[from] DiceError),
    /// A view would be too large to be of use.
    #[error("the {view} view would have {size} {parts}, too many to read (the limit is {limit}); {}", instead(*.view))]
    #[non_exhaustive]
    TooLargeToDraw {
        /// The view.
        view: View,
        /// What there are too many of.
        parts: &'static str,
        /// How many there would be.
        size: usize,
        /// How many there may be.
        limit: usize,
    },
    /// A route's score does not fit.
    #[error(transparent)]
    Search(#[from] crate::Error),
    /// A word is none of those that an enum such as [`View`] parses from.
    #[error("expected {known}, found {text:?}")]
    #[non_exhaustive]
    UnknownWord {
        /// The word.
        text: String,
        /// The words that are known.
        known: String,
    },
    /// A total that leaves the start cannot be thrown.
    #[error("a total of {total} is to leave the start, but the dice never give it")]
    #[non_exhaustive]
    EnterNeverThrown {
        /// The total.
        total: u32,
    },
    /// A square that loses a turn is not on the board.
    #[error("square {square} is to lose a turn, but the board has squares {first} to {last}")]
    #[non_exhaustive]
    SkipOffBoard {
        /// The square.
        square: u32,
        /// The lowest square.
        first: u32,
        /// The highest square.
        last: u32,
    },
    /// The statistics, or the best use of optional ladders, are past a limit.
    #[error(transparent)]
    Play(#[from] PlayError),
}

fn instead(view: View) -> &'static str {
    match view {
        View::Board | View::Plain => {
            "the routes view shows only the best routes, and the graph view writes DOT of any size"
        }
        View::Graph => "write it as DOT for other tools, or draw the board or routes view",
        View::Routes => {
            "the board view shows one best route, and the graph view writes DOT of any size"
        }
    }
}

fn show_loop(squares: &[u32]) -> String {
    let shown: String = squares.iter().take(12).map(|square| format!("{square} -> ")).collect();
    let more = squares.len().saturating_sub(12);
    let gap = if more > 0 { format!("({more} more) -> ") } else { String::new() };
    format!("{shown}{gap}{}", squares.first().unwrap_or(&0))
}
