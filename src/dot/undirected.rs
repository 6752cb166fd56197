//! The edges of an undirected graph, each once, whatever petgraph makes of them.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use petgraph::visit::{EdgeRef, GraphProp, IntoEdges, IntoNodeIdentifiers, NodeIndexable};

use crate::engine::graph::listing::each_link;

/// Each edge of an undirected graph, once. `edge_references` alone will not do: a `Csr` has each
/// edge there from both ends, and a filter may hide an edge there that can be walked the other way.
pub(super) fn undirected_edges<G>(graph: G) -> Vec<G::EdgeRef>
where
    G: IntoEdges<EdgeId: Eq + Hash> + IntoNodeIdentifiers + NodeIndexable + GraphProp,
{
    let (mut links, mut tails, mut has_one_id_for_both_ways) = (Vec::new(), HashMap::new(), false);
    each_link(graph, |tail, _, edge| {
        has_one_id_for_both_ways |= *tails.entry(edge.id()).or_insert(tail) != tail;
        links.push(edge);
    });
    let (mut ids, mut ways) = (HashSet::new(), HashSet::new());
    let is_new = |edge: &G::EdgeRef| {
        let (from, to) = (graph.to_index(edge.source()), graph.to_index(edge.target()));
        if !has_one_id_for_both_ways && from != to && ways.contains(&(to, from)) {
            return false;
        }
        ways.insert((from, to));
        ids.insert(edge.id())
    };
    graph.edge_references().chain(links).filter(is_new).collect()
}
