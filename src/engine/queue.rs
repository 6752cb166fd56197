//! Dijkstra's priority queue: a radix heap behind a short sorted list.
//!
//! The radix heap (Ahuja, Mehlhorn, Orlin and Tarjan, "Faster algorithms for the shortest path
//! problem", 1990) has 64 buckets a level. It needs no bound on the costs and hands out ties in
//! bulk, but splitting a bucket of a few entries is slower than sorting them. So the cheapest
//! entries, while they are few, are kept sorted, and a small search never needs a bucket. Costs
//! with no radix key use a binary heap.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::cost::Known;
use super::order::{compare, order_from_cmp};
use super::tally::Tally;
use crate::Cost;

const DIGIT_BITS: u32 = 6;
const DIGITS: usize = 1 << DIGIT_BITS;
const LEVELS: usize = u64::BITS.div_ceil(DIGIT_BITS) as usize;
/// A bucket with no more entries than this is sorted and not split.
const FEW: usize = 24;
/// The sorted list is emptied into buckets when it grows past this.
const MANY: usize = 64;

/// A node, or another item, with a cost, ordered so that a `BinaryHeap` gives the cheapest first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry<C, T = u32> {
    pub cost: C,
    pub item: T,
}

impl<C: Cost, T> Ord for Entry<C, T> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        compare(other.cost, self.cost)
    }
}

order_from_cmp!([C: Cost, T] Entry<C, T>);

/// A monotone queue: nothing pushed may cost less than the last entry popped.
#[derive(Clone, Debug)]
pub(crate) struct Queue<C> {
    /// Holds every entry if the costs have no radix key, and otherwise none.
    heap: BinaryHeap<Entry<C>>,
    /// The cheapest entries, cheapest last.
    front: Vec<Entry<C>>,
    /// A new entry goes to `front` if its key is at most this.
    front_limit: Option<u64>,
    /// How many entries at the start of `front` have not been previewed.
    unseen: usize,
    /// No key is below this. An entry's level is the highest digit in which its key differs.
    base: u64,
    buckets: Vec<Vec<Entry<C>>>,
    /// By level, a bit for each bucket in use.
    occupied: [u64; LEVELS],
    tally: Tally,
}

impl<C: Cost> Queue<C> {
    pub fn new() -> Self {
        Self {
            heap: BinaryHeap::new(),
            front: Vec::new(),
            front_limit: Some(u64::MAX),
            unseen: 0,
            base: 0,
            buckets: Vec::new(),
            occupied: [0; LEVELS],
            tally: Tally::default(),
        }
    }

    pub fn clear(&mut self) {
        for _ in 0..self.buckets.len() {
            let Some((level, digit)) = self.take_lowest_bucket() else { break };
            self.buckets[level * DIGITS + digit].clear();
        }
        self.heap.clear();
        self.front.clear();
        self.front.reserve(MANY + 1);
        (self.front_limit, self.base, self.unseen) = (Some(u64::MAX), 0, 0);
        self.tally = Tally::default();
    }

