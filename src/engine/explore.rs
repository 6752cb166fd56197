//! Runs the loop by hops or by cost, as the graph calls for, and tells "unreachable" from "too dear to count".

use super::advance::search;
use super::budget::Budget;
use super::by_cost::ByCost;
use super::by_hops::ByHops;
use super::coarse::settle_roughly;
use super::expand::Expand;
use super::graph::network::Adjacency;
use super::labels::{Labels, Position, nodes_of};
use super::side::{GraphSide, Side};
use crate::{Cost, Error};

/// Searches until a goal is settled. If a sum overflowed on the way, `budget` says so afterwards.
#[inline]
pub(crate) fn explore<S: Expand, L: Labels<S::Cost, S::Edge>>(
    network: &mut S,
    side: &mut Side<S::Cost, L>,
    budget: &mut Budget<S::Cost>,
    sources: &[u32],
    is_goal: impl FnMut(&S, u32) -> bool,
) -> Result<Option<Position>, Error> {
    if S::MAY_HAVE_UNIT_COST
        && let Some(unit) = network.unit_cost()
    {
        return search(network, side, ByHops(unit), budget, sources, is_goal);
    }
    search(network, side, ByCost, budget, sources, is_goal)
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

/// Labels every node within the budget with its final cost.
pub(crate) fn settle_all<S: Adjacency>(
    network: &mut S,
    side: &mut GraphSide<S::Cost, S::Edge>,
    mut budget: Budget<S::Cost>,
    sources: &[u32],
) -> Result<(), Error> {
    if settle_roughly(network, side, budget, sources, None) {
        return Ok(());
    }
    explore(network, side, &mut budget, sources, |_, _| false)?;
    if budget.overflowed {
        refuse_if_reachable(network, sources, &mut |_, node| side.labels.get(node).is_none())?;
    }
    Ok(())
}

/// [`settle_all`] for a caller who has set a limit, and will look labels up by node, which BFS does not allow.
pub(crate) fn settle_all_by_cost<S: Adjacency>(
    network: &mut S,
    side: &mut GraphSide<S::Cost, S::Edge>,
    mut budget: Budget<S::Cost>,
    sources: &[u32],
) -> Result<(), Error> {
    if !settle_roughly(network, side, budget, sources, None) {
        search(network, side, ByCost, &mut budget, sources, |_, _| false)?;
    }
    Ok(())
}

/// Every node that the sources reach, whatever it costs, in breadth-first order.
pub(crate) fn reachable<S: Adjacency>(network: &mut S, sources: &[u32]) -> Result<Vec<u32>, Error> {
    let (mut side, mut budget) = (GraphSide::default(), Budget::UNLIMITED);
    search(network, &mut side, ByHops(S::Cost::ZERO), &mut budget, sources, |_, _| false)?;
    Ok(nodes_of(&side.labels.reached))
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
    let (mut side, mut budget) = (GraphSide::default(), Budget::UNLIMITED);
    let missed =
        search(network, &mut side, ByHops(S::Cost::ZERO), &mut budget, sources, was_missed)?;
    missed.map_or(Ok(()), |position| Err(Error::overflow(side.labels.at(position).node)))
}
