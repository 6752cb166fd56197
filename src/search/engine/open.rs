//! A*'s open list, in the order of Martelli's algorithm B ("On the complexity of admissible
//! search algorithms", 1977).
//!
//! An inconsistent estimate makes A* reopen nodes, exponentially often at worst. A node whose
//! total falls below the highest total taken so far must be expanded anyway; taking those nodes
//! in order of cost alone bounds the expansions by the square of the number of nodes.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::order::{compare, order_from_cmp};
use super::queue::Entry;
use crate::search::Cost;

#[derive(Clone, Debug)]
pub(crate) struct Open<C> {
    /// By place in the trail, so that each node is estimated once.
    pub estimates: Vec<C>,
    /// Places and their new costs, waiting for an estimate before they are opened.
    pub improved: Vec<(u32, C)>,
    by_total: BinaryHeap<Hopeful<C>>,
    overdue: BinaryHeap<Entry<C>>,
    highest_total: C,
}

impl<C: Cost> Open<C> {
    pub fn new() -> Self {
        Self {
            estimates: Vec::new(),
            improved: Vec::new(),
            by_total: BinaryHeap::new(),
            overdue: BinaryHeap::new(),
            highest_total: C::ZERO,
        }
    }

    pub fn clear(&mut self) {
        self.estimates.clear();
        self.improved.clear();
        self.by_total.clear();
        self.overdue.clear();
        self.highest_total = C::ZERO;
    }

    /// Opens the node at `place`, reached at `cost`. `total` is that plus its estimate.
    #[inline]
    pub fn push(&mut self, place: u32, cost: C, total: C) {
        if total < self.highest_total {
            self.overdue.push(Entry { cost, item: place });
        } else {
            self.by_total.push(Hopeful { total, cost, place });
        }
    }

    /// The next place to expand, and the cost at which it was opened.
    #[inline]
    pub fn pop(&mut self) -> Option<Entry<C>> {
        self.overdue.pop().or_else(|| {
            let Hopeful { total, cost, place } = self.by_total.pop()?;
            self.highest_total = total;
            Some(Entry { cost, item: place })
        })
    }
}

/// Least total first. Among equals the node furthest along, so that a plateau is crossed in a line.
#[derive(Clone, Copy, Debug)]
struct Hopeful<C> {
    total: C,
    cost: C,
    place: u32,
}

impl<C: Cost> Ord for Hopeful<C> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        if C::RADIX {
            // One wide comparison, which needs no branch.
            let key =
                |h: &Self| u128::from(!h.total.radix_key()) << 64 | u128::from(h.cost.radix_key());
            return key(self).cmp(&key(other));
        }
        compare(other.total, self.total).then_with(|| compare(self.cost, other.cost))
    }
}

order_from_cmp!([C: Cost] Hopeful<C>);
