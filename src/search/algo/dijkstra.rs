//! Dijkstra's algorithm ("A note on two problems in connexion with graphs", 1959).

use crate::search::engine::budget::Budget;
use crate::search::engine::labels::Step;
use crate::search::engine::prefetch;
use crate::search::engine::workspace::{Side, Workspace};
use crate::search::graph::network::{Adjacency, Link};
use crate::search::{Cost, Error};

/// A node whose cost is final.
#[derive(Clone, Copy)]
pub(crate) struct Settled<C> {
    pub node: u32,
    pub place: u32,
    pub cost: C,
}

impl<C: Cost, E: Copy> Side<C, E> {
    pub fn begin(&mut self, bound: usize, budget: &Budget<C>, sources: &[u32]) {
        self.labels.begin(bound);
        self.queue.clear();
        for &source in sources.iter().filter(|_| budget.allows(C::ZERO)) {
            self.labels.set(Step::source(source));
            self.queue.push(C::ZERO, source);
        }
    }

    /// The cheapest node not yet settled.
    #[inline(always)]
    pub fn settle(&mut self) -> Option<Settled<C>> {
        loop {
            let entry = self.queue.pop()?;
            // An entry is stale if its node has been reached more cheaply since.
            if let Some((place, cost)) = self.labels.get(entry.item)
                && cost == entry.cost
            {
                return Some(Settled { node: entry.item, place, cost });
            }
        }
    }

    /// Follows an edge. Gives the cost of its far end if that has improved.
    #[inline(always)]
    pub fn relax(
        &mut self,
        budget: &mut Budget<C>,
        tail: Settled<C>,
        link: Link<C, E>,
    ) -> Result<Option<C>, Error> {
        if let Some(cost) = budget.extend(tail.node, tail.cost, &link)?
            && self.labels.improve(Step::along(link, tail.place, cost)).is_some()
        {
            self.queue.push(cost, link.head);
            return Ok(Some(cost));
        }
        Ok(None)
    }
}

/// Settles the nodes cheapest first until one is a goal. Gives that node's place in the trail.
pub(crate) fn dijkstra<S: Adjacency>(
    network: &mut S,
    workspace: &mut Workspace<S::Cost, S::Edge>,
    budget: &mut Budget<S::Cost>,
    sources: &[u32],
    mut is_goal: impl FnMut(&S, u32) -> bool,
) -> Result<Option<u32>, Error> {
    let (side, ahead) = (&mut workspace.forward, &mut workspace.ahead);
    side.begin(network.bound(), budget, sources);
    let reads_ahead = prefetch::pays(network);
    while let Some(tail) = side.settle() {
        if is_goal(network, tail.node) {
            return Ok(Some(tail.place));
        }
        if reads_ahead {
            read_ahead(network, side, ahead, tail.node);
        }
        network.scan(
            tail.node,
            #[inline(always)]
            |link| side.relax(budget, tail, link).map(drop),
        )?;
    }
    Ok(None)
}

/// Prefetches the edges of `node` and of the nodes that the queue is about to give.
#[inline]
fn read_ahead<S: Adjacency>(
    network: &mut S,
    side: &mut Side<S::Cost, S::Edge>,
    ahead: &mut Vec<u32>,
    node: u32,
) {
    let upcoming = side.queue.preview(prefetch::MOST);
    if upcoming.len() < prefetch::FEWEST {
        return;
    }
    ahead.resize(upcoming.len(), 0);
    // Stale entries are dropped without a branch, so that these misses overlap too.
    let mut kept = 0;
    for entry in upcoming {
        ahead[kept] = entry.item;
        kept += usize::from(side.labels.cost(entry.item) == entry.cost);
    }
    ahead.truncate(kept);
    ahead.push(node);
    network.prefetch(ahead);
}
