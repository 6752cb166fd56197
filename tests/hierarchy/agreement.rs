//! Every call against `Search`, with each path replayed edge by edge.

use std::collections::HashSet;
use std::fmt::Debug;
use std::ops::ControlFlow;
use std::time::Duration;

use ladderwalk::petgraph::EdgeType;
use ladderwalk::petgraph::graph::{DiGraph, Graph, NodeIndex, node_index as n};
use ladderwalk::petgraph::stable_graph::StableDiGraph;
use ladderwalk::{Cost, Error, Hierarchy, Path, Search, Snapshot};

use crate::case::{Case, EitherWay, random_case, shrinking};
use crate::common::{Random, check, public_graph};

#[path = "../../examples/readers/dimacs.rs"]
pub mod dimacs;

/// The sum of a path's edges, which must join its nodes without a loop.
fn sum_along<C: Cost + Debug, Ty: EdgeType>(graph: &Graph<(), C, Ty>, path: &Path<C>) -> C {
    assert_eq!(path.nodes().iter().collect::<HashSet<_>>().len(), path.nodes().len());
    for (step, &edge) in path.nodes().windows(2).zip(path.edges()) {
        let (a, b) = graph.edge_endpoints(edge).unwrap();
        assert!([a, b] == step || !graph.is_directed() && [b, a] == step);
    }
    path.edges().iter().map(|&edge| graph[edge]).try_fold(C::ZERO, C::checked_add).unwrap()
}

/// The cost of a path, which must be just the sum of its edges.
fn replay<C: Cost + Debug, Ty: EdgeType>(graph: &Graph<(), C, Ty>, path: &Path<C>) -> C {
    assert_eq!(sum_along(graph, path), path.cost());
    path.cost()
}

/// `key` makes costs that differ only by rounding equal.
fn agrees<C: Cost + Debug, Ty: EdgeType>(
    graph: &Graph<(), C, Ty>,
    index: &Hierarchy<C>,
    (from, to): (&[NodeIndex], &[NodeIndex]),
    key: fn(C) -> C,
) {
    let plain_search = || Search::weighted(graph, |e| *e.weight());
    let mut search = plain_search();
    let is_overflow = |error: Error| assert!(matches!(error, Error::Overflow { .. }));
    let expected =
        search.path(from, to).map(|path| path.map(|path| key(path.cost()))).map_err(is_overflow);
    let path = index.path(from, to).map_err(is_overflow);
    assert!(
        path.iter()
            .flatten()
            .all(|path| from.contains(&path.source()) && to.contains(&path.target()))
    );
    assert_eq!(path.map(|path| path.map(|path| key(replay(graph, &path)))), expected);
    assert_eq!(index.cost(from, to).map(|cost| cost.map(key)).map_err(is_overflow), expected);

    let cells = |table: ladderwalk::search::Table<C>| {
        from.iter()
            .flat_map(|&a| to.iter().map(move |&b| (a, b)))
            .map(|(a, b)| table.cost(a, b).map(key))
            .collect::<Vec<_>>()
    };
    assert_eq!(index.table(from, to).map(cells).ok(), search.table(from, to).map(cells).ok());
    let costs = |tree: ladderwalk::search::Tree<C>| {
        for path in to.iter().filter_map(|&node| tree.path(node)) {
            // A tree towards its targets adds the same costs from the other end.
            assert_eq!(key(sum_along(graph, &path)), key(path.cost()));
        }
        graph.node_indices().map(|node| tree.cost(node).map(key)).collect::<Vec<_>>()
    };
    assert_eq!(index.tree(from).map(costs).ok(), search.tree(from).map(costs).ok());
    assert_eq!(index.tree_to(from).map(costs).ok(), search.tree_to(from).map(costs).ok());
    if let Ok(field) = search.tree_to(to) {
        let mut left = index.costs_to(to).unwrap();
        let mut nodes = from.iter().copied().chain(graph.node_indices());
        assert!(nodes.all(|node| left.cost(node).map(key) == field.cost(node).map(key)));
    }

    // The graph's own costs serve as those of the ends, and as limits.
    let some_costs = || graph.raw_edges().iter().map(|edge| edge.weight).chain([C::ZERO]).cycle();
    let ends = |nodes: &[NodeIndex]| {
        Vec::from_iter(nodes.iter().copied().zip(some_costs().skip(nodes.len())))
    };
    let cost = |path: Result<Option<Path<C>>, Error>| {
        path.map(|path| path.map(|path| key(path.cost()))).ok()
    };
    assert_eq!(
        cost(index.path_with_costs(ends(from), ends(to))),
        cost(search.path_with_costs(ends(from), ends(to)))
    );
    let best = search.path(from, to).ok().flatten().map(|path| path.cost());
    for limit in some_costs().take(2).chain(best) {
        let (limited, mut search) = (index.max_cost(limit), plain_search().max_cost(limit));
        let expected = cost(search.path(from, to));
        assert_eq!(cost(limited.path(from, to)), expected);
        assert_eq!(limited.cost(from, to).map(|cost| cost.map(key)).ok(), expected);
        assert_eq!(limited.table(from, to).map(cells).ok(), search.table(from, to).map(cells).ok());
    }
}

fn case_agrees<C: Cost + Debug>(case: &Case, cost: fn(i64) -> C, key: fn(C) -> C) {
    EitherWay::set_directed(case.directed);
    let mut graph = Graph::<(), C, EitherWay>::default();
    (0..case.nodes).for_each(|_| _ = graph.add_node(()));
    graph.extend_with_edges(case.edges.iter().map(|&(a, b, whole)| (n(a), n(b), cost(whole))));
    let [from, to] =
        [&case.from, &case.to].map(|nodes| Vec::from_iter(nodes.iter().copied().map(n)));
    agrees(&graph, &Hierarchy::new(&graph, |e| *e.weight()).unwrap(), (&from, &to), key);
}

