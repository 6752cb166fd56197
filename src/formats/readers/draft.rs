//! What one file says of a board, and its account of all that it passed over or guessed.

use std::collections::BTreeMap;
use std::fmt::Display;

use crate::board::Jump;
use crate::formats::error::{Place, excerpt};
use crate::formats::limits::MAX_ASSUMPTIONS;
use crate::formats::loaded::DEFAULT_SQUARES;
use crate::formats::rule::{Rule, Setting};
use crate::formats::{Assumption, Problem, ReadError};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub from: i64,
    pub to: i64,
    pub kind: Option<Jump>,
    pub place: Place,
}

#[derive(Clone, Debug, Default)]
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
    pub fn set(&mut self, rule: Rule, setting: Setting, line: u32) -> Result<(), ReadError> {
        let agrees = self.rules.entry(rule).or_insert((setting.clone(), line)).0 == setting;
        agrees.then_some(()).ok_or_else(|| Problem::Conflict { key: rule.word() }.at(line))
    }

    pub fn set_squares(&mut self, squares: u32, line: u32) -> Result<(), ReadError> {
        self.set(Rule::Squares, Setting::Squares(squares), line)
    }

    pub fn assume(&mut self, assumption: Assumption) {
        if self.assumptions.len() <= MAX_ASSUMPTIONS && !self.assumptions.contains(&assumption) {
            let is_full = self.assumptions.len() == MAX_ASSUMPTIONS;
            self.assumptions.push(if is_full { Assumption::More } else { assumption });
        }
    }

    pub fn pass_over(&mut self, line: u32, text: impl Display) {
        self.assume(Assumption::PassedOver { line: line as usize, text: excerpt(text) });
    }

    pub fn read_as(&mut self, text: impl Display, meaning: &'static str) {
        self.assume(Assumption::ReadAs { text: excerpt(text), meaning });
    }

    /// `says_none` is whether the file has an empty list of jumps, or a count of 0.
    pub fn unless_empty(self, says_none: bool) -> Result<Vec<Self>, ReadError> {
        let is_empty = self.jumps.is_empty() && self.rules.is_empty() && self.n.is_none();
        if is_empty && !says_none { Err(Problem::Empty.into()) } else { Ok(vec![self]) }
    }

    /// Accounts for what only the whole draft explains: `N`, and squares that lead to themselves.
    pub fn settle(&mut self) {
        if let Some((n, line)) = self.n {
            let is_used = self.set_squares(n, line).is_ok();
            let meaning = if is_used { "is the number of squares" } else { "is not needed" };
            self.read_as(format_args!("N = {n}"), meaning);
        }
        let (count, stays) = (self.jumps.len() as u32, |entry: &&Entry| entry.from == entry.to);
        let is_listed =
            |(square, entry): (i64, &Entry)| entry.from == square && entry.to <= count.into();
        let last = self.jumps.last().filter(stays).filter(|_| count > 3);
        let Some(&last) = last.filter(|_| (1..).zip(&self.jumps).all(is_listed)) else {
            let idle =
                Vec::from_iter(self.jumps.iter().filter(stays).take(MAX_ASSUMPTIONS + 1).copied());
            return idle.iter().for_each(|entry| {
                self.pass_over(entry.place.line, format_args!("{0} {0}", entry.from))
            });
        };
        if count + 1 != DEFAULT_SQUARES && !self.rules.contains_key(&Rule::Squares) {
            self.rules.insert(Rule::Squares, (Setting::Squares(count), last.place.line));
            self.read_as(count, "is the last square, since every one up to it is listed");
        }
    }
}
