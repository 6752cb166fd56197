//! Negative costs, and all pairs.

use std::convert::Infallible;

use ladderwalk::{Search, Snapshot};
use petgraph::algo::{bellman_ford, johnson, spfa};
use petgraph::graph::DiGraph;

use crate::race::Race;
use crate::race::Team::{self, Graph, Peer};
use crate::trees::{total, tree_total};
use crate::workloads::{grid, n, random_graph, with_negatives};

pub fn trees() {
    tree("316×316 grid", &with_negatives(&grid(316, 316, 100), 100));
    tree("10⁵ random nodes", &with_negatives(&random_graph(100_000, 1), 1000));
}

fn tree(name: &str, graph: &DiGraph<(), f64>) {
    let share = 100 * graph.edge_weights().filter(|&&cost| cost < 0.0).count() / graph.edge_count();
    let snapshot = Snapshot::new(graph, |e| *e.weight()).expect("valid costs");
    let reached = |costs: Vec<f64>| total(costs.into_iter().filter(|&cost| cost < f64::MAX));
    let rustworkx = || -> Option<Vec<Option<f64>>> {
        let Ok(costs) = rustworkx_core::shortest_path::bellman_ford(
            graph,
            n(0),
            |e| Ok::<_, Infallible>(*e.weight()),
            None,
        );
        costs
    };
    let mut race = Race::new(format!("Negative costs, {name}, {share}% of edges negative"), 1);
    race.enter(
        Peer,
        "petgraph `bellman_ford`",
        || bellman_ford(graph, n(0)),
        |paths| reached(paths.expect("no cycle").distances),
    );
    race.enter(
        Peer,
        "petgraph `spfa`",
        || spfa(graph, n(0), |e| *e.weight()),
        |paths| reached(paths.expect("no cycle").distances),
    );
    race.enter(Peer, "rustworkx-core", rustworkx, |costs| {
        total(costs.expect("no cycle").into_iter().flatten())
    });
    race.enter(
        Graph,
        "bellman_ford",
        || Search::weighted(graph, |e| *e.weight()).bellman_ford(n(0)),
        tree_total,
    );
    race.enter(Team::Snapshot, "bellman_ford", || snapshot.search().bellman_ford(n(0)), tree_total);
    race.print();
}

pub fn all_pairs() {
    for nodes in [100, 1000] {
        let graph = &with_negatives(&random_graph(nodes, 1), 1000);
        let mut race = Race::new(format!("All pairs, {nodes} random nodes, negative costs"), 1);
        race.enter(
            Peer,
            "petgraph `johnson`",
            || johnson(graph, |e| *e.weight()),
            |costs| total(costs.expect("no cycle").into_values()),
        );
        race.enter(
            Graph,
            "all_pairs",
            || Search::weighted(graph, |e| *e.weight()).all_pairs().expect("a table"),
            |table| {
                let pairs = graph
                    .node_indices()
                    .flat_map(|from| graph.node_indices().map(move |to| (from, to)));
                total(pairs.filter_map(|(from, to)| table.cost(from, to)))
            },
        );
        race.print();
    }
}
