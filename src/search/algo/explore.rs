//! Runs BFS or Dijkstra, as the costs call for, and tells "unreachable" from "too dear to count".

use super::bfs::bfs;
use super::coarse::{coarse, suits};
use super::dijkstra::dijkstra;
use crate::search::cost::Cost;
use crate::search::engine::budget::Budget;
use crate::search::engine::expand::Expand;
use crate::search::engine::labels::{Labels, Position};
use crate::search::engine::side::{GraphSide, Side};
use crate::search::error::Error;
use crate::search::graph::network::Adjacency;

/// Searches until a goal is settled. If a sum overflowed on the way, `budget` says so afterwards.
#[inline]
pub(crate) fn explore<S: Expand, L: Labels<S::Cost, S::Edge>>(
    network: &mut S,
    side: &mut Side<S::Cost, L>,
    budget: &mut Budget<S::Cost>,
    sources: &[u32],
    is_goal: impl FnMut(&S, u32) -> bool,
) -> Result<Option<Position>, Error> {
    match network.unit_cost() {
        Some(unit) => bfs(network, side, unit, *budget, sources, is_goal),
        None => dijkstra(network, side, budget, sources, is_goal),
    }
}

/// Finds the cheapest goal.
pub(crate) fn find<S: Adjacency>(
    network: &mut S,
    side: &mut GraphSide<S::Cost, S::Edge>,
    mut budget: Budget<S::Cost>,
    sources: &[u32],
    mut is_goal: impl FnMut(&S, u32) -> bool,
) -> Result<Option<Position>, Error> {
    let found = explore(network, side, &mut budget, sources, &mut is_goal)?;
    if found.is_none() && budget.overflowed {
        refuse_if_reachable(network, sources, &mut is_goal)?;
    }
    Ok(found)
}

/// Labels the `targets` with their final costs, in rough order. Says whether it
/// did. It scans a little past them, so after an error or an overflow only an exact search can tell
/// whether that matters.
pub(crate) fn settle_roughly<S: Adjacency>(
    network: &mut S,
    side: &mut GraphSide<S::Cost, S::Edge>,
    mut budget: Budget<S::Cost>,
    sources: &[u32],
    targets: &[u32],
) -> bool {
    suits(network)
        && coarse(network, side, &mut budget, sources, Some(targets)).is_ok()
        && !budget.overflowed
}

/// Labels every node within the budget with its final cost.
pub(crate) fn settle_all<S: Adjacency>(
    network: &mut S,
    side: &mut GraphSide<S::Cost, S::Edge>,
    mut budget: Budget<S::Cost>,
    sources: &[u32],
) -> Result<(), Error> {
    if suits(network) {
        coarse(network, side, &mut budget, sources, None)?;
    } else {
        explore(network, side, &mut budget, sources, |_, _| false)?;
    }
    if budget.overflowed {
        refuse_if_reachable(network, sources, &mut |_, node| side.labels.get(node).is_none())?;
    }
    Ok(())
}

/// Every node that the sources reach, whatever it costs, in breadth-first order.
pub(crate) fn reachable<S: Adjacency>(network: &mut S, sources: &[u32]) -> Result<Vec<u32>, Error> {
    let mut side = GraphSide::default();
    bfs(network, &mut side, S::Cost::ZERO, Budget::UNLIMITED, sources, |_, _| false)?;
    Ok(side.labels.reached.iter().map(|label| label.node).collect())
}

/// For a search that dropped a path that overflowed: if a node that it missed can be reached at
/// all, the cost of reaching it does not fit. The closure is `dyn` so that the user's build has
/// one copy of this rare search, and not one for each call.
#[cold]
pub(crate) fn refuse_if_reachable<S: Expand>(
    network: &mut S,
    sources: &[u32],
    was_missed: &mut dyn FnMut(&S, u32) -> bool,
) -> Result<(), Error> {
    let mut side = GraphSide::default();
    let missed = bfs(network, &mut side, S::Cost::ZERO, Budget::UNLIMITED, sources, was_missed)?;
    missed.map_or(Ok(()), |position| Err(Error::overflow(side.labels.at(position).node)))
}
