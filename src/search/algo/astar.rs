//! A* (Hart, Nilsson and Raphael, "A formal basis for the heuristic determination of minimum
//! cost paths", 1968), reopening nodes so that any admissible estimate is safe.

use super::dijkstra::relax_all;
use super::explore::refuse_if_reachable;
use crate::search::cost::Known;
use crate::search::engine::budget::Budget;
use crate::search::engine::expand::Expand;
use crate::search::engine::labels::{Label, Labels, Position, Reached, trace};
use crate::search::engine::open::Open;
use crate::search::engine::queue::Entry;
use crate::search::engine::side::Side;
use crate::search::nodes::Indices;
use crate::search::query::PathOf;
use crate::search::{Cost, Error, Network, Nodes, Search};

impl<S: Network> Search<'_, S> {
    /// A cheapest path, found sooner with an `estimate` of the cost from a node to the nearest
    /// target.
    ///
    /// The path is a cheapest one if the estimate is never too high; it need not be consistent.
    /// The search stops at the first target, so it does not see a negative edge elsewhere.
    /// It takes O(E log V) time, and V times that at worst if the estimate is inconsistent.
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
        let is_target = |_: &S, index| targets.contains(index);
        self.astar_to(&sources, is_target, |network, index| {
            check_estimate(estimate(network.node(index)), index, targets.contains(index))
        })
    }

    /// [`astar`](Self::astar) to any node for which `is_goal` holds, as in [`nearest`](Self::nearest).
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::UnGraphMap};
    /// let line = UnGraphMap::<i32, ()>::from_edges((-50..50).map(|x| (x, x + 1)));
    /// let path = Search::hops(&line).astar_nearest(0, |x| x >= 7, |x| (7 - x).max(0) as usize)?;
    /// assert_eq!(path.unwrap().target(), 7);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn astar_nearest(
        &mut self,
        from: impl Nodes<S::Node>,
        mut is_goal: impl FnMut(S::Node) -> bool,
        mut estimate: impl FnMut(S::Node) -> S::Cost,
    ) -> Result<Option<PathOf<S>>, Error> {
        let path = self.astar_to(
            &self.sources(from)?,
            |network, index| is_goal(network.node(index)),
            |network, index| check_estimate(estimate(network.node(index)), index, false),
        )?;
        if let Some(goal) = path.as_ref().and_then(|path| self.network.index(path.target())) {
            check_estimate(estimate(self.network.node(goal)), goal, true)?;
        }
        Ok(path)
    }

    fn astar_to(
        &mut self,
        sources: &Indices,
        mut is_goal: impl FnMut(&S, u32) -> bool,
        estimate: impl FnMut(&S, u32) -> Result<S::Cost, Error>,
    ) -> Result<Option<PathOf<S>>, Error> {
        let (sources, mut budget) = (sources.as_slice(), self.budget_without_negatives()?);
        self.with_workspace(|network, workspace| {
            let (side, open) = (&mut workspace.forward, workspace.open.get_or_insert_default());
            let stops_at = |network: &S, tail: Reached<_>, _| is_goal(network, tail.node);
            let found = astar(network, side, open, &mut budget, sources, stops_at, estimate)?;
            if found.is_none() && budget.overflowed {
                refuse_if_reachable(network, sources, &mut is_goal)?;
            }
            Ok(found.map(|last| trace(&side.labels.reached, last, |&index| network.node(index))))
        })
    }
}

/// Refuses an estimate that is invalid or negative, or is not zero at a target.
#[inline]
pub(crate) fn check_estimate<C: Cost>(estimate: C, node: u32, is_target: bool) -> Result<C, Error> {
    if estimate == C::ZERO || (estimate > C::ZERO && estimate.is_valid() && !is_target) {
        return Ok(estimate);
    }
    Err(Error::InvalidEstimate { node: node as usize })
}

/// Expands nodes, least cost plus estimate first, until `stops_at` accepts one. That is also given
/// the highest total taken so far.
pub(crate) fn astar<S: Expand, L: Labels<S::Cost, S::Edge>>(
    network: &mut S,
    side: &mut Side<S::Cost, L>,
    open: &mut Open<S::Cost>,
    budget: &mut Budget<S::Cost>,
    sources: &[u32],
    mut stops_at: impl FnMut(&S, Reached<S::Cost>, S::Cost) -> bool,
    mut estimate: impl FnMut(&S, u32) -> Result<S::Cost, Error>,
) -> Result<Option<Position>, Error> {
    let (labels, start_cost) = (&mut side.labels, network.start_cost());
    labels.begin(network.node_bound());
    open.clear();
    for &source in sources.iter().filter(|_| budget.allows(start_cost)) {
        if let Some(position) = labels.improve(Label::source(source, start_cost)) {
            open.improved.push(Entry { cost: start_cost, item: position });
        }
    }
    let mut has_fallen = false;
    while !has_fallen {
        open_improved(labels, open, budget, |node| estimate(network, node))?;
        let Some((position, total)) = open.pop() else { return Ok(None) };
        let tail = labels.at(position);
        if stops_at(network, tail, total) {
            return Ok(Some(position));
        }
        network.expand(
            tail,
            #[inline(always)]
            |link| {
                if let Some(cost) = S::arrive(budget, tail, &link)?
                    && let Some(position) = labels.improve(Label::along(link, tail.position, cost))
                {
                    has_fallen |= S::Cost::MAY_FALL && cost < tail.cost;
                    open.improved.push(Entry { cost, item: position });
                }
                Ok::<(), Error>(())
            },
        )?;
    }
    // Rounding has made a total fall, so reopening nodes might never end. Dijkstra reopens none.
    side.begin(network.node_bound(), budget, sources, start_cost);
    while let Some(tail) = side.settle() {
        if stops_at(network, tail, tail.cost) {
            return Ok(Some(tail.position));
        }
        relax_all(network, side, budget, tail)?;
    }
    Ok(None)
}

/// Opens the nodes that the last expansion improved, estimating those that are new.
#[inline(always)]
fn open_improved<C: Cost, E>(
    labels: &impl Labels<C, E>,
    open: &mut Open<C>,
    budget: &mut Budget<C>,
    mut estimate: impl FnMut(u32) -> Result<C, Error>,
) -> Result<(), Error> {
    for index in open.estimates.len()..labels.len() {
        open.add_estimate(estimate(labels.at(Position::new(index)).node)?);
    }
    while let Some(Entry { cost, item: position }) = open.improved.pop() {
        let node = labels.at(position).node;
        if let Some(total) = budget.add(cost, open.estimates[position.index()], node)?
            && budget.may_allow(total)
        {
            open.push(position, cost, total);
        }
    }
    Ok(())
}
