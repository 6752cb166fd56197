//! A queue that orders costs only roughly: a ring of buckets, each about one edge wide.

use std::collections::BinaryHeap;

use super::cost::Known;
use super::queue::Entry;
use super::tally::Tally;
use crate::Cost;

/// One bucket for each bit of `occupied`.
const RING: usize = u64::BITS as usize;
const FIRST_CAPACITY: usize = 64;

#[derive(Clone, Debug)]
pub(crate) struct Buckets<C> {
    /// Buckets for each unit of cost.
    scale: f64,
    /// For whole numbers the width is a power of two, and this is its exponent.
    shift: u32,
    /// The number of the lowest bucket that may have entries.
    lowest: i64,
    ring: Box<[Vec<Entry<C>>; RING]>,
    occupied: u64,
    /// The entries beyond the ring.
    far: BinaryHeap<Entry<C>>,
    /// Emptied buckets, so that the ring needs memory only for those in use at one time.
    spare: Vec<Vec<Entry<C>>>,
    tally: Tally,
}

impl<C: Cost> Default for Buckets<C> {
    fn default() -> Self {
        let ring = Box::new([const { Vec::new() }; RING]);
        Self {
            scale: 1.0,
            shift: 0,
            lowest: 0,
            ring,
            occupied: 0,
            far: BinaryHeap::new(),
            spare: Vec::new(),
            tally: Tally::default(),
        }
    }
}

impl<C: Cost> Buckets<C> {
    /// Replaces all that is in the queue by `entries`, in buckets of this width.
    pub fn fill(&mut self, width: f64, entries: &[Entry<C>]) {
        while self.occupied != 0 {
            self.ring[self.occupied.trailing_zeros() as usize].clear();
            self.occupied &= self.occupied - 1;
        }
        self.far.clear();
        self.tally = Tally::default();
        self.scale = width.recip().clamp(f64::MIN_POSITIVE, f64::MAX);
        self.shift = (width as u64).max(1).ilog2();
        self.lowest = entries.iter().map(|entry| self.number(entry.cost)).min().unwrap_or(0);
        entries.iter().for_each(|&entry| self.push(entry));
    }

    #[inline(always)]
    fn number(&self, cost: C) -> i64 {
        if C::IS_EXACT && C::HAS_KEY {
            return ((cost.key() - C::ZERO.key()) >> self.shift).min(i64::MAX as u64) as i64;
        }
        (cost.approximate().unwrap_or(0.0) * self.scale) as i64
    }

    /// Whether a cost is below all that is left.
    #[inline]
    pub fn has_passed(&self, cost: C) -> bool {
        self.number(cost) < self.lowest
    }

    /// The entry must not cost less than the bucket last taken.
    #[inline(always)]
    pub fn push(&mut self, entry: Entry<C>) {
        self.tally.add_one();
        self.place(entry);
    }

    #[inline(always)]
    fn place(&mut self, entry: Entry<C>) {
        let number = self.number(entry.cost);
        if number - self.lowest >= RING as i64 {
            return self.push_far(entry);
        }
        let index = number as usize % RING;
        self.occupied |= 1 << index;
        if self.ring[index].capacity() == 0 {
            self.ring[index] = self.new_bucket();
        }
        self.ring[index].push(entry);
    }

    #[inline(never)]
    fn push_far(&mut self, entry: Entry<C>) {
        self.far.push(entry);
    }

    #[inline(never)]
    fn new_bucket(&mut self) -> Vec<Entry<C>> {
        self.spare.pop().unwrap_or_else(|| Vec::with_capacity(FIRST_CAPACITY))
    }

    /// Moves on to the lowest bucket that has entries. Says whether that is a new one, or gives
    /// `None` if there is none.
    #[inline]
    pub fn advance(&mut self) -> Option<bool> {
        let (index, before) = (self.lowest as usize % RING, self.lowest);
        if self.occupied >> index & 1 == 1 {
            return Some(false);
        }
        if self.ring[index].capacity() > 0 {
            self.spare.push(std::mem::take(&mut self.ring[index]));
        }
        self.lowest = match self.occupied.rotate_right(index as u32) {
            0 => self.number(self.far.peek()?.cost),
            ahead => before + i64::from(ahead.trailing_zeros()),
        };
        while self
            .far
            .peek()
            .is_some_and(|entry| self.number(entry.cost) - self.lowest < RING as i64)
            && let Some(entry) = self.far.pop()
        {
            self.place(entry);
        }
        Some(true)
    }

    /// Replaces `entries` by those of the lowest bucket, in the order in which they came.
    #[inline]
    pub fn take_lowest(&mut self, entries: &mut Vec<Entry<C>>) {
        let index = self.lowest as usize % RING;
        entries.clear();
        std::mem::swap(entries, &mut self.ring[index]);
        self.occupied &= !(1 << index);
        debug_assert!(!entries.is_empty(), "the lowest bucket has entries");
        self.tally.take(entries.len());
    }
}

#[cfg(test)]
mod tests {
    use quickcheck::{Gen, QuickCheck};

    use super::*;

    /// A search repairs a wrong order by scanning again, so only a direct test sees it.
    #[test]
    fn each_bucket_is_the_lowest_that_has_entries() {
        fn property(costs: Vec<u16>, exponent: u8) {
            let (width, mut buckets) = (1_u16 << (exponent % 12), Buckets::default());
            let entries: Vec<_> = costs.iter().map(|&cost| Entry { cost, item: 0 }).collect();
            buckets.fill(width.into(), &entries);
            let (mut expected, mut taken) = (costs, Vec::new());
            expected.sort_unstable();
            for bucket in expected.chunk_by(|a, b| a / width == b / width) {
                assert!(buckets.advance().is_some());
                buckets.take_lowest(&mut taken);
                taken.sort_by_key(|entry| entry.cost);
                assert!(taken.iter().map(|entry| &entry.cost).eq(bucket));
            }
            assert_eq!(buckets.advance(), None);
        }
        let mut check = QuickCheck::new().rng(Gen::from_size_and_seed(300, 1));
        check.quickcheck(property as fn(Vec<u16>, u8));
    }
}
