//! `Dot` on every graph type and adaptor.

use ladderwalk::Search;
use ladderwalk::dot::{Attrs, Dot};
use ladderwalk::petgraph::csr::Csr;
use ladderwalk::petgraph::graph::{DiGraph, UnGraph, node_index as n};
use ladderwalk::petgraph::graphmap::{DiGraphMap, UnGraphMap};
use ladderwalk::petgraph::matrix_graph::{self, DiMatrix, UnMatrix};
use ladderwalk::petgraph::stable_graph::StableDiGraph;
use ladderwalk::petgraph::visit::{
    EdgeFiltered, EdgeRef, NodeFiltered, Reversed, UndirectedAdaptor,
};
use ladderwalk::petgraph::{Undirected, adj};
use ladderwalk::search::Searchable;

use crate::common::graphviz::edge_lines;

/// The labels of all the edges and of the highlighted ones, sorted.
fn drawn<G: Searchable<EdgeWeight = u32>>(
    graph: G,
    from: G::NodeId,
    to: G::NodeId,
) -> [Vec<u32>; 2] {
    let path = Search::weighted(graph, |e| *e.weight()).path(from, to).unwrap().unwrap();
    let dot = || Dot::new(graph).edges(|e| Attrs::new().label(e.weight())).highlight(&path);
    let (whole, cut) = (dot().to_string(), dot().only_highlighted().to_string());
    assert_eq!(whole, dot().to_string());
    assert_eq!(
        edge_lines(&whole).into_iter().filter(|line| line.contains("penwidth")).collect::<Vec<_>>(),
        edge_lines(&cut)
    );
    [whole, cut].map(|dot| {
        let mut labels: Vec<_> = edge_lines(&dot)
            .iter()
            .map(|line| line.split('"').nth(3).unwrap().parse().unwrap())
            .collect();
        labels.sort_unstable();
        labels
    })
}

#[test]
fn each_edge_is_drawn_once_and_the_right_ones_are_highlighted() {
    const EDGES: [(u32, u32, u32); 4] = [(0, 1, 1), (0, 2, 9), (1, 1, 5), (1, 2, 2)];
    let expected = [vec![1, 2, 5, 9], vec![1, 2]];
    let (graph, m) = (DiGraph::<(), u32>::from_edges(EDGES), matrix_graph::node_index);
    let short = EDGES.map(|(a, b, weight)| (a as u16, b as u16, weight));
    let (matrix, mut csr, mut list) = (
        DiMatrix::<(), u32>::from_edges(short),
        Csr::<(), u32, Undirected>::with_nodes(3),
        adj::List::new(),
    );
    (0..3).for_each(|_| _ = list.add_node());
    for (a, b, weight) in EDGES {
        csr.add_edge(a, b, weight);
        list.add_edge(a, b, weight);
    }
    let mut stable =
        StableDiGraph::<(), u32>::from_edges(EDGES.map(|(a, b, weight)| (a + 1, b + 1, weight)));
    stable.remove_node(n(0));
    for found in [
        drawn(&graph, n(0), n(2)),
        drawn(&stable, n(1), n(3)),
        drawn(&list, 0, 2),
        drawn(&DiGraphMap::<u32, u32>::from_edges(EDGES), 0, 2),
        drawn(&Csr::<(), u32>::from_sorted_edges(&EDGES).unwrap(), 0, 2),
        drawn(&matrix, m(0), m(2)),
        drawn(Reversed(&graph), n(2), n(0)),
        drawn(Reversed(&matrix), m(2), m(0)),
        drawn(&NodeFiltered::from_fn(&graph, |_| true), n(0), n(2)),
    ] {
        assert_eq!(found, expected);
    }
    for (from, to) in [(0, 2), (2, 0)] {
        for found in [
            drawn(&UnGraph::<(), u32>::from_edges(EDGES), n(from), n(to)),
            drawn(&UnGraphMap::<u32, u32>::from_edges(EDGES), from as u32, to as u32),
            drawn(&UnMatrix::<(), u32>::from_edges(short), m(from), m(to)),
            drawn(&csr, from as u32, to as u32),
            drawn(UndirectedAdaptor(&graph), n(from), n(to)),
            drawn(UndirectedAdaptor(&matrix), m(from), m(to)),
        ] {
            assert_eq!(found, expected);
        }
    }
}

#[test]
fn the_right_one_of_parallel_edges_is_highlighted() {
    let graph = UnGraph::<(), u32>::from_edges([(0, 1, 7), (1, 0, 2), (0, 1, 4)]);
    assert_eq!(drawn(&graph, n(0), n(1)), [vec![2, 4, 7], vec![2]]);

    let path = Search::weighted(&graph, |e| *e.weight()).path(n(0), n(1)).unwrap().unwrap();
    let without_it = EdgeFiltered::from_fn(&graph, |e| *e.weight() != 2);
    assert!(
        edge_lines(&Dot::new(&without_it).highlight(&path).only_highlighted().to_string())
            .is_empty()
    );
}
