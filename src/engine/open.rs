//! A*'s open list, in the order of Martelli's algorithm B ("On the complexity of admissible
//! search algorithms", 1977).
//!
//! An inconsistent estimate makes A* reopen nodes, exponentially often at worst. A node whose
//! total falls below the highest total taken so far must be expanded anyway; taking those nodes
//! in order of cost alone bounds the expansions by the square of the number of nodes. It also
//! means that the other totals never fall, so Dijkstra's queue can hold them.

use std::collections::BinaryHeap;

use super::labels::Position;
use super::queue::{Entry, Queue};
use super::tally::Tally;
use crate::Cost;

#[derive(Clone, Debug)]
pub(crate) struct Open<C> {
    /// By position, so that each node is estimated once.
    pub estimates: Vec<C>,
    /// Positions and their new costs, waiting for an estimate before they are opened.
    pub improved: Vec<Entry<C, Position>>,
    /// Whether following an edge has lowered a total.
    pub has_fallen: bool,
    /// Where to start again if so. They are kept only for costs whose totals may fall.
    pub sources: Vec<u32>,
    /// By position. A node that improves is listed again, and this tells which entries are stale.
    is_open: Vec<bool>,
    highest_total: Option<C>,
    /// The nodes with totals below the highest, by cost.
    below: BinaryHeap<Entry<C, Position>>,
    /// Those level with it. The newest is taken first, so that a plateau is crossed in a line.
    level: Vec<Position>,
    /// Those above it, by total.
    above: Queue<C>,
    tally: Tally,
}

impl<C: Cost> Default for Open<C> {
    fn default() -> Self {
        Self {
            estimates: Vec::new(),
            improved: Vec::new(),
            has_fallen: false,
            sources: Vec::new(),
            is_open: Vec::new(),
            highest_total: None,
            below: BinaryHeap::new(),
            level: Vec::new(),
            above: Queue::new(),
            tally: Tally::default(),
        }
    }
}

impl<C: Cost> Open<C> {
    pub fn clear(&mut self) {
        self.estimates.clear();
        self.improved.clear();
        self.has_fallen = false;
        self.sources.clear();
        self.is_open.clear();
        self.highest_total = None;
        self.below.clear();
        self.level.clear();
        self.above.clear();
        self.tally = Tally::default();
    }

    /// Gives the next position its estimate.
    #[inline]
    pub fn add_estimate(&mut self, estimate: C) {
        self.estimates.push(estimate);
        self.is_open.push(false);
    }

    /// Opens the node at `position`, reached at `cost`. `total` is that plus its estimate.
    #[inline(always)]
    pub fn push(&mut self, position: Position, cost: C, total: C) {
        self.is_open[position.index()] = true;
        self.tally.add_one();
        match self.highest_total {
            Some(highest) if total == highest => self.level.push(position),
            Some(highest) if total < highest => self.below.push(Entry { cost, item: position }),
            _ => self.above.push(total, position.index() as u32),
        }
    }

    pub fn highest_total(&self) -> Option<C> {
        self.highest_total
    }

    /// The next position to expand.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Position> {
        loop {
            let position =
                match self.below.pop().map(|entry| entry.item).or_else(|| self.level.pop()) {
                    Some(position) => position,
                    None => {
                        let entry = self.above.pop()?;
                        self.highest_total = Some(entry.cost);
                        Position::new(entry.item as usize)
                    }
                };
            self.tally.take(1);
            if std::mem::take(&mut self.is_open[position.index()]) {
                return Some(position);
            }
        }
    }
}
