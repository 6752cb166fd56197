//! Dijkstra's algorithm ("A note on two problems in connexion with graphs", 1959).

use crate::search::engine::budget::Budget;
use crate::search::engine::expand::Expand;
use crate::search::engine::labels::{Labels, Position, Reached};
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
            read_ahead(network, side, tail);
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
        |link| side.relax(budget, tail, link).map(drop),
    )
}

/// Reads the edges of `tail` and of the nodes that the queue is about to give.
#[inline]
fn read_ahead<S: Expand, L: Labels<S::Cost, S::Edge>>(
    network: &mut S,
    Side { labels, queue, ahead, .. }: &mut Side<S::Cost, L>,
    tail: Reached<S::Cost>,
) {
    let upcoming = queue.preview(prefetch::MOST);
    if upcoming.len() < prefetch::FEWEST {
        return;
    }
    ahead.resize(upcoming.len() + 1, 0);
    ahead[0] = tail.node;
    // Stale entries are dropped without a branch, so that these misses overlap too.
    let mut kept = 1;
    for entry in upcoming.iter().rev() {
        ahead[kept] = entry.item;
        kept += usize::from(labels.cost(entry.item) == entry.cost);
    }
    network.read_ahead(&ahead[..kept], tail.cost);
}
