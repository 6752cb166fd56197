//! A table's header: which columns hold the ends of a jump, and its kind.

use super::arrays::SQUARE;
use super::draft::Entry;
use super::vocabulary::{self, Role};
use crate::board::Jump;
use crate::formats::ReadError;
use crate::formats::error::unexpected;
use crate::formats::syntax::rows::{Row, Word, join};

pub(crate) struct Header {
    columns: Vec<Column>,
    /// One more than the place of the last column. An unnamed one before it holds row numbers.
    width: usize,
}

struct Column {
    place: usize,
    name: String,
    role: Option<Role>,
    /// The kind in its name, as in `ladder_start`. Such columns may stand side by side.
    kind: Option<Jump>,
}

impl Header {
    /// The header on a line with no numbers, if it names the ends of a jump.
    pub fn read(row: &Row) -> Option<Self> {
        let column = |(place, words): (usize, &[Word])| {
            let name = join(words);
            let names_both = vocabulary::kinds(&name).len() > 1;
            let role = vocabulary::role(&name).or(names_both.then_some(Role::Kind));
            Column { place, role, kind: vocabulary::sole_kind(&name), name }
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
        let width = columns.last()?.place + 1;
        (columns.iter().filter(|column| column.is_end()).count() >= 2)
            .then_some(Self { columns, width })
    }

    /// The headings of the columns that are not read.
    pub fn unused(&self) -> impl Iterator<Item = &str> {
        self.columns
            .iter()
            .filter(|column| column.role.is_none())
            .map(|column| column.name.as_str())
    }

    /// The jumps in a row. `kind` is that of the section, and `hint` that in the file's name.
    pub fn jumps(
        &self,
        row: &Row,
        mut kind: Option<Jump>,
        hint: Option<Jump>,
    ) -> Result<Vec<Entry>, ReadError> {
        let mut ends = Vec::new();
        for (place, words) in row.fields() {
            let column = self.columns.iter().find(|column| column.place == place);
            let said = if let [word] = words { vocabulary::kind(&word.text) } else { None };
            match (column, words) {
                (Some(column @ Column { role: Some(role), .. }), [word]) if column.is_end() => {
                    let square =
                        word.number.ok_or_else(|| unexpected(row.line, SQUARE, &word.text))?;
                    ends.push((column.kind, *role, square));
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
                _ => {}
            }
        }
        // The ends of one jump are the columns of one kind, unless there are only two.
        let is_one =
            ends.len() <= 2 && self.columns.iter().filter(|column| column.is_end()).count() == 2;
        let jump = |group: &[(Option<Jump>, Role, i64)]| {
            let kind = kind.or(group.iter().find_map(|end| end.0));
            let roles: Vec<_> = group.iter().map(|end| (end.1, end.2)).collect();
            let (from, to) = vocabulary::orient(&roles, kind.or(hint)).ok_or_else(|| match roles.len() {
                2 => row.is_not("columns named from and to, or a word to say whether this is a snake or a ladder"),
                _ => row.is_not("both ends of a jump"),
            })?;
            Ok(Entry { from, to, kind, place: row.line.into() })
        };
        if is_one || ends.is_empty() {
            Ok(vec![jump(&ends)?])
        } else {
            ends.chunk_by(|a, b| a.0 == b.0).map(jump).collect()
        }
    }
}

impl Column {
    fn is_end(&self) -> bool {
        self.role.is_some_and(|role| role != Role::Kind)
    }
}
