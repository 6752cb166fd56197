//! Statements to drafts: each name is a rule, a list of jumps, a whole board, a remark or an error.

use std::collections::HashMap;

use super::cells::Cells;
use super::draft::Draft;
use super::owners::{Owner, Owners, has_board_keys, not_the_boards};
use super::phrases::{Phrase, phrases};
use super::{arrays, pairs, settings};
use crate::board::Jump;
use crate::formats::Format;
use crate::formats::error::{Problem, Result, excerpt, unexpected};
use crate::formats::syntax::{Statement, Value, is_numeral, words};
use crate::formats::vocabulary::{
    self, holds_jumps, is_among, is_name_of_interest, names_something_else, rule,
};

pub(crate) fn read(statements: Vec<Statement>, format: Option<Format>) -> Result<Vec<Draft>> {
    let phrases = phrases(statements)?;
    let has_data = |phrase: &&Phrase| !matches!(phrase, Phrase::Words(_) | Phrase::Remark(_));
    let is_alone = phrases.iter().filter(has_data).count() == 1;
    let owners = Owners::new(&phrases, is_alone);
    let mut names = Names { format, is_alone, owners, ..Names::default() };
    let mut cells = Cells::default();
    for phrase in &phrases {
        match phrase {
            Phrase::Value { head, value, is_added } => {
                if names.is_the_boards(head, value)? {
                    let name = Value::word(head.line, name_in(head, &mut names.draft));
                    names.read(&name, value, *is_added)?;
                }
            }
            Phrase::Cell(head, cell) => {
                if names.is_the_boards(head, &cell[1])? {
                    cells.set(head, cell, &mut names.draft)?;
                }
            }
            Phrase::Making(head, array) => cells.make(head, array, &mut names.draft)?,
            Phrase::Words(head) if names.draft.read_size_in_title(head)? => {}
            Phrase::Words(head) | Phrase::Remark(head) => {
                names.draft.pass_over(head.line, &head.text)
            }
        }
    }
    let Names { draft, arrays, has_list, .. } = names;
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
    let known: Vec<_> = words(text).filter(|word| is_name_of_interest(word)).collect();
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
    owners: Owners,
    draft: Draft,
    has_list: bool,
    /// The rows of each matrix or move array, which is a whole board.
    arrays: Vec<(&'a [Value<'a>], Format)>,
    /// The name of the last list with jumps of each kind, and of the last object with a board's keys.
    claims: HashMap<Option<Jump>, String>,
}

impl<'a> Names<'a> {
    /// Whether to read what stands under a `head` such as `font.size`. If not, it has been passed over.
    fn is_the_boards(&mut self, head: &Value, value: &Value) -> Result<bool> {
        match self.owners.of_head(&head.text) {
            Owner::SomethingElse => {
                self.draft.pass_over(head.line, &format!("{} = {}", head.text, value.text));
                Ok(false)
            }
            Owner::Unknown if words(&head.text).any(is_name_of_interest) => {
                Err(not_the_boards(head.line, &head.text))
            }
            Owner::Unknown | Owner::Board => Ok(true),
        }
    }

    /// Reads a map that has names for keys.
    fn read_members(&mut self, name: &Value, map: &'a Value) -> Result {
        let is_top = std::mem::take(&mut self.is_alone) && name.text.is_empty();
        let is_list =
            |[key, list]: &[Value; 2]| holds_jumps(&key.text) && !has_board_keys(list.entries());
        let has_lists = map.entries().iter().any(is_list);
        let of_one_kind = !has_lists && vocabulary::sole_kind(&name.text).is_some();
        match self.owners.of(&name.text) {
            Owner::SomethingElse => {
                self.draft.pass_over(name.line, &name.text);
                return Ok(());
            }
            Owner::Unknown => {
                if let Some(word) = first_word_of_interest(map) {
                    return Err(not_the_boards(word.line, &format!("{}.{}", name.text, word.text)));
                }
            }
            Owner::Board if vocabulary::means_the_board(&name.text) => {}
            Owner::Board => self.draft.read_as(&name.text, "is the board"),
        }
        if !is_top && has_lists {
            self.claim(None, name)?;
        }
        for [key, value] in map.entries() {
            if of_one_kind && !holds_jumps(&key.text) && !settings::describes(&key.text, value) {
                // The `size` of `snakes` is not the board's.
                let key = Value::word(key.line, format!("{}.{}", excerpt(&name.text), key.text));
                self.read(&key, value, false)?;
            } else if self.is_the_boards(key, value)? {
                self.read(key, value, false)?;
            }
        }
        Ok(())
    }

    fn read(&mut self, name: &Value, value: &'a Value, is_added: bool) -> Result {
        let (key, is_flat, entries) = (&*name.text, value.is_flat(), value.entries());
        let (is_known, kind) = (holds_jumps(key), vocabulary::sole_kind(key));
        if is_known && is_among(&value.text.to_lowercase(), "null none nil undefined") {
            self.has_list = true;
            return Ok(());
        }
        let is_remark = || settings::describes(key, value) || settings::is_misspelt(key);
        if rule(key).is_some() || !is_known && (value.is_word() || !self.is_alone && is_remark()) {
            return settings::read(name, value, &mut self.draft);
        }
        if !is_added && has_board_keys(entries) {
            return self.read_members(name, value);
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

/// The first key at any depth that is a rule or a list of jumps.
fn first_word_of_interest<'v>(map: &'v Value) -> Option<&'v Value<'v>> {
    map.entries().iter().find_map(|[key, value]| {
        if is_name_of_interest(&key.text) { Some(key) } else { first_word_of_interest(value) }
    })
}
