//! The calls that make a [`Hierarchy`].

use std::hash::Hash;
use std::ops::ControlFlow;

use petgraph::visit::{GraphProp, IntoEdges, IntoNodeIdentifiers, NodeIndexable};

use super::contraction::contract;
use super::index::Hierarchy;
use super::remaining::Remaining;
use crate::engine::graph::network::{Adjacency, Network};
use crate::{Cost, Error, Snapshot};

impl<C: Cost, N: Copy + Eq + Hash, E: Copy + Eq + Hash> Hierarchy<C, N, E> {
    /// Prepares a graph, calling `cost` on each edge as [`Snapshot::new`] does.
    ///
    /// The time is O(V + E) with a large constant, on any graph: where contracting stops paying,
    /// the rest is left as a core that queries search in the ordinary way.
    ///
    /// # Errors
    ///
    /// [`Error::NegativeCost`] or [`Error::InvalidCost`] if any edge has such a cost.
    pub fn new<G>(graph: G, mut cost: impl FnMut(G::EdgeRef) -> C) -> Result<Self, Error>
    where
        G: IntoEdges<NodeId = N, EdgeId = E> + IntoNodeIdentifiers + NodeIndexable + GraphProp,
    {
        Self::filtered(graph, |edge| Some(cost(edge)))
    }

    /// Like [`new`](Self::new), but an edge for which `cost` gives `None` is closed.
    ///
    /// ```
    /// # use ladderwalk::{Hierarchy, petgraph::graphmap::DiGraphMap};
    /// let graph = DiGraphMap::<_, u32>::from_edges([(1, 2, 4), (2, 3, 4), (1, 3, 7)]);
    /// let short_legs = Hierarchy::filtered(&graph, |(_, _, &km)| (km < 5).then_some(km))?;
    /// assert_eq!(short_legs.cost(1, 3)?, Some(8));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn filtered<G>(graph: G, cost: impl FnMut(G::EdgeRef) -> Option<C>) -> Result<Self, Error>
    where
        G: IntoEdges<NodeId = N, EdgeId = E> + IntoNodeIdentifiers + NodeIndexable + GraphProp,
    {
        Self::from_snapshot(Snapshot::filtered(graph, cost)?, |_| ControlFlow::Continue(()))
    }

    /// Prepares a snapshot, and tells `progress` the share that is done, from 0 to 1, many times a
    /// second. The last nodes take the longest.
    ///
    /// # Errors
    ///
    /// [`Error::Cancelled`] as soon as `progress` gives `Break`, and those of [`new`](Self::new).
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use ladderwalk::{Error, Hierarchy, Snapshot, petgraph::graphmap::DiGraphMap};
    ///
    /// let snapshot = Snapshot::hops(&DiGraphMap::<_, ()>::from_edges([(1, 2), (2, 3)]))?;
    /// let given_up = Hierarchy::from_snapshot(snapshot, |_share| ControlFlow::Break(()));
    /// assert_eq!(given_up.err(), Some(Error::Cancelled));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn from_snapshot(
        snapshot: Snapshot<C, N, E>,
        progress: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<Self, Error> {
        (&snapshot).check_not_negative()?;
        let graph = Remaining::new((&snapshot).bound(), snapshot.arcs());
        let (layout, kept) = contract(graph, snapshot.link_count(), progress)?;
        Ok(Self::assemble(snapshot, layout, &kept)
            .expect("contraction joins only links that meet, and whose sum fits"))
    }
}
