//! A table's header: which columns hold the ends of a jump, and its kind.

use super::draft::Draft;
use super::pairs::SQUARE;
use crate::board::Jump;
use crate::formats::error::{excerpt, unexpected};
use crate::formats::syntax::rows::{Row, Word, join};
use crate::formats::vocabulary::{self, Role};
use crate::formats::{Assumption, ReadError};

const WHICH_WAY: &str =
    "columns named from and to, or a word to say whether this is a snake or a ladder";

pub(crate) struct Header {
    columns: Vec<Column>,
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
        let mut others = columns.iter_mut().filter(|column| column.role != Some(Role::Kind));
        if let (Some(a), Some(b), None) = (others.next(), others.next(), others.next()) {
            let opposite = |role| match role {
                Some(Role::From) => Some(Role::To),
                Some(Role::To) => Some(Role::From),
                _ => None,
            };
            (a.role, b.role) = (a.role.or(opposite(b.role)), b.role.or(opposite(a.role)));
        }
        let mut count = 0;
        for column in columns.iter_mut().filter(|column| column.end().is_some()) {
            column.jump = count / 2;
            count += 1;
        }
        (count >= 2).then_some(Self { columns, bands: Vec::new() })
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
                    return Err(unexpected(row.line, "a column for the other end of a jump", name));
                }
                Some(Role::To) => draft.read_as(name, "is where a jump ends"),
                Some(_) => draft.read_as(name, "is where a jump starts"),
            }
        }
        let above = above.filter(|above| above.words.iter().any(|word| word.column > 0));
        let bands = above.map(|above| vocabulary::kinds(above.text));
        self.bands = bands.filter(|bands| bands.len() > 1).unwrap_or_default();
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
            let only = if let [word] = words { Some(word) } else { None };
            let said = only.and_then(|word| vocabulary::kind(word.text));
            let is_not = |expected| unexpected(row.line, expected, join(words));
            match self.columns.iter().find(|column| column.place >= place) {
                Some(column) if column.place == place => match (column.end(), column.role) {
                    (Some(role), _) => {
                        let square =
                            only.and_then(|word| word.number).ok_or_else(|| is_not(SQUARE))?;
                        ends.push((column, (role, square)));
                    }
                    (_, Some(_)) => kind = Some(said.ok_or_else(|| is_not("snake or ladder"))?),
                    // A note may be a letter or `up` by chance.
                    _ => kind = said.filter(|_| words[0].text.len() > 4).or(kind),
                },
                _ if said.is_some() => kind = said,
                // An unnamed column before the last holds row numbers.
                Some(_) => draft.assume(Assumption::UnusedColumn { name: String::new() }),
                None => return Err(row.is_not("no more columns than the header has")),
            }
        }
        let mut jumps = ends.chunk_by(|a, b| a.0.jump == b.0.jump);
        if ends.is_empty() || jumps.any(|jump| jump.len() < 2) {
            return Err(row.is_not("both ends of a jump"));
        }
        for pair in ends.chunks(2) {
            let kind = kind.or(pair[0].0.kind).or(pair[1].0.kind);
            let likely = kind.or(self.bands.get(pair[0].0.jump).copied()).or(hint);
            let ends = vocabulary::orient(&[pair[0].1, pair[1].1], likely);
            draft.add(ends.ok_or_else(|| row.is_not(WHICH_WAY))?, kind, row.line);
        }
        Ok(())
    }
}

impl Column {
    fn end(&self) -> Option<Role> {
        self.role.filter(|&role| role != Role::Kind)
    }
}
