//! Lists the edges that leave each node, rightly even where petgraph's `edges` does not.

use std::collections::HashSet;
use std::hash::Hash;

use petgraph::visit::{EdgeRef, GraphProp, IntoEdges, IntoNodeIdentifiers, NodeIndexable};

use crate::Error;
use crate::collections::rows::Rows;

/// One row a node index. `item` gets each edge after the index of its other end.
pub(crate) fn list_edges<G, T: Copy>(
    graph: G,
    mut item: impl FnMut(u32, G::EdgeRef) -> T,
) -> Result<Rows<T>, Error>
where
    G: IntoEdges<EdgeId: Eq + Hash> + IntoNodeIdentifiers + NodeIndexable + GraphProp,
{
    Error::check_size(graph.node_bound())?;
    let mut items = Vec::new();
    each_link(graph, |tail, head, edge| items.push((tail as u32, item(head as u32, edge))));
    Error::check_size(items.len())?;
    Ok(Rows::group(graph.node_bound(), items.iter().copied()))
}

/// Says whether a graph has a node. A `MatrixGraph` and an `adj::List` accept an edge to one that
/// they do not have.
pub(crate) fn membership<G: IntoNodeIdentifiers + NodeIndexable>(
    graph: G,
) -> impl Fn(G::NodeId) -> bool {
    let mut is_present = vec![false; graph.node_bound()];
    graph.node_identifiers().for_each(|node| is_present[graph.to_index(node)] = true);
    move |node| is_present.get(graph.to_index(node)) == Some(&true)
}

/// Visits each way in which an edge can be walked, after the indices of its tail and its head.
pub(crate) fn each_link<G>(graph: G, mut visit: impl FnMut(usize, usize, G::EdgeRef))
where
    G: IntoEdges<EdgeId: Eq + Hash> + IntoNodeIdentifiers + NodeIndexable + GraphProp,
{
    let has = membership(graph);
    let mut add = |tail, head, edge| {
        if has(tail) && has(head) {
            visit(graph.to_index(tail), graph.to_index(head), edge);
        }
    };
    let leaves_its_node = |node| graph.edges(node).all(|edge| edge.source() == node);
    if graph.is_directed() {
        // `edge_references` is right on every directed graph.
        graph.edge_references().for_each(|edge| add(edge.source(), edge.target(), edge));
    } else if graph.node_identifiers().all(leaves_its_node) {
        // `edges` shows filters and cost functions an undirected edge the way it is walked.
        let mut repeats =
            Repeats { graph, last_listed_at: vec![usize::MAX; graph.node_bound()], ids: None };
        let mut row = Vec::new();
        for node in graph.node_identifiers() {
            row.extend(graph.edges(node).filter(|edge| has(edge.target())));
            repeats.remove(node, &mut row);
            row.drain(..).for_each(|edge| add(node, edge.target(), edge));
        }
    } else {
        // An `UndirectedAdaptor` over a `MatrixGraph` swaps the ends of half its edges, and filters
        // inside it then hide the wrong ones.
        for edge in graph.edge_references() {
            add(edge.source(), edge.target(), edge);
            add(edge.target(), edge.source(), edge);
        }
    }
}

/// An `UndirectedAdaptor` over a graph that is undirected already lists each edge twice: under the
/// same id or, if the graph names an edge differently from each end, once under each name.
struct Repeats<G: IntoEdges> {
    graph: G,
    /// By node, the last node that listed an edge to it.
    last_listed_at: Vec<usize>,
    /// Made when a node first has two edges to one neighbour.
    ids: Option<Ids<G::EdgeId>>,
}

struct Ids<E> {
    referenced: HashSet<E>,
    /// Each id that a node lists, with that node.
    listed: HashSet<(E, usize)>,
}

impl<G: IntoEdges<EdgeId: Eq + Hash> + IntoNodeIdentifiers + NodeIndexable> Repeats<G> {
    fn remove(&mut self, node: G::NodeId, row: &mut Vec<G::EdgeRef>) {
        let graph = self.graph;
        let (here, there) =
            (graph.to_index(node), |edge: &G::EdgeRef| graph.to_index(edge.target()));
        if row
            .iter()
            .all(|edge| std::mem::replace(&mut self.last_listed_at[there(edge)], here) != here)
        {
            return;
        }
        let Ids { referenced, listed } = self.ids.get_or_insert_with(|| {
            let listed_at =
                |node| graph.edges(node).map(move |edge| (edge.id(), graph.to_index(node)));
            Ids {
                referenced: graph.edge_references().map(|edge| edge.id()).collect(),
                listed: graph.node_identifiers().flat_map(listed_at).collect(),
            }
        });
        // An edge that is open both ways is referenced, so an id that is not must be a second name.
        let has_first_name: HashSet<_> =
            row.iter().filter(|edge| referenced.contains(&edge.id())).map(there).collect();
        let is_second_name = |edge: &G::EdgeRef| {
            !referenced.contains(&edge.id())
                && listed.contains(&(edge.id(), there(edge)))
                && has_first_name.contains(&there(edge))
        };
        let mut kept = HashSet::new();
        row.retain(|edge| !is_second_name(edge) && kept.insert((edge.id(), there(edge))));
    }
}
