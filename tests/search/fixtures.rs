//! One table of fixtures, and each of petgraph's graph types to hold them.

use ladderwalk::petgraph::graphmap::GraphMap;
use ladderwalk::petgraph::matrix_graph::MatrixGraph;
use ladderwalk::petgraph::visit::EdgeRef;
use ladderwalk::petgraph::{EdgeType, adj};
use ladderwalk::search::Searchable;
use ladderwalk::{Search, Snapshot};

use crate::case::{Case, random_case};
use crate::common::Random;
use crate::oracle::Subject;

type Edges = &'static [(usize, usize, i64)];

/// Each is searched from node 0 to its highest node.
const FIXTURES: &[(&str, Edges)] = &[
    ("one edge", &[(0, 1, 3)]),
    ("chain", &[(0, 1, 1), (1, 2, 2), (2, 3, 4)]),
    ("wrong way", &[(1, 0, 1), (2, 1, 1)]),
    ("two parts", &[(0, 1, 1), (2, 3, 1)]),
    ("diamond", &[(0, 1, 1), (0, 2, 1), (1, 3, 1), (2, 3, 1)]),
    ("there and back", &[(0, 1, 1), (1, 0, 5), (1, 2, 1), (0, 2, 5)]),
    ("parallel edges", &[(0, 1, 2), (0, 1, 7), (0, 1, 2), (1, 2, 1)]),
    ("self-loops", &[(0, 0, 1), (0, 1, 2), (1, 1, 3), (1, 2, 2)]),
    (
        "many ties",
        &[(0, 1, 2), (0, 2, 3), (1, 2, 1), (1, 3, 3), (1, 4, 3), (2, 3, 3), (2, 4, 3), (3, 4, 2)],
    ),
    ("zero-cost cycle", &[(0, 1, 1), (1, 2, 0), (2, 1, 0), (1, 3, 1), (2, 3, 1)]),
    ("negative edge", &[(0, 1, 2), (0, 2, 3), (2, 1, -2), (1, 3, 1)]),
    ("negative cycle", &[(2, 0, 3), (1, 2, 2), (1, 0, 4), (2, 1, -3), (0, 2, -1)]),
    ("negative loop out of reach", &[(0, 2, 1), (1, 1, -1)]),
];

/// The fixtures and some random cases. With `simple`, only the first edge between two nodes.
pub fn cases(directed: bool, simple: bool) -> Vec<Case> {
    let fixture = |&(_, edges): &(&str, Edges)| {
        let last = edges.iter().map(|edge| edge.0.max(edge.1)).max().unwrap();
        Case {
            nodes: last + 1,
            edges: edges.to_vec(),
            directed,
            from: vec![0],
            to: vec![last],
            max_cost: None,
        }
    };
    let mut random = Random(7);
    let random_cases =
        (0..40).map(|_| Case { directed, ..random_case(&mut random, &[0, 1, 1, 2, 3]) });
    let mut cases: Vec<_> = FIXTURES.iter().map(fixture).chain(random_cases).collect();
    for case in cases.iter_mut().filter(|_| simple) {
        let mut seen = std::collections::HashSet::new();
        case.edges
            .retain(|&(a, b, _)| seen.insert(if directed { (a, b) } else { (a.min(b), a.max(b)) }));
    }
    cases
}

/// The weight of an edge that the filters must hide. Other weights are places in `Case::edges`.
pub const DECOY: usize = usize::MAX;

/// Checks a view and its snapshot. The cost function insists on seeing edges the right way round.
pub fn check_view<G>(case: &Case, view: G, ids: &[G::NodeId])
where
    G: Searchable<EdgeWeight = usize, NodeId: std::fmt::Debug>,
{
    let by_node = ids.iter().flat_map(|&id| view.edges(id)).filter(|_| !case.directed);
    let known: Vec<_> =
        view.edge_references().chain(by_node).map(|e| (e.id(), *e.weight())).collect();
    let place = &|id| known.iter().find(|edge| edge.0 == id).expect("an edge of the graph").1;
    let cost = |edge: G::EdgeRef| {
        let (a, b, cost) = case.edges[*edge.weight()];
        assert!(!case.directed || (edge.source(), edge.target()) == (ids[a], ids[b]));
        cost as i32
    };
    Subject { case, search: Search::weighted(view, cost), ids, place }.check();
    Subject { case, search: Snapshot::new(view, cost).unwrap().search(), ids, place }.check();
}

