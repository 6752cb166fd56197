//! Filters that close an edge one way, edges to nodes that are not there, and edges that change.

use std::collections::{BTreeSet, HashSet};

use ladderwalk::dot::Dot;
use ladderwalk::petgraph::acyclic::Acyclic;
use ladderwalk::petgraph::csr::Csr;
use ladderwalk::petgraph::graph::UnGraph;
use ladderwalk::petgraph::graphmap::UnGraphMap;
use ladderwalk::petgraph::matrix_graph::{self, DiMatrix, UnMatrix};
use ladderwalk::petgraph::visit::{EdgeFiltered, EdgeRef};
use ladderwalk::petgraph::{Undirected, adj};
use ladderwalk::search::Searchable;
use ladderwalk::{Error, Search, Snapshot};

use crate::case::{random_case, shrinking};
use crate::common::check;
use crate::helpers::{cost, digraph, n, weighted};

/// Bit `6 * from + to` of `open` says whether an edge may be walked that way.
fn snapshot_agrees<G: Searchable<EdgeWeight = i64>>(graph: G, open: u64) {
    let is_open = |e: G::EdgeRef| {
        open >> (6 * graph.to_index(e.source()) + graph.to_index(e.target())) & 1 == 1
    };
    let view = EdgeFiltered::from_fn(graph, is_open);
    let (mut live, snapshot) = (weighted(&view), Snapshot::new(&view, |e| *e.weight()).unwrap());
    let from = graph.from_index(0);
    for to in graph.node_identifiers() {
        let expected = live.path(from, to).unwrap().map(|path| path.cost());
        for found in [
            live.bidirectional(from, to),
            snapshot.search().path(from, to),
            snapshot.search().bidirectional(from, to),
        ] {
            assert_eq!(found.unwrap().map(|path| path.cost()), expected);
        }
        let counts = [live.ties(from, to), snapshot.search().ties(from, to)]
            .map(|ties| ties.unwrap().map(|ties| ties.count()));
        assert_eq!(counts[0], counts[1]);
    }
}

#[test]
fn a_snapshot_answers_as_its_graph_under_one_way_filters() {
    shrinking!(Drawn, |random| random_case(random, &[1, 1, 2, 5]));
    fn property(Drawn(case): Drawn, some: u64, more: u64) {
        let edges = || case.edges.iter().copied().chain([(0, 0, 1)]);
        let mut csr = Csr::<(), i64, Undirected>::with_nodes(case.nodes);
        edges().for_each(|(a, b, cost)| _ = csr.add_edge(a as u32, b as u32, cost));
        let mut matrix = UnMatrix::<(), i64>::default();
        let ids: Vec<_> = (0..case.nodes).map(|_| matrix.add_node(())).collect();
        edges().for_each(|(a, b, cost)| _ = matrix.update_edge(ids[a], ids[b], cost));
        snapshot_agrees(
            &UnGraph::<(), i64>::from_edges(edges().map(|(a, b, cost)| (a as u32, b as u32, cost))),
            some | more,
        );
        snapshot_agrees(&UnGraphMap::<usize, i64>::from_edges(edges()), some | more);
        snapshot_agrees(&csr, some | more);
        snapshot_agrees(&matrix, some | more);
    }
    check(1000, property as fn(_, _, _));
}

#[test]
fn a_snapshot_does_not_go_the_closed_way() {
    let graph = UnGraphMap::<u32, u32>::from_edges([(1, 2, 1), (1, 3, 5), (3, 2, 5)]);
    let view = EdgeFiltered::from_fn(&graph, |(from, to, _)| (from, to) != (2, 1));
    assert_eq!(cost(Snapshot::new(&view, |e| *e.2).unwrap().search().path(2, 1)), 10);
}

#[test]
fn an_edge_that_is_open_one_way_is_drawn_whichever_way_it_is_stored() {
    for edges in [[(2, 1), (1, 0)], [(1, 2), (0, 1)], [(1, 2), (1, 0)]] {
        let graph = UnGraph::<(), ()>::from_edges(edges);
        let view = EdgeFiltered::from_fn(&graph, |e| e.source() > e.target());
        assert_eq!(Dot::new(&view).to_string().matches(" -- ").count(), 2);
    }
}

#[test]
fn an_edge_to_a_missing_node_is_left_out() {
    fn reaches_two<G: Searchable>(graph: G, from: G::NodeId) {
        assert_eq!(Search::hops(graph).tree(from).unwrap().iter().count(), 2);
        assert_eq!(Search::weighted(graph, |_| 1).bellman_ford(from).unwrap().iter().count(), 2);
        assert_eq!(Snapshot::hops(graph).unwrap().search().tree(from).unwrap().iter().count(), 2);
        assert_eq!(Dot::new(graph).to_string().matches(" -> ").count(), 1);
    }
    for removed in [2, 3] {
        let (mut matrix, m) =
            (DiMatrix::<(), ()>::from_edges([(0, 1), (2, 3)]), matrix_graph::node_index);
        matrix.remove_node(m(removed));
        matrix.add_edge(m(1), m(removed), ());
        reaches_two(&matrix, m(0));
    }
    let mut list = adj::List::<()>::new();
    list.add_node_from_edges([(1, ()), (9, ())].into_iter());
    list.add_node();
    reaches_two(&list, 0);
}

#[test]
fn an_acyclic_graph_is_searched_with_sets_as_ends() {
    let graph = Acyclic::try_from(digraph(&[(0, 1, 2), (1, 2, 3), (0, 2, 4)])).unwrap();
    let mut search = weighted(&graph);
    let (from, to) = (HashSet::from([n(0)]), BTreeSet::from([n(2)]));
    assert_eq!([search.bidirectional(&from, &to), search.longest(from, to)].map(cost), [4, 5]);
    let tree = search.tree(n(0)).unwrap();
    assert_eq!((tree.len(), (&tree).into_iter().map(|(_, cost)| cost).sum::<i32>()), (3, 6));
}

#[test]
fn a_snapshot_by_hops_can_be_changed_by_either_name_of_an_edge() {
    let graph = UnGraphMap::<u32, ()>::from_edges([(1, 2), (2, 3), (1, 3)]);
    let mut snapshot = Snapshot::hops(&graph).unwrap();
    let both_ways = |snapshot: &Snapshot<_, _, _>| {
        [(1, 3), (3, 1)].map(|(a, b)| cost(snapshot.search().bidirectional(a, b)))
    };
    snapshot.close((3, 1)).unwrap();
    assert_eq!(both_ways(&snapshot), [2, 2]);
    snapshot.set_cost((1, 2), 7).unwrap();
    assert_eq!(both_ways(&snapshot), [8, 8]);
    snapshot.set_cost((1, 3), 5).unwrap();
    assert_eq!((both_ways(&snapshot), snapshot.close((1, 9))), ([5, 5], Err(Error::UnknownEdge)));
}
