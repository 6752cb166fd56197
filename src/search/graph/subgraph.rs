//! A part of a network, copied out and renumbered, for the calls that go over it many times.

use super::lookup::{Lookup, with_positions};
use super::network::{Link, LinkOf};
use super::rows::Rows;
use crate::search::{Cost, Error, Network, Path};

/// Nodes are numbered by their position in the list they were given in. Each link is numbered too,
/// one way at a time, which tells links apart whatever the graph's own edge ids are like.
#[derive(Clone, Debug)]
pub(crate) struct Subgraph<C, N, E> {
    pub rows: Rows<Link<C, u32>>,
    pub nodes: Vec<N>,
    /// By node, its index in the network.
    pub indices: Vec<u32>,
    /// By link, its tail and its edge.
    pub links: Vec<(u32, E)>,
}

impl<C: Cost, N: Copy, E: Copy> Subgraph<C, N, E> {
    /// Copies the nodes at `indices`, and the links between them that `keep` accepts. It is given
    /// the new numbers of the two ends, and the link as the network has it.
    pub fn new<S: Network<Cost = C, Node = N, Edge = E>>(
        network: &mut S,
        indices: Vec<u32>,
        mut keep: impl FnMut(usize, usize, &LinkOf<S>) -> Result<bool, Error>,
    ) -> Result<Self, Error> {
        let lookup = Lookup::new(with_positions(indices.iter().copied()));
        let (mut rows, mut links) = (Rows::new(), Vec::new());
        for (tail, &index) in indices.iter().enumerate() {
            network.scan(index, |link| {
                if let Some(head) = lookup.position(link.neighbour, |position| indices[position])
                    && keep(tail, head as usize, &link)?
                {
                    rows.push(Link { neighbour: head, cost: link.cost, edge: links.len() as u32 });
                    links.push((tail as u32, link.edge));
                }
                Ok(())
            })?;
            Error::check_size(links.len() + 2 * indices.len())?;
            rows.end_row();
        }
        let nodes = indices.iter().map(|&index| network.node(index)).collect();
        Ok(Self { rows, nodes, indices, links })
    }

    /// The path from node `start` along numbered links, in the network's ids.
    pub fn path(&self, start: u32, links: &[u32], cost: C) -> Path<C, N, E> {
        let heads = links.iter().map(|&link| self.rows.items()[link as usize].neighbour);
        let nodes = std::iter::once(start).chain(heads).map(|node| self.nodes[node as usize]);
        let edges = links.iter().map(|&link| self.links[link as usize].1);
        Path::new(nodes.collect(), edges.collect(), cost)
    }

    /// Makes an error from a search on the copy name the network's node.
    pub fn renumber(&self, error: Error) -> Error {
        let index = |node: usize| self.indices[node.min(self.indices.len() - 1)] as usize;
        match error {
            Error::Overflow { node } => Error::Overflow { node: index(node) },
            Error::NegativeCycle { node } => Error::NegativeCycle { node: index(node) },
            Error::ZeroCostCycle { node } => Error::ZeroCostCycle { node: index(node) },
            other => other,
        }
    }
}
