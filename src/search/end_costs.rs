//! Paths whose sources and targets have costs of their own.

use super::query::PathOf;
use crate::engine::advance::next_node;
use crate::engine::by_cost::ByCost;
use crate::engine::cost::rounding::Uncertain;
use crate::engine::error::Endpoint;
use crate::engine::explore::refuse_if_reachable;
use crate::engine::graph::network::Network;
use crate::engine::graph::nodes::CostedEnds;
use crate::engine::labels::{Label, Position, trace};
use crate::{Cost, Error, Search, Workspace};

impl<S: Network> Search<'_, S> {
    /// [`path`](Self::path), where each source and each target comes with a cost of its own, as when a
    /// trip begins and ends halfway along a road. The path's cost includes those of its two ends.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidEndCost`] if one of those costs is negative, NaN or infinite.
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::UnGraphMap};
    /// let roads = UnGraphMap::<_, u32>::from_edges([('a', 'b', 10), ('a', 'c', 5), ('b', 'c', 1)]);
    /// // We stand between a and b, 2 from a and 8 from b.
    /// let path = Search::weighted(&roads, |e| *e.2).path_with_costs([('a', 2), ('b', 8)], [('c', 0)])?.unwrap();
    /// assert_eq!((path.nodes(), path.cost()), (&['a', 'c'][..], 7));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn path_with_costs(
        &mut self,
        from: impl IntoIterator<Item = (S::Node, S::Cost)>,
        to: impl IntoIterator<Item = (S::Node, S::Cost)>,
    ) -> Result<Option<PathOf<S>>, Error> {
        let sources = CostedEnds::new(&self.network, from, Endpoint::Source)?;
        self.path_between_costed(&sources, &CostedEnds::new(&self.network, to, Endpoint::Target)?)
    }

    pub(crate) fn path_between_costed(
        &mut self,
        sources: &CostedEnds<S::Cost>,
        targets: &CostedEnds<S::Cost>,
    ) -> Result<Option<PathOf<S>>, Error> {
        let mut budget = self.budget_without_negatives()?;
        self.with_workspace(|network, Workspace { forward: side, .. }| {
            side.begin(network.bound(), &budget, &[], Cost::ZERO);
            for &(source, cost) in
                sources.0.iter().filter(|source| budget.allows_uncertain(Uncertain::new(source.1)))
            {
                side.offer(Label::source(source, cost));
            }
            let (mut best, mut targets_left) = (None::<(Position, S::Cost)>, targets.0.len());
            while targets_left > 0
                && let Some(next) = next_node(network, side, &mut ByCost, &mut budget)?
                && best.is_none_or(|(_, least)| next.cost < least)
            {
                let Some(own) = targets.cost(next.node) else { continue };
                targets_left -= 1;
                let total = budget
                    .add(next.cost, own, next.node)?
                    .filter(|&total| side.allows(&budget, next, total));
                if let Some(total) =
                    total.filter(|&total| best.is_none_or(|(_, least)| total < least))
                {
                    best = Some((next.position, total));
                }
            }
            if best.is_none() && budget.overflowed {
                let sources = Vec::from_iter(sources.0.iter().map(|source| source.0));
                refuse_if_reachable(network, &sources, &mut |_, node| {
                    targets.cost(node).is_some()
                })?;
            }
            let path = |last| trace(&side.labels.reached, last, |&index| network.node(index));
            Ok(best.map(|(last, total)| path(last).with_cost(total)))
        })
    }
}
