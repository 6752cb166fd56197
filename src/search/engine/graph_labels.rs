//! The labels of a search on a stored graph.
//!
//! The list of labels is also the list of what to reset and, for BFS, the queue. Only the small
//! part that each edge must consult is kept by node index.

use super::labels::{Label, Labels, Position, Reached};
use crate::search::cost::Cost;

#[derive(Clone, Debug)]
pub(crate) struct GraphLabels<C, E> {
    pub reached: LabelList<C, E>,
    slots: Vec<Slot<C>>,
    /// By node: all that BFS needs of `slots`. Bits would be smaller, but each would wait for the
    /// store to its neighbour.
    seen: Vec<bool>,
}

type LabelList<C, E> = Vec<Label<C, u32, E>>;

/// One more than a node's position, or 0 if it has none; and its cost. It is a tuple because `vec!`
/// gets a tuple of zeros from the allocator as untouched pages, and would have to write a struct.
type Slot<C> = (u32, C);

impl<C, E> Default for GraphLabels<C, E> {
    fn default() -> Self {
        Self { reached: Vec::new(), slots: Vec::new(), seen: Vec::new() }
    }
}

impl<C: Cost, E: Copy> GraphLabels<C, E> {
    fn clear(&mut self, bound: usize) {
        for label in &self.reached {
            if let Some((mark, _)) = self.slots.get_mut(label.node as usize) {
                *mark = 0;
            }
            if let Some(seen) = self.seen.get_mut(label.node as usize) {
                *seen = false;
            }
        }
        self.reached.clear();
        self.reached.reserve(bound);
    }

    /// Gives the labels away, in time proportional to their number. If most nodes have one, it
    /// also gives each node's position, which is `u32::MAX` for a node not reached.
    pub fn take(&mut self) -> (LabelList<C, E>, Option<Vec<u32>>) {
        if self.reached.len() < self.reached.capacity() / 4 {
            return (self.reached.clone(), None);
        }
        let Self { reached, slots, .. } = std::mem::take(self);
        let has_slot = |label: &Label<_, u32, _>| {
            slots.get(label.node as usize).is_some_and(|&(mark, _)| mark != 0)
        };
        let positions = reached.first().is_some_and(has_slot).then(|| {
            let mut positions: Vec<_> =
                slots.into_iter().map(|(mark, _)| mark.wrapping_sub(1)).collect();
            positions.shrink_to_fit();
            positions
        });
        (reached, positions)
    }

    /// Records a label, whatever its node had before.
    #[inline(always)]
    pub fn set(&mut self, label: Label<C, u32, E>) -> Position {
        let (mark, cost) = &mut self.slots[label.node as usize];
        if *mark == 0 {
            self.reached.push(label);
            *mark = self.reached.len() as u32;
        } else {
            self.reached[*mark as usize - 1] = label;
        }
        *cost = label.cost;
        Position::new(*mark as usize - 1)
    }
}

impl<C: Cost, E: Copy> Labels<C, E> for GraphLabels<C, E> {
    fn begin(&mut self, bound: usize) {
        self.clear(bound);
        if self.slots.len() < bound {
            self.slots = vec![(0, C::ZERO); bound];
        }
    }

    fn begin_unweighted(&mut self, bound: usize) {
        self.clear(bound);
        if self.seen.len() < bound {
            self.seen = vec![false; bound];
        }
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
        let (mark, cost) = self.slots[node as usize];
        Some(Reached { node, position: Position::new(mark.checked_sub(1)? as usize), cost })
    }

    #[inline(always)]
    fn cost(&self, node: u32) -> C {
        let (_, cost) = self.slots[node as usize];
        cost
    }

    #[inline(always)]
    fn discover(&mut self, label: Label<C, u32, E>) {
        if !self.seen[label.node as usize] {
            self.seen[label.node as usize] = true;
            self.reached.push(label);
        }
    }

    #[inline(always)]
    fn improve(&mut self, label: Label<C, u32, E>) -> Option<Position> {
        let (mark, cost) = self.slots[label.node as usize];
        ((mark == 0) | (label.cost < cost)).then(|| self.set(label))
    }
}
