//! The labels of a search on a stored graph.
//!
//! The list of labels is also the list of what to reset and, for BFS, the queue. Only the small
//! part that each edge must consult is kept by node. On a large graph that part starts as a small
//! hash table, so that a short search does not pay for an array as long as the graph. It becomes
//! that array once enough nodes have been labelled, in one search or several, to pay for it.

use std::hint::select_unpredictable;

use super::labels::{Finished, Label, Labels, Position, Reached};
use crate::Cost;

/// Up to this many nodes, clearing an array costs less than a few dozen lookups in a hash table.
const SMALL_GRAPH: usize = 8192;
/// The array is made once one node in this many has been labelled.
const NODES_PER_LABEL: usize = 64;
/// The hash table's first size, and how many slots it keeps for each label.
const FIRST_SLOTS: usize = 2048;
const SLOTS_PER_LABEL: usize = 4;
const NO_NODE: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub(crate) struct GraphLabels<C, E> {
    pub reached: LabelList<C, E>,
    /// By node, or while there are `keys`, by hash.
    slots: Vec<Slot<C>>,
    /// While `slots` is a hash table, the node in each slot.
    keys: Vec<u32>,
    /// By node: all that BFS needs of `slots`. Bits would be smaller, but each would wait for the
    /// store to its neighbour.
    seen: Vec<bool>,
    bound: usize,
    is_unweighted: bool,
    /// The labels of all earlier searches.
    earlier: usize,
}

type LabelList<C, E> = Vec<Label<C, u32, E>>;

/// One more than a node's position, or 0 if it has none; and its cost. It is a tuple because `vec!`
/// gets a tuple of zeros from the allocator as untouched pages, and would have to write a struct.
pub(super) type Slot<C> = (u32, C);

impl<C, E> Default for GraphLabels<C, E> {
    fn default() -> Self {
        Self {
            reached: Vec::new(),
            slots: Vec::new(),
            keys: Vec::new(),
            seen: Vec::new(),
            bound: 0,
            is_unweighted: false,
            earlier: 0,
        }
    }
}

impl<C: Cost, E: Copy> GraphLabels<C, E> {
    fn restart(&mut self, bound: usize, is_unweighted: bool) {
        if !self.keys.is_empty() {
            self.keys.clear();
            self.slots.clear();
        } else if self.is_unweighted {
            self.reached.iter().for_each(|label| self.seen[label.node as usize] = false);
        } else {
            self.reached.iter().for_each(|label| self.slots[label.node as usize].0 = 0);
        }
        self.earlier = self.earlier.saturating_add(self.reached.len());
        self.reached.clear();
        (self.bound, self.is_unweighted) = (bound, is_unweighted);
        self.lay_out();
    }

    /// Chooses between the array and the hash table, and enters the labels so far.
    fn lay_out(&mut self) {
        let labelled = self.earlier.saturating_add(self.reached.len());
        if !self.keys.is_empty() {
            (self.keys, self.slots) = (Vec::new(), Vec::new());
        }
        if self.bound > SMALL_GRAPH && labelled < self.bound / NODES_PER_LABEL {
            let size =
                (2 * SLOTS_PER_LABEL * self.reached.len()).next_power_of_two().max(FIRST_SLOTS);
            self.keys.resize(size, NO_NODE);
            self.seen.clear();
            self.slots.clear();
            self.slots.resize(size, (0, C::ZERO));
            self.reached.reserve(size / SLOTS_PER_LABEL + 1 - self.reached.len());
        } else {
            // One more, for `improve_unpredictably`.
            self.reached.reserve(self.bound + 1 - self.reached.len());
            if self.is_unweighted {
                if self.seen.len() < self.bound {
                    self.seen = vec![false; self.bound];
                }
                return self.reached.iter().for_each(|label| self.seen[label.node as usize] = true);
            }
            if self.slots.len() < self.bound {
                self.slots = vec![(0, C::ZERO); self.bound];
            }
        }
        for (mark, label) in (1..).zip(&self.reached) {
            let slot = self.slot(label.node);
            self.slots[slot] = (mark, label.cost);
            self.keys.get_mut(slot).into_iter().for_each(|key| *key = label.node);
        }
    }

    /// The index in `slots` of a node's label, or of where it would go.
    #[inline(always)]
    fn slot(&self, node: u32) -> usize {
        if self.keys.is_empty() {
            return node as usize;
        }
        let hash = u64::from(node).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let mut slot =
            (hash >> (self.keys.len().leading_zeros() + 1 + u64::BITS - usize::BITS)) as usize;
        while (self.keys[slot] != node) & (self.keys[slot] != NO_NODE) {
            slot = (slot + 1) & (self.keys.len() - 1);
        }
        slot
    }

