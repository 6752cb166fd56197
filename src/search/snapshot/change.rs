//! Changes the edges of a snapshot in place.

use std::hash::Hash;

use super::Snapshot;
use super::links::{EdgeIndexer, Links, on_rows};
use crate::collections::lookup::Lookup;
use crate::collections::numbering::hash_of;
use crate::engine::graph::network::Link;
use crate::engine::graph::subgraph::LinkId;
use crate::{Cost, Error};

/// Past one change in this many links, the links that enter each node are listed afresh when next needed.
const LINKS_PER_CHANGE: usize = 64;

impl<C: Cost, N, E: Copy + Eq + Hash> Snapshot<C, N, E> {
    /// Gives an edge a new cost, and opens it if it was closed. An undirected edge changes both ways.
    ///
    /// The first change indexes the edges, in O(E log E) time. Each takes O(log V) after that, plus the
    /// number of edges at its ends.
    ///
    /// # Errors
    ///
    /// [`Error::UnknownEdge`], and [`Error::InvalidCost`] for NaN or infinity. Nothing changes then.
    ///
    /// ```
    /// # use ladderwalk::{Snapshot, petgraph::graphmap::UnGraphMap};
    /// let roads = UnGraphMap::<_, u32>::from_edges([(1, 2, 4), (2, 3, 4), (1, 3, 7)]);
    /// let mut snapshot = Snapshot::new(&roads, |e| *e.2)?;
    /// snapshot.close((1, 3))?;
    /// snapshot.set_cost((1, 2), 10)?;
    /// assert_eq!(snapshot.search().path(3, 1)?.unwrap().cost(), 14);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn set_cost(&mut self, edge: E, cost: C) -> Result<(), Error> {
        self.set_costs([(edge, Some(cost))])
    }

    /// Closes an edge until [`set_cost`](Self::set_cost) opens it again. The time and the errors are
    /// the same as for that call.
    pub fn close(&mut self, edge: E) -> Result<(), Error> {
        self.set_costs([(edge, None)])
    }

    /// Makes many changes at once: all of them, or after an error none. `None` closes an edge, and the last
    /// change to an edge counts. The errors are those of [`set_cost`](Self::set_cost).
    ///
    /// ```
    /// # use ladderwalk::{Snapshot, petgraph::graphmap::UnGraphMap};
    /// let roads = UnGraphMap::<_, u32>::from_edges([(1, 2, 4), (2, 3, 4), (1, 3, 7)]);
    /// let mut snapshot = Snapshot::new(&roads, |e| *e.2)?;
    /// assert!(snapshot.set_costs([((1, 2), None), ((1, 9), None)]).is_err());
    /// snapshot.set_costs([((1, 3), None), ((2, 3), Some(6))])?;
    /// assert_eq!(snapshot.search().path(1, 3)?.unwrap().cost(), 10);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn set_costs(
        &mut self,
        changes: impl IntoIterator<Item = (E, Option<C>)>,
    ) -> Result<(), Error> {
        self.apply(&self.check_changes(changes, false)?);
        Ok(())
    }

    /// The same changes link by link, if all can be made.
    pub(crate) fn check_changes(
        &self,
        changes: impl IntoIterator<Item = (E, Option<C>)>,
        refuses_negatives: bool,
    ) -> Result<Vec<(LinkId, Option<C>)>, Error> {
        let (indexer, changes) =
            (self.edge_index.get_or_init(|| self.index_edges()), changes.into_iter());
        let mut by_link = Vec::with_capacity(changes.size_hint().0.min(self.link_count()));
        for (edge, cost) in changes {
            let first = indexer
                .lookup
                .position(&edge, |index| self.link(LinkId(index as u32)).edge == edge)
                .ok_or(Error::UnknownEdge)?;
            if let Some(cost) =
                cost.filter(|&cost| !cost.is_valid() || refuses_negatives && cost < C::ZERO)
            {
                let [tail, neighbour] = self.ends(LinkId(first));
                let link = Link { neighbour, cost, edge };
                link.check_valid(tail)?;
                link.check_not_negative(tail)?;
            }
            let twin = |&link: &u32| {
                indexer.twins.get(link as usize).copied().filter(|&twin| twin != first)
            };
            std::iter::successors(Some(first), twin)
                .for_each(|link| by_link.push((LinkId(link), cost)));
        }
        Ok(by_link)
    }

    /// Makes changes that have been checked.
    pub(crate) fn apply(&mut self, changes: &[(LinkId, Option<C>)]) {
        if changes.len() > 2 + self.link_count() / LINKS_PER_CHANGE {
            self.backward.take();
        }
        let is_negative = |cost: Option<C>| usize::from(cost.is_some_and(|cost| cost < C::ZERO));
        for &(link, cost) in changes {
            let head = self.head(link);
            let old = self.forward.replace(link.index(), head, cost);
            self.negatives = self.negatives + is_negative(cost) - is_negative(old);
            match (old, cost) {
                (None, Some(_)) => self.closed.remove(&link.index()),
                (Some(_), None) => self.closed.insert(link.index(), head),
                _ => None,
            };
            if self.backward.get().is_some() {
                self.change_backward(link, cost);
            }
        }
    }

    fn change_backward(&mut self, link: LinkId, cost: Option<C>) {
        let ([tail, head], id) = (self.ends(link), self.link(link).edge);
        let Some(backward) = self.backward.get_mut() else { return };
        let twins: Vec<_> = on_rows!(&*backward, |rows| rows
            .span(head)
            .filter(|&at| rows.items()[at].edge == id)
            .collect());
        twins.into_iter().for_each(|twin| _ = backward.replace(twin, tail, cost));
    }

    fn index_edges(&self) -> EdgeIndexer {
        let (count, id) = (self.link_count() as u32, |link: u32| self.link(LinkId(link)).edge);
        let mut by_id = Vec::from_iter((0..count).map(|link| (hash_of(&id(link)), link)));
        by_id.sort_unstable();
        let (mut twins, mut is_first) = (Vec::from_iter(0..count), vec![true; count as usize]);
        for alike in by_id.chunk_by(|a, b| a.0 == b.0) {
            for (at, &(_, link)) in alike.iter().enumerate() {
                if let Some(&(_, earlier)) =
                    alike[..at].iter().find(|earlier| id(earlier.1) == id(link))
                {
                    twins.swap(earlier as usize, link as usize);
                    is_first[link as usize] = false;
                }
            }
        }
        let lookup = Lookup::new(
            (0..count).filter(|&link| is_first[link as usize]).map(|link| (link, id(link))),
        );
        if !is_first.contains(&false) {
            twins = if self.is_directed { Vec::new() } else { self.twins_by_ends() };
        }
        EdgeIndexer { lookup, twins }
    }

    /// An undirected `GraphMap`, `Csr` or `MatrixGraph` gives an edge a different id from each end.
    fn twins_by_ends(&self) -> Vec<u32> {
        let mut by_ends = Vec::from_iter(
            self.links().zip(0..).map(|(([a, b], _, _), link)| ([a.min(b), a.max(b)], link)),
        );
        by_ends.sort_unstable();
        let mut twins = Vec::from_iter(0..by_ends.len() as u32);
        // A loop is listed once, so two at one node are two edges.
        by_ends.retain(|&([a, b], _)| a != b);
        for pair in by_ends.windows(2).filter(|pair| pair[0].0 == pair[1].0) {
            twins.swap(pair[0].1, pair[1].1);
        }
        twins
    }
}
