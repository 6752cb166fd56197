//! Whole shortest-path trees.

use std::convert::Infallible;
use std::fmt::Display;

use ladderwalk::search::Tree;
use ladderwalk::{Cost, Error, Search, Snapshot};
use pathfinding::prelude::{bfs_reach, dijkstra_all};
use petgraph::algo::Measure;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{Bfs, EdgeRef, Walker};

use crate::boost;
use crate::race::Race;
use crate::race::Team::{self, Graph, Peer};
use crate::workloads::{fractional, grid, n, random_graph};

pub fn total<C: Into<f64>>(costs: impl IntoIterator<Item = C>) -> Option<f64> {
    Some(costs.into_iter().map(Into::into).sum())
}

pub fn tree_total<C: Cost + Into<f64>>(tree: Result<Tree<C>, Error>) -> Option<f64> {
    total(tree.expect("a tree").iter().map(|(_, cost)| cost))
}

/// rustworkx-core at its fastest: costs alone, in a `Vec`.
pub fn rustworkx<C: Measure + Copy>(
    graph: &DiGraph<(), C>,
    from: NodeIndex,
    to: Option<NodeIndex>,
) -> Vec<Option<C>> {
    let Ok(costs) = rustworkx_core::shortest_path::dijkstra(
        graph,
        from,
        to,
        |e| Ok::<_, Infallible>(*e.weight()),
        None,
    );
    costs
}

/// A node's successors, as pathfinding takes them.
pub fn successors<C: Copy>(
    graph: &DiGraph<(), C>,
    node: NodeIndex,
) -> impl Iterator<Item = (NodeIndex, C)> {
    graph.edges(node).map(|edge| (edge.target(), *edge.weight()))
}

pub fn large() {
    let grid = grid(1000, 1000, 100);
    whole("Tree, 1000×1000 grid, `u32` 1–100", &grid);
    race("The same, `f64`", &fractional(&grid), "f64").print();
    whole("Tree, 10⁶ nodes, 4·10⁶ random edges, `u32` 1–1000", &random_graph(1_000_000, 1));
}

fn whole(title: &str, graph: &DiGraph<(), u32>) {
    let mut race = race(title, graph, "u32");
    let all = || dijkstra_all(&n(0), |&node| successors(graph, node));
    race.enter(Peer, "pathfinding", all, |found| total(found.values().map(|label| label.1)));
    race.print();
}

fn race<'a, C>(title: &str, graph: &'a DiGraph<(), C>, job: &'static str) -> Race<'a>
where
    C: Cost + Measure + Display + Into<f64>,
{
    let mut race = Race::new(title, 1);
    race.enter(
        Peer,
        "rustworkx-core",
        || rustworkx(graph, n(0), None),
        |costs| total(costs.into_iter().flatten()),
    );
    let petgraph = move || petgraph::algo::dijkstra(graph, n(0), None, |e| *e.weight());
    race.enter(Peer, "petgraph", petgraph, |costs| total(costs.into_values()));
    race.enter(
        Graph,
        "tree",
        move || Search::weighted(graph, |e| *e.weight()).tree(n(0)),
        tree_total,
    );
    let snapshot = Snapshot::new(graph, |e| *e.weight()).expect("valid costs");
    race.enter(Team::Snapshot, "tree", move || snapshot.search().tree(n(0)), tree_total);
    boost::enter(&mut race, graph, job);
    race
}

/// The peers here only visit the nodes, and give no costs to compare; their count is checked.
pub fn breadth_first() {
    for (title, graph) in [
        ("BFS, that grid", &grid(1000, 1000, 100)),
        ("BFS, that random graph", &random_graph(1_000_000, 1)),
    ] {
        let snapshot = Snapshot::hops(graph).expect("a snapshot");
        let reached = snapshot.search().tree(n(0)).expect("a tree").iter().count();
        let same_count = |count| {
            assert_eq!(count, reached);
            None
        };
        let hops = |tree: Result<Tree<usize>, Error>| {
            total(tree.expect("a tree").iter().map(|(_, hops)| hops as f64))
        };
        let mut race = Race::new(title, 1);
        race.enter(
            Peer,
            "petgraph `Bfs`",
            || Bfs::new(graph, n(0)).iter(graph).count(),
            same_count,
        );
        race.enter(
            Peer,
            "pathfinding",
            || bfs_reach(n(0), |&node| graph.neighbors(node)).count(),
            same_count,
        );
        race.enter(Graph, "tree", || Search::hops(graph).tree(n(0)), hops);
        race.enter(Team::Snapshot, "tree", || snapshot.search().tree(n(0)), hops);
        boost::enter(&mut race, graph, "bfs");
        race.print();
    }
}
