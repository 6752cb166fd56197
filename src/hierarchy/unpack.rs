//! Turns a path of shortcuts back into the graph's own edges.

use std::collections::HashMap;
use std::hash::Hash;

use super::index::Hierarchy;
use crate::engine::cost::Known;
use crate::engine::cost::rounding::epsilon;
use crate::engine::graph::network::{Link, Network};
use crate::engine::graph::subgraph::LinkId;
use crate::{Cost, Path};

impl<C: Cost, N: Copy + Eq + Hash, E: Copy + Eq + Hash> Hierarchy<C, N, E> {
    /// The path from the node at index `start` along `pending`, whose first link is last, with the
    /// costs of its own two ends. `None` if
    /// it is far longer than any loopless path, or if its sum overflows.
    pub(super) fn unpack(
        &self,
        start: u32,
        mut pending: Vec<LinkId>,
        [before, after]: [C; 2],
        total: C,
    ) -> Option<Path<C, N, E>> {
        let mut ids = Vec::with_capacity(256);
        while let Some(mut link) = pending.pop() {
            while let Some([first, second]) = self.halves(link) {
                pending.push(second);
                link = first;
            }
            ids.push(link);
            if ids.len() > 4 * self.ranks.len() {
                return None;
            }
        }
        // In a pass of its own, so that its cache misses overlap.
        let mut links: Vec<_> = ids.iter().map(|&id| self.snapshot.link(id)).collect();
        if (self.has_zero_costs || !C::IS_EXACT)
            && links.iter().any(|link| is_slight(link.cost, total))
        {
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
}

/// Whether an edge costs so little that a loop through it might tie with no loop.
fn is_slight<C: Cost>(cost: C, total: C) -> bool {
    match cost.approximate().zip(total.approximate()) {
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
