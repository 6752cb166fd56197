//! A part of a graph, copied out and renumbered, for the calls that go over it many times.

use super::network::{Adjacency, Link, LinkOf};
use crate::collections::lookup::{Lookup, with_positions};
use crate::collections::rows::Rows;
use crate::{Error, Path};

/// The number of a link in a copy. Each way along an edge has its own, which tells links apart
/// whatever the graph's own edge ids are like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LinkId(pub u32);

impl LinkId {
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// An edge one way, with both its ends.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Arc<C, E> {
    pub tail: u32,
    pub head: u32,
    pub cost: C,
    pub edge: E,
}

/// Nodes are numbered by their order in `indices`.
#[derive(Clone, Debug)]
pub(crate) struct Subgraph<C, E> {
    /// By node, its index in the graph.
    pub indices: Vec<u32>,
    /// By [`LinkId`].
    pub arcs: Vec<Arc<C, E>>,
}

impl<C: Copy, E> Subgraph<C, E> {
    /// Copies the nodes at `indices`, and the links between them that `keep` accepts. It is given
    /// the new numbers of the two ends, and the link as the graph has it.
    pub fn new<S: Adjacency<Cost = C, Edge = E>>(
        network: &mut S,
        indices: &[u32],
        mut keep: impl FnMut(usize, usize, &LinkOf<S>) -> Result<bool, Error>,
    ) -> Result<Self, Error> {
        let (lookup, mut arcs) = (Lookup::new(with_positions(indices.iter())), Vec::new());
        for (tail, &index) in (0..).zip(indices) {
            network.scan(index, |link| {
                if let Some(head) =
                    lookup.position(&link.neighbour, |at| indices[at] == link.neighbour)
                    && keep(tail as usize, head as usize, &link)?
                {
                    arcs.push(Arc { tail, head, cost: link.cost, edge: link.edge });
                }
                Ok(())
            })?;
            Error::check_size(arcs.len())?;
        }
        Ok(Self { indices: indices.to_vec(), arcs })
    }

    /// The links, by the node that they leave.
    pub fn rows(&self) -> Rows<Link<C, LinkId>> {
        rows_of(self.indices.len(), &self.arcs)
    }

    /// The path from node `start` along `links`. `nodes` holds the id of each node.
    pub fn path<N: Clone>(
        &self,
        nodes: &[N],
        start: u32,
        links: &[LinkId],
        cost: C,
    ) -> Path<C, N, E>
    where
        E: Clone,
    {
        let arcs = || links.iter().map(|link| &self.arcs[link.index()]);
        let visited = std::iter::once(start).chain(arcs().map(|arc| arc.head));
        let visited = visited.map(|node| nodes[node as usize].clone());
        Path::new(visited.collect(), arcs().map(|arc| arc.edge.clone()).collect(), cost)
    }

    /// Makes an error from a search on the copy name the graph's node.
    pub fn renumber(&self, error: Error) -> Error {
        error.renumber(|node| self.indices[node])
    }
}

/// Arcs as links, by the node that they leave. A link's id is its arc's index.
pub(crate) fn rows_of<C: Copy, E>(nodes: usize, arcs: &[Arc<C, E>]) -> Rows<Link<C, LinkId>> {
    let link = |(id, arc): (u32, &Arc<C, E>)| {
        (arc.tail, Link { neighbour: arc.head, cost: arc.cost, edge: LinkId(id) })
    };
    Rows::group(nodes, (0..).zip(arcs).map(link))
}
