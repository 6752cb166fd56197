//! [`Policy`]: the answer to a decision process.

use std::hash::Hash;

use crate::collections::lookup::{Lookup, with_positions};

/// The value of each state of a [`Process`](super::Process), and the action to take there.
///
/// It borrows nothing. With the feature `serde` it is saved by state and action, so it still fits a process
/// that lists them in another order.
#[derive(Clone, Debug)]
pub struct Policy<S, A> {
    pub(super) entries: Vec<(S, Option<f64>, Option<A>)>,
    lookup: Lookup,
}

impl<S: Eq + Hash, A> Policy<S, A> {
    /// Each entry is a state, its value and its action. No state may be listed twice.
    pub(super) fn new(entries: Vec<(S, Option<f64>, Option<A>)>) -> Self {
        Self { lookup: Lookup::new(with_positions(entries.iter().map(|entry| &entry.0))), entries }
    }

    /// The value of a state. `None` if the process has no such state, or if its total is infinite or has no limit.
    pub fn value(&self, state: &S) -> Option<f64> {
        self.entry(state)?.1
    }

    /// The action to take. Following these achieves the values. `None` where the process has ended, and
    /// where there is no value.
    pub fn action(&self, state: &S) -> Option<&A> {
        self.entry(state)?.2.as_ref()
    }

    fn entry(&self, state: &S) -> Option<&(S, Option<f64>, Option<A>)> {
        Some(
            &self.entries[self.lookup.position(state, |at| self.entries[at].0 == *state)? as usize],
        )
    }
}
