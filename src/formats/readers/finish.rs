//! Merges drafts into a checked [`Board`], and puts any error at its place in a file.

use super::draft::{Draft, Entry};
use crate::board::{Board, BoardError, Builder, Jump};
use crate::formats::error::{Place, Problem, Result};
use crate::formats::loaded::{Assumption, DEFAULT_SQUARES, Loaded};
use crate::formats::rule::{Rule, Settings};

pub(crate) struct File {
    pub name: String,
    pub text: String,
    /// One for each board in it.
    pub drafts: Vec<Draft>,
}

/// The board with this number in each of the files, under the `fixed` rules.
pub(crate) fn finish(files: &[File], board: usize, fixed: &Settings) -> Result<Loaded> {
    let drafts = || files.iter().map(|file| (file, &file.drafts[board]));
    let (mut merged, mut assumptions) = (Draft::default(), Vec::new());
    for (file, draft) in drafts() {
        for (&rule, (setting, line)) in draft.rules.iter().filter(|it| !fixed.contains_key(it.0)) {
            let merging = merged.set(rule, setting.clone(), *line);
            merging.map_err(|error| error.in_file(&file.name, &file.text))?;
        }
        assumptions.extend(draft.assumptions.iter().cloned());
    }
    let is_given = |rule| fixed.contains_key(&rule) || merged.rules.contains_key(&rule);
    let entries = || drafts().flat_map(|(_, draft)| &draft.jumps);
    let starts_off = entries().any(|entry| entry.from == 1 && entry.to != 1);
    let start = if starts_off { Assumption::StartOffBoard } else { Assumption::StartOnOne };
    assumptions.extend((!is_given(Rule::Squares)).then_some(Assumption::HundredSquares));
    assumptions.extend((!is_given(Rule::Start)).then_some(start));

    let settings = merged.rules.into_values().map(|rule| rule.0).chain(fixed.values().cloned());
    let builder = Board::builder(DEFAULT_SQUARES).start((!starts_off).into());
    let builder = settings.fold(builder, |builder, setting| setting.apply(builder));
    let add = |builder: Builder, entry: &Entry| builder.add_any(entry.from, entry.to, entry.kind);
    let board = entries().try_fold(builder, add).and_then(Builder::build).map_err(|error| {
        let found = drafts().find_map(|(file, draft)| Some((file, locate(&error, draft)?)));
        let Some((file, place)) = found else { return Problem::Board(error).into() };
        Problem::Board(error).at(place).in_file(&file.name, &file.text)
    })?;
    Ok(Loaded { board, assumptions })
}

/// The place of the jump or the rule that caused an error, if it is in this draft.
fn locate(error: &BoardError, draft: &Draft) -> Option<Place> {
    let rule = |rule| draft.rules.get(&rule).map(|said| said.1.into());
    let jump = |from: i64, to: i64, kind: Option<Jump>| {
        let mut entries = draft.jumps.iter().filter(|entry| (entry.from, entry.to) == (from, to));
        entries.find(|entry| kind.is_none() || entry.kind == kind).map(|entry| entry.place)
    };
    match *error {
        BoardError::NoSquares | BoardError::TooManySquares { .. } => rule(Rule::Squares),
        BoardError::NoColumns => rule(Rule::Columns),
        BoardError::StartOffBoard { .. } => rule(Rule::Start),
        BoardError::AgainNeverThrown { .. } => rule(Rule::Again),
        BoardError::EnterNeverThrown { .. } => rule(Rule::Enter),
        BoardError::SkipOffBoard { .. } => rule(Rule::Skip),
        BoardError::JumpOffBoard { from, to, .. } => jump(from, to, None),
        BoardError::TwoJumps { from, second: to, .. }
        | BoardError::JumpFromGoal { from, to }
        | BoardError::JumpFromStart { from, to } => jump(from.into(), to.into(), None),
        BoardError::WrongWay { from, to, given_as } => jump(from.into(), to.into(), Some(given_as)),
        BoardError::JumpLoop { ref squares } => jump(squares[0].into(), squares[1].into(), None),
        _ => None,
    }
}
