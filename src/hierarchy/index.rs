//! [`Hierarchy`]: what it holds.

use std::hash::Hash;
use std::sync::{Arc, OnceLock};

use petgraph::graph::{EdgeIndex, NodeIndex};

use super::climb::Climb;
use super::core::Hop;
use super::crossing::Crossing;
use super::metric::Metric;
use super::outer_links::OuterLinks;
use super::shape::Shape;
use super::shortcut::Way;
use super::weight::Weight;
use crate::collections::pool::Pool;
use crate::engine::error::Endpoint;
use crate::engine::graph::network::Network;
use crate::engine::graph::nodes::{Indices, Nodes};
use crate::engine::side::GraphSide;
use crate::{Cost, Error, Snapshot};

/// An index of a graph that answers in microseconds, if the graph is like a road network.
///
/// Preparing it takes as long as some dozens of whole searches. It answers in the graph's own ids, borrows
/// nothing, and can be shared between threads. Its costs can change: see [`set_cost`](Self::set_cost).
/// A clone has costs of its own, and shares the rest.
///
/// ```
/// use ladderwalk::{Hierarchy, petgraph::graphmap::UnGraphMap};
///
/// let roads = UnGraphMap::<_, u32>::from_edges([("Bath", "Wells", 33), ("Wells", "Street", 12)]);
/// let index = Hierarchy::new(&roads, |e| *e.2)?;
/// assert_eq!(index.cost("Bath", "Street")?, Some(45));
/// assert_eq!(index.path("Street", "Bath")?.unwrap().nodes(), ["Street", "Wells", "Bath"]);
/// # Ok::<(), ladderwalk::Error>(())
/// ```
#[derive(Clone, Debug)]
#[doc(alias("contraction_hierarchy", "ch", "cch"))]
pub struct Hierarchy<C, N = NodeIndex, E = EdgeIndex> {
    /// The graph itself. On overflow, a query falls back to a plain search of it.
    pub(super) snapshot: Snapshot<C, N, E>,
    pub(super) shape: Arc<Shape>,
    pub(super) metric: Metric<C>,
    /// For `tree` and for `tree_to`, until a cost changes. To unpack a shortcut for each node would take
    /// nearly half of a tree's time.
    pub(super) outer_links: [OnceLock<OuterLinks<C, E>>; 2],
    /// Whether it came from version 1 of the stored form, and its edges may be the halves of undirected ones.
    pub(super) may_be_undirected: bool,
    pub(super) pool: Pool<Scratch<C>>,
}

/// The memory of one query.
pub(super) struct Scratch<C> {
    /// Each pair is from the sources and from the targets.
    pub for_costs: [Climb<C, ()>; 2],
    pub for_paths: [Climb<C, u32>; 2],
    pub in_core: [GraphSide<C, Hop>; 2],
    /// For `costs_to`: by rank, the weights that are known, and which ranks those are.
    pub known: Vec<Option<Weight<C>>>,
    pub known_ranks: Vec<u32>,
}

impl<C: Cost> Default for Scratch<C> {
    fn default() -> Self {
        Self {
            for_costs: Default::default(),
            for_paths: Default::default(),
            in_core: Default::default(),
            known: Vec::new(),
            known_ranks: Vec::new(),
        }
    }
}

impl<C: Cost, N: Copy + Eq + Hash, E: Copy + Eq + Hash> Hierarchy<C, N, E> {
    pub(super) fn endpoints(
        &self,
        from: impl Nodes<N>,
        to: impl Nodes<N>,
    ) -> Result<(Indices, Indices), Error> {
        Ok((
            Indices::new(&&self.snapshot, from, Endpoint::Source)?,
            Indices::new(&&self.snapshot, to, Endpoint::Target)?,
        ))
    }

    pub(super) fn ids_of(&self, indices: &[u32]) -> Vec<N> {
        indices.iter().map(|&index| (&self.snapshot).node(index)).collect()
    }

    pub(super) fn with_scratch<T>(&self, query: impl FnOnce(&mut Scratch<C>) -> T) -> T {
        let mut scratch = self.pool.take();
        let answer = query(&mut scratch);
        self.pool.put_back(scratch);
        answer
    }

    /// The core, if there is one, as a search that has climbed by `way` goes on through it.
    pub(super) fn crossing(&self, way: Way) -> Option<Crossing<'_, C, N, E>> {
        Some(Crossing {
            core: self.shape.core.as_ref()?,
            graph: &self.snapshot,
            metric: &self.metric,
            way,
        })
    }

    pub(super) fn is_mostly_core(&self) -> bool {
        self.shape.core.as_ref().is_some_and(|core| core.is_most)
    }
}

pub(super) fn at_no_cost<C: Cost>(indices: &[u32]) -> impl Iterator<Item = (u32, C)> {
    indices.iter().map(|&index| (index, C::ZERO))
}
