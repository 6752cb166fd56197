//! The labels of a search on a graph that is made as it is searched.
//!
//! States are numbered in the order in which they are met, so a state's number serves as its
//! label's position. No edges are kept: the few moves that an answer needs are asked for again.

use super::labels::{Label, Labels, Position, Reached};
use crate::Cost;

const UNREACHED: u32 = u32::MAX;
const SOURCE: u32 = u32::MAX - 1;

#[derive(Clone, Copy, Debug)]
struct Entry<C> {
    cost: C,
    /// A state's number, or one of the two marks.
    parent: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct NumberedLabels<C> {
    entries: Vec<Entry<C>>,
}

impl<C> Default for NumberedLabels<C> {
    fn default() -> Self {
        Self { entries: Vec::new() }
    }
}

impl<C: Cost> NumberedLabels<C> {
    #[inline(always)]
    fn entry(label: &Label<C, u32, Ordinal>) -> Entry<C> {
        Entry {
            cost: label.cost,
            parent: label.edge.map_or(SOURCE, |_| label.parent.index() as u32),
        }
    }

    /// The numbers of the states on the path to the one at `last`, from its start on.
    pub fn numbers_to(&self, last: Position) -> Vec<u32> {
        let mut numbers: Vec<_> =
            self.ancestry(last).map(|position| position.index() as u32).collect();
        numbers.reverse();
        numbers
    }
}

/// A move, as its index among the successors of its state.
pub(crate) type Ordinal = u32;

impl<C: Cost> Labels<C, Ordinal> for NumberedLabels<C> {
    fn begin(&mut self, _bound: usize) {
        self.entries.clear();
    }

    fn begin_unweighted(&mut self, _bound: usize) {
        self.entries.clear();
    }

    #[inline(always)]
    fn len(&self) -> usize {
        self.entries.len()
    }

    #[inline(always)]
    fn at(&self, position: Position) -> Reached<C> {
        Reached {
            node: position.index() as u32,
            position,
            cost: self.entries[position.index()].cost,
        }
    }

    fn parent(&self, position: Position) -> Option<Position> {
        let parent = self.entries[position.index()].parent;
        (parent < SOURCE).then(|| Position::new(parent as usize))
    }

    #[inline(always)]
    fn get(&self, node: u32) -> Option<Reached<C>> {
        let entry = self.entries.get(node as usize).filter(|entry| entry.parent != UNREACHED)?;
        Some(Reached { node, position: Position::new(node as usize), cost: entry.cost })
    }

    #[inline(always)]
    fn cost(&self, node: u32) -> C {
        self.entries[node as usize].cost
    }

    /// BFS labels every state that it meets, so a new one has the next number.
    #[inline(always)]
    fn discover(&mut self, label: Label<C, u32, Ordinal>) {
        if label.node as usize == self.entries.len() {
            self.entries.push(Self::entry(&label));
        }
    }

    #[inline(always)]
    fn improve(&mut self, label: Label<C, u32, Ordinal>) -> Option<Position> {
        let (index, new) = (label.node as usize, Self::entry(&label));
        match self.entries.get_mut(index) {
            Some(old) if (old.parent == UNREACHED) | (new.cost < old.cost) => *old = new,
            Some(_) => return None,
            None => {
                // The states between were met over the limit, or from the other end.
                if index > self.entries.len() {
                    self.entries.resize(index, Entry { cost: C::ZERO, parent: UNREACHED });
                }
                self.entries.push(new);
            }
        }
        Some(Position::new(index))
    }
}
