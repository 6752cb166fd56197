//! Bad input gives its typed error in every call, and leaves the search fit for use.

use std::panic::{AssertUnwindSafe, catch_unwind};

use ladderwalk::petgraph::graph::DiGraph;
use ladderwalk::{Error, Search, Snapshot, Workspace};

use crate::helpers::{cost, digraph, every_call, n, weighted};

#[test]
fn messages_name_the_place_and_the_remedy() {
    let graph = digraph(&[(0, 1, 1), (1, 2, -1)]);
    let mut search = weighted(&graph);
    assert!(search.path(n(0), n(99)).unwrap_err().to_string().contains("target node 99"));
    let message = search.tree(n(0)).unwrap_err().to_string();
    assert!(message.contains("node 1 to node 2") && message.contains("bellman_ford"));
    let from_behind = search.bidirectional(n(0), n(2));
    assert!(matches!(from_behind, Err(Error::NegativeCost { from: 1, to: 2, .. })));
}

#[test]
fn nan_and_infinite_costs_are_invalid_everywhere() {
    for bad in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        let graph = digraph(&[(0, 1, 1.0), (1, 2, 1.0), (0, 2, bad), (3, 4, 1.0)]);
        let mut workspace = Workspace::new();
        let search = || weighted(&graph);
        let mut errors =
            every_call!(search().workspace(&mut workspace), n(0), n(2)).map(Result::err).to_vec();
        errors.extend([search().bellman_ford(n(0)).err(), search().negative_cycle(n(0)).err()]);
        errors.extend([search().all_pairs().err(), Snapshot::new(&graph, |e| *e.weight()).err()]);
        errors.push(Search::weighted(&graph, |e| (1, *e.weight())).tree(n(0)).err());
        for error in errors {
            assert!(matches!(error, Some(Error::InvalidCost { from: 0, to: 2, .. })), "{error:?}");
        }
        assert_eq!(search().path(n(3), n(4)).is_ok(), bad == f64::INFINITY);
        let vouched = || search().assume_no_negative_costs();
        let after = every_call!(vouched().workspace(&mut workspace), n(3), n(4));
        assert_eq!(after.to_vec(), vec![Ok(Some(1.0)); 7]);
    }
}

#[test]
fn one_search_answers_rightly_after_each_kind_of_error() {
    let graph = digraph::<i8>(&[(0, 1, 100), (1, 2, 100), (3, 4, -1), (4, 3, -1), (3, 0, 1)]);
    let mut search = weighted(&graph).assume_no_negative_costs();
    type Call<S> = fn(&mut S) -> Option<Error>;
    let failures: [Call<Search<_>>; 6] = [
        |search| search.path(n(0), n(2)).err(),
        |search| search.bidirectional(n(3), n(2)).err(),
        |search| search.astar(n(0), n(2), |_| -1).err(),
        |search| search.bellman_ford(n(3)).err(),
        |search| search.tree(n(9)).err(),
        |search| search.all_pairs().err(),
    ];
    for fail in failures {
        assert!(fail(&mut search).is_some());
        assert_eq!(cost(search.bidirectional(n(1), n(2))), 100);
        assert_eq!(cost(search.astar(n(0), n(1), |_| 0)), 100);
        assert_eq!(search.tree(n(1)).unwrap().iter().collect::<Vec<_>>(), [(n(1), 0), (n(2), 100)]);
    }
}

#[test]
fn a_workspace_survives_a_panic_and_a_change_of_graph() {
    let chain = |nodes| DiGraph::<(), ()>::from_edges((1..nodes).map(|at| (at - 1, at)));
    let (small, large, mut workspace) = (chain(3), chain(500), Workspace::new());
    let give_up = || {
        let mut search = Search::hops(&large).workspace(&mut workspace);
        search.nearest(n(0), |node| node == n(300) && panic!("the caller's own fault"))
    };
    assert!(catch_unwind(AssertUnwindSafe(give_up)).is_err());
    for graph in [&small, &large, &small] {
        let last = graph.node_count() - 1;
        let by_bfs = every_call!(Search::hops(graph).workspace(&mut workspace), n(0), n(last));
        let by_dijkstra =
            every_call!(Search::weighted(graph, |_| 1).workspace(&mut workspace), n(0), n(last));
        assert_eq!([by_bfs, by_dijkstra].concat(), vec![Ok(Some(last)); 14]);
    }
}

#[test]
fn bad_estimates_are_refused() {
    let graph = digraph(&[(0, 1, 1.0), (1, 2, 1.0)]);
    let mut search = weighted(&graph);
    for (at, bad) in [(1, f64::NAN), (1, f64::INFINITY), (0, -1.0), (2, 0.5)] {
        let answer = search.astar(n(0), n(2), |node| if node == n(at) { bad } else { 0.0 });
        assert!(matches!(answer, Err(Error::InvalidEstimate { node, .. }) if node == at));
    }
}

#[test]
fn max_cost_may_be_infinite_or_negative_but_not_nan() {
    let graph = digraph(&[(0, 1, 1.0)]);
    for (limit, expected) in
        [(f64::INFINITY, Ok(Some(0.0))), (-1.0, Ok(None)), (f64::NAN, Err(Error::InvalidMaxCost))]
    {
        let answers = every_call!(weighted(&graph).max_cost(limit), n(0), n(0));
        assert_eq!(answers.to_vec(), vec![expected; 7]);
    }
}

#[test]
fn a_snapshot_refuses_a_negative_edge_that_a_search_would_not_reach() {
    let graph = digraph(&[(0, 1, 1), (0, 2, 5), (2, 1, -9)]);
    let snapshot = Snapshot::new(&graph, |e| *e.weight()).unwrap();
    for answer in every_call!(snapshot.search(), n(0), n(1)) {
        assert!(matches!(answer, Err(Error::NegativeCost { from: 2, to: 1, .. })));
    }
    assert_eq!(snapshot.search().bellman_ford(n(0)).unwrap().cost(n(1)), Some(-4));
}

#[test]
fn a_table_past_the_limit_is_refused_until_the_limit_is_raised() {
    let graph = DiGraph::<(), ()>::from_edges([(0, 10_000)]);
    assert!(matches!(
        Search::hops(&graph).all_pairs(),
        Err(Error::TableTooLarge { pairs: 100_020_001, .. })
    ));
    let graph = DiGraph::<(), ()>::from_edges([(0, 9)]);
    assert!(Search::hops(&graph).max_pairs(99).all_pairs().is_err());
    assert_eq!(Search::hops(&graph).max_pairs(100).all_pairs().unwrap().cost(n(0), n(9)), Some(1));
    assert_eq!(Search::hops(&DiGraph::<(), ()>::new()).all_pairs().unwrap().cost(n(0), n(0)), None);
}

#[test]
fn a_bad_cost_of_an_end_and_a_bad_edge_met_backwards_are_named() {
    let graph = digraph(&[(0, 1, 1.0), (1, 2, -1.0)]);
    for bad in [-1.0, f64::NAN, f64::INFINITY] {
        let answer = weighted(&graph).path_with_costs([(n(0), 0.0)], [(n(0), 1.0), (n(1), bad)]);
        assert!(matches!(answer, Err(Error::InvalidEndCost { position: 1, .. })));
    }
    assert!(matches!(
        weighted(&graph).tree_to(n(2)),
        Err(Error::NegativeCost { from: 1, to: 2, .. })
    ));
}
