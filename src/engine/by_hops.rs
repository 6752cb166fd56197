//! The order of breadth-first search (Moore, "The shortest path through a maze", 1959): nodes as they
//! were reached. The list of labels is the queue.

use super::advance::Order;
use super::budget::Budget;
use super::expand::Expand;
use super::labels::{Label, Labels, Position, Reached};
use super::side::Side;
use crate::collections::prefetch;
use crate::{Cost, Error};

/// It holds the cost of every edge.
pub(crate) struct ByHops<C>(pub C);

impl<S: Expand, L: Labels<S::Cost, S::Edge>> Order<S, L> for ByHops<S::Cost> {
    const COMPARES_COSTS: bool = false;

    fn begin(
        &mut self,
        graph: &S,
        side: &mut Side<S::Cost, L>,
        budget: &Budget<S::Cost>,
        sources: &[u32],
    ) {
        side.labels.begin_unweighted(graph.node_bound());
        (side.unexpanded, side.taken, side.listed) = (None, 0, 0);
        for &source in sources.iter().filter(|_| budget.allows(S::Cost::ZERO)) {
            side.labels.discover(Label::source(source, S::Cost::ZERO));
        }
    }

    #[inline(always)]
    fn next(
        &mut self,
        _graph: &S,
        side: &mut Side<S::Cost, L>,
        _budget: &mut Budget<S::Cost>,
    ) -> Result<Option<Reached<S::Cost>>, Error> {
        if side.taken == side.labels.len() {
            return Ok(None);
        }
        side.taken += 1;
        Ok(Some(side.labels.at(Position::new(side.taken - 1))))
    }

    #[inline(always)]
    fn expand(
        &mut self,
        graph: &mut S,
        side: &mut Side<S::Cost, L>,
        budget: &mut Budget<S::Cost>,
        tail: Reached<S::Cost>,
    ) -> Result<(), Error> {
        let Some(cost) = tail.cost.checked_add(self.0).filter(|&cost| budget.allows(cost)) else {
            return Ok(());
        };
        graph.expand(
            tail,
            #[inline(always)]
            |link| {
                side.labels.discover(Label::along(link, tail.position, cost));
                Ok(())
            },
        )
    }

    #[inline]
    fn list_upcoming(&mut self, side: &mut Side<S::Cost, L>, tail: Reached<S::Cost>) -> bool {
        let first = tail.position.index();
        if first < side.listed || side.labels.len() - first < prefetch::FEWEST {
            return false;
        }
        side.listed = side.labels.len().min(first + prefetch::MOST);
        side.ahead.clear();
        side.ahead
            .extend((first..side.listed).map(|index| side.labels.at(Position::new(index)).node));
        true
    }
}
