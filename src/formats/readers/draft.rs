//! What files say of a board, and the step from there to a checked [`Board`].

use std::fmt;

use crate::board::{Board, BoardError, Dice, Jump, Overshoot};
use crate::formats::error::Place;
use crate::formats::rule::Rule;
use crate::formats::{Problem, ReadError};

const DEFAULT_SQUARES: u32 = 100;

/// A board that was read, and what had to be assumed about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Loaded {
    board: Board,
    assumptions: Vec<Assumption>,
}

/// Something that a file did not say. Show these to whoever wrote it.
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
}

impl fmt::Display for Assumption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::HundredSquares => write!(f, "there are {DEFAULT_SQUARES} squares"),
            Self::StartOnOne => write!(f, "play starts on 1"),
            Self::StartOffBoard => write!(f, "play starts on 0, since a jump leaves square 1"),
            Self::Title { text } => write!(f, "{text:?} is a title"),
            Self::UnusedColumn { name } => write!(f, "the column {name:?} is not needed"),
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

#[derive(Clone, Debug, Default)]
pub(crate) struct Settings {
    pub squares: Option<u32>,
    pub columns: Option<u32>,
    pub start: Option<u32>,
    pub die: Option<Dice>,
    pub overshoot: Option<Overshoot>,
    pub chain: Option<bool>,
    pub again: Option<Option<u32>>,
}

impl Settings {
    /// Takes what `other` says, unless `fixed` says it. The two must not disagree.
    pub fn merge(&mut self, other: Self, fixed: &Self) -> Result<(), Problem> {
        macro_rules! merge {
            ($($key:ident),*) => {$(
                match (&fixed.$key, &self.$key, other.$key) {
                    (Some(fixed), ..) => self.$key = Some(fixed.clone()),
                    (_, Some(old), Some(new)) if *old != new => return Err(Problem::Conflict { key: stringify!($key) }),
                    (_, None, new) => self.$key = new,
                    _ => {}
                }
            )*};
        }
        merge!(squares, columns, start, die, overshoot, chain, again);
        Ok(())
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub from: i64,
    pub to: i64,
    pub kind: Option<Jump>,
    pub place: Place,
}

/// One board, or part of one, as one file gives it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Draft {
    pub settings: Settings,
    /// The line on which each rule was given.
    pub lines: Vec<(Rule, u32)>,
    pub jumps: Vec<Entry>,
    pub assumptions: Vec<Assumption>,
}

/// Merges the drafts of one board, each after its file's name, under the `fixed` settings.
pub(crate) fn finish(drafts: &[(&str, &Draft)], fixed: &Settings) -> Result<Loaded, ReadError> {
    let (mut settings, mut assumptions) = (Settings::default(), Vec::new());
    for &(file, draft) in drafts {
        let merged = settings.merge(draft.settings.clone(), fixed);
        merged.map_err(|problem| ReadError::from(problem).in_file(file))?;
        assumptions.extend(draft.assumptions.iter().cloned());
    }
    let entries = || drafts.iter().flat_map(|(_, draft)| &draft.jumps);
    let squares = settings.squares.unwrap_or_else(|| {
        assumptions.push(Assumption::HundredSquares);
        DEFAULT_SQUARES
    });
    let start = settings.start.unwrap_or_else(|| {
        let is_off = entries().any(|entry| entry.from == 1 && entry.to != 1);
        assumptions.push(if is_off { Assumption::StartOffBoard } else { Assumption::StartOnOne });
        u32::from(!is_off)
    });

    let mut builder = Board::builder(squares).start(start).dice(settings.die.unwrap_or_default());
    builder =
        builder.overshoot(settings.overshoot.unwrap_or_default()).again(settings.again.flatten());
    builder = builder.chain(settings.chain.unwrap_or(false));
    if let Some(columns) = settings.columns {
        builder = builder.columns(columns);
    }
    for &Entry { from, to, kind, .. } in entries() {
        let (Ok(foot), Ok(end)) = (from.try_into(), to.try_into()) else {
            let error = BoardError::JumpOffBoard { from, to, first: start.min(1), last: squares };
            return Err(locate(error, drafts));
        };
        builder = builder.add([(foot, end)], kind);
    }
    Ok(Loaded { board: builder.build().map_err(|error| locate(error, drafts))?, assumptions })
}

/// Puts a board's error at the jump or the rule that caused it.
fn locate(error: BoardError, drafts: &[(&str, &Draft)]) -> ReadError {
    let is_at_fault = |entry: &&Entry| {
        let is = |from: u32, to: u32| (entry.from, entry.to) == (from.into(), to.into());
        match error {
            BoardError::JumpOffBoard { from, to, .. } => (entry.from, entry.to) == (from, to),
            BoardError::TwoJumps { from, second, .. } => is(from, second),
            BoardError::JumpFromGoal { from, to } | BoardError::JumpFromStart { from, to } => {
                is(from, to)
            }
            BoardError::WrongWay { from, to, given_as } => {
                is(from, to) && entry.kind == Some(given_as)
            }
            BoardError::JumpLoop { ref squares } => is(squares[0], squares[1]),
            _ => false,
        }
    };
    let key = match error {
        BoardError::NoSquares | BoardError::TooManySquares { .. } => Some(Rule::Squares),
        BoardError::NoColumns => Some(Rule::Columns),
        BoardError::StartOffBoard { .. } => Some(Rule::Start),
        BoardError::AgainNeverThrown { .. } => Some(Rule::Again),
        _ => None,
    };
    let found = drafts.iter().find_map(|&(file, draft)| {
        let rule = draft.lines.iter().find(|rule| Some(rule.0) == key).map(|rule| rule.1.into());
        Some((file, rule.or_else(|| Some(draft.jumps.iter().find(is_at_fault)?.place))?))
    });
    match found {
        Some((file, place)) => Problem::Board(error).at(place).in_file(file),
        None => Problem::Board(error).into(),
    }
}
