//! The attributes of nodes, edges or subgraphs, as linked lists that share their tails.
//!
//! To set an attribute is to put an entry at the head of a list, where it hides any older one of its key. Defaults
//! are the tail of every list that has them, so they cost nothing for each edge.

use std::collections::HashSet;

use super::error::{Problem, Result};
use super::texts::{Interner, Texts};

/// The number of a list's first entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct List(u32);

impl Default for List {
    /// The empty list.
    fn default() -> Self {
        Self(u32::MAX)
    }
}

#[derive(Clone, Copy)]
struct Entry {
    key: u32,
    /// It is always an earlier entry.
    rest: List,
}

#[derive(Clone, Default)]
pub(super) struct Attributes {
    pub keys: Interner,
    entries: Vec<Entry>,
    /// By entry.
    values: Texts,
    /// The entries whose values were HTML strings in DOT.
    markup: HashSet<u32>,
    limit: usize,
}

impl Attributes {
    pub fn with_limit(limit: usize) -> Self {
        Self { limit, ..Self::default() }
    }

    #[inline]
    pub fn set(&mut self, list: &mut List, key: u32, value: &str) -> Result {
        if self.entries.len() >= self.limit {
            return Err(Problem::TooMany);
        }
        let entry = self.values.push(value)?;
        self.entries.push(Entry { key, rest: std::mem::replace(list, List(entry)) });
        Ok(())
    }

    pub fn set_named(&mut self, list: &mut List, key: &str, value: &str) -> Result {
        let key = self.keys.intern(key)?;
        self.set(list, key, value)
    }

    /// Records that the value which was last set in a list is markup.
    pub fn mark_as_markup(&mut self, list: List) {
        self.markup.insert(list.0);
    }

    /// The keys and values of a list, the oldest first, each with whether it is markup.
    pub fn all_in(&self, list: List) -> Vec<(&str, &str, bool)> {
        let (mut found, mut seen, mut next) = (Vec::new(), HashSet::new(), list.0);
        while let Some(&Entry { key, rest }) = self.entries.get(next as usize) {
            if seen.insert(key) {
                found.push((
                    self.keys.get(key),
                    self.values.get(next),
                    self.markup.contains(&next),
                ));
            }
            next = rest.0;
        }
        found.reverse();
        found
    }

    /// Looks one key up in any list. It takes linear time to make and constant time to ask. An empty value counts as
    /// none, as it does in DOT.
    pub fn column<'a>(&'a self, key: &str) -> impl Fn(List) -> Option<&'a str> + use<'a> {
        let marked = self.marked_column(key);
        move |list| Some(marked(list)?.0)
    }

    /// The same, with whether each value is markup.
    pub fn marked_column<'a>(
        &'a self,
        key: &str,
    ) -> impl Fn(List) -> Option<(&'a str, bool)> + use<'a> {
        let mut found = Vec::new();
        if let Some(key) = self.keys.find(key) {
            for (number, entry) in (0..).zip(&self.entries) {
                let in_rest = found.get(entry.rest.0 as usize).copied().unwrap_or_default();
                found.push(if entry.key == key { List(number) } else { in_rest });
            }
        }
        move |list| {
            let List(entry) =
                *found.get(list.0 as usize).filter(|&&entry| entry != List::default())?;
            let is_markup = !self.markup.is_empty() && self.markup.contains(&entry);
            Some((self.values.get(entry), is_markup)).filter(|(value, _)| !value.is_empty())
        }
    }

    /// Each key and value that stands in one of `lists`, once for each entry. Hidden entries are among them.
    pub fn used_by(&self, lists: impl Iterator<Item = List>) -> impl Iterator<Item = (u32, &str)> {
        let mut is_used = vec![false; self.entries.len()];
        for List(mut next) in lists {
            while let Some(is_used @ false) = is_used.get_mut(next as usize) {
                (*is_used, next) = (true, self.entries[next as usize].rest.0);
            }
        }
        let used = (0..).zip(is_used).filter_map(|(number, is_used)| is_used.then_some(number));
        used.map(|number: u32| (self.entries[number as usize].key, self.values.get(number)))
    }
}
