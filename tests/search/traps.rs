//! Small graphs on which other libraries have given wrong answers.

use ladderwalk::petgraph::graph::{DiGraph, EdgeIndex, UnGraph};
use ladderwalk::petgraph::graphmap::DiGraphMap;
use ladderwalk::petgraph::matrix_graph::{self, DiMatrix};
use ladderwalk::petgraph::visit::Reversed;
use ladderwalk::{Cost, Error, Search};

use crate::helpers::{cost, costs, digraph, every_call, n, weighted};

fn ranked_costs<C: Cost>(edges: &[(u32, u32, C)], to: usize) -> Vec<C> {
    costs(weighted(&digraph(edges)).ranked(n(0), n(to)))
}

#[test]
fn the_cheaper_of_parallel_edges_is_named() {
    let graph = digraph(&[(0, 1, 2), (0, 1, 7), (1, 2, 1)]);
    let path = weighted(&graph).path(n(0), n(2)).unwrap().unwrap();
    assert_eq!((path.cost(), path.edges()), (3, &[0, 2].map(EdgeIndex::new)[..]));
}

#[test]
fn tied_parallel_edges_are_different_paths() {
    let graph = digraph(&[(0, 1, 1), (0, 1, 1), (1, 2, 1), (1, 2, 1), (1, 2, 1)]);
    let ties = weighted(&graph).ties(n(0), n(2)).unwrap().unwrap();
    assert_eq!((ties.count(), ties.paths().count()), (Ok(6), 6));
}

#[test]
fn ranked_tells_parallel_edges_apart() {
    assert_eq!(ranked_costs(&[(0, 1, 2), (0, 1, 3), (1, 2, 1), (0, 2, 9)], 2), [3, 4, 9]);
}

#[test]
fn ranked_keeps_ties_in_order() {
    let edges =
        [(0, 1, 2), (0, 2, 3), (1, 2, 1), (1, 3, 3), (1, 4, 3), (2, 3, 3), (2, 4, 3), (3, 4, 2)];
    assert_eq!(ranked_costs(&edges, 4), [5, 6, 6, 7, 8, 8]);
}

#[test]
fn ranked_is_loopless() {
    assert_eq!(ranked_costs(&[(0, 1, 1), (1, 0, 1), (1, 2, 1), (0, 2, 5)], 2), [2, 5]);
}

#[test]
fn from_a_node_to_itself_is_the_empty_path() {
    let graph = UnGraph::<(), i32>::from_edges([(0, 1, 3)]);
    let mut search = weighted(&graph);
    let mut paths = vec![
        search.path(n(0), n(0)).unwrap(),
        search.nearest(n(0), |_| true).unwrap(),
        search.astar(n(0), n(0), |_| 0).unwrap(),
        search.bidirectional(n(0), n(0)).unwrap(),
        search.tree(n(0)).unwrap().path(n(0)),
        search.bellman_ford(n(0)).unwrap().path(n(0)),
        search.all_pairs().unwrap().path(n(0), n(0)),
    ];
    paths.extend(search.ties(n(0), n(0)).unwrap().unwrap().paths().map(Some));
    paths.extend(search.ranked(n(0), n(0)).map(Result::ok));
    assert_eq!(paths.len(), 9);
    for path in paths.into_iter().map(Option::unwrap) {
        assert_eq!((path.nodes(), path.edges().len(), path.cost()), (&[n(0)][..], 0, 0));
    }
}

#[test]
fn an_inconsistent_estimate_is_safe() {
    let graph = digraph(&[(0, 1, 1), (1, 2, 1), (0, 2, 3), (2, 3, 3)]);
    assert_eq!(
        cost(weighted(&graph).astar(n(0), n(3), |node| if node == n(1) { 4 } else { 0 })),
        5
    );
}

