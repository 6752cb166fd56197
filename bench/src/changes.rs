//! Long trips on New York after its costs have changed.

use ladderwalk::{Hierarchy, Search, Snapshot};
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::EdgeRef;

use crate::queries::found;
use crate::race::Team::{Graph, Peer};
use crate::race::{Race, show, time};
use crate::workloads::{Random, n, random_pairs, roads};

/// Gives a road's new cost, or `None` to close it.
type Change = fn(&mut Random, u32) -> Option<u32>;

const CHANGES: [(&str, Change); 4] = [
    ("no change", |_, cost| Some(cost)),
    ("1 road in 1,000 closed, and 1 in 100 twice as slow", |random, cost| {
        match random.below(1000) {
            0 => None,
            1..=10 => Some(2 * cost),
            _ => Some(cost),
        }
    }),
    ("every road up to 10% slower", |random, cost| Some(cost + random.between(0, cost / 10))),
    ("every road up to twice as slow", |random, cost| Some(cost + random.between(0, cost))),
];

pub fn all() {
    let Some((name, graph)) = roads().and_then(|mut networks| networks.pop()) else {
        return eprintln!("The changing roads sit out: set LADDERWALK_GRAPHS");
    };
    let (ours, index) = time(|| Hierarchy::new(&graph, |e| *e.weight()).expect("valid costs"));
    let coordinates = coordinates(&graph);
    let (theirs, customisable) = time(|| prepare_cch(&graph, &coordinates));
    println!(
        "| {name}: preparing | cch, {} | {}, **{:.2}×** |  |  |",
        show(theirs),
        show(ours),
        theirs / ours
    );
    let (customiser, view, pairs) =
        (customisable.customizer(), customisable.view(), random_pairs(&graph, 200));

    for (title, change) in CHANGES {
        let mut random = Random(1);
        let costs: Vec<_> = graph.edge_weights().map(|&cost| change(&mut random, cost)).collect();
        let live = Snapshot::filtered(&graph, |e| costs[e.id().index()]).expect("valid costs");
        let weights = Vec::from_iter(
            by_tail(&graph).map(|e| costs[e.id().index()].unwrap_or(cch::INF_WEIGHT)),
        );
        let mut metric = customisable.customize(&weights);
        if title == CHANGES[0].0 {
            let (seconds, ()) = time(|| customiser.customize_into(&weights, &mut metric));
            let (mut changing, edges) =
                (live.clone(), Vec::from_iter(graph.edge_indices().step_by(701)));
            changing.close(edges[0]).expect("an edge");
            let (ours, ()) =
                time(|| edges.iter().for_each(|&edge| changing.close(edge).expect("an edge")));
            println!(
                "| {name}: taking in one closed road | cch, {} | {} |  |  |",
                show(seconds),
                show(ours / edges.len() as f64)
            );
        }
        let guided = |&(from, to): &(NodeIndex, NodeIndex)| {
            let mut left = index.costs_to(to).expect("a node");
            found(live.search().astar(from, to, |node| left.cost(node).unwrap_or(0)))
        };
        let mut race = Race::new(format!("{name}, {title}"), pairs.len()).rounds(3);
        race.enter_each(Peer, "our `bidirectional`", &pairs, |&(from, to)| {
            found(live.search().bidirectional(from, to))
        });
        race.enter_each(Graph, "costs_to", &pairs, guided);
        race.print();

        let (metric, mut query) = (metric.view(), cch::PathQuery::new(&view));
        let length = |nodes: Vec<u32>| -> u32 {
            let step = |step: &[u32]| {
                graph
                    .edges_connecting(step[0].into(), step[1].into())
                    .filter_map(|e| costs[e.id().index()])
                    .min()
            };
            nodes.windows(2).filter_map(step).sum()
        };
        let mut race = Race::new("The same", pairs.len()).rounds(3);
        let paths = || {
            Vec::from_iter(
                pairs
                    .iter()
                    .map(|(from, to)| query.path(&metric, from.index() as u32, to.index() as u32)),
            )
        };
        race.enter(Peer, "cch", paths, |paths| {
            Some(paths.into_iter().map(|path| crate::queries::number(path.map(length))).sum())
        });
        race.enter_each(Graph, "costs_to", &pairs, guided);
        race.print();
    }
}

fn by_tail(
    graph: &DiGraph<(), u32>,
) -> impl Iterator<Item = petgraph::graph::EdgeReference<'_, u32>> {
    graph.node_indices().flat_map(|node| graph.edges(node))
}

/// cch's best order needs coordinates, and the file has none. So each axis is a node's distance from one
/// of two far ends of the network less that from the other.
fn coordinates(graph: &DiGraph<(), u32>) -> [Vec<f32>; 2] {
    let distances = |from| {
        let tree = Search::weighted(graph, |e| *e.weight()).tree(from).expect("a tree");
        Vec::from_iter(graph.node_indices().map(|node| tree.cost(node).unwrap_or(0) as f32))
    };
    let furthest = |distance: &dyn Fn(usize) -> f32| {
        n((0..graph.node_count()).max_by(|&a, &b| distance(a).total_cmp(&distance(b))).unwrap_or(0))
    };
    let mut ends = vec![distances(n(0))];
    for count in 0..4 {
        let others = &ends[usize::from(count > 0)..];
        ends.push(distances(furthest(&|node| {
            others.iter().map(|end| end[node]).fold(f32::MAX, f32::min)
        })));
    }
    [1, 3].map(|first| ends[first].iter().zip(&ends[first + 1]).map(|(a, b)| a - b).collect())
}

fn prepare_cch(graph: &DiGraph<(), u32>, [x, y]: &[Vec<f32>; 2]) -> cch::Cch {
    let (tail, head): (Vec<_>, Vec<_>) =
        by_tail(graph).map(|e| (e.source().index() as u32, e.target().index() as u32)).unzip();
    let first_out = (0..=graph.node_count() as u32)
        .map(|node| tail.partition_point(|&tail| tail < node) as u32)
        .collect();
    let order = cch::inertial_order(graph.node_count() as u32, &tail, &head, x, y);
    cch::Cch::build(
        &cch::graph::Graph {
            first_out,
            head,
            weight: by_tail(graph).map(|e| *e.weight()).collect(),
        },
        &order,
    )
}
