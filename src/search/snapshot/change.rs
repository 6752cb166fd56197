//! Changes one edge of a snapshot in place.

use std::hash::Hash;

use super::Snapshot;
use super::links::{CLOSED, EdgeIndexer, Links, on_rows};
use crate::collections::numbering::{Numbering, hash_of};
use crate::engine::graph::network::Link;
use crate::{Cost, Error};

impl<C: Cost, N, E: Copy + Eq + Hash> Snapshot<C, N, E> {
    /// Gives an edge a new cost, and opens it if it was closed. An undirected edge changes both ways.
    ///
    /// The first change indexes the edges, in O(E) time. Each takes O(log V) after that, plus the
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
        self.change(edge, Some(cost))
    }

    /// Closes an edge until [`set_cost`](Self::set_cost) opens it again. The time and the errors are
    /// the same as for that call.
    pub fn close(&mut self, edge: E) -> Result<(), Error> {
        self.change(edge, None)
    }

    fn change(&mut self, edge: E, cost: Option<C>) -> Result<(), Error> {
        let links = self.links_of(edge);
        let (tail, head) = self.ends(*links.first().ok_or(Error::UnknownEdge)?);
        cost.map_or(Ok(()), |cost| Link { neighbour: head, cost, edge }.check_valid(tail))?;
        let is_negative = |cost: Option<C>| usize::from(cost.is_some_and(|cost| cost < C::ZERO));
        for index in links {
            let ((tail, head), id) = (self.ends(index), self.id_at(index));
            let old = self.forward.replace(index, head, cost);
            self.negatives = self.negatives + is_negative(cost) - is_negative(old);
            match cost {
                Some(_) => self.closed.remove(&index),
                None => self.closed.insert(index, head),
            };
            if let Some(backward) = self.backward.get_mut() {
                let twins: Vec<_> = on_rows!(&*backward, |rows| rows
                    .span(head)
                    .filter(|&at| rows.items()[at].edge == id)
                    .collect());
                twins.into_iter().for_each(|twin| _ = backward.replace(twin, tail, cost));
            }
        }
        Ok(())
    }

    fn id_at(&self, index: usize) -> E {
        on_rows!(&self.forward, |rows| rows.items()[index].edge)
    }

    fn ends(&self, index: usize) -> (u32, u32) {
        match on_rows!(&self.forward, |rows| (rows.row_of(index), rows.items()[index].neighbour)) {
            (tail, CLOSED) => (tail, self.closed[&index]),
            ends => ends,
        }
    }

    /// The indices of the links along an edge, either way.
    fn links_of(&mut self, edge: E) -> Vec<usize> {
        let indexer = self.edge_index.take().unwrap_or_else(|| self.index_edges());
        let mut links = self.links_named(&indexer.numbering, edge);
        if let [only] = links[..]
            && indexer.has_two_ids_an_edge
        {
            let (tail, head) = self.ends(only);
            let back = on_rows!(&self.forward, |rows| rows.span(head));
            links.extend(back.filter(|&index| tail != head && self.ends(index).1 == tail));
        }
        self.edge_index = Some(indexer);
        links
    }

    fn links_named(&self, numbering: &Numbering, edge: E) -> Vec<usize> {
        let mut links = Vec::new();
        // No link is accepted, so that all with this hash are seen.
        let _missing = numbering.find(hash_of(&edge), |index| {
            links.extend(Some(index as usize).filter(|&index| self.id_at(index) == edge));
            false
        });
        links
    }

    fn index_edges(&self) -> EdgeIndexer {
        let count = self.link_count();
        let numbering = Numbering::new(
            count,
            (0..count).map(|index| (index as u32, hash_of(&self.id_at(index)))),
        );
        let is_named_once = |index| self.links_named(&numbering, self.id_at(index)).len() == 1;
        EdgeIndexer {
            has_two_ids_an_edge: !self.is_directed && (0..count).all(is_named_once),
            numbering,
        }
    }
}
