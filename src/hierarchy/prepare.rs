//! The calls that make a [`Hierarchy`].

use std::hash::Hash;
use std::ops::ControlFlow;
use std::sync::Arc;

use petgraph::visit::{GraphProp, IntoEdges, IntoNodeIdentifiers, NodeIndexable};

use super::cells::Limits;
use super::index::Hierarchy;
use super::metric::Metric;
use super::order::{neighbours, order};
use super::shape::Shape;
use super::threads::{Progress, report};
use crate::collections::pool::Pool;
use crate::engine::graph::network::{Adjacency, Network};
use crate::{Cost, Error, Snapshot};

/// The share of the progress that choosing the order stands for.
const ORDER_SHARE: f64 = 0.8;

impl<C: Cost, N: Copy + Eq + Hash, E: Copy + Eq + Hash> Hierarchy<C, N, E> {
    /// Prepares a graph, calling `cost` on each edge as [`Snapshot::new`] does.
    ///
    /// The memory is O(V + E) on any graph: a part with no small separators is left as a core, which
    /// queries search in the ordinary way. With the feature `rayon` it uses every processor.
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
    /// [`set_cost`](Self::set_cost) can open it later.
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
    /// second.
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
        mut progress: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<Self, Error> {
        Self::prepare(snapshot, None, &mut progress)
    }

    /// `contracted` is the order in which to contract nodes, if one is known.
    pub(super) fn prepare(
        snapshot: Snapshot<C, N, E>,
        contracted: Option<Vec<u32>>,
        progress: Progress,
    ) -> Result<Self, Error> {
        (&snapshot).check_not_negative()?;
        // The nodes of a core have copies, which need ranks too.
        Error::check_size(
            (&snapshot).bound().saturating_add(snapshot.link_count()).saturating_mul(2),
        )?;
        let links = Vec::from_iter(snapshot.links().map(|(ends, _, _)| ends));
        let graph = neighbours((&snapshot).bound(), links.iter().map(|&[tail, head]| (tail, head)));
        let contracted = match contracted {
            Some(contracted) => contracted,
            None => order(&graph, Limits::new(&graph).widest, &mut |share| {
                progress(ORDER_SHARE * share)
            })?,
        };
        report(progress, ORDER_SHARE)?;
        let shape = Shape::new(&graph, &links, &contracted);
        let mut metric = Metric::new(&shape);
        metric.customise(&shape, &snapshot, &mut |share| {
            progress(ORDER_SHARE + (1.0 - ORDER_SHARE) * share)
        })?;
        report(progress, 1.0)?;
        Ok(Self {
            snapshot,
            shape: Arc::new(shape),
            metric,
            outer_links: Default::default(),
            may_be_undirected: false,
            pool: Pool::default(),
        })
    }
}
