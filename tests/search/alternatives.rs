//! Each alternative keeps its three promises, by a table of all distances.

use std::collections::HashSet;
use std::time::Duration;

use ladderwalk::petgraph::graph::{EdgeIndex, Graph, NodeIndex};
use ladderwalk::{Cost, Error, Path, Search};

use crate::case::EitherWay;
use crate::common::{Random, check};
use crate::helpers::{costs, digraph, n, weighted};

type Roads<C> = Graph<(), C, EitherWay>;

/// A ring with chords, where many routes cost about the same.
fn roads(random: &mut Random) -> Roads<u64> {
    EitherWay::set_directed(random.one_in(2));
    let (nodes, least, most) =
        (2 + random.below(40), random.between(0, 1), random.pick(&[1, 3, 30]));
    Graph::from_edges((0..4 * nodes).map(|edge| {
        let (tail, head) = (edge % nodes, (edge + nodes - 1 + random.below(5)) % nodes);
        (tail as u32, head as u32, u64::from(random.between(least, most)))
    }))
}

/// The limits are in hundredths.
fn keep_promises(
    graph: &Roads<u64>,
    ends: [&[NodeIndex]; 2],
    [stretch, overlap]: [u64; 2],
    routes: &[Vec<EdgeIndex>],
    starts: &[NodeIndex],
) {
    let table = weighted(graph).all_pairs().unwrap();
    let cost = |edges: &[EdgeIndex]| edges.iter().map(|&edge| graph[edge]).sum::<u64>();
    let best = weighted(graph).path(ends[0], ends[1]).unwrap().map(|path| path.cost());
    assert_eq!(routes.first().map(|route| cost(route)), best);
    assert!(routes.is_sorted_by_key(|route| cost(route)));
    assert_eq!(HashSet::<_>::from_iter(routes).len(), routes.len());
    let (best, mut taken) = (best.unwrap_or(0), HashSet::new());
    for (route, &start) in routes.iter().zip(starts) {
        let mut nodes = vec![start];
        for &edge in route {
            let ((a, b), at) = (graph.edge_endpoints(edge).unwrap(), nodes[nodes.len() - 1]);
            assert!(a == at || !graph.is_directed() && b == at);
            nodes.push(if a == at { b } else { a });
        }
        assert!(ends[0].contains(&start) && ends[1].contains(&nodes[route.len()]));
        assert_eq!(HashSet::<_>::from_iter(&nodes).len(), nodes.len());
        assert!(100 * cost(route) <= stretch * best);
        let shared = Vec::from_iter(route.iter().copied().filter(|&edge| !taken.insert(edge)));
        assert!(100 * cost(&shared) <= overlap * best);
        for (first, last) in
            (0..route.len()).flat_map(|first| (first..route.len()).map(move |last| (first, last)))
        {
            let part = cost(&route[first..=last]);
            assert!(10 * part > best || table.cost(nodes[first], nodes[last + 1]) == Some(part));
        }
    }
}

fn try_with<C: Cost>(random: &mut Random, convert: fn(u64) -> C) -> usize {
    let graph = roads(random);
    let mut some_nodes = || {
        Vec::from_iter((0..random.pick(&[1, 1, 1, 3])).map(|_| n(random.below(graph.node_count()))))
    };
    let (from, to) = (some_nodes(), some_nodes());
    let limits = [random.pick(&[100, 125, 125, 300]), random.pick(&[0, 70, 70, 100])];
    let converted = graph.map(|_, ()| (), |_, &cost| convert(cost));
    let search = weighted(&converted)
        .max_stretch(limits[0] as f64 / 100.0)
        .max_overlap(limits[1] as f64 / 100.0);
    let routes: Vec<_> = search.alternatives(&from, &to).map(Result::unwrap).collect();
    for route in &routes {
        assert!(
            route.edges().iter().try_fold(C::ZERO, |sum, &edge| sum.checked_add(converted[edge]))
                == Some(route.cost())
        );
    }
    let edges = Vec::from_iter(routes.iter().map(|route| route.edges().to_vec()));
    keep_promises(
        &graph,
        [&from, &to],
        limits,
        &edges,
        &Vec::from_iter(routes.iter().map(Path::source)),
    );
    routes.len()
}

#[test]
fn every_route_keeps_the_promises() {
    fn holds(mut random: Random) {
        try_with(&mut random, |cost| cost);
        try_with(&mut random, |cost| cost as f64 / 10.0);
        try_with(&mut random, Duration::from_millis);
    }
    check(400, holds as fn(_));
    let mut random = Random(1);
    assert!((0..100).map(|_| try_with(&mut random, |cost| cost)).sum::<usize>() > 200);
}

#[test]
fn the_limits_are_exact_for_the_largest_integers() {
    let best = 4_000_000_000_000_000_004_u64;
    let parallel = |second| {
        costs(weighted(&digraph(&[(0, 1, best), (0, 1, second)])).alternatives(n(0), n(1))).len()
    };
    assert_eq!([parallel(best / 4 * 5), parallel(best / 4 * 5 + 1)], [2, 1]);
    let full = digraph(&[(0, 1, 250_u64), (0, 2, u64::MAX), (2, 1, 9), (0, 1, u64::MAX)]);
    assert_eq!(
        costs(weighted(&full).max_stretch(f64::INFINITY).alternatives(n(0), n(1))),
        [250, u64::MAX]
    );
}

#[test]
fn a_route_may_share_just_the_limit() {
    let count = |shared: u64| {
        let graph = digraph(&[(0, 1, shared), (1, 2, 30 - shared), (1, 2, 31 - shared)]);
        weighted(&graph).alternatives(n(0), n(2)).count()
    };
    assert_eq!([count(21), count(22)], [2, 1]);
}

#[test]
fn a_best_route_that_costs_nothing_is_the_only_one() {
    let graph = digraph(&[(0, 1, 0_u64), (0, 1, 0), (1, 0, 0), (2, 2, 1)]);
    let found = [1, 0, 2].map(|to| weighted(&graph).alternatives(n(0), n(to)).count());
    assert_eq!(found, [1, 1, 0]);
}

#[test]
fn a_senseless_request_is_the_only_item() {
    let graph = digraph(&[(0, 1, 1_u64)]);
    let errors =
        |search: Search<_>| Vec::from_iter(search.alternatives(n(0), n(1)).map(Result::unwrap_err));
    for bad in [0.25, -1.0, f64::NAN] {
        assert_eq!(errors(weighted(&graph).max_stretch(bad)), [Error::InvalidMaxStretch]);
    }
    for bad in [70.0, -0.1, f64::NAN] {
        assert_eq!(errors(weighted(&graph).max_overlap(bad)), [Error::InvalidMaxOverlap]);
    }
    let pairs = digraph(&[(0, 1, (1_u32, 1_u32))]);
    assert_eq!(
        Vec::from_iter(weighted(&pairs).alternatives(n(0), n(1))),
        [Err(Error::UnscalableCost)]
    );
}
