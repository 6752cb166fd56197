//! A*'s open list, in the order of Martelli's algorithm B ("On the complexity of admissible
//! search algorithms", 1977).
//!
//! An inconsistent estimate makes A* reopen nodes, exponentially often at worst. A node whose
//! total falls below the highest total taken so far must be expanded anyway; taking those nodes
//! in order of cost alone bounds the expansions by the square of the number of nodes.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::labels::Position;
use super::order::{compare, order_from_cmp};
use super::queue::Entry;
use crate::search::Cost;

#[derive(Clone, Debug)]
pub(crate) struct Open<C> {
    /// By position, so that each node is estimated once.
    pub estimates: Vec<C>,
    /// Positions and their new costs, waiting for an estimate before they are opened.
    pub improved: Vec<Entry<C, Position>>,
    by_total: BinaryHeap<Candidate<C>>,
    overdue: BinaryHeap<Entry<C, Position>>,
    highest_total: C,
}

impl<C: Cost> Default for Open<C> {
    fn default() -> Self {
        Self {
            estimates: Vec::new(),
            improved: Vec::new(),
            by_total: BinaryHeap::new(),
            overdue: BinaryHeap::new(),
            highest_total: C::ZERO,
        }
    }
}

impl<C: Cost> Open<C> {
    pub fn clear(&mut self) {
        self.estimates.clear();
        self.improved.clear();
        self.by_total.clear();
        self.overdue.clear();
        self.highest_total = C::ZERO;
    }

    /// Opens the node at `position`, reached at `cost`. `total` is that plus its estimate.
    #[inline]
    pub fn push(&mut self, position: Position, cost: C, total: C) {
        if total < self.highest_total {
            self.overdue.push(Entry { cost, item: position });
        } else {
            self.by_total.push(Candidate { total, cost, position });
        }
    }

    /// The next position to expand, and the cost at which it was opened.
    #[inline]
    pub fn pop(&mut self) -> Option<Entry<C, Position>> {
        self.overdue.pop().or_else(|| {
            let Candidate { total, cost, position } = self.by_total.pop()?;
            self.highest_total = total;
            Some(Entry { cost, item: position })
        })
    }
}

/// Least total first. Among equals the node furthest along, so that a plateau is crossed in a line.
#[derive(Clone, Copy, Debug)]
struct Candidate<C> {
    total: C,
    cost: C,
    position: Position,
}

impl<C: Cost> Ord for Candidate<C> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        if C::RADIX {
            // One wide comparison, which needs no branch.
            let key = |open: &Self| {
                u128::from(!open.total.radix_key()) << 64 | u128::from(open.cost.radix_key())
            };
            return key(self).cmp(&key(other));
        }
        compare(other.total, self.total).then_with(|| compare(self.cost, other.cost))
    }
}

order_from_cmp!([C: Cost] Candidate<C>);
