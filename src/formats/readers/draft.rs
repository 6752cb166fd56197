//! What files say of a board, and the step from there to a checked [`Board`].

use std::fmt::Display;

use super::settings::Settings;
use crate::board::{Board, BoardError, Jump};
use crate::formats::error::{Place, excerpt};
use crate::formats::limits::MAX_ASSUMPTIONS;
use crate::formats::loaded::DEFAULT_SQUARES;
use crate::formats::rule::Rule;
use crate::formats::{Assumption, Loaded, Problem, ReadError};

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
    /// The value of `N`: the side of a matrix, or else the number of squares.
    pub n: Option<u32>,
}

impl Draft {
    pub fn assume(&mut self, assumption: Assumption) {
        match self.assumptions.len() {
            MAX_ASSUMPTIONS => self.assumptions.push(Assumption::More),
            ..MAX_ASSUMPTIONS if !self.assumptions.contains(&assumption) => {
                self.assumptions.push(assumption)
            }
            _ => {}
        }
    }

    pub fn pass_over(&mut self, line: u32, text: impl Display) {
        self.assume(Assumption::PassedOver {
            line: line as usize,
            text: excerpt(&text.to_string()),
        });
    }

    pub fn read_as(&mut self, text: impl Display, meaning: &'static str) {
        self.assume(Assumption::ReadAs { text: excerpt(&text.to_string()), meaning });
    }

    /// Takes a number of squares that the layout gives, which must agree with any that was stated.
    pub fn set_squares(&mut self, squares: u32, line: u32) -> Result<(), ReadError> {
        let said = Settings { squares: Some(squares), ..Settings::default() };
        self.settings.merge(said, &Settings::default()).map_err(|problem| problem.at(line))
    }

    pub fn unless_empty(self) -> Result<Self, ReadError> {
        let is_empty = self.jumps.is_empty()
            && self.lines.is_empty()
            && self.settings.squares.or(self.n).is_none();
        if is_empty { Err(Problem::Empty.into()) } else { Ok(self) }
    }

    /// Accounts for what only the whole draft explains: `N`, and squares that lead to themselves.
    pub fn settle(&mut self) {
        let count = self.jumps.len() as i64;
        let stays = |entry: &Entry| entry.from == entry.to;
        let lists_every_square = count > 3
            && self.jumps.last().is_some_and(stays)
            && (1..)
                .zip(&self.jumps)
                .all(|(square, entry)| entry.from == square && entry.to <= count);
        if let Some(n) = self.n {
            let is_used = *self.settings.squares.get_or_insert(n) == n;
            self.read_as(
                format_args!("N = {n}"),
                if is_used { "is the number of squares" } else { "is not needed" },
            );
        }
        if !lists_every_square {
            for entry in
                Vec::from_iter(self.jumps.iter().copied().filter(stays).take(MAX_ASSUMPTIONS + 1))
            {
                self.pass_over(entry.place.line, format_args!("{0} {0}", entry.from));
            }
        } else if self.settings.squares.is_none() && count + 1 != i64::from(DEFAULT_SQUARES) {
            self.settings.squares = Some(count as u32);
            self.read_as(count, "is the last square, since every one up to it is listed");
        }
    }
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
    builder = builder
        .chain(settings.chain.unwrap_or(false))
        .optional_ladders(settings.optional_ladders.unwrap_or(false));
    builder =
        builder.enter(settings.enter.unwrap_or_default()).skip(settings.skip.unwrap_or_default());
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
        BoardError::EnterNeverThrown { .. } => Some(Rule::Enter),
        BoardError::SkipOffBoard { .. } => Some(Rule::Skip),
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
