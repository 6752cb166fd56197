//! From one node to another: on a large grid, on small graphs and on real ones.

use std::convert::Infallible;

use ladderwalk::{Error, Path, Search, Snapshot};
use ordered_float::OrderedFloat;
use pathfinding::prelude as pathfinding;
use petgraph::Incoming;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{Bfs, EdgeRef, Walker};

use crate::grids::{Cell, octile, read_map};
use crate::race::Race;
use crate::race::Team::{self, Graph, Peer};
use crate::trees::{rustworkx, successors, total};
use crate::workloads::{grid, n, near_pairs, random_graph, random_pairs, roads};

type Query<'a> = (&'a DiGraph<(), u32>, NodeIndex, NodeIndex);

pub fn number<C: Into<f64>>(cost: Option<C>) -> f64 {
    cost.map_or(-1.0, Into::into)
}

pub fn found<C: Copy + Into<f64>, N, E>(path: Result<Option<Path<C, N, E>>, Error>) -> f64 {
    number(path.expect("no error").map(|path| path.cost()))
}

/// A race with every peer's one-way and two-way Dijkstra in it.
fn point_to_point<'a>(title: &str, queries: &'a [Query]) -> Race<'a> {
    let mut race = Race::new(title, queries.len());
    race.enter_each(Peer, "pathfinding bidirectional", queries, |&(graph, from, to)| {
        let back = |&node: &NodeIndex| {
            graph.edges_directed(node, Incoming).map(|e| (e.source(), *e.weight()))
        };
        number(
            pathfinding::dijkstra_bidirectional(&from, &to, |&node| successors(graph, node), back)
                .map(|path| path.1),
        )
    });
    race.enter_each(Peer, "pathfinding", queries, |&(graph, from, to)| {
        number(
            pathfinding::dijkstra(&from, |&node| successors(graph, node), |&node| node == to)
                .map(|path| path.1),
        )
    });
    race.enter_each(Peer, "petgraph bidirectional", queries, |&(graph, from, to)| {
        // From a node to itself, petgraph 0.8.3 gives the cost of a cycle.
        if from == to {
            return 0.0;
        }
        number(petgraph::algo::bidirectional_dijkstra(graph, from, to, |e| *e.weight()))
    });
    // It clears an array as large as the graph for each query, which on the grid takes minutes.
    if queries[0].0.node_count() < 100_000 {
        race.enter_each(Peer, "rustworkx-core", queries, |&(graph, from, to)| {
            number(rustworkx(graph, from, Some(to))[to.index()])
        });
    }
    race
}

/// Queries on one graph, by a search that is kept from one to the next.
fn kept(title: &str, graph: &DiGraph<(), u32>, pairs: &[(NodeIndex, NodeIndex)]) {
    let queries: Vec<_> = pairs.iter().map(|&(from, to)| (graph, from, to)).collect();
    let snapshot = Snapshot::new(graph, |e| *e.weight()).expect("valid costs");
    let (mut live, mut copied) = (Search::weighted(graph, |e| *e.weight()), snapshot.search());
    let mut race = point_to_point(title, &queries);
    race.enter_each(Graph, "bidirectional", pairs, |&(from, to)| {
        found(live.bidirectional(from, to))
    });
    race.enter_each(Team::Snapshot, "bidirectional", pairs, |&(from, to)| {
        found(copied.bidirectional(from, to))
    });
    race.print();
}

pub fn short() {
    kept("Query within ±10 cells on that grid", &grid(1000, 1000, 100), &near_pairs(1000, 10_000));
}

pub fn ranked() {
    let (graph, to) = (&grid(100, 100, 1_000_000), n(9999));
    let mut race = Race::new("100 best paths, 100×100 grid, `u32` 1–10⁶", 1);
    let yen = || pathfinding::yen(&n(0), |&node| successors(graph, node), |&node| node == to, 100);
    race.enter(Peer, "pathfinding `yen`", yen, |paths| total(paths.iter().map(|path| path.1)));
    let ranked = || {
        Search::weighted(graph, |e| *e.weight())
            .ranked(n(0), to)
            .take(100)
            .collect::<Result<Vec<_>, _>>()
    };
    race.enter(Graph, "ranked", ranked, |paths| {
        total(paths.expect("paths").iter().map(Path::cost))
    });
    race.print();
}

/// A whole tree for each query, by a new search each time.
fn trees(title: &str, queries: &[Query]) {
    let mut race = Race::new(title, queries.len());
    race.enter_each(Peer, "rustworkx-core", queries, |&(graph, from, to)| {
        number(rustworkx(graph, from, None)[to.index()])
    });
    race.enter_each(Peer, "petgraph", queries, |&(graph, from, to)| {
        number(petgraph::algo::dijkstra(graph, from, None, |e| *e.weight()).get(&to).copied())
    });
    race.enter_each(Graph, "tree", queries, |&(graph, from, to)| {
        number(Search::weighted(graph, |e| *e.weight()).tree(from).expect("a tree").cost(to))
    });
    race.print();
}

