//! The keys of the native form that set a rule, and the values that they take.

use std::collections::{BTreeMap, BTreeSet};

use crate::board::words::words;
use crate::board::{Builder, Dice, Overshoot};

/// Code that reads or writes rules matches on this with no catch-all arm, so that the compiler
/// points to every place that a new rule needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rule {
    Squares,
    Columns,
    Start,
    Die,
    Overshoot,
    Chain,
    Again,
    Enter,
    Skip,
    OptionalLadders,
}
words!(Rule: Squares "squares", Columns "columns", Start "start", Die "die", Overshoot "overshoot", Chain "chain",
    Again "again", Enter "enter", Skip "skip", OptionalLadders "optional_ladders");

/// A rule's value, as a file or the caller states it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Setting {
    Squares(u32),
    Columns(u32),
    Start(u32),
    Die(Dice),
    Overshoot(Overshoot),
    Chain(bool),
    Again(Option<u32>),
    Enter(BTreeSet<u32>),
    Skip(BTreeSet<u32>),
    OptionalLadders(bool),
}

pub(crate) type Settings = BTreeMap<Rule, Setting>;

impl Setting {
    pub fn apply(self, builder: Builder) -> Builder {
        match self {
            Self::Squares(squares) => builder.squares(squares),
            Self::Columns(columns) => builder.columns(columns),
            Self::Start(start) => builder.start(start),
            Self::Die(dice) => builder.dice(dice),
            Self::Overshoot(overshoot) => builder.overshoot(overshoot),
            Self::Chain(chain) => builder.chain(chain),
            Self::Again(total) => builder.again(total),
            Self::Enter(totals) => builder.enter(totals),
            Self::Skip(squares) => builder.skip(squares),
            Self::OptionalLadders(is_on) => builder.optional_ladders(is_on),
        }
    }
}

/// Every key of the native form.
pub(crate) fn all_keys() -> impl Iterator<Item = &'static str> {
    Rule::ALL.iter().map(|rule| rule.word()).chain(["jumps", "snakes", "ladders"])
}
