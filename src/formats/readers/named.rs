//! Statements to drafts: each name is a rule, a list of jumps, a whole board, a remark or an error.

use std::collections::HashMap;

use super::draft::Draft;
use super::{arrays, cells, pairs, settings};
use crate::board::Jump;
use crate::formats::error::{excerpt, unexpected};
use crate::formats::limits::MAX_BOARDS;
use crate::formats::syntax::code::statement::{Body, Statement};
use crate::formats::syntax::value::{Shape, Value};
use crate::formats::{Format, Problem, ReadError, vocabulary};

pub(crate) fn read(
    statements: &[Statement],
    format: Option<Format>,
) -> Result<Vec<Draft>, ReadError> {
    let has_data = |statement: &&Statement| !matches!(statement.body, Body::Nothing);
    let is_alone = statements.iter().filter(has_data).count() == 1;
    let mut names = Names { format, is_alone, ..Names::default() };
    for Statement { name, body } in statements {
        match body {
            Body::Is(value) => names.read(name, value, false)?,
            Body::Gains(value) => names.read(name, value, true)?,
            Body::Makes { text, .. } => names.draft.pass_over(name.line, text),
            Body::Nothing => names.draft.pass_over(name.line, name),
            Body::Cell { .. } => {}
        }
    }
    let Names { mut draft, arrays, has_list, .. } = names;
    cells::read(statements, &mut draft)?;
    let Some((first, ..)) = arrays.first() else { return draft.unless_empty(has_list) };
    if !draft.jumps.is_empty() || arrays.len() > 1 && !draft.rules.is_empty() {
        let expected = "a whole board with no other jumps, and no rules if there are several";
        return Err(first.is_not(expected));
    }
    let read = |&(value, format)| {
        let mut draft = std::mem::take(&mut draft);
        arrays::read(value, format, &mut draft).map(|()| draft)
    };
    arrays.iter().map(read).collect()
}

#[derive(Default)]
struct Names<'a> {
    format: Option<Format>,
    /// Whether the file has but one value, which can then be nothing but the board.
    is_alone: bool,
    draft: Draft,
    has_list: bool,
    /// The matrices and move arrays, each a whole board.
    arrays: Vec<(&'a Value<'a>, Format)>,
    /// The name of the first list with jumps of each kind, and of the first object with a board's keys.
    firsts: HashMap<Option<Jump>, &'a Value<'a>>,
}

impl<'a> Names<'a> {
    fn read(&mut self, name: &'a Value, value: &'a Value, is_added: bool) -> Result<(), ReadError> {
        let key = name.as_text().unwrap_or_default();
        let (is_known, kind) = (vocabulary::holds_jumps(key), vocabulary::sole_kind(key));
        let is_flat = value.first_item().is_some_and(|first| first.as_text().is_some());
        let is_remark = || vocabulary::describes(key, value) || vocabulary::is_misspelt(key);
        let is_scalar = value.as_text().is_some() && !is_known;
        if is_scalar || vocabulary::rule(key).is_some() || !self.is_alone && is_remark() {
            return settings::read(name, value, &mut self.draft);
        }
        if let Shape::Map(entries) = &value.shape
            && !is_added
            && has_board_keys(entries)
        {
            if !std::mem::take(&mut self.is_alone) || !key.is_empty() {
                self.claim(None, name)?;
            }
            return entries.iter().try_for_each(|(name, value)| self.read(name, value, false));
        }
        if vocabulary::names_something_else(key, is_flat) && (kind.is_some() || !self.is_alone) {
            let expected = "a list of jumps with both ends of each, under a name such as `ladders`";
            return Err(unexpected(name.line, expected, format_args!("{name} = {value}")));
        }
        let format = match self.format {
            Some(format) if self.is_alone || !is_known => format,
            _ if is_added || kind.is_some() || is_known && !self.is_alone => Format::Pairs,
            _ => format_of(value)?,
        };
        if format != Format::Pairs {
            self.arrays.push((value, format));
            let is_too_many = self.arrays.len() > MAX_BOARDS;
            return if is_too_many { Err(value.is_not("from 1 to 100000 boards")) } else { Ok(()) };
        }
        if !is_known && !key.is_empty() {
            if is_flat && !is_added && !self.is_alone {
                return settings::read(name, value, &mut self.draft);
            }
            self.draft.read_as(name, "is a list of jumps");
        }
        let may_be_flat = self.format == Some(Format::Pairs) || self.is_alone && kind.is_none();
        let before = self.draft.jumps.len();
        pairs::read(value, kind, may_be_flat, &mut self.draft)?;
        self.has_list |= is_known;
        for kind in [Jump::Ladder, Jump::Snake].map(Some) {
            let mut jumps = self.draft.jumps[before..].iter();
            if !is_flat && !is_added && jumps.any(|jump| Jump::between(jump.from, jump.to) == kind)
            {
                self.claim(kind, name)?;
            }
        }
        Ok(())
    }

    /// Refuses a second list of one kind, which may be another board's. The native keys may be mixed.
    fn claim(&mut self, kind: Option<Jump>, name: &'a Value) -> Result<(), ReadError> {
        let Some(first) = self.firsts.insert(kind, name) else { return Ok(()) };
        let [first, second] = [first, name].map(excerpt);
        let is_plain = |name: &str| {
            ["", "jumps"].contains(&&*name.to_lowercase()) || vocabulary::kind(name).is_some()
        };
        if kind.is_some() && first != second && is_plain(&first) && is_plain(&second) {
            return Ok(());
        }
        Err(Problem::TwoLists { first, second }.at(name.line))
    }
}

/// What a value is, if no name says.
fn format_of(value: &Value) -> Result<Format, ReadError> {
    let items = value.as_list().unwrap_or_default();
    let rows: Vec<_> = items.iter().map_while(Value::as_list).collect();
    let flat = [items];
    arrays::format_of(if rows.is_empty() { &flat } else { &rows }, Value::as_number, value.line)
}

/// Whether a map has the keys of a board, and not squares or the ends of one jump.
fn has_board_keys(entries: &[(Value, Value)]) -> bool {
    let Some((first, _)) = entries.first() else { return false };
    let has_role = |key: &Value| key.as_text().and_then(vocabulary::role).is_some();
    let is_end = has_role(first) && first.as_text().and_then(vocabulary::rule).is_none();
    let is_jump = matches!(entries.len(), 2 | 3) && entries.iter().all(|(key, _)| has_role(key));
    first.as_number().is_none() && !is_end && !is_jump
}
