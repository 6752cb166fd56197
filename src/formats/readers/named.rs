//! Statements to drafts: each name is a rule, a list of jumps, a whole board, a remark or an error.

use std::collections::HashMap;

use super::draft::Draft;
use super::rules::read_setting;
use super::{arrays, cells, vocabulary};
use crate::board::Jump;
use crate::formats::error::{excerpt, unexpected};
use crate::formats::limits::MAX_BOARDS;
use crate::formats::syntax::statements::{Body, Statement};
use crate::formats::syntax::value::{Shape, Value};
use crate::formats::{Format, Problem, ReadError};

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
    let Some(((name, value, format), others)) = arrays.split_first() else {
        return Ok(vec![if has_list { draft } else { draft.unless_empty()? }]);
    };
    if !draft.jumps.is_empty() || !others.is_empty() && !draft.lines.is_empty() {
        return Err(unexpected(
            name.line,
            "a whole board with no other jumps, and no rules if there are several",
            value,
        ));
    }
    arrays::read(value, *format, &mut draft)?;
    let mut drafts = vec![draft];
    for (_, value, format) in others {
        let mut draft = Draft::default();
        arrays::read(value, *format, &mut draft)?;
        drafts.push(draft);
    }
    Ok(drafts)
}

#[derive(Default)]
struct Names<'a> {
    format: Option<Format>,
    /// Whether the file has but one value, which can then be nothing but the board.
    is_alone: bool,
    draft: Draft,
    has_list: bool,
    /// The matrices and move arrays, each a whole board.
    arrays: Vec<(&'a Value<'a>, &'a Value<'a>, Format)>,
    /// The name of the first list with jumps of each kind, and of the first object with a board's keys.
    firsts: HashMap<Option<Jump>, &'a Value<'a>>,
}

impl<'a> Names<'a> {
    fn read(&mut self, name: &'a Value, value: &'a Value, is_added: bool) -> Result<(), ReadError> {
        let key = name.as_text().unwrap_or_default();
        let (is_known, kind) = (vocabulary::holds_jumps(key), vocabulary::sole_kind(key));
        let is_flat =
            value.as_list().and_then(<[_]>::first).is_some_and(|first| first.as_text().is_some());
        let is_remark =
            !self.is_alone && (vocabulary::describes(key, value) || vocabulary::is_misspelt(key));
        if value.as_text().is_some() && !is_known || vocabulary::rule(key).is_some() || is_remark {
            return read_setting(name, value, &mut self.draft);
        }
        if let Shape::Map(entries) = &value.shape
            && has_board_keys(entries)
        {
            if !key.is_empty() || !self.is_alone {
                self.claim(None, name)?;
            }
            self.is_alone = false;
            return entries.iter().try_for_each(|(name, value)| self.read(name, value, false));
        }
        if vocabulary::names_something_else(key, is_flat) && (kind.is_some() || !self.is_alone) {
            return Err(unexpected(
                name.line,
                "a list of jumps with both ends of each, under a name such as `ladders`",
                format_args!("{name} = {value}"),
            ));
        }
        let is_empty = value.as_list().is_some_and(<[_]>::is_empty);
        let format = match self.format {
            Some(format) if self.is_alone || !is_known => format,
            _ if is_empty || is_added || kind.is_some() || is_known && !self.is_alone => {
                Format::Pairs
            }
            _ => arrays::format_of(value)?,
        };
        if format != Format::Pairs {
            if self.arrays.len() == MAX_BOARDS {
                return Err(unexpected(name.line, "from 1 to 100000 boards", value));
            }
            self.arrays.push((name, value, format));
            return Ok(());
        }
        if !is_known && !key.is_empty() {
            if is_flat && !is_added && !self.is_alone {
                return read_setting(name, value, &mut self.draft);
            }
            self.draft.read_as(name, "is a list of jumps");
        }
        let before = self.draft.jumps.len();
        arrays::read_pairs(
            value,
            kind,
            self.format == Some(Format::Pairs) || self.is_alone && kind.is_none(),
            &mut self.draft,
        )?;
        self.has_list |= is_known;
        for kind in [Jump::Ladder, Jump::Snake].into_iter().filter(|_| !is_flat && !is_added) {
            if self.draft.jumps[before..]
                .iter()
                .any(|jump| Jump::between(jump.from, jump.to) == Some(kind))
            {
                self.claim(Some(kind), name)?;
            }
        }
        Ok(())
    }

    /// Refuses a second list of one kind, which may be another board's. The native keys may be mixed.
    fn claim(&mut self, kind: Option<Jump>, name: &'a Value) -> Result<(), ReadError> {
        let Some(first) = self.firsts.insert(kind, name) else { return Ok(()) };
        let [first, second] = [first, name].map(|name| excerpt(&name.to_string()));
        let is_plain = |name: &str| {
            name.is_empty()
                || name.eq_ignore_ascii_case("jumps")
                || vocabulary::kind(name).is_some()
        };
        if kind.is_some() && first != second && is_plain(&first) && is_plain(&second) {
            return Ok(());
        }
        Err(Problem::TwoLists { first, second }.at(name.line))
    }
}

/// Whether a map has the keys of a board, and not squares or the ends of one jump.
fn has_board_keys(entries: &[(Value, Value)]) -> bool {
    let is_end = |key: &str| vocabulary::role(key).is_some() && vocabulary::rule(key).is_none();
    let is_jump = entries.len() <= 3
        && entries.iter().all(|(key, _)| key.as_text().and_then(vocabulary::role).is_some());
    entries
        .first()
        .is_some_and(|(key, _)| key.as_number().is_none() && !key.as_text().is_some_and(is_end))
        && !(is_jump && entries.len() > 1)
}
