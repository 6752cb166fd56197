//! Tables by buckets (Knopp, Sanders, Schultes, Schulz and Wagner, "Computing many-to-many shortest
//! paths using highway hierarchies", 2007).
//!
//! Each target climbs once, and leaves its cost at every node that it passes. Each source then
//! climbs once, and reads them there.

use std::hash::Hash;

use super::index::Hierarchy;
use super::upward::Upward;
use crate::collections::lookup::{Lookup, with_positions};
use crate::engine::answers::table::{MAX_PAIRS, Table};
use crate::engine::graph::nodes::Nodes;
use crate::engine::graph::subgraph::LinkId;
use crate::engine::side::GraphSide;
use crate::{Cost, Error};

/// The cost from a node down to the target of one column.
#[derive(Clone, Copy)]
struct Descent<C> {
    node: u32,
    column: u32,
    cost: C,
}

impl<C: Cost, N: Copy + Eq + Hash, E: Copy + Eq + Hash> Hierarchy<C, N, E> {
    /// The cost from each node of `from` to each node of `to`.
    ///
    /// It takes about the time of one query for each node given, and a little for each pair.
    ///
    /// # Errors
    ///
    /// [`Error::TableTooLarge`] past 10⁸ pairs, unless [`max_pairs`](Self::max_pairs) sets another limit.
    ///
    /// ```
    /// # use ladderwalk::{Hierarchy, petgraph::graphmap::UnGraphMap};
    /// let line = UnGraphMap::<u32, ()>::from_edges((0..100).map(|n| (n, n + 1)));
    /// let table = Hierarchy::new(&line, |_| 1)?.table([10, 20], [15, 40])?;
    /// assert_eq!((table.cost(10, 40), table.cost(20, 15)), (Some(30), Some(5)));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn table(&self, from: impl Nodes<N>, to: impl Nodes<N>) -> Result<Table<C, N>, Error> {
        self.table_of_at_most(from, to, MAX_PAIRS)
    }

    pub(super) fn table_of_at_most(
        &self,
        from: impl Nodes<N>,
        to: impl Nodes<N>,
        max_pairs: usize,
    ) -> Result<Table<C, N>, Error> {
        let (sources, targets) = self.endpoints(from, to)?;
        let (sources, targets) = (sources.as_slice(), targets.as_slice());
        let mut table = Table::new(&&self.snapshot, sources, targets, max_pairs)?;
        let mut sides = self.pool.take();
        let filled = self.fill(
            &mut sides[0],
            &self.ranks_of(sources),
            &self.ranks_of(targets),
            &mut table.costs,
        );
        self.pool.put_back(sides);
        if filled.is_some() && !self.may_miss(table.costs.iter().any(Option::is_none)) {
            return Ok(table);
        }
        self.snapshot
            .search()
            .max_pairs(max_pairs)
            .table(self.ids_of(sources), self.ids_of(targets))
    }

    /// Whether an answer may be wrong for want of a shortcut that overflowed.
    pub(super) fn may_miss(&self, has_gaps: bool) -> bool {
        self.layout.overflowed && (has_gaps || !C::OVERFLOW_IS_GREATEST)
    }

    /// `None` if a sum overflows.
    fn fill(
        &self,
        side: &mut GraphSide<C, LinkId>,
        sources: &[u32],
        targets: &[u32],
        costs: &mut [Option<C>],
    ) -> Option<()> {
        let ([up, down], mut descents) = (self.directions(), Vec::new());
        for (column, &target) in (0..).zip(targets) {
            down.climb_all(side, &[target], |top| {
                descents.push(Descent { node: top.node, column, cost: top.cost })
            })?;
        }
        descents.sort_unstable_by_key(|descent| descent.node);
        let buckets: Vec<_> = descents.chunk_by(|a, b| a.node == b.node).collect();
        let lookup = Lookup::new(with_positions(buckets.iter().map(|bucket| bucket[0].node)));
        let mut fits = true;
        for (&source, row) in sources.iter().zip(costs.chunks_mut(targets.len().max(1))) {
            // The targets stopped at the core, so the sources cross it.
            Upward { ceiling: 0, ..up }.climb_all(side, &[source], |top| {
                let Some(bucket) = lookup.position(&top.node, |at| buckets[at][0].node == top.node)
                else {
                    return;
                };
                for descent in buckets[bucket as usize] {
                    let (cost, cell) =
                        (top.cost.checked_add(descent.cost), &mut row[descent.column as usize]);
                    fits &= cost.is_some();
                    *cell = std::hint::select_unpredictable(
                        cell.is_none() || cost < *cell,
                        cost,
                        *cell,
                    );
                }
            })?;
        }
        fits.then_some(())
    }
}
