//! Many short texts in one allocation.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use super::error::{Problem, Result};

#[derive(Clone, Default)]
pub(super) struct Texts {
    joined: String,
    ends: Vec<u32>,
}

impl Texts {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// Gives the number of the new text.
    pub fn push(&mut self, text: &str) -> Result<u32> {
        let end = u32::try_from(self.joined.len() + text.len()).or(Err(Problem::TooMany))?;
        self.joined.push_str(text);
        self.ends.push(end);
        Ok(self.ends.len() as u32 - 1)
    }

    #[inline]
    pub fn get(&self, number: u32) -> &str {
        let start = number.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.joined[start as usize..self.ends[number as usize] as usize]
    }
}

/// Distinct texts, numbered in the order in which they were first met.
#[derive(Clone, Default)]
pub(super) struct Interner {
    texts: Texts,
    /// Each entry keeps part of its hash, so that growing the table reads no text.
    numbers: HashTable<(u32, u32)>,
    hasher: RandomState,
}

impl Interner {
    pub fn len(&self) -> usize {
        self.texts.len()
    }

    pub fn get(&self, number: u32) -> &str {
        self.texts.get(number)
    }

    pub fn iter(&self) -> impl Iterator<Item = (u32, &str)> {
        (0..self.len() as u32).map(|number| (number, self.get(number)))
    }

    #[inline]
    pub fn find(&self, text: &str) -> Option<u32> {
        let hash = self.hasher.hash_one(text) as u32;
        let is_it = |&(known, number): &(u32, u32)| known == hash && self.get(number) == text;
        Some(self.numbers.find(spread(hash), is_it)?.1)
    }

    #[inline]
    pub fn intern(&mut self, text: &str) -> Result<u32> {
        if let Some(number) = self.find(text) {
            return Ok(number);
        }
        let (hash, number) = (self.hasher.hash_one(text) as u32, self.texts.push(text)?);
        self.numbers.insert_unique(spread(hash), (hash, number), |entry| spread(entry.0));
        Ok(number)
    }
}

/// The table reads both the highest and the lowest bits of a hash.
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
