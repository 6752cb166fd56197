//! A compiled game as the search engine sees it.
//!
//! Its edges lie node by node, so they are read as slices and not along petgraph's linked lists.

use std::ops::Range;

use petgraph::graph::{Edge, EdgeIndex, NodeIndex};

use super::Game;
use crate::collections::prefetch::touch;
use crate::collections::rows::Rows;
use crate::engine::graph::network::{Adjacency, Link, LinkOf, Network};
use crate::{Cost, Search};

pub(crate) struct Moves<'g, M, C, F> {
    edges: &'g [Edge<M>],
    targets: &'g Rows<u32>,
    unit: Option<C>,
    cost: F,
}

impl<S, M> Game<S, M> {
    /// A search with `cost` for each move. `unit` is that cost, if it is always the same.
    pub(crate) fn search<C: Cost, F: Fn(&M) -> C>(
        &self,
        unit: Option<C>,
        cost: F,
    ) -> Search<'_, Moves<'_, M, C, F>> {
        Search::on(Moves { edges: self.graph().raw_edges(), targets: &self.targets, unit, cost })
    }
}

impl<M, C, F> Moves<'_, M, C, F> {
    #[inline]
    fn span(&self, node: u32) -> Range<u32> {
        let span = self.targets.span(node);
        span.start as u32..span.end as u32
    }
}

impl<M, C: Cost, F: Fn(&M) -> C> Adjacency for Moves<'_, M, C, F> {
    type Cost = C;
    type Edge = EdgeIndex;

    fn bound(&self) -> usize {
        self.targets.row_count()
    }

    fn unit(&self) -> Option<C> {
        self.unit
    }

    #[inline(always)]
    fn scan<Stop>(
        &mut self,
        tail: u32,
        mut visit: impl FnMut(LinkOf<Self>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let span = self.span(tail);
        let edges = &self.edges[span.start as usize..span.end as usize];
        for (offset, edge) in edges.iter().enumerate() {
            let (head, cost) = (edge.target().index() as u32, (self.cost)(&edge.weight));
            visit(Link {
                neighbour: head,
                cost,
                edge: EdgeIndex::new(span.start as usize + offset),
            })?;
        }
        Ok(())
    }

    #[inline]
    fn prefetch(&mut self, tails: &[u32]) {
        touch(tails.iter().map(|&tail| self.span(tail).start));
        let probe = |&tail: &u32| {
            // The first, middle and last edges: all the cache lines of a die's six.
            let Range { start, end } = self.span(tail);
            let positions = [start, start.midpoint(end), end.wrapping_sub(1)];
            positions
                .iter()
                .filter_map(|&at| self.edges.get(at as usize))
                .fold(0, |all, edge| all ^ edge.target().index() as u32)
        };
        touch(tails.iter().map(probe));
    }
}

impl<M, C: Cost, F: Fn(&M) -> C> Network for Moves<'_, M, C, F> {
    type Node = NodeIndex;

    fn index(&self, node: NodeIndex) -> Option<u32> {
        (node.index() < self.bound()).then_some(node.index() as u32)
    }

    fn node(&self, index: u32) -> NodeIndex {
        NodeIndex::new(index as usize)
    }

    fn indices(&self) -> impl Iterator<Item = u32> {
        0..self.bound() as u32
    }
}
