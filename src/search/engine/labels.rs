//! What a search knows about the nodes it has reached.
//!
//! The trail lists those nodes in the order of discovery, so it is also the list of what to reset
//! and, for BFS, the queue. Only the small part that each edge must consult is kept by node index.

use crate::search::graph::network::Link;
use crate::search::{Cost, Path};

/// A reached node, and the last edge of the best path to it so far.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step<C, N, E> {
    pub node: N,
    /// The place in the trail of the node before. Meaningless without an edge.
    pub parent: u32,
    pub cost: C,
    /// `None` at a source.
    pub edge: Option<E>,
}

type Trail<C, E> = Vec<Step<C, u32, E>>;

/// The steps from the one at `place` back to its source.
pub(crate) fn ancestry<C, N, E>(
    trail: &[Step<C, N, E>],
    place: u32,
) -> impl Iterator<Item = &Step<C, N, E>> + Clone {
    let parent = |step: &&Step<C, N, E>| step.edge.as_ref().map(|_| &trail[step.parent as usize]);
    std::iter::successors(Some(&trail[place as usize]), parent)
}

/// The path that ends at the step at `place`, with its nodes translated by `id`.
pub(crate) fn trace<C: Copy, M: Copy, N: Copy, E: Copy>(
    trail: &[Step<C, M, E>],
    place: u32,
    id: impl Fn(M) -> N,
) -> Path<C, N, E> {
    // Room for a short path, to spare it the smallest reallocations.
    let (mut nodes, mut edges) = (Vec::with_capacity(32), Vec::with_capacity(32));
    for step in ancestry(trail, place) {
        nodes.push(id(step.node));
        edges.extend(step.edge);
    }
    nodes.reverse();
    edges.reverse();
    Path::new(nodes, edges, trail[place as usize].cost)
}

#[derive(Clone, Debug)]
pub(crate) struct Labels<C, E> {
    pub trail: Trail<C, E>,
    /// By node: one more than its place in the trail, or 0, and its cost. A tuple of zeros lets
    /// the allocator hand out untouched pages, so a short search pays only for those it uses.
    slots: Vec<(u32, C)>,
    /// By node: all that BFS needs of `slots`. Bits would be smaller, but each would wait for the
    /// store to its neighbour.
    seen: Vec<bool>,
}

impl<C: Cost, E: Copy> Labels<C, E> {
    pub fn new() -> Self {
        Self { trail: Vec::new(), slots: Vec::new(), seen: Vec::new() }
    }

    /// Prepares for a search that compares costs.
    pub fn begin(&mut self, bound: usize) {
        self.restart(bound);
        if self.slots.len() < bound {
            self.slots = vec![(0, C::ZERO); bound];
        }
    }

    /// Prepares for BFS, which must add to the trail each node that it marks as seen.
    pub fn begin_unweighted(&mut self, bound: usize) -> (&mut Trail<C, E>, &mut [bool]) {
        self.restart(bound);
        if self.seen.len() < bound {
            self.seen = vec![false; bound];
        }
        (&mut self.trail, &mut self.seen)
    }

    /// A search cleans up before itself, not after, so that neither an error nor a panic in the
    /// caller's closure can spoil the next one.
    fn restart(&mut self, bound: usize) {
        self.unmark();
        self.trail.clear();
        self.trail.reserve(bound);
    }

    fn unmark(&mut self) {
        for step in &self.trail {
            if let Some(slot) = self.slots.get_mut(step.node as usize) {
                slot.0 = 0;
            }
            if let Some(seen) = self.seen.get_mut(step.node as usize) {
                *seen = false;
            }
        }
    }

    /// Gives the trail away, in time proportional to its length. Where that is at hand, also each
    /// node's place in it, which is `u32::MAX` for a node not reached.
    pub fn take(&mut self) -> (Trail<C, E>, Option<Vec<u32>>) {
        if self.trail.len() < self.trail.capacity() / 4 {
            return (self.trail.clone(), None);
        }
        let Self { trail, slots, .. } = std::mem::replace(self, Self::new());
        let is_marked =
            |step: &Step<_, u32, _>| slots.get(step.node as usize).is_some_and(|slot| slot.0 != 0);
        let places = trail.first().is_some_and(is_marked).then(|| {
            let mut places: Vec<_> = slots.into_iter().map(|slot| slot.0.wrapping_sub(1)).collect();
            places.shrink_to_fit();
            places
        });
        (trail, places)
    }

    /// A reached node's place in the trail, and its cost.
    #[inline(always)]
    pub fn get(&self, node: u32) -> Option<(u32, C)> {
        let (mark, cost) = self.slots[node as usize];
        Some((mark.checked_sub(1)?, cost))
    }

    /// The cost of a node that has been reached.
    #[inline(always)]
    pub fn cost(&self, node: u32) -> C {
        self.slots[node as usize].1
    }

    /// Records a step if it is the first or the cheapest to its node, and gives its place.
    #[inline(always)]
    pub fn improve(&mut self, step: Step<C, u32, E>) -> Option<u32> {
        let (mark, cost) = self.slots[step.node as usize];
        ((mark == 0) | (step.cost < cost)).then(|| self.set(step))
    }

    /// Records a step, and gives its place.
    #[inline(always)]
    pub fn set(&mut self, step: Step<C, u32, E>) -> u32 {
        let slot = &mut self.slots[step.node as usize];
        if slot.0 == 0 {
            self.trail.push(step);
            slot.0 = self.trail.len() as u32;
        } else {
            self.trail[slot.0 as usize - 1] = step;
        }
        slot.1 = step.cost;
        slot.0 - 1
    }
}

impl<C: Cost, E> Step<C, u32, E> {
    pub fn source(node: u32) -> Self {
        Self { node, parent: 0, cost: C::ZERO, edge: None }
    }

    /// The step along `link` from the node at place `parent`, at a total of `cost`.
    #[inline(always)]
    pub fn along(link: Link<C, E>, parent: u32, cost: C) -> Self {
        Self { node: link.head, parent, cost, edge: Some(link.edge) }
    }
}
