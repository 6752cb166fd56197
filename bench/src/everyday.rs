//! Stored graphs as people use them: a new search for each question.

use ladderwalk::{Search, Snapshot};
use pathfinding::prelude::{dijkstra, dijkstra_reach, yen};
use petgraph::Incoming;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::EdgeRef;

use crate::queries::{found, number};
use crate::race::Race;
use crate::race::Team::{self, Graph, Peer};
use crate::trees::{successors, total};
use crate::workloads::{Random, grid, n, near_pairs, random_graph};

pub fn all() {
    let graph = grid(1000, 1000, 100);
    let pairs = near_pairs(1000, 5000);
    short_trips(&graph, &pairs);
    alternatives(&graph, &pairs[..100]);
    look_for_negatives(&graph, &pairs);
    table(&graph);
    equal_costs();
    longest();
}

fn short_trips(graph: &DiGraph<(), u32>, pairs: &[(NodeIndex, NodeIndex)]) {
    let mut race = Race::new("That query by `path`, a new `Search` for each", pairs.len());
    race.enter_each(Peer, "pathfinding `dijkstra`", pairs, |&(from, to)| {
        number(
            dijkstra(&from, |&node| successors(graph, node), |&node| node == to).map(|path| path.1),
        )
    });
    race.enter_each(Graph, "path", pairs, |&(from, to)| {
        found(Search::weighted(graph, |e| *e.weight()).path(from, to))
    });
    race.print();

    let snapshot = Snapshot::new(graph, |e| *e.weight()).expect("valid costs");
    let mut workspace = ladderwalk::Workspace::new();
    let mut kept = snapshot.search().workspace(&mut workspace);
    let mut race =
        Race::new("That query by `snapshot.search().bidirectional`, anew for each", pairs.len());
    race.enter_each(Peer, "our own kept search", pairs, |&(from, to)| {
        found(kept.bidirectional(from, to))
    });
    race.enter_each(Team::Snapshot, "anew", pairs, |&(from, to)| {
        found(snapshot.search().bidirectional(from, to))
    });
    race.print();
}

/// The same short query on signed costs, where a search first looks at every edge.
fn look_for_negatives(graph: &DiGraph<(), u32>, pairs: &[(NodeIndex, NodeIndex)]) {
    let signed = || Search::weighted(graph, |e| e.weight().cast_signed());
    let mut kept = signed();
    type Query<'a> = &'a mut dyn FnMut(NodeIndex, NodeIndex) -> f64;
    let rows: [(&str, usize, Query); 3] = [
        ("a new `Search` for each", 50, &mut |from, to| found(signed().path(from, to))),
        ("a kept `Search`", pairs.len(), &mut |from, to| found(kept.path(from, to))),
        ("a new `Search` with `assume_no_negative_costs`", pairs.len(), &mut |from, to| {
            found(signed().assume_no_negative_costs().path(from, to))
        }),
    ];
    for (title, count, query) in rows {
        let mut race = Race::new(format!("That query on `i32` costs, {title}"), count);
        race.enter_each(Peer, "a new `Search` on `u32`", &pairs[..count], |&(from, to)| {
            found(Search::weighted(graph, |e| *e.weight()).path(from, to))
        });
        race.enter_each(Graph, "path", &pairs[..count], |&(from, to)| query(from, to));
        race.print();
    }
}

fn alternatives(graph: &DiGraph<(), u32>, pairs: &[(NodeIndex, NodeIndex)]) {
    // From a node to itself there is one path, and to prove that takes either side the whole graph.
    let pairs: Vec<_> = pairs.iter().copied().filter(|(from, to)| from != to).collect();
    let mut race = Race::new("The 3 best paths of such a trip", pairs.len());
    race.enter_each(Peer, "pathfinding `yen`", &pairs, |&(from, to)| {
        yen(&from, |&node| successors(graph, node), |&node| node == to, 3)
            .iter()
            .map(|path| f64::from(path.1))
            .sum()
    });
    race.enter_each(Graph, "ranked", &pairs, |&(from, to)| {
        Search::weighted(graph, |e| *e.weight())
            .ranked(from, to)
            .take(3)
            .map(|path| found(path.map(Some)))
            .sum()
    });
    race.print();
}

fn table(graph: &DiGraph<(), u32>) {
    let mut random = Random(6);
    let mut stops: Vec<_> =
        (0..50).map(|_| n((500 + random.below(100)) * 1000 + 500 + random.below(100))).collect();
    stops.sort_unstable();
    stops.dedup();
    let mut race = Race::new("Table of 50 stops within 100×100 cells of that grid", 1);
    let row = |from| {
        let reached = dijkstra_reach(from, |&node| successors(graph, node));
        reached
            .filter(|item| stops.binary_search(&item.node).is_ok())
            .take(stops.len())
            .map(|item| item.total_cost)
    };
    race.enter(
        Peer,
        "pathfinding `dijkstra_reach`",
        || stops.iter().flat_map(row).collect::<Vec<_>>(),
        total,
    );
    let ours = || Search::weighted(graph, |e| *e.weight()).table(&stops, &stops).expect("a table");
    race.enter(Graph, "table", ours, |table| {
        total(
            stops
                .iter()
                .flat_map(|&from| stops.iter().map(move |&to| (from, to)))
                .filter_map(|(from, to)| table.cost(from, to)),
        )
    });
    race.print();
}

fn equal_costs() {
    let graph = &grid(100, 100, 1);
    let mut race = Race::new("100 best paths, 100×100 grid, each edge 0.3", 1);
    let whole = || {
        Search::weighted(graph, |_| 3_u32)
            .ranked(n(0), n(9999))
            .take(100)
            .flatten()
            .map(|path| f64::from(path.cost()))
            .sum()
    };
    let tenths = || {
        Search::weighted(graph, |_| 0.3)
            .ranked(n(0), n(9999))
            .take(100)
            .flatten()
            .map(|path| 10.0 * path.cost())
            .sum()
    };
    race.enter(Peer, "ourselves on integers", whole, Some);
    race.enter(Graph, "ranked", tenths, Some);
    race.print();
}

fn longest() {
    let mut graph = random_graph(1_000_000, 1);
    graph
        .retain_edges(|graph, edge| graph.edge_endpoints(edge).is_some_and(|(from, to)| from < to));
    let by_hand = || {
        let mut waiting = vec![0_u32; graph.node_count()];
        graph.edge_references().for_each(|edge| waiting[edge.target().index()] += 1);
        let (mut ready, mut costs): (Vec<_>, _) =
            (graph.externals(Incoming).collect(), vec![0; graph.node_count()]);
        while let Some(node) = ready.pop() {
            for edge in graph.edges(node) {
                let head = edge.target().index();
                costs[head] = costs[head].max(costs[node.index()] + edge.weight());
                waiting[head] -= 1;
                ready.extend((waiting[head] == 0).then_some(edge.target()));
            }
        }
        number::<u32>(costs.into_iter().max())
    };
    let mut race = Race::new("`critical_path`, 10⁶ random nodes", 1);
    race.enter(Peer, "a topological pass by hand", by_hand, Some);
    race.enter(
        Graph,
        "critical_path",
        || found(Search::weighted(&graph, |e| *e.weight()).critical_path()),
        Some,
    );
    race.print();
}