/// Many graphs, so that the processor cannot learn one's branches by heart.
pub fn small() {
    let graphs: Vec<_> = (0..100).map(|seed| random_graph(100, seed)).collect();
    let queries: Vec<_> =
        (0..100 * 50).map(|at| (&graphs[at % 100], n(at / 100), n(99 - at / 100))).collect();
    trees("Tree, 100 random nodes", &queries);

    let mut race = point_to_point("Query, 100 random nodes, a new `Search` for each", &queries);
    race.enter_each(Graph, "bidirectional", &queries, |&(graph, from, to)| {
        found(Search::weighted(graph, |e| *e.weight()).bidirectional(from, to))
    });
    race.print();

    let mut race = Race::new("BFS, 100 random nodes", queries.len());
    race.enter_each(Peer, "petgraph `Bfs`", &queries, |&(graph, from, _)| {
        Bfs::new(graph, from).iter(graph).count() as f64
    });
    race.enter_each(Graph, "tree", &queries, |&(graph, from, _)| {
        Search::hops(graph).tree(from).expect("a tree").iter().count() as f64
    });
    race.print();
}

pub fn real() {
    let Some(networks) = roads() else {
        return eprintln!("The real graphs sit out: set LADDERWALK_GRAPHS");
    };
    for (name, graph) in &networks {
        let pairs = random_pairs(graph, (1_700_000 / graph.node_count()).min(500));
        trees(
            &format!("Tree, {name}"),
            &pairs.iter().map(|&(from, to)| (graph, from, to)).collect::<Vec<_>>(),
        );
    }
    kept("Query, Rome", &networks[0].1, &random_pairs(&networks[0].1, 500));
    for name in ["arena", "den312d"] {
        let (grid, trips) = read_map(name).expect("the folder");
        astar(name, &grid, &trips);
    }
}

/// On the map as a stored graph.
fn astar(name: &str, grid: &ladderwalk::Grid, trips: &[(Cell, Cell)]) {
    use petgraph::visit::{IntoEdgeReferences, IntoNodeIdentifiers, NodeIndexable};
    let (mut graph, node) =
        (DiGraph::<Cell, f64>::new(), |cell| NodeIndex::new(grid.to_index(cell)));
    grid.node_identifiers().for_each(|cell| _ = graph.add_node(cell));
    graph.extend_with_edges(
        grid.edge_references().map(|e| (node(e.source()), node(e.target()), *e.weight())),
    );
    let (graph, scenarios) =
        (&graph, &Vec::from_iter(trips.iter().map(|&(from, to)| (node(from), node(to)))));
    let estimate = |from: NodeIndex, to: NodeIndex| octile(graph[from], graph[to]);
    let snapshot = Snapshot::new(graph, |e| *e.weight()).expect("valid costs");
    let (mut live, mut copied) = (Search::weighted(graph, |e| *e.weight()), snapshot.search());
    let mut race = Race::new(format!("A*, Moving AI `{name}`"), scenarios.len());
    race.enter_each(Peer, "petgraph", scenarios, |&(from, to)| {
        number(
            petgraph::algo::astar(
                graph,
                from,
                |node| node == to,
                |e| *e.weight(),
                |node| estimate(node, to),
            )
            .map(|path| path.0),
        )
    });
    race.enter_each(Peer, "pathfinding", scenarios, |&(from, to)| {
        let next =
            |&node: &NodeIndex| graph.edges(node).map(|e| (e.target(), OrderedFloat(*e.weight())));
        let path = pathfinding::astar(
            &from,
            next,
            |&node| OrderedFloat(estimate(node, to)),
            |&node| node == to,
        );
        number(path.map(|path| path.1.0))
    });
    race.enter_each(Peer, "rustworkx-core", scenarios, |&(from, to)| {
        let is_goal = |node| Ok::<_, Infallible>(node == to);
        let Ok(path) = rustworkx_core::shortest_path::astar(
            graph,
            from,
            is_goal,
            |e| Ok(*e.weight()),
            |node| Ok(estimate(node, to)),
        );
        number(path.map(|path| path.0))
    });
    race.enter_each(Graph, "astar", scenarios, |&(from, to)| {
        found(live.astar(from, to, |node| estimate(node, to)))
    });
    race.enter_each(Team::Snapshot, "astar", scenarios, |&(from, to)| {
        found(copied.astar(from, to, |node| estimate(node, to)))
    });
    race.print();
}