/// A case of up to `most` nodes, and up to `density` edges for each.
fn larger_case(random: &mut Random, costs: &[i64], most: usize, density: usize) -> Case {
    let nodes = 6 + random.below(most);
    let edges = (0..random.below(density * nodes))
        .map(|_| (random.below(nodes), random.below(nodes), random.pick(costs)));
    Case { nodes, edges: edges.collect(), ..random_case(random, costs) }
}

#[test]
fn every_family_of_costs() {
    shrinking!(Drawn, |random| larger_case(random, &[0, 0, 1, 1, 2, 3, 7], 25, 4));
    fn property(Drawn(case): Drawn) {
        case_agrees(&case, |whole| whole, |cost| cost);
        case_agrees(&case, |whole| whole + 1, |cost| cost);
        case_agrees(&case, |whole| whole as f64 / 10.0, |cost| (cost * 10.0).round());
        case_agrees(&case, |whole| (whole / 2, whole % 3), |cost| cost);
        case_agrees(&case, |whole| Duration::from_millis(300 * whole as u64), |cost| cost);
    }
    check(600, property as fn(Drawn));
}

#[test]
fn costs_near_overflow() {
    shrinking!(Drawn, |random| larger_case(random, &[0, 1, 55, 100, 127, 128, 200, 255], 8, 3));
    check(3000, (|Drawn(case)| case_agrees(&case, |whole| whole as u8, |cost| cost)) as fn(Drawn));
}

#[test]
fn graphs_with_no_hierarchy_to_find() {
    fn property(mut random: Random) {
        case_agrees(
            &larger_case(&mut random, &[0, 9, 10, 11, 12, 13, 14, 15], 500, 9),
            |whole| whole,
            |cost| cost,
        );
    }
    check(8, property as fn(Random));
    let clique = (0..160 * 160).map(|pair| (pair / 160, pair % 160, 1 + pair * 7919 % 100));
    let stars = (2..20_000)
        .flat_map(|leaf| [(leaf % 2, leaf, leaf % 7), (leaf, 0, 3), (leaf, 1, leaf % 5)]);
    for graph in [DiGraph::from_edges(clique), DiGraph::from_edges(stars)] {
        let index = Hierarchy::new(&graph, |e| *e.weight()).unwrap();
        agrees(&graph, &index, (&[n(5), n(77)], &[n(9), n(150)]), |cost: u32| cost);
    }
}

#[test]
fn bad_costs_and_nodes_are_refused_and_closed_edges_left_out() {
    let mut graph = StableDiGraph::<(), f64>::from_edges([(0, 2, 1.0), (2, 3, -1.0), (0, 3, 5.0)]);
    graph.remove_node(n(1));
    assert!(matches!(
        Hierarchy::new(&graph, |e| *e.weight()),
        Err(Error::NegativeCost { from: 2, to: 3, .. })
    ));
    assert!(matches!(
        Hierarchy::new(&graph, |e| e.weight().sqrt()),
        Err(Error::InvalidCost { .. })
    ));
    let index =
        Hierarchy::filtered(&graph, |e| Some(*e.weight()).filter(|&cost| cost > 0.0)).unwrap();
    assert_eq!((index.cost(n(0), n(3)), index.tree(n(0)).unwrap().len()), (Ok(Some(5.0)), 3));
    assert!(matches!(index.path(n(0), n(1)), Err(Error::UnknownNode { .. })));
}

#[test]
fn progress_rises_to_one_and_can_stop_the_work() {
    let snapshot =
        Snapshot::hops(&DiGraph::<(), ()>::from_edges((0..60_000).map(|at| (at, at + 1)))).unwrap();
    let mut shares = Vec::new();
    let follow = |share| {
        shares.push(share);
        ControlFlow::Continue(())
    };
    assert_eq!(
        Hierarchy::from_snapshot(snapshot.clone(), follow).unwrap().cost(n(7), n(50_007)),
        Ok(Some(50_000))
    );
    assert!(
        shares.len() > 2 && shares.is_sorted() && shares[shares.len() - 1] == 1.0,
        "{shares:?}"
    );
    let stop = |share| if share > 0.0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    assert_eq!(Hierarchy::from_snapshot(snapshot, stop).err(), Some(Error::Cancelled));
}

#[test]
#[ignore = "needs LADDERWALK_GRAPHS and an optimised build"]
fn a_thousand_queries_on_each_real_network() {
    for file in ["rome99", "bremen_dist", "bremen_time", "USA-road-d.NY"] {
        let graph = dimacs::read(&public_graph(&format!("dimacs/{file}.gr"))).unwrap();
        let (index, mut random) = (Hierarchy::new(&graph, |e| *e.weight()).unwrap(), Random(1));
        let mut search = Search::weighted(&graph, |e| *e.weight());
        for query in 0..1000 {
            let [from, to, other] = [(); 3].map(|()| n(random.below(graph.node_count())));
            let expected = search.nearest(from, |node| node == to).unwrap().map(|path| path.cost());
            assert_eq!(index.path(from, to).unwrap().map(|path| replay(&graph, &path)), expected);
            assert_eq!(index.cost(from, to), Ok(expected));
            if query % 100 == 0 {
                agrees(&graph, &index, (&[from, other], &[to, other]), |cost| cost);
            }
        }
    }
}
