//! One table of fixtures, through every call, on every graph type and adaptor.

use ladderwalk::petgraph::csr::Csr;
use ladderwalk::petgraph::graph::Graph;
use ladderwalk::petgraph::graphmap::GraphMap;
use ladderwalk::petgraph::matrix_graph::MatrixGraph;
use ladderwalk::petgraph::stable_graph::StableGraph;
use ladderwalk::petgraph::visit::{
    EdgeFiltered, EdgeRef, IntoEdgeReferences, NodeFiltered, Reversed, UndirectedAdaptor,
};
use ladderwalk::petgraph::{Directed, Undirected, adj};
use ladderwalk::search::Searchable;
use ladderwalk::{Search, Snapshot};

use crate::case::{Case, EitherWay, random_case};
use crate::common::Random;
use crate::oracle::Oracle;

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
fn cases(directed: bool, simple: bool) -> Vec<Case> {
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
const DECOY: usize = usize::MAX;

/// Checks a view and its snapshot. The cost function insists on seeing edges the right way round.
fn check_view<G>(case: &Case, view: G, ids: &[G::NodeId])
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
    let oracle = Oracle::new(case.clone());
    oracle.check(Search::weighted(view, cost), ids, place);
    oracle.check(Snapshot::new(view, cost).unwrap().search(), ids, place);
}

/// The edges to build a graph with. With `decoys`, free short cuts through one more node.
fn weighted_edges(case: &Case, decoys: bool) -> Vec<(usize, usize, usize)> {
    let mut edges: Vec<_> =
        case.edges.iter().enumerate().map(|(place, e)| (e.0, e.1, place)).collect();
    for node in (0..case.nodes).filter(|_| decoys) {
        edges.push((node, case.nodes, DECOY));
        edges.extend(case.directed.then_some((case.nodes, node, DECOY)));
    }
    edges
}

fn reversed(case: &Case) -> Case {
    Case { edges: case.edges.iter().map(|&(a, b, cost)| (b, a, cost)).collect(), ..case.clone() }
}

/// Runs a graph type plain and filtered, and through the adaptors that its list allows.
macro_rules! graph_type {
    ($name:ident: $build:expr, directed: $directed:expr, simple: $simple:expr $(, $adaptors:ident)?) => {
        #[test]
        fn $name() {
            for case in &Vec::from_iter($directed.into_iter().flat_map(|it| cases(it, $simple))) {
                EitherWay::set_directed(case.directed);
                let (graph, ids) = $build(case.nodes, &weighted_edges(case, false));
                check_view(case, &graph, &ids);
                $($adaptors!(case, &graph, &ids);)?

                let (graph, mut ids) = $build(case.nodes + 1, &weighted_edges(case, true));
                let hidden = ids.pop().unwrap();
                let view = NodeFiltered::from_fn(&graph, |node| node != hidden);
                check_view(case, &view, &ids);
                $($adaptors!(case, &view, &ids);)?

                ids.push(hidden);
                let case = &Case { nodes: case.nodes + 1, ..case.clone() };
                let view = EdgeFiltered::from_fn(&graph, |edge| *EdgeRef::weight(&edge) != DECOY);
                check_view(case, &view, &ids);
                $($adaptors!(case, &view, &ids);)?
            }
        }
    };
}

macro_rules! adaptors {
    ($case:expr, $view:expr, $ids:expr) => {
        check_view(&reversed($case), Reversed($view), $ids);
        check_view(&Case { directed: false, ..$case.clone() }, UndirectedAdaptor($view), $ids);
    };
}

type List = [(usize, usize, usize)];

/// Builds any type with `add_node` and `add_edge`.
macro_rules! builder {
    ($type:ty) => {
        |nodes: usize, edges: &List| {
            let mut graph = <$type>::default();
            let ids: Vec<_> = (0..nodes).map(|_| graph.add_node(())).collect();
            for &(a, b, weight) in edges {
                graph.add_edge(ids[a], ids[b], weight);
            }
            (graph, ids)
        }
    };
}

/// The same for a type with `remove_node`, leaving a hole on each side of each node.
macro_rules! with_holes {
    ($type:ty) => {
        |nodes: usize, edges: &List| {
            let spaced: Vec<_> = edges.iter().map(|e| (2 * e.0 + 1, 2 * e.1 + 1, e.2)).collect();
            let (mut graph, all) = builder!($type)(2 * nodes + 1, &spaced);
            for &hole in all.iter().step_by(2) {
                graph.remove_node(hole);
            }
            (graph, all.into_iter().skip(1).step_by(2).collect::<Vec<_>>())
        }
    };
}

fn graph_map(
    nodes: usize,
    edges: &List,
) -> (GraphMap<&'static str, usize, EitherWay>, Vec<&'static str>) {
    let ids = ["g", "f", "e", "d", "c", "b", "a"][..nodes].to_vec();
    let mut graph =
        GraphMap::from_edges(edges.iter().map(|&(a, b, weight)| (ids[a], ids[b], weight)));
    for &id in &ids {
        graph.add_node(id);
    }
    (graph, ids)
}

fn list(nodes: usize, edges: &List) -> (adj::List<usize>, Vec<u32>) {
    let mut graph = adj::List::new();
    let ids: Vec<_> = (0..nodes).map(|_| graph.add_node()).collect();
    for &(a, b, weight) in edges {
        graph.add_edge(ids[a], ids[b], weight);
    }
    (graph, ids)
}

type Matrix<Ty> = MatrixGraph<(), usize, std::hash::RandomState, Ty>;

graph_type!(graph: builder!(Graph<(), usize, EitherWay>), directed: [true, false], simple: false, adaptors);
graph_type!(stable_graph: with_holes!(StableGraph<(), usize, EitherWay>), directed: [true, false], simple: false, adaptors);
graph_type!(map: graph_map, directed: [true, false], simple: true, adaptors);
graph_type!(matrix: with_holes!(Matrix<Directed>), directed: [true], simple: true, adaptors);
graph_type!(undirected_matrix: with_holes!(Matrix<Undirected>), directed: [false], simple: true);
graph_type!(csr: builder!(Csr<(), usize, EitherWay>), directed: [true, false], simple: true);
graph_type!(adjacency_list: list, directed: [true], simple: false);

#[test]
fn a_filter_on_edge_ids_holds_on_a_reversed_matrix() {
    let (graph, ids) = builder!(Matrix<Directed>)(2, &[(0, 1, 0), (1, 0, 1)]);
    let view = EdgeFiltered::from_fn(&graph, |edge| edge.id() != (ids[0], ids[1]));
    assert_eq!(view.edge_references().count(), 1);
    let mut search = Search::hops(Reversed(&view));
    assert_eq!(search.path(ids[0], ids[1]).unwrap().unwrap().edges(), [(ids[1], ids[0])]);
    assert_eq!(search.path(ids[1], ids[0]), Ok(None));
}
