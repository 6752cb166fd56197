//! Tables by buckets (Knopp, Sanders, Schultes, Schulz and Wagner, "Computing many-to-many shortest
//! paths using highway hierarchies", 2007).
//!
//! Each target climbs once, and leaves its cost at every node that it passes. Each source then
//! climbs once, and reads them there.

use std::hash::Hash;

use super::climb::{Climb, Visit};
use super::index::{Hierarchy, Scratch, at_no_cost};
use super::shortcut::Way;
use super::weight::{Overflow, Weight};
use crate::collections::lookup::{Lookup, with_positions};
use crate::engine::advance::next_node;
use crate::engine::answers::table::{MAX_PAIRS, Table};
use crate::engine::budget::Budget;
use crate::engine::by_cost::ByCost;
use crate::engine::graph::nodes::Nodes;
use crate::{Cost, Error};

/// From this many nodes at the other end on, it pays to weed out the visits of a climb.
const WEED_FROM: usize = 64;

/// The weight from a node down to a target, tagged with that target's column.
#[derive(Clone, Copy)]
struct Descent<C> {
    index: u32,
    weight: Weight<C, u32>,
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
        if !self.is_mostly_core()
            && self
                .with_scratch(|scratch| self.fill(scratch, sources, targets, &mut table.costs))
                .is_ok()
        {
            return Ok(table);
        }
        self.snapshot
            .search()
            .max_pairs(max_pairs)
            .table(self.ids_of(sources), self.ids_of(targets))
    }

    fn fill(
        &self,
        scratch: &mut Scratch<C>,
        sources: &[u32],
        targets: &[u32],
        costs: &mut [Option<C>],
    ) -> Result<(), Overflow> {
        let Scratch { for_costs: [climb, _], in_core: [in_core, _], .. } = scratch;
        let (index_of, mut descents) =
            (|visit: &Visit<C, ()>| self.shape.order[visit.rank as usize], Vec::new());
        for (column, &target) in (0..).zip(targets) {
            self.climb_from(climb, Way::Down, target, sources.len());
            descents.extend(climb.visits.iter().map(|visit| Descent {
                index: index_of(visit),
                weight: visit.weight.tagged(column),
            }));
        }
        descents.sort_unstable_by_key(|descent| descent.index);
        let buckets: Vec<_> = descents.chunk_by(|a, b| a.index == b.index).collect();
        let lookup = Lookup::new(with_positions(buckets.iter().map(|bucket| bucket[0].index)));

        let mut best = vec![Weight::MISSING; targets.len()];
        for (&source, row) in sources.iter().zip(costs.chunks_mut(targets.len().max(1))) {
            let mut come_down = |index: u32, so_far: Weight<C>| {
                if let Some(bucket) = lookup.position(&index, |at| buckets[at][0].index == index) {
                    for Descent { weight, .. } in buckets[bucket as usize] {
                        best[weight.tag as usize].lower_often_to(so_far.plus(*weight));
                    }
                }
            };
            self.climb_from(climb, Way::Up, source, targets.len());
            climb.visits.iter().for_each(|visit| come_down(index_of(visit), visit.weight));
            // The targets stopped at the core, so the sources cross it.
            if let Some(mut core) = self.crossing(Way::Up) {
                let mut budget = Budget::UNLIMITED;
                climb.enter_the_core(&self.shape, in_core)?;
                while let Some(top) =
                    next_node(&mut core, in_core, &mut ByCost, &mut budget).map_err(|_| Overflow)?
                {
                    come_down(top.node, Weight::new(Some(top.cost)));
                }
                if budget.overflowed {
                    return Err(Overflow);
                }
            }
            for (cell, best) in row.iter_mut().zip(&mut best) {
                *cell = std::mem::replace(best, Weight::MISSING).cost()?;
            }
        }
        Ok(())
    }

    /// Climbs from one node. If it is to meet many `others`, it then drops each visit to which some higher
    /// node offers a cheaper way down, since no cheapest path turns there.
    fn climb_from(&self, climb: &mut Climb<C, ()>, way: Way, index: u32, others: usize) {
        climb.run(&self.shape, &self.metric, way, at_no_cost(&[index]));
        if others >= WEED_FROM {
            let mut above = vec![Weight::MISSING; self.shape.height];
            climb.visits.reverse();
            climb.visits.retain(|visit| {
                let down =
                    self.metric.least_from_above(&self.shape, way.opposite(), visit.rank, &above);
                let is_kept = !down.is_below(visit.weight) || down.cost().is_err();
                above[self.shape.depth(visit.rank)] =
                    if is_kept { visit.weight } else { down.tagged(()) };
                is_kept
            });
        }
    }
}
