//! States, numbered in the order in which they are met. Each is stored once.

use std::hash::Hash;

use super::numbering::{Numbering, hash_of};

/// The most states that 32-bit labels can tell from their marks.
pub(crate) const MAX_STATES: usize = u32::MAX as usize - 3;

#[derive(Clone, Debug)]
pub(crate) struct States<S> {
    pub list: Vec<S>,
    pub numbering: Numbering,
    limit: usize,
}

impl<S: Eq + Hash> States<S> {
    pub fn new(limit: usize) -> Self {
        Self { list: Vec::new(), numbering: Numbering::default(), limit: limit.min(MAX_STATES) }
    }

    /// Forgets the states and keeps their memory.
    pub fn clear(&mut self, limit: usize) {
        self.numbering.clear(self.list.len());
        self.list.clear();
        self.limit = limit.min(MAX_STATES);
    }

    pub fn limit(&self) -> usize {
        self.limit
    }

    pub fn find(&self, state: &S) -> Option<u32> {
        self.numbering.find(hash_of(state), |number| self.list[number as usize] == *state).ok()
    }

    /// A state's number, given its hash. `None` if it is new and would pass the limit.
    #[inline(always)]
    pub fn number(&mut self, state: S, hash: u64) -> Option<u32> {
        match self.numbering.find(hash, |number| self.list[number as usize] == state) {
            Ok(number) => Some(number),
            Err(_) if self.list.len() == self.limit => None,
            Err(vacancy) => {
                let number = self.list.len() as u32;
                self.list.push(state);
                self.numbering
                    .insert(vacancy, number, |number| hash_of(&self.list[number as usize]));
                Some(number)
            }
        }
    }
}
