//! The checks that hold a hierarchy to `Search`, with each path replayed edge by edge.

use std::collections::HashSet;
use std::fmt::Debug;

use ladderwalk::petgraph::EdgeType;
use ladderwalk::petgraph::graph::{DiGraph, EdgeIndex, Graph, NodeIndex, node_index as n};
use ladderwalk::petgraph::visit::EdgeRef;
use ladderwalk::{Cost, Error, Hierarchy, Path, Search, Space};

use crate::common::Random;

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
pub fn replay<C: Cost + Debug, Ty: EdgeType>(graph: &Graph<(), C, Ty>, path: &Path<C>) -> C {
    assert_eq!(sum_along(graph, path), path.cost());
    path.cost()
}

/// `key` makes costs that differ only by rounding equal.
pub fn agrees<C: Cost + Debug, Ty: EdgeType>(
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

/// Changes costs in batches of these sizes, and holds the index to the graph after each. `cost` is given the old cost.
pub fn follows_changes<C: Cost + Debug, Ty: EdgeType>(
    graph: &Graph<(), C, Ty>,
    index: &mut Hierarchy<C>,
    random: &mut Random,
    batches: &[usize],
    cost: impl Fn(&mut Random, C) -> C,
    key: fn(C) -> C,
) {
    let mut costs = Vec::from_iter(graph.edge_weights().copied().map(Some));
    for &size in batches.iter().filter(|_| graph.edge_count() > 0) {
        let changes = Vec::from_iter((0..size).map(|_| {
            let edge = EdgeIndex::new(random.below(graph.edge_count()));
            costs[edge.index()] = (random.below(8) > 0).then(|| cost(random, graph[edge]));
            (edge, costs[edge.index()])
        }));
        match changes[..] {
            [(edge, Some(cost))] => index.set_cost(edge, cost),
            [(edge, None)] => index.close(edge),
            _ => index.set_costs(changes),
        }
        .unwrap();
        // A closed edge becomes a loop, so that the others keep their ids.
        let mut now = graph.filter_map(|_, _| Some(()), |_, _| None);
        for (edge, cost) in graph.edge_references().zip(&costs) {
            now.add_edge(
                edge.source(),
                cost.map_or(edge.source(), |_| edge.target()),
                cost.unwrap_or(C::ZERO),
            );
        }
        let [from, to, other] = [(); 3].map(|()| n(random.below(graph.node_count())));
        agrees(&now, index, (&[from], &[to, other]), key);
    }
}

/// Asks for `trips` with banned turns and by a timetable. `cost` makes a whole number into a cost, and `whole` undoes that.
pub fn guides_rightly<C: Cost + Debug>(
    graph: &DiGraph<(), i64>,
    index: &Hierarchy<C>,
    random: &mut Random,
    trips: usize,
    cost: fn(i64) -> C,
    whole: fn(C) -> i64,
) {
    for _ in 0..trips {
        let [from, to, other] = [(); 3].map(|()| n(random.below(graph.node_count())));
        let to = [to, random.pick(&[to, to, other])];
        let mut left = index.costs_to(to).unwrap();
        let mut estimate = |node| left.cost(node).unwrap_or(C::ZERO);
        macro_rules! same {
            ($guided:expr, $plain:expr) => {
                assert_eq!(
                    $guided.unwrap().map(|path| whole(path.cost())),
                    $plain.unwrap().map(|path| whole(path.cost()))
                )
            };
        }

        // One turn in eleven is banned. A state is a node and the edge that led to it.
        let mut turning =
            Space::weighted((from, EdgeIndex::end()), |&(at, by): &(NodeIndex, EdgeIndex)| {
                let allowed =
                    graph.edges(at).filter(move |e| by.index() % 11 != e.id().index() % 11);
                allowed.map(|e| ((e.target(), e.id()), cost(*e.weight())))
            });
        let is_there = |state: &(NodeIndex, _)| to.contains(&state.0);
        same!(turning.astar(is_there, |state| estimate(state.0)), turning.path(is_there));

        // Each service leaves at the next multiple of 5.
        let mut by_train = Space::accumulating(from, cost(3), |&at, now| {
            let leaves = (whole(now) + 4) / 5 * 5;
            graph.edges(at).map(move |e| ((), e.target(), cost(leaves + e.weight())))
        });
        same!(
            by_train.astar(|at| to.contains(at), |&at| estimate(at)),
            by_train.path(|at| to.contains(at))
        );
    }
}