#[test]
fn an_inconsistent_estimate_does_not_reopen_exponentially_often() {
    // Martelli's family: plain A* expands node 1 once for each subset of the nodes above it.
    const TOP: u32 = 50;
    let mut edges = vec![(1, 0, (1_u64 << (TOP - 1)) + u64::from(TOP) - 2)];
    for high in 2..=TOP {
        let cost = |low: u32| (1_u64 << (high - 2)) + u64::from(high - low) - (1 << (low - 1));
        edges.extend((1..high).map(|low| (high, low, cost(low))));
    }
    let graph = digraph(&edges);
    let estimate = |node: usize| if node < 2 { 0 } else { (1 << (node - 1)) + 2 * node as u64 - 3 };
    let left = weighted(Reversed(&graph)).tree(n(0)).unwrap();
    let mut examined = 0;
    let mut search = Search::weighted(&graph, |e| {
        examined += 1;
        *e.weight()
    });
    let top = n(TOP as usize);
    let found =
        search.astar(top, n(0), |node| estimate(node.index()).min(left.cost(node).unwrap()));
    assert_eq!(Some(cost(found)), left.cost(top));
    assert!(examined < TOP.pow(3), "{examined}");
}

#[test]
fn the_nearest_of_several_sources_wins() {
    assert_eq!(cost(weighted(&digraph(&[(0, 2, 9), (1, 2, 1)])).path([n(0), n(1)], n(2))), 1);
}

#[test]
fn overflow_on_a_detour_is_no_error() {
    let graph = digraph::<u8>(&[(0, 1, 200), (1, 2, 100), (0, 2, 250)]);
    assert_eq!(every_call!(weighted(&graph), n(0), n(2)).to_vec(), vec![Ok(Some(250)); 7]);
    assert_eq!(weighted(&graph).bellman_ford(n(0)).unwrap().cost(n(2)), Some(250));
    assert_eq!(weighted(&graph).all_pairs().unwrap().cost(n(0), n(2)), Some(250));
}

#[test]
fn overflow_on_the_only_route_is_not_unreachable() {
    let graph = digraph::<u8>(&[(0, 1, 200), (1, 2, 100)]);
    let mut errors = every_call!(weighted(&graph), n(0), n(2)).map(Result::err).to_vec();
    errors.extend([weighted(&graph).bellman_ford(n(0)).err(), weighted(&graph).all_pairs().err()]);
    for error in errors {
        assert!(matches!(error, Some(Error::Overflow { node: 2, .. })), "{error:?}");
    }
}

#[test]
fn tiny_costs_count() {
    let graph = digraph(&[(0, 1, 1e-10), (1, 2, 1e-10), (0, 2, 1.0)]);
    assert_eq!(every_call!(weighted(&graph), n(0), n(2)).to_vec(), vec![Ok(Some(2e-10)); 7]);
}

#[test]
fn a_negative_edge_needs_bellman_ford() {
    let graph = digraph(&[(0, 1, 2), (0, 2, 3), (2, 1, -2), (1, 3, 1)]);
    assert!(matches!(weighted(&graph).tree(n(0)), Err(Error::NegativeCost { from: 2, to: 1, .. })));
    assert_eq!(weighted(&graph).bellman_ford(n(0)).unwrap().cost(n(3)), Some(2));
}

#[test]
fn the_witness_is_a_cycle() {
    let graph = digraph(&[(2, 0, 3), (1, 2, 2), (1, 0, 4), (2, 1, -3), (0, 2, -1)]);
    let cycle = weighted(&graph).negative_cycle(n(0)).unwrap().unwrap();
    assert_eq!((cycle.nodes(), cycle.cost()), (&[n(2), n(1), n(2)][..], -1));
}

#[test]
fn a_zero_sum_cycle_is_not_negative() {
    let graph = digraph(&[(0, 1, 4), (1, 2, 3), (2, 1, -3)]);
    assert_eq!(weighted(&graph).bellman_ford(n(0)).unwrap().cost(n(2)), Some(7));
}

#[test]
fn a_negative_loop_out_of_reach_troubles_only_all_pairs() {
    let graph = digraph(&[(0, 1, 1), (2, 2, -1)]);
    assert_eq!(weighted(&graph).bellman_ford(n(0)).unwrap().cost(n(1)), Some(1));
    assert!(matches!(weighted(&graph).all_pairs(), Err(Error::NegativeCycle { node: 2, .. })));
}

#[test]
fn all_pairs_invents_no_distance() {
    let table = weighted(&digraph(&[(2, 0, -1)])).all_pairs().unwrap();
    assert_eq!((table.cost(n(1), n(0)), table.cost(n(2), n(0))), (None, Some(-1)));
}

