//! Dijkstra's algorithm ("A note on two problems in connexion with graphs", 1959).

use crate::search::cost::Cost;
use crate::search::engine::budget::Budget;
use crate::search::engine::expand::Expand;
use crate::search::engine::labels::{Label, Labels, Position, Reached};
use crate::search::engine::prefetch;
use crate::search::engine::side::Side;
use crate::search::error::Error;

/// Settles the nodes cheapest first until one is a goal.
pub(crate) fn dijkstra<S: Expand, L: Labels<S::Cost, S::Edge>>(
    network: &mut S,
    side: &mut Side<S::Cost, L>,
    budget: &mut Budget<S::Cost>,
    sources: &[u32],
    mut is_goal: impl FnMut(&S, u32) -> bool,
) -> Result<Option<Position>, Error> {
    side.begin(network.node_bound(), budget, sources, network.start_cost());
    while let Some(tail) = side.settle() {
        if is_goal(network, tail.node) {
            return Ok(Some(tail.position));
        }
        if network.reads_ahead() {
            read_ahead(network, side, tail, &mut is_goal);
        }
        relax_all(network, side, budget, tail)?;
    }
    Ok(None)
}

/// Follows every edge that leaves a settled node.
#[inline(always)]
pub(crate) fn relax_all<S: Expand, L: Labels<S::Cost, S::Edge>>(
    network: &mut S,
    side: &mut Side<S::Cost, L>,
    budget: &mut Budget<S::Cost>,
    tail: Reached<S::Cost>,
) -> Result<(), Error> {
    network.expand(
        tail,
        #[inline(always)]
        |link| {
            if let Some(cost) = S::arrive(budget, tail, &link)? {
                side.offer(Label::along(link, tail.position, cost));
            }
            Ok(())
        },
    )
}

/// Reads the edges of `tail` and of the nodes that the queue is about to give.
#[inline]
pub(crate) fn read_ahead<S: Expand, L: Labels<S::Cost, S::Edge>>(
    network: &mut S,
    Side { labels, queue, ahead, .. }: &mut Side<S::Cost, L>,
    tail: Reached<S::Cost>,
    mut is_goal: impl FnMut(&S, u32) -> bool,
) {
    let upcoming = queue.preview(prefetch::MOST);
    if upcoming.len() < prefetch::FEWEST {
        return;
    }
    ahead.resize(upcoming.len() + 1, 0);
    ahead[0] = tail.node;
    // Stale entries are dropped without a branch, so that these misses overlap too.
    let mut kept = 1;
    for entry in upcoming.iter().rev().take_while(|entry| !S::GENERATES || entry.cost == tail.cost)
    {
        ahead[kept] = entry.item;
        kept += usize::from(labels.cost(entry.item) == entry.cost);
    }
    if S::GENERATES {
        kept = (1..kept).find(|&index| is_goal(network, ahead[index])).unwrap_or(kept);
    }
    network.read_ahead(&ahead[..kept], tail.cost);
    prefetch::touch(network.neighbours_ahead().map(|node| labels.get(node).is_some().into()));
}

/// Dijkstra's algorithm one node at a time. A node is expanded only when the next is asked for.
#[derive(Clone, Debug)]
pub(crate) struct Stepper<C, L> {
    pub side: Side<C, L>,
    pub budget: Budget<C>,
    last: Option<Reached<C>>,
}

impl<C: Cost, L: Default> Stepper<C, L> {
    pub fn new<S: Expand<Cost = C>>(network: &S, budget: Budget<C>, sources: &[u32]) -> Self
    where
        L: Labels<C, S::Edge>,
    {
        let mut side = Side::default();
        side.begin(network.node_bound(), &budget, sources, network.start_cost());
        Self { side, budget, last: None }
    }

    pub fn next<S: Expand<Cost = C>>(
        &mut self,
        network: &mut S,
    ) -> Result<Option<Reached<C>>, Error>
    where
        L: Labels<C, S::Edge>,
    {
        if let Some(tail) = self.last {
            relax_all(network, &mut self.side, &mut self.budget, tail)?;
        }
        self.last = self.side.settle();
        Ok(self.last)
    }
}
