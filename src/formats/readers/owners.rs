//! Whose a word is. `size` is the board's at the top of a file or under `board`, but not under `font`.

use super::phrases::Phrase;
use super::settings::describes;
use crate::formats::error::{ReadError, unexpected};
use crate::formats::syntax::{Value, is_numeral, words};
use crate::formats::vocabulary::{
    holds_jumps, is_among, is_name_of_interest, kind, means_something_else, means_the_board, plain,
    role, rule,
};

/// What a name that has other names under it stands for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Owner {
    Board,
    Unknown,
    SomethingElse,
}

/// Tells the owner of each name in one file.
#[derive(Default)]
pub(super) struct Owners {
    /// The unknown names above the file's first jumps, if it has no jumps that are plainly the board's.
    adopted: Vec<String>,
    /// Whether the file is one value with no jumps and a rule that only a board has, whatever its name.
    adopts_all: bool,
}

/// The lists of jumps and the rules that have been met. A plain one is surely the board's.
#[derive(Default)]
struct Survey {
    above_first: Option<Vec<String>>,
    has_plain_list: bool,
    has_plain_rule: bool,
}

impl Owners {
    pub fn new(phrases: &[Phrase], is_alone: bool) -> Self {
        let mut survey = Survey::default();
        for phrase in phrases {
            match phrase {
                Phrase::Value { head, value, .. } => survey.visit(&head.text, value, &[]),
                Phrase::Cell(head, _) => survey.meet(&Vec::from_iter(qualifiers(&head.text))),
                Phrase::Making(..) | Phrase::Words(_) | Phrase::Remark(_) => {}
            }
        }
        let adopts_all = is_alone && survey.above_first.is_none() && survey.has_plain_rule;
        let adopted = survey.above_first.filter(|_| !survey.has_plain_list).unwrap_or_default();
        Self { adopted, adopts_all }
    }

    pub fn of(&self, name: &str) -> Owner {
        if means_something_else(name) {
            Owner::SomethingElse
        } else if self.adopts_all || means_the_board(name) || self.is_adopted(name) {
            Owner::Board
        } else {
            Owner::Unknown
        }
    }

    /// A name may be only some words of the head that was adopted.
    fn is_adopted(&self, name: &str) -> bool {
        self.adopted.iter().any(|head| words(name).all(|word| words(head).any(|it| it == word)))
    }

    /// The owner of the last name in a head such as `font.size` or `Font size`.
    pub fn of_head(&self, head: &str) -> Owner {
        let mut others = words(head).rev().skip(1);
        if words(head).any(is_name_of_interest) && others.any(means_something_else) {
            return Owner::SomethingElse;
        }
        qualifiers(head).map(|name| self.of(name)).max().unwrap_or(Owner::Board)
    }
}

impl Survey {
    fn visit(&mut self, head: &str, value: &Value, above: &[&str]) {
        let name = words(head).next_back().unwrap_or_default();
        self.has_plain_rule |= rule(name).is_some() && !is_among(&plain(name), "size column start");
        if value.is_word() || self.has_plain_list || rule(name).is_some() {
            return;
        }
        let mut above = Vec::from_iter(above.iter().copied().chain(qualifiers(head)));
        if has_board_keys(value.entries()) {
            above.push(head);
            value.entries().iter().for_each(|[key, value]| self.visit(&key.text, value, &above));
        } else if holds_jumps(head) || !value.is_flat() && !describes(name, value) {
            self.meet(&above);
        }
    }

    fn meet(&mut self, above: &[&str]) {
        if !above.iter().any(|name| means_something_else(name)) {
            self.has_plain_list |= above.iter().all(|name| means_the_board(name));
            self.above_first.get_or_insert_with(|| above.iter().map(|&name| name.into()).collect());
        }
    }
}

/// The names that a member follows, as `a` and `b` in `a.b["c"]` or `a->b.c`.
fn qualifiers(head: &str) -> impl Iterator<Item = &str> {
    let has_member = |&(at, mark): &(usize, &str)| match (mark, head[at + 1..].trim_start()) {
        ("[", rest) => rest.starts_with(['"', '\'']),
        (">", _) => head[..at].ends_with('-'),
        (_, rest) => {
            rest.starts_with(['"', '\'', '_']) || head[at + 1..].starts_with(char::is_alphabetic)
        }
    };
    let marks = head.match_indices(['.', '[', '>']).take(100).filter(has_member);
    let names = marks.filter_map(|(at, _)| words(head[..at].trim_end_matches('-')).next_back());
    names.filter(|name| !is_numeral(name))
}

/// Whether a map has the keys of a board, and not squares or the ends of one jump.
pub(super) fn has_board_keys(entries: &[[Value; 2]]) -> bool {
    let is_datum = |it: &Value| it.as_number().is_some() || kind(&it.text).is_some();
    let is_end = |[key, it]: &[Value; 2]| role(&key.text).is_some() && is_datum(it);
    let [first @ [key, _], ..] = entries else { return false };
    let is_jump = || matches!(entries.len(), 2 | 3) && entries.iter().all(is_end);
    let is_square = key.as_number().is_some()
        || is_numeral(&key.text) && !key.text.contains(char::is_alphabetic);
    !is_square && !is_jump() && (rule(&key.text).is_some() || !is_end(first))
}

/// The error for a `word` of the board under a name that may not mean it.
pub(super) fn not_the_boards(line: u32, word: &str) -> ReadError {
    let expected = "the board's words at the top or under a name such as `board`, since this may be \
                    something else, or one of two boards; rename it or take it out";
    unexpected(line, expected, word)
}
