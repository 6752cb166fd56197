//! How a search of a space begins, goes on and ends, whether in one call or in many.

use std::hash::Hash;
use std::task::Poll;

use super::generated::Generated;
use super::query::{PathIn, Space};
use super::successors::Successors;
use crate::Error;
use crate::engine::advance::{Order, advance};
use crate::engine::budget::Budget;
use crate::engine::by_cost::ByCost;
use crate::engine::by_estimate::{ByEstimate, check_estimate};
use crate::engine::by_hops::ByHops;
use crate::engine::expand::Expand;
use crate::engine::explore::refuse_if_reachable;
use crate::engine::labels::{Labels, Position, Reached};

/// The position of the goal, or that there is none, once the search has ended.
type Advanced = Poll<Result<Option<Position>, Error>>;

impl<S: Clone + Eq + Hash, G: Successors<S>> Space<S, G> {
    /// Forgets the last call, and keeps its memory.
    pub(super) fn forget(&mut self) {
        self.graph.forget(self.max_states);
        self.side.labels.begin(0);
    }

    /// Forgets the last call. Gives the numbers of the starts, which are the lowest, and the budget.
    pub(super) fn begin(&mut self) -> Result<(Vec<u32>, Budget<G::Cost>), Error> {
        self.forget();
        for start in &self.starts {
            self.graph.number(start.clone())?;
        }
        if self.graph.start_cost.partial_cmp(&self.graph.start_cost).is_none() {
            return Err(Error::InvalidStartCost);
        }
        Ok(((0..self.graph.states.list.len() as u32).collect(), Budget::new(self.max_cost)?))
    }

    pub(super) fn begin_plainly(&mut self) -> Result<Budget<G::Cost>, Error> {
        let (sources, budget) = self.begin()?;
        match G::UNIT {
            Some(unit) => ByHops(unit).begin(&self.graph, &mut self.side, &budget, &sources),
            None => ByCost.begin(&self.graph, &mut self.side, &budget, &sources),
        }
        Ok(budget)
    }

    pub(super) fn begin_by_estimate(&mut self) -> Result<Budget<G::Cost>, Error> {
        let (sources, budget) = self.begin()?;
        self.open.get_or_insert_default().begin(&self.graph, &mut self.side, &budget, &sources);
        Ok(budget)
    }

    pub(super) fn advance_plainly(
        &mut self,
        budget: &mut Budget<G::Cost>,
        allowance: usize,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Advanced {
        let (graph, side) = (&mut self.graph, &mut self.side);
        let is_end = |graph: &Generated<S, G>, node| is_goal(graph.state(node));
        // The compiler drops a branch behind a false constant, but not an arm of a `match` on `UNIT`.
        let advanced = if Generated::<S, G>::MAY_HAVE_UNIT_COST
            && let Some(unit) = G::UNIT
        {
            advance(graph, side, &mut ByHops(unit), budget, allowance, is_end)
        } else {
            advance(graph, side, &mut ByCost, budget, allowance, is_end)
        };
        advanced?.map(|found| self.conclude(found, *budget, is_goal))
    }

    pub(super) fn advance_by_estimate(
        &mut self,
        budget: &mut Budget<G::Cost>,
        allowance: usize,
        mut is_goal: impl FnMut(&S) -> bool,
        mut estimate: impl FnMut(&S) -> G::Cost,
    ) -> Advanced {
        let mut order = ByEstimate {
            open: self.open.get_or_insert_default(),
            estimate: |graph: &Generated<S, G>, node| {
                check_estimate(estimate(graph.state(node)), node, false)
            },
        };
        let is_end = |graph: &Generated<S, G>, node| is_goal(graph.state(node));
        advance(&mut self.graph, &mut self.side, &mut order, budget, allowance, is_end)?.map(
            |found| {
                if let Some(goal) = found {
                    check_estimate(estimate(self.graph.state(goal.node)), goal.node, true)?;
                }
                self.conclude(found, *budget, is_goal)
            },
        )
    }

    /// Advances a search that has begun until it ends, and gives its path.
    pub(super) fn finish(
        &mut self,
        mut advance: impl FnMut(&mut Self) -> Advanced,
    ) -> Result<Option<PathIn<S, G>>, Error> {
        loop {
            if let Poll::Ready(found) = advance(self) {
                return self.path_to(found?);
            }
        }
    }

    pub(super) fn path_to(
        &mut self,
        last: Option<Position>,
    ) -> Result<Option<PathIn<S, G>>, Error> {
        let labels = &self.side.labels;
        last.map(|last| self.graph.path(&labels.numbers_to(last), Some(labels.at(last).cost)))
            .transpose()
    }

    fn conclude(
        &mut self,
        found: Option<Reached<G::Cost>>,
        budget: Budget<G::Cost>,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Option<Position>, Error> {
        if found.is_none() {
            self.refuse_if_overflowed(budget, is_goal)?;
        }
        Ok(found.map(|goal| goal.position))
    }

    /// For a search that found no goal: if it dropped a path that overflowed and a goal can be
    /// reached at all, the cost of reaching it does not fit.
    pub(super) fn refuse_if_overflowed(
        &mut self,
        budget: Budget<G::Cost>,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Result<(), Error> {
        if !budget.overflowed {
            return Ok(());
        }
        if G::GIVES_TOTALS {
            // Which moves there are may depend on the total, so none can be tried without one.
            return Err(Error::overflow(self.graph.states.list.len() as u32 - 1));
        }
        let sources: Vec<_> =
            self.starts.iter().filter_map(|start| self.graph.states.find(start)).collect();
        refuse_if_reachable(&mut self.graph, &sources, &mut |graph, node| {
            is_goal(graph.state(node))
        })
    }
}