/// The edges to build a graph with. With `decoys`, free short cuts through one more node.
pub fn weighted_edges(case: &Case, decoys: bool) -> Vec<(usize, usize, usize)> {
    let mut edges: Vec<_> =
        case.edges.iter().enumerate().map(|(place, e)| (e.0, e.1, place)).collect();
    for node in (0..case.nodes).filter(|_| decoys) {
        edges.push((node, case.nodes, DECOY));
        edges.extend(case.directed.then_some((case.nodes, node, DECOY)));
    }
    edges
}

type List = [(usize, usize, usize)];

/// Builds any type with `add_node` and `add_edge`.
macro_rules! builder {
    ($type:ty) => {
        |nodes: usize, edges: &[(usize, usize, usize)]| {
            let mut graph = <$type>::default();
            let ids: Vec<_> = (0..nodes).map(|_| graph.add_node(())).collect();
            for &(a, b, weight) in edges {
                graph.add_edge(ids[a], ids[b], weight);
            }
            (graph, ids)
        }
    };
}
pub(crate) use builder;

/// The same for a type with `remove_node`, leaving a hole on each side of each node.
macro_rules! with_holes {
    ($type:ty) => {
        |nodes: usize, edges: &[(usize, usize, usize)]| {
            let spaced: Vec<_> = edges.iter().map(|e| (2 * e.0 + 1, 2 * e.1 + 1, e.2)).collect();
            let (mut graph, all) = $crate::fixtures::builder!($type)(2 * nodes + 1, &spaced);
            for &hole in all.iter().step_by(2) {
                graph.remove_node(hole);
            }
            (graph, all.into_iter().skip(1).step_by(2).collect::<Vec<_>>())
        }
    };
}
pub(crate) use with_holes;

pub fn graph_map<Ty: EdgeType>(
    nodes: usize,
    edges: &List,
) -> (GraphMap<&'static str, usize, Ty>, Vec<&'static str>) {
    let ids = ["g", "f", "e", "d", "c", "b", "a"][..nodes].to_vec();
    let mut graph =
        GraphMap::from_edges(edges.iter().map(|&(a, b, weight)| (ids[a], ids[b], weight)));
    for &id in &ids {
        graph.add_node(id);
    }
    (graph, ids)
}

pub fn list(nodes: usize, edges: &List) -> (adj::List<usize>, Vec<u32>) {
    let mut graph = adj::List::new();
    let ids: Vec<_> = (0..nodes).map(|_| graph.add_node()).collect();
    for &(a, b, weight) in edges {
        graph.add_edge(ids[a], ids[b], weight);
    }
    (graph, ids)
}

pub type Matrix<Ty> = MatrixGraph<(), usize, std::hash::RandomState, Ty>;

/// Gives each graph type to the macro `$declare`. Those marked `turns` can be reversed.
macro_rules! for_each_graph_type {
    ($declare:ident) => {
        use ladderwalk::petgraph::{csr::Csr, graph::Graph, stable_graph::StableGraph, Directed, Undirected};
        use $crate::fixtures::{Matrix, builder, graph_map, list, with_holes};

        $declare!(graph: builder!(Graph<(), usize>), directed: true, simple: false, turns);
        $declare!(undirected_graph: builder!(Graph<(), usize, Undirected>), directed: false, simple: false, turns);
        $declare!(stable_graph: with_holes!(StableGraph<(), usize>), directed: true, simple: false, turns);
        $declare!(undirected_stable_graph: with_holes!(StableGraph<(), usize, Undirected>), directed: false, simple: false, turns);
        $declare!(map: graph_map::<Directed>, directed: true, simple: true, turns);
        $declare!(undirected_map: graph_map::<Undirected>, directed: false, simple: true, turns);
        $declare!(matrix: with_holes!(Matrix<Directed>), directed: true, simple: true, turns);
        $declare!(undirected_matrix: with_holes!(Matrix<Undirected>), directed: false, simple: true);
        $declare!(csr: builder!(Csr<(), usize>), directed: true, simple: true);
        $declare!(undirected_csr: builder!(Csr<(), usize, Undirected>), directed: false, simple: true);
        $declare!(adjacency_list: list, directed: true, simple: false);
    };
}
pub(crate) use for_each_graph_type;
