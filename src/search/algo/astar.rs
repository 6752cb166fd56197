//! A* (Hart, Nilsson and Raphael, "A formal basis for the heuristic determination of minimum
//! cost paths", 1968), reopening nodes so that any admissible estimate is safe.

use super::explore::refuse_if_reachable;
use crate::search::engine::budget::Budget;
use crate::search::engine::labels::{Labels, Step, trace};
use crate::search::engine::open::Open;
use crate::search::graph::network::Adjacency;
use crate::search::query::PathOf;
use crate::search::{Cost, Error, Network, Nodes, Search, Workspace};

impl<S: Network> Search<'_, S> {
    /// A cheapest path, found sooner with an `estimate` of the cost from a node to the nearest
    /// target.
    ///
    /// The path is a cheapest one if the estimate is never too high; it need not be consistent.
    /// The search stops at the first target, so it does not see a negative edge elsewhere.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidEstimate`] if an estimate is NaN, infinite or negative, or is not zero at a
    /// target.
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::UnGraphMap};
    /// let line = UnGraphMap::<i32, ()>::from_edges((-50..50).map(|x| (x, x + 1)));
    /// let path = Search::hops(&line).astar(0, 7, |x| x.abs_diff(7) as usize)?;
    /// assert_eq!(path.unwrap().cost(), 7);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn astar(
        &mut self,
        from: impl Nodes<S::Node>,
        to: impl Nodes<S::Node>,
        mut estimate: impl FnMut(S::Node) -> S::Cost,
    ) -> Result<Option<PathOf<S>>, Error> {
        let (sources, targets) = self.endpoints(from, to)?;
        let mut budget = self.budget_without_negatives()?;
        let (network, workspace) = self.parts();
        let checked_estimate = |network: &S, index: u32| {
            let (value, zero) = (estimate(network.node(index)), S::Cost::ZERO);
            if value == zero || (value > zero && value.is_valid() && !targets.contains(index)) {
                return Ok(value);
            }
            Err(Error::InvalidEstimate { node: index as usize })
        };
        let starts = sources.as_slice().iter().map(|&source| Step::source(source));
        let is_target = |index| targets.contains(index);
        let found = astar(network, workspace, &mut budget, starts, is_target, checked_estimate)?;
        if found.is_none() && budget.overflowed {
            refuse_if_reachable(network, sources.as_slice(), |_, index| is_target(index))?;
        }
        let trail = &workspace.forward.labels.trail;
        Ok(found.map(|place| trace(trail, place, |index| network.node(index))))
    }
}

/// Expands nodes from `starts` until one is a target. Gives that node's place in the trail.
pub(crate) fn astar<S: Adjacency>(
    network: &mut S,
    workspace: &mut Workspace<S::Cost, S::Edge>,
    budget: &mut Budget<S::Cost>,
    starts: impl Iterator<Item = Step<S::Cost, u32, S::Edge>>,
    is_target: impl Fn(u32) -> bool,
    mut estimate: impl FnMut(&S, u32) -> Result<S::Cost, Error>,
) -> Result<Option<u32>, Error> {
    let labels = &mut workspace.forward.labels;
    let open = &mut **workspace.open.get_or_insert_with(|| Box::new(Open::new()));
    labels.begin(network.bound());
    open.clear();
    for start in starts.filter(|start| budget.allows(start.cost)) {
        open.improved.push((labels.set(start), start.cost));
    }
    loop {
        open_improved(labels, open, budget, |node| estimate(network, node))?;
        let Some(entry) = open.pop() else { return Ok(None) };
        let Step { node, cost, .. } = labels.trail[entry.item as usize];
        if cost != entry.cost {
            continue;
        }
        if is_target(node) {
            return Ok(Some(entry.item));
        }
        network.scan(
            node,
            #[inline(always)]
            |link| {
                if let Some(cost) = budget.extend(node, cost, &link)?
                    && let Some(place) = labels.improve(Step::along(link, entry.item, cost))
                {
                    open.improved.push((place, cost));
                }
                Ok(())
            },
        )?;
    }
}

/// Opens the nodes that the last expansion improved, estimating those that are new.
#[inline(always)]
fn open_improved<C: Cost, E>(
    labels: &Labels<C, E>,
    open: &mut Open<C>,
    budget: &mut Budget<C>,
    mut estimate: impl FnMut(u32) -> Result<C, Error>,
) -> Result<(), Error> {
    for step in &labels.trail[open.estimates.len()..] {
        open.estimates.push(estimate(step.node)?);
    }
    while let Some((place, cost)) = open.improved.pop() {
        let node = labels.trail[place as usize].node;
        if let Some(total) = budget.add(cost, open.estimates[place as usize], node)?
            && budget.may_allow(total)
        {
            open.push(place, cost, total);
        }
    }
    Ok(())
}
