//! The search that climbs the hierarchy from one end of a query.

use crate::collections::rows::Rows;
use crate::engine::advance::Order;
use crate::engine::budget::Budget;
use crate::engine::by_cost::ByCost;
use crate::engine::graph::network::Link;
use crate::engine::graph::subgraph::LinkId;
use crate::engine::labels::Reached;
use crate::engine::side::GraphSide;
use crate::{Cost, Error};

/// The links of a hierarchy, as a search in one direction sees them.
#[derive(Clone, Copy)]
pub(super) struct Upward<'h, C> {
    pub onward: &'h Rows<Link<C, LinkId>>,
    /// Those by which a path in this direction would come down to a node.
    pub from_above: &'h Rows<Link<C, LinkId>>,
    /// The search does not go on from a node whose rank is below this.
    pub ceiling: u32,
}

impl<C: Cost> Upward<'_, C> {
    pub fn begin(&self, side: &mut GraphSide<C, LinkId>, ranks: &[u32]) {
        side.begin(self.onward.row_count(), &Budget::UNLIMITED, ranks, C::ZERO);
    }

    /// Goes on from a settled node, unless it is stalled: that is, unless some node above it offers
    /// a cheaper way down, so that no cheapest path climbs through it. Says whether it is not.
    #[inline(always)]
    pub fn climb(
        &self,
        side: &mut GraphSide<C, LinkId>,
        budget: &mut Budget<C>,
        tail: Reached<C>,
    ) -> Result<bool, Error> {
        if tail.node < self.ceiling {
            return Ok(true);
        }
        let is_stalled = self.from_above.row(tail.node).iter().fold(false, |is_stalled, link| {
            let (is_reached, cost) = side.labels.peek(link.neighbour);
            is_stalled
                | (is_reached & cost.checked_add(link.cost).is_some_and(|cost| cost < tail.cost))
        });
        if !is_stalled {
            ByCost.expand(&mut &*self.onward, side, budget, tail)?;
        }
        Ok(!is_stalled)
    }

    /// Climbs as far as it can, and visits each node that a cheapest path may pass. `None` if a sum
    /// overflows.
    pub fn climb_all(
        &self,
        side: &mut GraphSide<C, LinkId>,
        ranks: &[u32],
        mut visit: impl FnMut(Reached<C>),
    ) -> Option<()> {
        let mut budget = Budget::UNLIMITED;
        self.begin(side, ranks);
        while let Some(tail) = side.settle() {
            if self.climb(side, &mut budget, tail).ok()? {
                visit(tail);
            }
        }
        (!budget.overflowed).then_some(())
    }
}
