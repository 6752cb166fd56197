//! Statements to drafts: each name is a rule, a list of jumps, a whole board, a remark or an error.

use std::collections::HashMap;

use super::cells::Cells;
use super::draft::Draft;
use super::{arrays, pairs, settings};
use crate::board::Jump;
use crate::formats::Format;
use crate::formats::error::{Problem, Result, excerpt, unexpected};
use crate::formats::syntax::{Statement, Value, is_numeral, words};
use crate::formats::vocabulary::{self, holds_jumps, names_something_else, rule};

pub(crate) fn read(statements: &[Statement], format: Option<Format>) -> Result<Vec<Draft>> {
    let is_alone = statements.iter().filter(|it| !matches!(it, Statement::Remark(_))).count() == 1;
    let (mut names, mut cells) = (Names { format, is_alone, ..Names::default() }, Cells::default());
    for statement in statements {
        match statement {
            Statement::Is(head, value) | Statement::Gains(head, value) => {
                let name = Value::word(head.line, name_in(head, &mut names.draft));
                names.read(&name, value, matches!(statement, Statement::Gains(..)))?;
            }
            Statement::Sets(head, cell) => cells.set(head, cell, &mut names.draft)?,
            Statement::Makes(head, making) => cells.make(head, making, &mut names.draft)?,
            Statement::Remark(head) => names.draft.pass_over(head.line, &head.text),
        }
    }
    let Names { mut draft, arrays, has_list, .. } = names;
    cells.finish(&mut draft)?;
    let Some(&([first, ..], _)) = arrays.first() else { return draft.unless_empty(has_list) };
    if !draft.jumps.is_empty() || arrays.len() > 1 && !draft.rules.is_empty() {
        return Err(first.is_not("a whole board with no more jumps, or several with no rules"));
    }
    draft.read_each(first.line, arrays.iter(), |&(rows, format), it| arrays::read(rows, format, it))
}

/// The words of a head that tell what its value is, or else the last. Its numbers are passed over.
fn name_in(head: &Value, draft: &mut Draft) -> String {
    let text = &*head.text;
    if words(text).any(is_numeral) {
        draft.pass_over(head.line, text);
    }
    let known: Vec<_> = words(text).filter(|word| vocabulary::is_name_of_interest(word)).collect();
    match words(text).rfind(|word| !is_numeral(word)) {
        _ if rule(text).is_some() => text.into(),
        // `snakes.colors` is no list of snakes.
        _ if text.contains('.') && names_something_else(text, false) => text.into(),
        Some(last) if known.is_empty() => last.into(),
        _ => known.join(" "),
    }
}

#[derive(Default)]
struct Names<'a> {
    format: Option<Format>,
    /// Whether the file has but one value, which can then be nothing but the board.
    is_alone: bool,
    draft: Draft,
    has_list: bool,
    /// The rows of each matrix or move array, which is a whole board.
    arrays: Vec<(&'a [Value<'a>], Format)>,
    /// The name of the last list with jumps of each kind, and of the last object with a board's keys.
    claims: HashMap<Option<Jump>, String>,
}

impl<'a> Names<'a> {
    fn read(&mut self, name: &Value, value: &'a Value, is_added: bool) -> Result {
        let (key, is_flat, entries) = (&*name.text, value.is_flat(), value.entries());
        let (is_known, kind) = (holds_jumps(key), vocabulary::sole_kind(key));
        let is_remark = || settings::describes(key, value) || settings::is_misspelt(key);
        if rule(key).is_some() || !is_known && (value.is_word() || !self.is_alone && is_remark()) {
            return settings::read(name, value, &mut self.draft);
        }
        if !is_added && has_board_keys(entries) {
            if !std::mem::take(&mut self.is_alone) || !key.is_empty() {
                self.claim(None, name)?;
            }
            return entries.iter().try_for_each(|[key, value]| self.read(key, value, false));
        }
        if names_something_else(key, is_flat) && (kind.is_some() || !self.is_alone) {
            let expected = "a list of jumps with both ends of each, under a name such as `ladders`";
            return Err(unexpected(name.line, expected, &format!("{key} = {}", value.text)));
        }
        let format = match self.format {
            Some(format) if self.is_alone || !is_known => format,
            _ if is_added || kind.is_some() || is_known && !self.is_alone => Format::Pairs,
            _ => arrays::format_of(value.rows())?,
        };
        if format != Format::Pairs {
            self.arrays.push((value.rows(), format));
            return Ok(());
        }
        if !is_known && !key.is_empty() {
            if is_flat && !is_added && !self.is_alone {
                return settings::read(name, value, &mut self.draft);
            }
            self.draft.read_as(key, "is a list of jumps");
        }
        let in_twos = self.format == Some(Format::Pairs) || self.is_alone && kind.is_none();
        let before = self.draft.jumps.len();
        pairs::read(value, kind, in_twos, &mut self.draft)?;
        self.has_list |= is_known;
        for kind in [Jump::Ladder, Jump::Snake].map(Some) {
            let mut jumps = self.draft.jumps[before..].iter();
            if !is_flat && !is_added && jumps.any(|it| Jump::between(it.from, it.to) == kind) {
                self.claim(kind, name)?;
            }
        }
        Ok(())
    }

    /// Refuses a second list of one kind, which may be another board's. The native keys may be mixed.
    fn claim(&mut self, kind: Option<Jump>, name: &Value) -> Result {
        let second = excerpt(&name.text);
        let Some(first) = self.claims.insert(kind, second.clone()) else { return Ok(()) };
        let is_plain = |name: &str| {
            ["", "jumps"].contains(&&*name.to_lowercase()) || vocabulary::kind(name).is_some()
        };
        if kind.is_some() && first != second && is_plain(&first) && is_plain(&second) {
            return Ok(());
        }
        let expected = "one list of each kind of jump, since two may be two boards";
        Err(Problem::Unexpected { expected, found: format!("{first} and {second}") }.at(name.line))
    }
}

/// Whether a map has the keys of a board, and not squares or the ends of one jump.
fn has_board_keys(entries: &[[Value; 2]]) -> bool {
    let is_datum = |it: &Value| it.as_number().is_some() || vocabulary::kind(&it.text).is_some();
    let is_end = |[key, it]: &[Value; 2]| vocabulary::role(&key.text).is_some() && is_datum(it);
    let [first @ [key, _], ..] = entries else { return false };
    let is_jump = matches!(entries.len(), 2 | 3) && entries.iter().all(is_end);
    key.as_number().is_none() && !is_jump && (rule(&key.text).is_some() || !is_end(first))
}
