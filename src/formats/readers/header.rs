//! A table's header: which columns hold the ends of a jump, and its kind.

use super::arrays::SQUARE;
use super::draft::{Draft, Entry};
use super::vocabulary::{self, Role};
use crate::board::Jump;
use crate::formats::error::{excerpt, unexpected};
use crate::formats::syntax::rows::{Row, Word, join};
use crate::formats::{Assumption, ReadError};

pub(crate) struct Header {
    columns: Vec<Column>,
    /// One more than the place of the last column. An unnamed one before it holds row numbers.
    width: usize,
    /// For jumps side by side, the kind that the line above gives each.
    bands: Vec<Jump>,
}

struct Column {
    place: usize,
    name: String,
    role: Option<Role>,
    /// The kind in its name, as in `ladder_start`.
    kind: Option<Jump>,
    /// Which of the jumps that stand side by side it is an end of.
    jump: usize,
}

impl Header {
    /// The header on a line with no numbers, if it names the ends of a jump.
    pub fn read(row: &Row) -> Option<Self> {
        let column = |(place, words): (usize, &[Word])| {
            let name = join(words);
            let names_both = vocabulary::kinds(&name).len() > 1;
            let role = vocabulary::role(&name).or(names_both.then_some(Role::Kind));
            Column { place, role, kind: vocabulary::sole_kind(&name), name, jump: 0 }
        };
        let mut columns: Vec<_> = row.fields().into_iter().take(1000).map(column).collect();
        // Of just two columns, one that is known tells what the other is: `square, destination`.
        let mut ends: Vec<_> =
            columns.iter_mut().filter(|column| column.role != Some(Role::Kind)).collect();
        if let [a, b] = &mut ends[..] {
            let opposite = |role| match role {
                Some(Role::From) => Some(Role::To),
                Some(Role::To) => Some(Role::From),
                _ => None,
            };
            (a.role, b.role) = (a.role.or(opposite(b.role)), b.role.or(opposite(a.role)));
        }
        for (order, column) in columns.iter_mut().filter(|column| column.is_end()).enumerate() {
            column.jump = order / 2;
        }
        let width = columns.last()?.place + 1;
        (columns.iter().filter(|column| column.is_end()).count() >= 2).then_some(Self {
            columns,
            width,
            bands: Vec::new(),
        })
    }

    /// Tells of each column that is not read, or is read by a guess. `row` is the header's own.
    pub fn account(
        mut self,
        row: &Row,
        above: Option<&Row>,
        draft: &mut Draft,
    ) -> Result<Self, ReadError> {
        for Column { name, role, .. } in &self.columns {
            match role {
                None => draft.assume(Assumption::UnusedColumn { name: excerpt(name) }),
                Some(Role::Kind) => {}
                Some(_) if vocabulary::role(name).is_some() => {}
                Some(_) if vocabulary::is_distance(name) => {
                    return Err(unexpected(
                        row.line,
                        "a column for the square at the other end of a jump",
                        name,
                    ));
                }
                Some(Role::To) => draft.read_as(name, "is where a jump ends"),
                Some(_) => draft.read_as(name, "is where a jump starts"),
            }
        }
        let above = above.filter(|above| above.words.iter().any(|word| word.column > 0));
        self.bands = above.map_or_else(Vec::new, |above| vocabulary::kinds(above.text));
        Ok(self)
    }

    /// Reads the jumps in a row. `kind` is that of the section, and `hint` that in the file's name.
    pub fn read_jumps(
        &self,
        row: &Row,
        mut kind: Option<Jump>,
        hint: Option<Jump>,
        draft: &mut Draft,
    ) -> Result<(), ReadError> {
        let mut ends = Vec::new();
        for (place, words) in row.fields() {
            let column = self.columns.iter().find(|column| column.place == place);
            let said = if let [word] = words { vocabulary::kind(&word.text) } else { None };
            match (column, words) {
                (Some(column @ Column { role: Some(role), .. }), [word]) if column.is_end() => {
                    let square =
                        word.number.ok_or_else(|| unexpected(row.line, SQUARE, &word.text))?;
                    ends.push((column.jump, column.kind, *role, square));
                }
                (Some(column), _) if column.is_end() => {
                    return Err(unexpected(row.line, SQUARE, join(words)));
                }
                _ if said.is_some()
                    && column
                        .is_none_or(|column| column.role.is_some() || words[0].text.len() > 4) =>
                {
                    kind = said
                }
                (Some(Column { role: Some(Role::Kind), .. }), _) => {
                    return Err(unexpected(row.line, "snake or ladder", join(words)));
                }
                (None, _) if place >= self.width => {
                    return Err(row.is_not("no more columns than the header has"));
                }
                (None, _) => draft.assume(Assumption::UnusedColumn { name: String::new() }),
                _ => {}
            }
        }
        if ends.is_empty() {
            return Err(row.is_not("both ends of a jump"));
        }
        for group in ends.chunk_by(|a, b| a.0 == b.0) {
            let kind = kind.or(group.iter().find_map(|end| end.1));
            let band = self.bands.get(group[0].0).copied().filter(|_| self.bands.len() > 1);
            let roles: Vec<_> = group.iter().map(|end| (end.2, end.3)).collect();
            let (from, to) = vocabulary::orient(&roles, kind.or(band).or(hint)).ok_or_else(|| match roles.len() {
                2 => row.is_not("columns named from and to, or a word to say whether this is a snake or a ladder"),
                _ => row.is_not("both ends of a jump"),
            })?;
            draft.jumps.push(Entry { from, to, kind, place: row.line.into() });
        }
        Ok(())
    }
}

impl Column {
    fn is_end(&self) -> bool {
        self.role.is_some_and(|role| role != Role::Kind)
    }
}
