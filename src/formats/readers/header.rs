//! A table's header: which columns hold the ends of a jump, and its kind.

use super::draft::Draft;
use super::pairs::{SQUARE, ends_of};
use crate::board::Jump;
use crate::formats::error::{Result, excerpt};
use crate::formats::syntax::{Row, Value};
use crate::formats::vocabulary::Role::{self, From, Kind, To};
use crate::formats::{Assumption, vocabulary};

const WHICH_WAY: &str = "columns named from and to, or a word for a snake or a ladder";

pub(super) struct Header<'r>(Vec<Column<'r>>);

struct Column<'r> {
    name: Value<'r>,
    role: Option<Role>,
    /// The kind in its name, as in `ladder_start`.
    kind: Option<Jump>,
    /// The kind that tells its top from its bottom, if no other does.
    hint: Option<Jump>,
    /// Which of the jumps that stand side by side it is an end of.
    jump: usize,
}

impl<'r> Header<'r> {
    /// The header on a line with no numbers, if it names the ends of a jump.
    pub fn read(row: &'r Row) -> Option<Self> {
        let column = |name: Value<'r>| {
            let kind = vocabulary::sole_kind(&name.text);
            let names_both = kind.is_none() && !vocabulary::kinds(&name.text).is_empty();
            let role = vocabulary::role(&name.text).or(names_both.then_some(Kind));
            Column { role, kind, name, hint: None, jump: 0 }
        };
        let mut columns: Vec<_> = row.cells().into_iter().take(1000).map(column).collect();
        let mut ends = Vec::from_iter(columns.iter_mut().filter(|it| it.role != Some(Kind)));
        // Of just two columns, one that is known tells what the other is: `square, destination`.
        if let [a, b] = &mut ends[..] {
            let is_square = |column: &Column| vocabulary::is_square_column(&column.name.text);
            let is_end = |column: &Column| {
                column
                    .role
                    .map_or(vocabulary::is_destination_column(&column.name.text), |role| role == To)
            };
            // Two words with only a space between them may be a title, such as `End game`.
            let has_cells = row.items().iter().any(|word| word.column > 0);
            (a.role, b.role) = match (a.role, b.role) {
                (Some(From), None) | (None, Some(To)) => (Some(From), Some(To)),
                (None, None) if is_square(a) && is_end(b) => (Some(From), Some(To)),
                (Some(To), None) | (None, Some(From))
                    if has_cells || is_square(a) || is_square(b) =>
                {
                    (Some(To), Some(From))
                }
                both => both,
            };
        }
        ends.retain(|column| column.role.is_some());
        ends.iter_mut().enumerate().for_each(|(place, column)| column.jump = place / 2);
        (ends.len() >= 2).then_some(Self(columns))
    }

    /// Takes `hints` for each jump in turn, and tells of each column that is unread or a guess.
    pub fn account(mut self, hints: &[Jump], draft: &mut Draft) -> Result<Self> {
        for Column { name, role, hint, jump, .. } in &mut self.0 {
            *hint = hints.iter().cycle().nth(*jump).copied();
            match role {
                None => draft.assume(Assumption::UnusedColumn { name: excerpt(&name.text) }),
                Some(role) if *role == Kind || vocabulary::role(&name.text).is_some() => {}
                Some(_) if vocabulary::is_distance_column(&name.text) => {
                    return Err(name.is_not("a column for the other end of a jump"));
                }
                Some(To) => draft.read_as(&name.text, "is where a jump ends"),
                Some(_) => draft.read_as(&name.text, "is where a jump starts"),
            }
        }
        Ok(self)
    }

    /// Reads the jumps in a row of a section of this `kind`.
    pub fn read_row(&self, row: &Row, mut kind: Option<Jump>, draft: &mut Draft) -> Result {
        let (cells, mut ends) = (row.cells(), Vec::new());
        for cell in &cells {
            let said = vocabulary::kind(&cell.text);
            match self.0.iter().find(|column| column.name.column >= cell.column) {
                Some(column) if column.name.column == cell.column => match column.role {
                    Some(Kind) => kind = Some(said.ok_or_else(|| cell.is_not("snake or ladder"))?),
                    Some(_) if cell.as_number().is_none() => return Err(cell.is_not(SQUARE)),
                    Some(role) => ends.push((column, (role, cell))),
                    // A note may be a letter or `up` by chance.
                    None => kind = said.filter(|_| cell.text.len() > 4).or(kind),
                },
                _ if said.is_some() => kind = said,
                // An unnamed column before the last holds row numbers.
                Some(_) => draft.assume(Assumption::UnusedColumn { name: String::new() }),
                None => return Err(row.is_not("no more columns than the header has")),
            }
        }
        if ends.is_empty() || ends.chunk_by(|a, b| a.0.jump == b.0.jump).any(|it| it.len() < 2) {
            return Err(row.is_not("both ends of a jump"));
        }
        for &[(first, a), (second, b)] in ends.as_chunks().0 {
            let kind = kind.or(first.kind).or(second.kind);
            let ends = vocabulary::orient(&[a, b], kind.or(first.hint));
            draft.add(ends_of(ends.ok_or_else(|| row.is_not(WHICH_WAY))?)?, kind, row.line);
        }
        Ok(())
    }
}