    /// Gives the labels away, in time proportional to their number.
    pub fn take(&mut self) -> Finished<C, E> {
        if !self.keys.is_empty() || self.reached.len() < self.reached.capacity() / 4 {
            return Finished { reached: self.reached.clone(), by_index: None };
        }
        let Self { reached, slots, is_unweighted, .. } = std::mem::take(self);
        self.earlier = reached.len();
        // This reuses the slots' memory where it can.
        let positions = slots.into_iter().map(|(mark, _)| mark.wrapping_sub(1));
        let mut by_index = (!is_unweighted).then(|| Vec::from_iter(positions));
        by_index.iter_mut().for_each(Vec::shrink_to_fit);
        Finished { reached, by_index }
    }

    /// The slots by node, unless they are still a hash table.
    #[inline(always)]
    pub(super) fn as_array(&self) -> Option<&[Slot<C>]> {
        self.keys.is_empty().then_some(&self.slots)
    }

    #[inline(always)]
    pub(super) fn slot_of(&self, node: u32) -> Slot<C> {
        self.slots[self.slot(node)]
    }

    /// Records a label, whatever its node had before.
    #[inline(always)]
    pub fn set(&mut self, label: Label<C, u32, E>) -> Position {
        self.set_in(self.slot(label.node), label)
    }

    #[inline(always)]
    fn set_in(&mut self, slot: usize, label: Label<C, u32, E>) -> Position {
        let (mark, cost) = &mut self.slots[slot];
        *cost = label.cost;
        if let Some(index) = (*mark as usize).checked_sub(1) {
            self.reached[index] = label;
            return Position::new(index);
        }
        let position = Position::new(self.reached.len());
        *mark = position.index() as u32 + 1;
        self.reached.push(label);
        if let Some(key) = self.keys.get_mut(slot) {
            *key = label.node;
            if self.reached.len() * SLOTS_PER_LABEL > self.keys.len() {
                self.outgrow();
            }
        }
        position
    }

    /// [`Labels::improve`] for a label that is likely to be better, and as likely to be new as not.
    #[inline(always)]
    pub fn improve_unpredictably(&mut self, label: Label<C, u32, E>) -> bool {
        if !self.keys.is_empty() {
            return self.improve(label).is_some();
        }
        let (mark, cost) = &mut self.slots[label.node as usize];
        let (is_new, count) = (*mark == 0, self.reached.len());
        if !(is_new | (label.cost < *cost)) {
            return false;
        }
        (*mark, *cost) = (select_unpredictable(is_new, count as u32 + 1, *mark), label.cost);
        self.reached.push(label);
        self.reached[*mark as usize - 1] = label;
        self.reached.truncate(count + usize::from(is_new));
        true
    }

    #[cold]
    #[inline(never)]
    fn outgrow(&mut self) {
        self.lay_out();
    }

    /// It takes the label in parts, so that the caller's loop need not put one together in memory.
    #[cold]
    #[inline(never)]
    fn discover_by_hash(&mut self, node: u32, parent: Position, cost: C, edge: Option<E>) {
        if self.get(node).is_none() {
            self.set(Label { node, parent, cost, edge });
        }
    }
}

impl<C: Cost, E: Copy> Labels<C, E> for GraphLabels<C, E> {
    fn begin(&mut self, bound: usize) {
        self.restart(bound, false);
    }

    fn begin_unweighted(&mut self, bound: usize) {
        self.restart(bound, true);
    }

    #[inline(always)]
    fn len(&self) -> usize {
        self.reached.len()
    }

    #[inline(always)]
    fn at(&self, position: Position) -> Reached<C> {
        let Label { node, cost, .. } = self.reached[position.index()];
        Reached { node, position, cost }
    }

    fn parent(&self, position: Position) -> Option<Position> {
        let label = &self.reached[position.index()];
        label.edge.map(|_| label.parent)
    }

    #[inline(always)]
    fn get(&self, node: u32) -> Option<Reached<C>> {
        let (mark, cost) = self.slot_of(node);
        Some(Reached { node, position: Position::new(mark.checked_sub(1)? as usize), cost })
    }

    #[inline(always)]
    fn cost(&self, node: u32) -> C {
        let (_, cost) = self.slot_of(node);
        cost
    }

    #[inline(always)]
    fn discover(&mut self, label: Label<C, u32, E>) {
        // `seen` is empty while there is a hash table, so its bounds check tells the two apart.
        match self.seen.get_mut(label.node as usize) {
            Some(true) => {}
            Some(seen) => {
                *seen = true;
                self.reached.push(label);
            }
            None => self.discover_by_hash(label.node, label.parent, label.cost, label.edge),
        }
    }

    #[inline(always)]
    fn improve(&mut self, label: Label<C, u32, E>) -> Option<Position> {
        let slot = self.slot(label.node);
        let (mark, cost) = self.slots[slot];
        if (mark == 0) | (label.cost < cost) { Some(self.set_in(slot, label)) } else { None }
    }
}
