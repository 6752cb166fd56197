//! The calls that change the costs of a [`Hierarchy`].

use std::collections::HashSet;
use std::hash::Hash;
use std::ops::ControlFlow;

use super::index::Hierarchy;
use crate::{Cost, Error};

/// Partial customisation is tried for up to one change in this many links.
const LINKS_PER_CHANGE: usize = 200;
/// On a small graph it is tried for this many changes, and for this much work, all the same.
const FEW_CHANGES: usize = 16;
const LITTLE_WORK: u64 = 2000;

impl<C: Cost, N: Copy + Eq + Hash, E: Copy + Eq + Hash> Hierarchy<C, N, E> {
    /// Gives an edge a new cost, higher or lower, and opens it if it was closed. An undirected edge changes
    /// both ways. Every later answer is exact.
    ///
    /// On a road network it takes about as long as a query. The first change also indexes the edges.
    ///
    /// # Errors
    ///
    /// [`Error::UnknownEdge`], [`Error::NegativeCost`] and [`Error::InvalidCost`]. Nothing changes then.
    ///
    /// ```
    /// # use ladderwalk::{Hierarchy, petgraph::graphmap::UnGraphMap};
    /// let roads = UnGraphMap::<_, u32>::from_edges([(1, 2, 4), (2, 3, 4), (1, 3, 7)]);
    /// let mut index = Hierarchy::new(&roads, |e| *e.2)?;
    /// index.set_cost((1, 2), 1)?;
    /// assert_eq!(index.cost(3, 1)?, Some(5));
    /// index.close((2, 3))?;
    /// assert_eq!(index.cost(3, 1)?, Some(7));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn set_cost(&mut self, edge: E, cost: C) -> Result<(), Error> {
        self.set_costs([(edge, Some(cost))])
    }

    /// Closes an edge until [`set_cost`](Self::set_cost) opens it again. The time and the errors are the
    /// same as for that call.
    pub fn close(&mut self, edge: E) -> Result<(), Error> {
        self.set_costs([(edge, None)])
    }

    /// Makes many changes at once: all of them, or after an error none. `None` closes an edge, and the last
    /// change to an edge counts.
    ///
    /// It works out again only what a few changes affect. For many it works out every cost again, which takes a few
    /// hundredths of the time of preparing, on every core with the feature `rayon`.
    ///
    /// # Errors
    ///
    /// Those of [`set_cost`](Self::set_cost).
    ///
    /// ```
    /// # use ladderwalk::{Hierarchy, petgraph::graphmap::UnGraphMap};
    /// let roads = UnGraphMap::<_, u32>::from_edges([(1, 2, 4), (2, 3, 4), (1, 3, 7)]);
    /// let by_car = Hierarchy::new(&roads, |e| *e.2)?;
    /// let mut by_lorry = by_car.clone();
    /// by_lorry.set_costs([((1, 3), None), ((1, 2), Some(6))])?;
    /// assert_eq!((by_car.cost(1, 3)?, by_lorry.cost(1, 3)?), (Some(7), Some(10)));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn set_costs(
        &mut self,
        changes: impl IntoIterator<Item = (E, Option<C>)>,
    ) -> Result<(), Error> {
        let changes = self.snapshot.check_changes(changes, true)?;
        if self.may_be_undirected {
            let ends = || changes.iter().map(|&(link, _)| self.snapshot.ends(link));
            let changed: HashSet<_> = ends().collect();
            if let Some([from, to]) = ends().find(|&[from, to]| !changed.contains(&[to, from])) {
                return Err(Error::UnknownDirection { from: from as usize, to: to as usize });
            }
        }
        self.snapshot.apply(&changes);
        self.outer_links = Default::default();
        let stale = changes
            .iter()
            .filter_map(|&(link, _)| self.shape.arc_of_link(self.snapshot.ends(link)));
        let are_few = changes.len() <= FEW_CHANGES + self.snapshot.link_count() / LINKS_PER_CHANGE;
        if are_few
            && self.metric.update(
                &self.shape,
                &self.snapshot,
                stale,
                LITTLE_WORK + self.shape.work() / 2,
            )
        {
            return Ok(());
        }
        self.metric.customise(&self.shape, &self.snapshot, &mut |_| ControlFlow::Continue(()))
    }
}
