//! The order of A* (Hart, Nilsson and Raphael, "A formal basis for the heuristic determination of
//! minimum cost paths", 1968): the least cost plus estimate first. Nodes are reopened, so any estimate
//! that is never too high is safe.

use super::advance::Order;
use super::budget::Budget;
use super::by_cost::ByCost;
use super::cost::Known;
use super::expand::Expand;
use super::labels::{Label, Labels, Position, Reached};
use super::open::Open;
use super::queue::Entry;
use super::side::Side;
use crate::{Cost, Error};

pub(crate) struct ByEstimate<'o, C, F> {
    pub open: &'o mut Open<C>,
    /// Gives a node's estimate, checked.
    pub estimate: F,
}

/// Refuses an estimate that is invalid or negative, or is not zero at a target.
#[inline]
pub(crate) fn check_estimate<C: Cost>(estimate: C, node: u32, is_target: bool) -> Result<C, Error> {
    if estimate == C::ZERO || (estimate > C::ZERO && estimate.is_valid() && !is_target) {
        return Ok(estimate);
    }
    Err(Error::InvalidEstimate { node: node as usize })
}

impl<C: Cost> Open<C> {
    /// Forgets the last search, and starts from `sources`. That needs no estimate yet.
    pub fn begin<S: Expand<Cost = C>>(
        &mut self,
        graph: &S,
        side: &mut Side<C, impl Labels<C, S::Edge>>,
        budget: &Budget<C>,
        sources: &[u32],
    ) {
        let cost = graph.start_cost();
        side.labels.begin(graph.node_bound());
        side.uncertainties.clear();
        side.unexpanded = None;
        self.clear();
        self.sources.extend(sources.iter().filter(|_| C::MAY_FALL));
        for &source in sources.iter().filter(|_| budget.allows(cost)) {
            let position = side.labels.improve(Label::source(source, cost));
            self.improved.extend(position.map(|item| Entry { cost, item }));
        }
    }
}

impl<C: Cost, F> ByEstimate<'_, C, F> {
    /// Rounding can make a total of pairs fall, and then reopening nodes might never end. So the search
    /// starts again in Dijkstra's order, which reopens none.
    #[inline(always)]
    fn has_given_up(&self) -> bool {
        C::MAY_FALL && self.open.has_fallen
    }

    /// The highest cost plus estimate so far, now that the search has taken the node `last`.
    pub fn highest_total(&self, last: Reached<C>) -> C {
        self.open.highest_total().filter(|_| !self.has_given_up()).unwrap_or(last.cost)
    }
}

impl<S, L, F> Order<S, L> for ByEstimate<'_, S::Cost, F>
where
    S: Expand,
    L: Labels<S::Cost, S::Edge>,
    F: FnMut(&S, u32) -> Result<S::Cost, Error>,
{
    fn begin(
        &mut self,
        graph: &S,
        side: &mut Side<S::Cost, L>,
        budget: &Budget<S::Cost>,
        sources: &[u32],
    ) {
        self.open.begin(graph, side, budget, sources);
    }

    /// It first opens the nodes that the last expansion improved, and estimates those that are new.
    #[inline(always)]
    fn next(
        &mut self,
        graph: &S,
        side: &mut Side<S::Cost, L>,
        budget: &mut Budget<S::Cost>,
    ) -> Result<Option<Reached<S::Cost>>, Error> {
        if self.has_given_up() {
            return ByCost.next(graph, side, budget);
        }
        let (open, labels) = (&mut *self.open, &side.labels);
        for index in open.estimates.len()..labels.len() {
            open.add_estimate((self.estimate)(graph, labels.at(Position::new(index)).node)?);
        }
        while let Some(Entry { cost, item: position }) = open.improved.pop() {
            let node = labels.at(position).node;
            if let Some(total) = budget.add(cost, open.estimates[position.index()], node)?
                && budget.may_allow(total)
            {
                open.push(position, cost, total);
            }
        }
        Ok(open.pop().map(|position| labels.at(position)))
    }

    #[inline(always)]
    fn expand(
        &mut self,
        graph: &mut S,
        side: &mut Side<S::Cost, L>,
        budget: &mut Budget<S::Cost>,
        tail: Reached<S::Cost>,
    ) -> Result<(), Error> {
        if self.has_given_up() {
            return ByCost.expand(graph, side, budget, tail);
        }
        graph.expand(
            tail,
            #[inline(always)]
            |link| {
                if let Some(cost) = S::arrive(budget, tail, &link)?
                    && side.allows(budget, tail, cost)
                    && let Some(position) =
                        side.labels.improve(Label::along(link, tail.position, cost))
                {
                    self.open.has_fallen |= S::Cost::MAY_FALL && cost < tail.cost;
                    self.open.improved.push(Entry { cost, item: position });
                }
                Ok::<(), Error>(())
            },
        )?;
        if self.has_given_up() {
            ByCost.begin(graph, side, budget, &self.open.sources);
        }
        Ok(())
    }
}