#[test]
fn a_zero_cost_cycle_is_listed_without_loops() {
    let graph = digraph(&[(0, 1, 1), (1, 2, 0), (2, 1, 0), (1, 3, 1), (2, 3, 1)]);
    let ties = weighted(&graph).ties(n(0), n(3)).unwrap().unwrap();
    assert_eq!(ties.paths().map(|path| path.cost()).collect::<Vec<_>>(), [2, 2]);
    assert!(matches!(ties.count(), Err(Error::ZeroCostCycle { node: 1 | 2, .. })));
}

#[test]
fn a_zero_cost_edge_at_the_source_adds_no_path() {
    let graph = UnGraph::<(), i32>::from_edges([(0, 1, 0), (0, 2, 4)]);
    assert_eq!(weighted(&graph).ties(n(0), n(2)).unwrap().unwrap().paths().count(), 1);
}

#[test]
fn a_zero_cost_clique_is_not_walked_in_every_order() {
    let clique: Vec<u32> = [1].into_iter().chain(3..16).collect();
    let mut graph = digraph(&[(0, 1, 1), (1, 2, 1)]);
    for &a in &clique {
        graph.extend_with_edges(clique.iter().filter(|&&b| a != b).map(|&b| (a, b, 0)));
    }
    assert_eq!(weighted(&graph).ties(n(0), n(2)).unwrap().unwrap().paths().count(), 1);
    assert_eq!(weighted(&graph).ranked(n(0), n(2)).count(), 1);
}

#[test]
fn paths_are_counted_without_being_listed() {
    let count = |diamonds: u32| {
        let diamond = |at| [(at, at + 1), (at, at + 2), (at + 1, at + 3), (at + 2, at + 3)];
        let graph = DiGraph::<(), ()>::from_edges((0..diamonds).flat_map(|at| diamond(3 * at)));
        Search::hops(&graph).ties(n(0), n(3 * diamonds as usize)).unwrap().unwrap().count()
    };
    assert_eq!([40, 127, 128].map(count), [Ok(1 << 40), Ok(1 << 127), Err(Error::TooManyPaths)]);
}

#[test]
fn keys_are_not_indices() {
    let graph = DiGraphMap::<u32, i32>::from_edges([(30, 20, 1), (20, 10, 2), (30, 10, 9)]);
    assert_eq!(every_call!(weighted(&graph), 30, 10).to_vec(), vec![Ok(Some(3)); 7]);
    let tree = Search::hops(&graph).tree(30).unwrap();
    assert_eq!([0, 1, 2, 20].map(|key| tree.cost(key)), [None, None, None, Some(1)]);
}

#[test]
fn a_reversed_matrix_is_walked_backwards() {
    let graph = DiMatrix::<(), i32>::from_edges([(0, 1, 1), (1, 2, 2), (2, 3, 4)]);
    let search = || weighted(Reversed(&graph));
    let (from, to) = (matrix_graph::node_index(3), matrix_graph::node_index(0));
    assert_eq!(every_call!(search(), from, to).to_vec(), vec![Ok(Some(7)); 7]);
}

#[test]
#[ignore = "slow"]
fn a_long_chain_fits_a_small_stack() {
    const LAST: u32 = 99_999;
    let run = || {
        let graph = DiGraph::<(), i64>::from_edges((0..LAST).map(|at| (at, at + 1, 1)));
        let (from, to, length) = (n(0), n(LAST as usize), i64::from(LAST));
        assert_eq!(every_call!(weighted(&graph), from, to).to_vec(), vec![Ok(Some(length)); 7]);
        assert_eq!(weighted(&graph).bellman_ford(from).unwrap().path(to).unwrap().cost(), length);
        assert_eq!(weighted(&graph).ranked(from, to).count(), 1);
        let ties = Search::hops(&graph).ties(from, to).unwrap().unwrap();
        assert_eq!((ties.count(), ties.paths().count()), (Ok(1), 1));

        let mut graph = graph;
        graph.add_edge(to, from, -length - 1);
        assert_eq!(cost(weighted(&graph).negative_cycle(from)), -1);
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(run).unwrap().join().unwrap();
}
