//! What one file says of a board, and its account of all that it passed over or guessed.

use std::collections::BTreeMap;

use crate::board::Jump;
use crate::formats::error::{Place, Problem, Result, excerpt, unexpected};
use crate::formats::limits::{MAX_ASSUMPTIONS, MAX_BOARDS};
use crate::formats::loaded::{Assumption, DEFAULT_SQUARES};
use crate::formats::rule::{Rule, Setting};
use crate::formats::syntax::Value;
use crate::formats::vocabulary::size_in_title;

pub(crate) struct Entry {
    pub from: i64,
    pub to: i64,
    pub kind: Option<Jump>,
    pub place: Place,
}

#[derive(Default)]
pub(crate) struct Draft {
    /// Each with the line that gave it.
    pub rules: BTreeMap<Rule, (Setting, u32)>,
    pub jumps: Vec<Entry>,
    pub assumptions: Vec<Assumption>,
    /// The value of `N`, which is the side of a matrix or else the number of squares, and its line.
    pub n: Option<(u32, u32)>,
}

impl Draft {
    pub fn add(&mut self, [from, to]: [i64; 2], kind: Option<Jump>, place: impl Into<Place>) {
        self.jumps.push(Entry { from, to, kind, place: place.into() });
    }

    /// Takes a rule, which must agree with any earlier statement of it.
    pub fn set(&mut self, rule: Rule, setting: Setting, line: u32) -> Result {
        let agrees = self.rules.entry(rule).or_insert((setting.clone(), line)).0 == setting;
        agrees.then_some(()).ok_or_else(|| Problem::Conflict { key: rule.word() }.at(line))
    }

    pub fn set_squares(&mut self, squares: u32, line: u32) -> Result {
        self.set(Rule::Squares, Setting::Squares(squares), line)
    }

    /// Takes the size from a title such as `Board of 30 cells` or `Board 6x6`. Says whether it had one.
    pub fn read_size_in_title(&mut self, title: &Value) -> Result<bool> {
        let Some(squares) = size_in_title(&title.text) else { return Ok(false) };
        self.read_as(&title.text, "gives the number of squares");
        self.set_squares(squares, title.line).map(|()| true)
    }

    pub fn assume(&mut self, assumption: Assumption) {
        if self.assumptions.len() <= MAX_ASSUMPTIONS && !self.assumptions.contains(&assumption) {
            let is_full = self.assumptions.len() == MAX_ASSUMPTIONS;
            self.assumptions.push(if is_full { Assumption::More } else { assumption });
        }
    }

    pub fn pass_over(&mut self, line: u32, text: &str) {
        self.assume(Assumption::PassedOver { line: line as usize, text: excerpt(text) });
    }

    pub fn read_as(&mut self, text: &str, meaning: &'static str) {
        self.assume(Assumption::ReadAs { text: excerpt(text), meaning });
    }

    /// `says_none` is whether the file has an empty list of jumps, or a count of 0.
    pub fn unless_empty(self, says_none: bool) -> Result<Vec<Self>> {
        let is_empty = self.jumps.is_empty() && self.rules.is_empty() && self.n.is_none();
        if is_empty && !says_none { Err(Problem::Empty.into()) } else { Ok(vec![self]) }
    }

    /// Reads several boards that start on `line`. The first gets all that this draft has.
    pub fn read_each<T>(
        mut self,
        line: u32,
        boards: impl ExactSizeIterator<Item = T>,
        read: impl Fn(T, &mut Self) -> Result,
    ) -> Result<Vec<Self>> {
        if !(1..=MAX_BOARDS).contains(&boards.len()) {
            return Err(unexpected(line, "from 1 to 100000 boards", &boards.len().to_string()));
        }
        boards.map(|board| read(board, &mut self).map(|()| std::mem::take(&mut self))).collect()
    }

    /// In a table that lists every square, and mostly with 0, that marks a plain one. A file that states
    /// its start, and more squares than it lists, does have snakes to square 0.
    fn read_zero_as_plain(&mut self) {
        let count = self.jumps.len();
        if count < 4 || 2 * self.jumps.iter().filter(|entry| entry.to == 0).count() < count {
            return;
        }
        let mut listed = Vec::from_iter(self.jumps.iter().map(|entry| entry.from));
        listed.sort_unstable();
        let lists_all =
            (0..=1).contains(&listed[0]) && listed.iter().copied().eq((listed[0]..).take(count));
        let has_more_squares = matches!(self.rules.get(&Rule::Squares), Some(&(Setting::Squares(squares), _)) if i64::from(squares) > listed[count - 1]);
        if !lists_all || has_more_squares && self.rules.contains_key(&Rule::Start) {
            return;
        }
        self.read_as("0", "marks a plain square, since all are listed");
        self.jumps.retain(|entry| (entry.from, entry.to) != (0, 0));
        self.jumps.sort_by_key(|entry| entry.from);
        self.jumps.iter_mut().filter(|entry| entry.to == 0).for_each(|entry| entry.to = entry.from);
    }

    /// Accounts for what only the whole draft explains: `N`, and squares that lead to themselves.
    pub fn settle(&mut self) {
        if let Some((n, line)) = self.n {
            let is_used = self.set_squares(n, line).is_ok();
            let meaning = if is_used { "is the number of squares" } else { "is not needed" };
            self.read_as(&format!("N = {n}"), meaning);
        }
        self.read_zero_as_plain();
        let count = self.jumps.len() as i64;
        let is_listed = |(square, entry): (i64, &Entry)| entry.from == square && entry.to <= count;
        let stays = self.jumps.iter().filter(|entry| entry.from == entry.to);
        let stays: Vec<_> = stays.map(|entry| (entry.from, entry.place.line)).collect();
        // A table may list every square. One that stops at 99 has left out the goal.
        match stays[..] {
            [.., (last @ 4.., line)] if last == count && (1..).zip(&self.jumps).all(is_listed) => {
                let lacks_goal = last + 1 == i64::from(DEFAULT_SQUARES);
                if !lacks_goal && self.set_squares(last as u32, line).is_ok() {
                    self.read_as(&last.to_string(), "is the last square, since all are listed");
                }
            }
            _ => stays.iter().for_each(|(at, line)| self.pass_over(*line, &format!("{at} {at}"))),
        }
    }
}
