//! The costs from some nodes to some others.

use std::hash::Hash;

use petgraph::graph::NodeIndex;

use crate::Error;
use crate::collections::lookup::{Lookup, with_positions};
use crate::engine::graph::network::Network;

/// The default for the most pairs in a table.
pub(crate) const MAX_PAIRS: usize = 100_000_000;

/// The cost from each of some nodes to each of some others, from [`Search::table`](crate::Search::table)
/// or [`Hierarchy::table`](crate::Hierarchy::table).
#[derive(Clone, Debug)]
pub struct Table<C, N = NodeIndex> {
    sources: Heading<N>,
    targets: Heading<N>,
    /// Row by row, a row for each source.
    pub(crate) costs: Vec<Option<C>>,
}

#[derive(Clone, Debug)]
struct Heading<N> {
    nodes: Vec<N>,
    lookup: Lookup,
}

impl<N: Eq + Hash> Heading<N> {
    fn new(nodes: Vec<N>) -> Self {
        Self { lookup: Lookup::new(with_positions(nodes.iter())), nodes }
    }

    fn position(&self, node: &N) -> Option<usize> {
        Some(self.lookup.position(node, |position| self.nodes[position] == *node)? as usize)
    }
}

impl<C: Copy, N: Eq + Hash> Table<C, N> {
    /// A table with no paths in it yet, unless it would have more than `limit` pairs.
    pub(crate) fn new(
        network: &impl Network<Node = N>,
        sources: &[u32],
        targets: &[u32],
        limit: usize,
    ) -> Result<Self, Error> {
        let (mut costs, pairs) = (Vec::new(), sources.len().saturating_mul(targets.len()));
        if pairs > limit || costs.try_reserve_exact(pairs).is_err() {
            return Err(Error::TableTooLarge { pairs, limit });
        }
        costs.resize(pairs, None);
        let ids = |indices: &[u32]| indices.iter().map(|&index| network.node(index)).collect();
        Ok(Self::from_parts(ids(sources), ids(targets), costs))
    }

    /// No source and no target may be listed twice.
    pub(crate) fn from_parts(sources: Vec<N>, targets: Vec<N>, costs: Vec<Option<C>>) -> Self {
        Self { sources: Heading::new(sources), targets: Heading::new(targets), costs }
    }

    /// The cost of a cheapest path, in constant time. `None` if there is none within `max_cost`, or
    /// if `from` is not one of the table's sources or `to` one of its targets.
    pub fn cost(&self, from: N, to: N) -> Option<C> {
        self.costs[self.sources.position(&from)? * self.targets.nodes.len()
            + self.targets.position(&to)?]
    }
}

impl<C: Copy, N: Clone> Table<C, N> {
    /// Each source and target between which there is a path, with its cost, source by source.
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
    /// let line = DiGraphMap::<_, ()>::from_edges([('a', 'b'), ('b', 'c')]);
    /// let table = Search::hops(&line).table(['a', 'c'], ['b', 'c'])?;
    /// assert!(table.iter().eq([('a', 'b', 1), ('a', 'c', 2), ('c', 'c', 0)]));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn iter(&self) -> impl Iterator<Item = (N, N, C)> {
        let pairs = self
            .sources
            .nodes
            .iter()
            .flat_map(|from| self.targets.nodes.iter().map(move |to| (from, to)));
        pairs
            .zip(&self.costs)
            .filter_map(|((from, to), &cost)| Some((from.clone(), to.clone(), cost?)))
    }
}

impl<'t, C: Copy, N: Clone> IntoIterator for &'t Table<C, N> {
    type Item = (N, N, C);
    type IntoIter = Box<dyn Iterator<Item = (N, N, C)> + 't>;

    fn into_iter(self) -> Self::IntoIter {
        Box::new(self.iter())
    }
}

#[cfg(feature = "serde")]
impl<C, N> Table<C, N> {
    /// The sources and the targets.
    pub(crate) fn headings(&self) -> (&[N], &[N]) {
        (&self.sources.nodes, &self.targets.nodes)
    }
}
