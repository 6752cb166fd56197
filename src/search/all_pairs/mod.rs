//! The table of cheapest paths between all pairs of nodes.

mod johnson;

use std::hash::Hash;

use petgraph::graph::{EdgeIndex, NodeIndex};

use self::johnson::{Cell, Johnson};
use crate::collections::lookup::{Lookup, with_positions};
use crate::engine::budget::Budget;
use crate::engine::graph::network::{Adjacency, Network};
use crate::engine::graph::subgraph::{LinkId, Subgraph};
use crate::{Cost, Error, Path, Search, Workspace};

pub(crate) type AllPairsOf<S> =
    AllPairs<<S as Adjacency>::Cost, <S as Network>::Node, <S as Adjacency>::Edge>;

impl<S: Network> Search<'_, S> {
    /// Sets the largest table that [`all_pairs`](Self::all_pairs) or [`table`](Self::table) will make.
    ///
    /// The default is 10⁸ pairs, which is 10,000 nodes. A pair takes 8 bytes with a 32-bit cost
    /// and 16 with a 64-bit one.
    #[must_use]
    pub fn max_pairs(mut self, limit: usize) -> Self {
        self.options.max_pairs = limit;
        self
    }

    /// A cheapest path between every two nodes. Edges may cost less than zero.
    ///
    /// It takes O(VE log V) time and O(V²) memory.
    ///
    /// # Errors
    ///
    /// [`Error::NegativeCycle`] if the graph has one anywhere, and [`Error::TableTooLarge`], before
    /// any work is done, if the table would pass [`max_pairs`](Self::max_pairs).
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
    /// let graph = DiGraphMap::<_, i32>::from_edges([('a', 'b', 4), ('b', 'c', -1)]);
    /// let table = Search::weighted(&graph, |e| *e.2).all_pairs()?;
    /// assert_eq!((table.cost('a', 'c'), table.cost('c', 'a')), (Some(3), None));
    /// assert_eq!(table.path('a', 'c').unwrap().nodes(), ['a', 'b', 'c']);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    #[doc(alias("floyd_warshall", "johnson", "apsp"))]
    pub fn all_pairs(&mut self) -> Result<AllPairsOf<S>, Error> {
        self.all_pairs_by(|johnson, table, width| {
            let mut workspace = Workspace::new();
            let mut rows = table.chunks_mut(width).zip(0..);
            rows.try_for_each(|(row, source)| johnson.fill(&mut workspace, source, row))
        })
    }

    /// Makes the table, and has `fill` fill it in, given its width.
    pub(crate) fn all_pairs_by(
        &mut self,
        fill: impl FnOnce(&Johnson<S::Cost>, &mut [Cell<S::Cost>], usize) -> Result<(), Error>,
    ) -> Result<AllPairsOf<S>, Error> {
        let (budget, limit, network) = (self.budget()?, self.options.max_pairs, &mut self.network);
        Error::check_size(network.bound())?;
        let nodes = network.indices().count();
        let mut table = Vec::new();
        let pairs = nodes.saturating_mul(nodes);
        if pairs > limit || table.try_reserve_exact(pairs).is_err() {
            return Err(Error::TableTooLarge { pairs, limit });
        }

        let indices: Vec<_> = network.indices().collect();
        let graph = Subgraph::new(network, &indices, |tail, _, link| {
            link.check_valid(indices[tail]).map(|()| true)
        })?;
        let rows = graph.rows();
        Johnson::new(&rows, network.unit(), budget)
            .and_then(|johnson| {
                table.resize(pairs, Cell::UNREACHED);
                fill(&johnson, &mut table, nodes.max(1))
            })
            .map_err(|error| graph.renumber(error))?;
        let nodes: Vec<_> = indices.iter().map(|&index| network.node(index)).collect();
        let lookup = Lookup::new(with_positions(nodes.iter()));
        Ok(AllPairs { graph, nodes, lookup, table, budget })
    }
}

/// A cheapest path between every two nodes, from [`Search::all_pairs`].
///
/// Its calls give `None` where there is no path within `max_cost`, and for a node that is not in
/// the graph.
#[derive(Clone, Debug)]
pub struct AllPairs<C, N = NodeIndex, E = EdgeIndex> {
    graph: Subgraph<C, E>,
    nodes: Vec<N>,
    lookup: Lookup,
    table: Vec<Cell<C>>,
    budget: Budget<C>,
}

impl<C: Cost, N: Copy + Eq + Hash, E: Copy> AllPairs<C, N, E> {
    /// The cost of a cheapest path from `from` to `to`.
    pub fn cost(&self, from: N, to: N) -> Option<C> {
        let cost = self.row(self.number(from)?)[self.number(to)? as usize].cost()?;
        self.budget.allows(cost).then_some(cost)
    }

    /// A cheapest path from `from` to `to`.
    pub fn path(&self, from: N, to: N) -> Option<Path<C, N, E>> {
        let (cost, start) = (self.cost(from, to)?, self.number(from)?);
        let last_link = |node: u32| self.row(start)[node as usize].last_link();
        let before = |link: &LinkId| last_link(self.graph.arcs[link.index()].tail);
        let mut links: Vec<_> =
            std::iter::successors(last_link(self.number(to)?), before).collect();
        links.reverse();
        Some(self.graph.path(&self.nodes, start, &links, cost))
    }

    fn number(&self, node: N) -> Option<u32> {
        self.lookup.position(&node, |position| self.nodes[position] == node)
    }

    fn row(&self, source: u32) -> &[Cell<C>] {
        let width = self.nodes.len();
        &self.table[source as usize * width..][..width]
    }
}
