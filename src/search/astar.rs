//! The calls that take an estimate of the cost that is left.

use super::query::PathOf;
use crate::engine::advance::search;
use crate::engine::by_estimate::{ByEstimate, check_estimate};
use crate::engine::explore::refuse_if_reachable;
use crate::engine::graph::network::Network;
use crate::engine::graph::nodes::{Indices, Nodes};
use crate::engine::labels::trace;
use crate::{Error, Search};

impl<S: Network> Search<'_, S> {
    /// A cheapest path, found sooner with an `estimate` of the cost from a node to the nearest
    /// target.
    ///
    /// The path is a cheapest one if the estimate is never too high; it need not be consistent.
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
    #[doc(alias("a_star", "heuristic"))]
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
            let found = search(
                network,
                side,
                ByEstimate { open, estimate },
                &mut budget,
                sources,
                &mut is_goal,
            )?;
            if found.is_none() && budget.overflowed {
                refuse_if_reachable(network, sources, &mut is_goal)?;
            }
            Ok(found.map(|last| trace(&side.labels.reached, last, |&index| network.node(index))))
        })
    }
}
