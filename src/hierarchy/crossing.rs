//! The core as a graph that the engine can search.

use super::core::{Core, Hop};
use super::metric::Metric;
use super::shortcut::Way;
use crate::engine::expand::{Expand, ExpandBack};
use crate::engine::graph::network::Link;
use crate::engine::labels::Reached;
use crate::{Cost, Error, Snapshot};

/// The core with its costs. It is seen backwards by a search that climbed against the way down.
pub(super) struct Crossing<'h, C, N, E> {
    pub core: &'h Core,
    pub graph: &'h Snapshot<C, N, E>,
    pub metric: &'h Metric<C>,
    pub way: Way,
}

impl<C: Cost, N, E: Copy> Crossing<'_, C, N, E> {
    #[inline(always)]
    fn scan<Stop: From<Error>>(
        &self,
        way: Way,
        node: u32,
        mut visit: impl FnMut(Link<C, Hop>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        for &(neighbour, hop) in self.core.hops[way as usize].row(node) {
            let cost = match hop {
                Hop::Link(link) => Ok(self.graph.cost(link)),
                Hop::Shortcut(shortcut) => {
                    self.metric.weights[shortcut.way() as usize][shortcut.arc()].cost()
                }
            };
            if let Some(cost) = cost.map_err(|_| Error::overflow(node))? {
                visit(Link { neighbour, cost, edge: hop })?;
            }
        }
        Ok(())
    }
}

impl<C: Cost, N, E: Copy> Expand for Crossing<'_, C, N, E> {
    type Cost = C;
    type Edge = Hop;

    fn node_bound(&self) -> usize {
        self.core.hops[0].row_count()
    }

    #[inline(always)]
    fn expand<Stop: From<Error>>(
        &mut self,
        tail: Reached<C>,
        visit: impl FnMut(Link<C, Hop>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        self.scan(self.way, tail.node, visit)
    }
}

impl<C: Cost, N, E: Copy> ExpandBack for Crossing<'_, C, N, E> {
    #[inline(always)]
    fn expand_back<Stop: From<Error>>(
        &mut self,
        head: u32,
        visit: impl FnMut(Link<C, Hop>) -> Result<(), Stop>,
    ) -> Option<Result<(), Stop>> {
        Some(self.scan(self.way.opposite(), head, visit))
    }
}
