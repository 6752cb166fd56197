//! The order of Dijkstra's algorithm ("A note on two problems in connexion with graphs", 1959): the
//! cheapest node first.

use super::advance::Order;
use super::budget::Budget;
use super::expand::Expand;
use super::labels::{Label, Labels, Reached};
use super::side::Side;
use crate::Error;
use crate::collections::prefetch;

pub(crate) struct ByCost;

impl<S: Expand, L: Labels<S::Cost, S::Edge>> Order<S, L> for ByCost {
    fn begin(
        &mut self,
        graph: &S,
        side: &mut Side<S::Cost, L>,
        budget: &Budget<S::Cost>,
        sources: &[u32],
    ) {
        side.begin(graph.node_bound(), budget, sources, graph.start_cost());
    }

    #[inline(always)]
    fn next(
        &mut self,
        _graph: &S,
        side: &mut Side<S::Cost, L>,
        _budget: &mut Budget<S::Cost>,
    ) -> Result<Option<Reached<S::Cost>>, Error> {
        Ok(side.settle())
    }

    #[inline(always)]
    fn expand(
        &mut self,
        graph: &mut S,
        side: &mut Side<S::Cost, L>,
        budget: &mut Budget<S::Cost>,
        tail: Reached<S::Cost>,
    ) -> Result<(), Error> {
        graph.expand(
            tail,
            #[inline(always)]
            |link| {
                if let Some(cost) = S::arrive(budget, tail, &link)?
                    && side.allows(budget, tail, cost)
                {
                    side.offer(Label::along(link, tail.position, cost));
                }
                Ok(())
            },
        )
    }

    #[inline]
    fn list_upcoming(&mut self, side: &mut Side<S::Cost, L>, tail: Reached<S::Cost>) -> bool {
        let Side { labels, queue, ahead, .. } = side;
        let upcoming = queue.preview(prefetch::MOST);
        if upcoming.len() < prefetch::FEWEST {
            return false;
        }
        ahead.resize(upcoming.len() + 1, 0);
        ahead[0] = tail.node;
        // Only a node that ties with this one is sure to be expanded at its present cost.
        let sure =
            upcoming.iter().rev().take_while(|entry| !S::GENERATES || entry.cost == tail.cost);
        // Stale entries are dropped without a branch, so that these misses overlap too.
        let mut kept = 1;
        for entry in sure {
            ahead[kept] = entry.item;
            kept += usize::from(labels.cost(entry.item) == entry.cost);
        }
        ahead.truncate(kept);
        true
    }
}