    #[inline(always)]
    pub fn push(&mut self, cost: C, node: u32) {
        let entry = Entry { cost, item: node };
        self.tally.add_one();
        if !C::HAS_KEY {
            self.heap.push(entry);
        } else if self.front_limit.is_none_or(|front_limit| cost.key() > front_limit) {
            self.put_in_bucket(entry);
        } else {
            insert_sorted(&mut self.front, entry);
            if self.front.len() > MANY {
                self.empty_front();
            }
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Entry<C>> {
        if C::HAS_KEY && self.front.is_empty() {
            self.refill();
        }
        let entry = if C::HAS_KEY { self.front.pop() } else { self.heap.pop() };
        self.tally.take(entry.is_some().into());
        entry
    }

    /// Up to `most` entries that will be popped soon and have not been previewed before.
    #[inline]
    pub fn preview(&mut self, most: usize) -> &[Entry<C>] {
        if self.unseen < self.front.len() {
            return &[];
        }
        self.unseen = self.front.len().saturating_sub(most);
        &self.front[self.unseen..]
    }

    #[inline(always)]
    fn put_in_bucket(&mut self, entry: Entry<C>) {
        let key = entry.cost.key();
        let level = ((key ^ self.base) | 1).ilog2() / DIGIT_BITS;
        let digit = (key >> (level * DIGIT_BITS)) as usize % DIGITS;
        self.occupied[level as usize] |= 1 << digit;
        self.buckets[level as usize * DIGITS + digit].push(entry);
    }

    #[cold]
    fn empty_front(&mut self) {
        let levels = (8 * size_of::<C>()).div_ceil(DIGIT_BITS as usize).min(LEVELS);
        self.buckets.resize_with(levels * DIGITS, Vec::new);
        self.front_limit = None;
        let mut front = std::mem::take(&mut self.front);
        front.drain(..).for_each(|entry| self.put_in_bucket(entry));
        self.front = front;
    }

    #[inline]
    fn take_lowest_bucket(&mut self) -> Option<(usize, usize)> {
        let level = self.occupied.iter().position(|&digits| digits != 0)?;
        let digits = self.occupied[level];
        self.occupied[level] &= digits - 1;
        Some((level, digits.trailing_zeros() as usize))
    }

    /// Moves the cheapest entries in the buckets to `front`, which is empty.
    fn refill(&mut self) {
        self.front_limit = None;
        let mut last_level = LEVELS;
        while let Some((level, digit)) = self.take_lowest_bucket() {
            debug_assert!(level < last_level, "splitting a bucket moves its entries down a level");
            last_level = level;
            let bucket = &mut self.buckets[level * DIGITS + digit];
            self.unseen = bucket.len();
            if level == 0 {
                return std::mem::swap(&mut self.front, bucket);
            }
            let lower_digits = (1 << (level as u32 * DIGIT_BITS)) - 1;
            let key = bucket[0].cost.key();
            if bucket.len() <= FEW {
                self.front_limit = Some(key | lower_digits);
                return bucket.drain(..).for_each(|entry| insert_sorted(&mut self.front, entry));
            }
            self.base = key & !lower_digits;
            let mut entries = std::mem::take(bucket);
            entries.drain(..).for_each(|entry| self.put_in_bucket(entry));
            self.buckets[level * DIGITS + digit] = entries;
        }
    }
}

#[inline(always)]
fn insert_sorted<C: Cost>(list: &mut Vec<Entry<C>>, entry: Entry<C>) {
    list.push(entry);
    let list = &mut list[..];
    let mut position = list.len() - 1;
    while position > 0 && list[position - 1].cost < entry.cost {
        list[position] = list[position - 1];
        position -= 1;
    }
    list[position] = entry;
}

#[cfg(test)]
mod tests {
    use quickcheck::{Gen, QuickCheck};

    use super::*;

    /// Dijkstra repairs a queue's slips by relaxing again, so only a direct test sees them all.
    #[test]
    fn it_pops_in_the_order_of_a_binary_heap() {
        fn property(steps: Vec<u64>, shift: u8) {
            let (mut queue, mut plain, mut last) = (Queue::new(), BinaryHeap::new(), 0_u64);
            for (at, label) in steps.iter().enumerate() {
                let cost = last.saturating_add(label >> (shift % 64));
                queue.push(cost, 0);
                plain.push(Entry { cost, item: 0 });
                if at % 3 == 2 || at > steps.len() / 2 {
                    last = plain.pop().unwrap().cost;
                    assert_eq!(queue.pop().map(|entry| entry.cost), Some(last));
                }
            }
            let left = plain.len() + 1;
            assert!(
                std::iter::from_fn(|| queue.pop())
                    .take(left)
                    .eq(std::iter::from_fn(|| plain.pop()))
            );
        }
        let mut check = QuickCheck::new().rng(Gen::from_size_and_seed(4000, 1)).tests(150);
        check.quickcheck(property as fn(Vec<u64>, u8));
    }
}
