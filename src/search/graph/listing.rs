//! Lists the edges that leave each node, rightly even where petgraph's `edges` does not.

use petgraph::visit::{EdgeRef, GraphProp, IntoEdges, IntoNodeIdentifiers, NodeIndexable};

use super::rows::Rows;
use crate::search::Error;

/// One row a node index. `item` gets each edge after the index of its far end.
pub(crate) fn list_edges<G, T: Copy>(
    graph: G,
    mut item: impl FnMut(u32, G::EdgeRef) -> T,
) -> Result<Rows<T>, Error>
where
    G: IntoEdges + IntoNodeIdentifiers + NodeIndexable + GraphProp,
{
    let bound = graph.node_bound();
    Error::check_size(bound)?;
    let index = |node| graph.to_index(node) as u32;
    let mut items = Vec::new();
    let mut add = |tail, head, edge| items.push((index(tail), item(index(head), edge)));
    match Listing::of(graph) {
        Listing::Directed => {
            graph.edge_references().for_each(|edge| add(edge.source(), edge.target(), edge));
        }
        Listing::BothWays => {
            for edge in graph.edge_references() {
                add(edge.source(), edge.target(), edge);
                add(edge.target(), edge.source(), edge);
            }
        }
        Listing::ByNode { repeats } => {
            for node in graph.node_identifiers() {
                let count = graph.edges(node).count() / repeats;
                graph.edges(node).take(count).for_each(|edge| add(node, edge.target(), edge));
            }
        }
    }
    Error::check_size(items.len())?;
    Ok(Rows::group(bound, items.iter().copied()))
}

/// Where a graph's edges are best read.
enum Listing {
    /// From `edge_references`, which is right on every directed graph.
    Directed,
    /// From `edges`, which shows a cost function each undirected edge the way it is walked. An
    /// `UndirectedAdaptor` over an undirected graph repeats the whole list.
    ByNode { repeats: usize },
    /// From `edge_references`, once each way: an `UndirectedAdaptor` over a `MatrixGraph` swaps
    /// the ends of half its edges, and filters inside it then hide the wrong ones.
    BothWays,
}

impl Listing {
    fn of<G: IntoEdges + IntoNodeIdentifiers + GraphProp>(graph: G) -> Self {
        if graph.is_directed() {
            return Self::Directed;
        }
        match listings_per_edge(graph) {
            Some(1 | 2) => Self::ByNode { repeats: 1 },
            Some(4) => Self::ByNode { repeats: 2 },
            _ => Self::BothWays,
        }
    }
}

/// How many times the nodes of an undirected graph list an edge, for each time that
/// `edge_references` does. It is 2 on most types and 1 on a `Csr`, which references each edge from
/// both ends. `None` if the two lists disagree.
pub(crate) fn listings_per_edge<G: IntoEdges + IntoNodeIdentifiers>(graph: G) -> Option<usize> {
    let is_not_loop = |edge: &G::EdgeRef| edge.source() != edge.target();
    let referenced = graph.edge_references().filter(is_not_loop).count();
    let mut listed = 0;
    for node in graph.node_identifiers() {
        for edge in graph.edges(node).filter(is_not_loop) {
            if edge.source() != node {
                return None;
            }
            listed += 1;
        }
    }
    match referenced {
        0 => (listed == 0).then_some(2),
        _ => (listed % referenced == 0).then_some(listed / referenced),
    }
}
