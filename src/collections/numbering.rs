//! A hash table that finds an item's number, where the items themselves are in a list elsewhere.
//!
//! Each item is thereby stored once. A slot is 32 bits: the number in the low bits, and in those
//! that the number does not need, some of the hash, so that a wrong item is seldom looked at.

use std::hash::{BuildHasher, Hash};

use foldhash::fast::FixedState;

const FIRST_SLOTS: usize = 256;
/// A table with fewer slots fits the cache, so it is kept emptier, which spares it collisions.
const SMALL: usize = 1 << 16;

#[inline(always)]
pub(crate) fn hash_of(item: &impl Hash) -> u64 {
    FixedState::default().hash_one(item)
}

#[derive(Clone, Debug)]
pub(crate) struct Numbering {
    /// Open addressing with linear probing. 0 is an empty slot.
    slots: Vec<u32>,
    /// How many more items fit before the table must grow.
    room: usize,
}

/// The empty slot at which a search for a missing item ended.
pub(crate) struct Vacancy {
    slot: usize,
    tag: u32,
}

impl Numbering {
    /// A table of distinct items, each given as its number, which is below `bound`, and its hash.
    pub fn new(bound: usize, items: impl Iterator<Item = (u32, u64)>) -> Self {
        let size = (2 * bound + 1).next_power_of_two().max(FIRST_SLOTS);
        // A small table holds only a quarter of its slots, so it needs more of them.
        let size = size.max(SMALL.min(4 * size));
        let mut table = Self { slots: vec![0; size], room: Self::capacity(size) - bound };
        for (number, hash) in items {
            if let Err(Vacancy { slot, tag }) = table.find(hash, |_| false) {
                table.slots[slot] = tag | (number + 1);
            }
        }
        table
    }

    /// Empties a table of `count` items. It keeps its memory, unless that is far more than they needed.
    pub fn clear(&mut self, count: usize) {
        if self.slots.len() > 64 * count.max(FIRST_SLOTS) {
            *self = Self::default();
        } else {
            self.slots.fill(0);
            self.room = Self::capacity(self.slots.len());
        }
    }

    /// How many items a table with so many slots may hold.
    fn capacity(slots: usize) -> usize {
        if slots < SMALL { slots / 4 } else { slots / 2 }
    }

    /// The number of the item with this hash for which `is_it` holds.
    #[inline(always)]
    pub fn find(&self, hash: u64, mut is_it: impl FnMut(u32) -> bool) -> Result<u32, Vacancy> {
        let mask = self.slots.len() - 1;
        let (mut slot, tag) = (hash as usize & mask, (hash >> 32) as u32 & !(mask as u32));
        loop {
            let entry = self.slots[slot];
            if entry == 0 {
                return Err(Vacancy { slot, tag });
            }
            if entry ^ tag <= mask as u32 && is_it((entry ^ tag) - 1) {
                return Ok((entry ^ tag) - 1);
            }
            slot = (slot + 1) & mask;
        }
    }

    /// Enters the item that was not found as the next `number`. If the table is then full, it is
    /// made again from `hash_at`, which must know the new item too.
    #[inline(always)]
    pub fn insert(&mut self, vacancy: Vacancy, number: u32, hash_at: impl Fn(u32) -> u64) {
        self.slots[vacancy.slot] = vacancy.tag | (number + 1);
        self.room -= 1;
        if self.room == 0 {
            self.grow(number + 1, hash_at);
        }
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self, count: u32, hash_at: impl Fn(u32) -> u64) {
        // Freed first, so that the two tables are never in memory together.
        self.slots = Vec::new();
        *self = Self::new(count as usize, (0..count).map(|number| (number, hash_at(number))));
    }

    /// The number in a hash's first slot if its bits there agree, and otherwise 0. It has no branch,
    /// so the cache misses of many calls overlap.
    #[inline(always)]
    pub fn guess(&self, hash: u64) -> u32 {
        let mask = self.slots.len() - 1;
        let number = (self.slots[hash as usize & mask] ^ ((hash >> 32) as u32 & !(mask as u32)))
            .wrapping_sub(1);
        std::hint::select_unpredictable(number < mask as u32, number, 0)
    }
}

impl Default for Numbering {
    fn default() -> Self {
        Self::new(0, std::iter::empty())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_table_has_room_for_another_item_whatever_its_size() {
        for bound in (0..=17).flat_map(|power| [(1 << power) - 1, 1 << power, (1 << power) + 1]) {
            let table = Numbering::new(bound, std::iter::empty());
            assert!((1..table.slots.len()).contains(&table.room), "{bound}");
        }
    }
}
