//! Turns a path of shortcuts back into the graph's own edges.

use std::collections::HashMap;
use std::hash::Hash;

use super::core::Hop;
use super::index::Hierarchy;
use super::metric::Unpacked;
use super::shortcut::Shortcut;
use crate::engine::cost::Known;
use crate::engine::cost::rounding::epsilon;
use crate::engine::graph::network::{Link, Network};
use crate::engine::graph::subgraph::LinkId;
use crate::{Cost, Path};

impl<C: Cost, N: Copy + Eq + Hash, E: Copy + Eq + Hash> Hierarchy<C, N, E> {
    /// The path from the node at index `start` along `hops`, with the costs of its own two ends. `None` if it is
    /// far longer than any loopless path, or if its sum overflows.
    pub(super) fn unpack(
        &self,
        start: u32,
        hops: &[Hop],
        [before, after]: [C; 2],
        total: C,
    ) -> Option<Path<C, N, E>> {
        // In a pass of its own, so that its cache misses overlap.
        let mut links =
            Vec::from_iter(self.links_along(hops)?.into_iter().map(|id| self.snapshot.link(id)));
        if links.iter().any(|link| is_slight(link.cost, total)) {
            links = without_loops(start, links);
        }
        let cost = if C::IS_EXACT {
            total
        } else {
            links
                .iter()
                .map(|link| link.cost)
                .try_fold(before, C::checked_add)?
                .checked_add(after)?
        };
        let indices = std::iter::once(start).chain(links.iter().map(|link| link.neighbour));
        let nodes = indices.map(|index| (&self.snapshot).node(index)).collect();
        Some(Path::new(nodes, links.iter().map(|link| link.edge).collect(), cost))
    }

    /// Splits all the shortcuts of a linked list in rounds, so that the cache misses of each round overlap.
    fn links_along(&self, hops: &[Hop]) -> Option<Vec<LinkId>> {
        // Each item is a link's id once it is no longer waiting, and the place of the next item.
        let (mut items, mut waiting, mut found) =
            (Vec::with_capacity(1024), Vec::with_capacity(256), Vec::with_capacity(256));
        for (at, &hop) in (0..).zip(hops) {
            let id = match hop {
                Hop::Link(link) => link.0,
                Hop::Shortcut(shortcut) => {
                    waiting.push(at);
                    shortcut.0
                }
            };
            items.push((id, at + 1));
        }
        while !waiting.is_empty() {
            if items.len() > 4 * self.shape.order.len() {
                return None;
            }
            found.extend(
                waiting.drain(..).map(|at| (at, self.metric.parts(Shortcut(items[at as usize].0)))),
            );
            for (at, parts) in found.drain(..) {
                match parts.unpack() {
                    Unpacked::Link(link) => items[at as usize].0 = link.0,
                    Unpacked::Halves([first, second]) => {
                        let added = items.len() as u32;
                        let (_, next) =
                            std::mem::replace(&mut items[at as usize], (first.0, added));
                        items.push((second.0, next));
                        waiting.extend([at, added]);
                    }
                }
            }
        }
        let mut at = 0;
        let follow = |_| {
            let (id, next) = items[at as usize];
            at = next;
            LinkId(id)
        };
        Some((0..items.len()).map(follow).collect())
    }
}

/// Whether an edge costs so little that a loop through it might tie with no loop.
fn is_slight<C: Cost>(cost: C, total: C) -> bool {
    match cost.approximate().zip(total.approximate()).filter(|_| !C::IS_EXACT) {
        Some((cost, total)) => cost <= 1000.0 * epsilon::<C>() * total,
        None => cost == C::ZERO || !C::IS_EXACT,
    }
}

fn without_loops<C: Copy, E: Copy>(start: u32, links: Vec<Link<C, E>>) -> Vec<Link<C, E>> {
    // By node, how many links come before the last time that it is reached.
    let mut last_visits =
        HashMap::with_capacity_and_hasher(links.len(), foldhash::fast::FixedState::default());
    last_visits.extend(links.iter().map(|link| link.neighbour).zip(1..));
    let leaving = |node: u32| links.get(last_visits.get(&node).copied().unwrap_or(0)).copied();
    std::iter::successors(leaving(start), |link| leaving(link.neighbour)).collect()
}
