//! Whether an index may guide a search of a graph that has changed.

use std::hash::Hash;

use super::index::Hierarchy;
use crate::engine::graph::network::{Adjacency, Network};
use crate::{Cost, Error, Snapshot};

impl<C: Cost, N: Copy + Eq + Hash, E: Copy + Eq + Hash> Hierarchy<C, N, E> {
    /// Checks that no edge of `live` is cheaper than the indexed way between its ends, which is all that
    /// [`costs_to`](Self::costs_to) needs. It takes linear time, and a query for each edge that is new or
    /// cheaper than it was.
    ///
    /// To check one change before you make it, compare the new cost with [`cost`](Self::cost) between the edge's ends.
    ///
    /// # Errors
    ///
    /// [`Error::CheaperThanIndexed`] for the first edge that is.
    ///
    /// ```
    /// # use ladderwalk::{Hierarchy, Snapshot, petgraph::graphmap::DiGraphMap};
    /// let roads = DiGraphMap::<_, u32>::from_edges([(1, 2, 4)]);
    /// let (index, mut live) = (Hierarchy::new(&roads, |e| *e.2)?, Snapshot::new(&roads, |e| *e.2)?);
    /// live.set_cost((1, 2), 9)?;
    /// assert!(index.check_lower_bounds(&live).is_ok());
    /// live.set_cost((1, 2), 3)?;
    /// assert!(index.check_lower_bounds(&live).is_err());
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn check_lower_bounds(&self, mut live: &Snapshot<C, N, E>) -> Result<(), Error> {
        let (mut indexed, names) = (&self.snapshot, live);
        // By the head's index, the tail and the least cost of the last indexed edge that was seen to enter it.
        let mut entering = vec![None::<(u32, C)>; indexed.bound()];
        for tail in names.indices() {
            let known_tail = indexed.index(names.node(tail));
            if let Some(known_tail) = known_tail {
                indexed.scan(known_tail, |link| {
                    let seen = &mut entering[link.neighbour as usize];
                    if seen.is_none_or(|(from, cost)| from != known_tail || link.cost < cost) {
                        *seen = Some((known_tail, link.cost));
                    }
                    Ok::<(), Error>(())
                })?;
            }
            live.scan(tail, |link| {
                let (from, to) = (names.node(tail), names.node(link.neighbour));
                let direct = indexed.index(to).and_then(|head| entering[head as usize]);
                let is_bounded = direct
                    .is_some_and(|(from, cost)| Some(from) == known_tail && cost <= link.cost)
                    || self
                        .cost(from, to)
                        .is_ok_and(|cost| cost.is_some_and(|cost| cost <= link.cost));
                let error =
                    Error::CheaperThanIndexed { from: tail as usize, to: link.neighbour as usize };
                if is_bounded { Ok(()) } else { Err(error) }
            })?;
        }
        Ok(())
    }
}
