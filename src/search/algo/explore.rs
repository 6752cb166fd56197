//! Runs BFS or Dijkstra, as the costs call for, and tells "unreachable" from "too dear to count".

use super::bfs::bfs;
use super::dijkstra::dijkstra;
use crate::search::engine::budget::Budget;
use crate::search::engine::workspace::Workspace;
use crate::search::graph::network::Adjacency;
use crate::search::{Cost, Error};

/// Finds the cheapest goal, and gives its place in the trail.
pub(crate) fn find<S: Adjacency>(
    network: &mut S,
    workspace: &mut Workspace<S::Cost, S::Edge>,
    mut budget: Budget<S::Cost>,
    sources: &[u32],
    mut is_goal: impl FnMut(&S, u32) -> bool,
) -> Result<Option<u32>, Error> {
    let found = run(network, workspace, &mut budget, sources, &mut is_goal)?;
    if found.is_none() && budget.overflowed {
        refuse_if_reachable(network, sources, is_goal)?;
    }
    Ok(found)
}

/// Labels every node within the budget with its final cost.
pub(crate) fn spread<S: Adjacency>(
    network: &mut S,
    workspace: &mut Workspace<S::Cost, S::Edge>,
    mut budget: Budget<S::Cost>,
    sources: &[u32],
) -> Result<(), Error> {
    run(network, workspace, &mut budget, sources, |_, _| false)?;
    if budget.overflowed {
        let labels = &workspace.forward.labels;
        refuse_if_reachable(network, sources, |_, node| labels.get(node).is_none())?;
    }
    Ok(())
}

#[inline]
fn run<S: Adjacency>(
    network: &mut S,
    workspace: &mut Workspace<S::Cost, S::Edge>,
    budget: &mut Budget<S::Cost>,
    sources: &[u32],
    is_goal: impl FnMut(&S, u32) -> bool,
) -> Result<Option<u32>, Error> {
    match network.unit() {
        Some(unit) => Ok(bfs(network, workspace, unit, *budget, sources, is_goal)),
        None => dijkstra(network, workspace, budget, sources, is_goal),
    }
}

/// For a search that dropped a path that overflowed: if a node that it missed can be reached at
/// all, the cost of reaching it does not fit.
#[cold]
pub(crate) fn refuse_if_reachable<S: Adjacency>(
    network: &mut S,
    sources: &[u32],
    was_missed: impl FnMut(&S, u32) -> bool,
) -> Result<(), Error> {
    let mut workspace = Workspace::new();
    match bfs(network, &mut workspace, S::Cost::ZERO, Budget::UNLIMITED, sources, was_missed) {
        Some(place) => Err(Error::overflow(workspace.forward.labels.trail[place as usize].node)),
        None => Ok(()),
    }
}
