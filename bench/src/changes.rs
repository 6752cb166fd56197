//! A hierarchy beside cch, whose costs can change too.

use ladderwalk::{Hierarchy, Search};
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::unionfind::UnionFind;
use petgraph::visit::EdgeRef;

use crate::queries::{found, number};
use crate::race::Race;
use crate::race::Team::{Graph, Peer};
use crate::workloads::{Random, n, random_pairs, roads};

pub fn all() {
    match roads() {
        Some(networks) => networks[1..].iter().for_each(|(name, graph)| network(name, graph)),
        None => eprintln!("The changing roads sit out: set LADDERWALK_GRAPHS"),
    }
}

fn network(name: &str, graph: &DiGraph<(), u32>) {
    let (coordinates, mut theirs, mut ours) = (coordinates(graph), None, None);
    let first_weights = Vec::from_iter(by_tail(graph).map(|e| *e.weight()));
    let mut race = Race::new(format!("{name}: preparing"), 1).rounds(3);
    race.enter(
        Peer,
        "cch",
        || theirs.insert(prepare_cch(graph, &coordinates)).customize(&first_weights),
        |_| None,
    );
    race.enter(Graph, "new", || ours = Hierarchy::new(graph, |e| *e.weight()).ok(), |()| None);
    race.print();
    let (theirs, mut ours) = theirs.zip(ours).expect("both have run");
    let (customiser, mut metric) = (theirs.customizer(), theirs.customize(&first_weights));
    paths(&format!("{name}: a query with its path"), graph, (&theirs, &metric), &ours);

    let mut random = Random(1);
    let busy = graph.map(|_, _| (), |_, &cost| random.between(cost / 2, 2 * cost));
    let weights = Vec::from_iter(by_tail(&busy).map(|e| *e.weight()));
    // Each change is undone in turn, so that every round has the same to do.
    let roads = Vec::from_iter(
        (0..500).map(|_| petgraph::graph::EdgeIndex::new(random.below(graph.edge_count()))),
    );
    let changes = Vec::from_iter(
        [&busy, graph].into_iter().flat_map(|costs| roads.iter().map(|&road| (road, costs[road]))),
    );
    let mut race = Race::new(format!("{name}: changing one cost"), changes.len());
    race.enter_timed(Peer, "cch, which takes in all", || {
        let (seconds, ()) = crate::race::time(|| customiser.customize_into(&weights, &mut metric));
        (seconds * changes.len() as f64, None)
    });
    race.enter(
        Graph,
        "set_cost",
        || changes.iter().try_for_each(|&(road, cost)| ours.set_cost(road, cost)).expect("edges"),
        |()| None,
    );
    race.print();

    let mut race = Race::new(format!("{name}: changing every cost"), 1);
    race.enter(Peer, "cch", || customiser.customize_into(&weights, &mut metric), |()| None);
    race.enter(
        Graph,
        "set_costs",
        || {
            ours.set_costs(busy.edge_references().map(|e| (e.id(), Some(*e.weight()))))
                .expect("edges")
        },
        |()| None,
    );
    race.print();
    paths(&format!("{name}: a path after that"), &busy, (&theirs, &metric), &ours);
}

fn paths(
    title: &str,
    graph: &DiGraph<(), u32>,
    (theirs, metric): (&cch::Cch, &cch::Metric),
    ours: &Hierarchy<u32>,
) {
    let (view, metric, pairs) = (theirs.view(), metric.view(), random_pairs(graph, 2000));
    let mut query = cch::PathQuery::new(&view);
    let length = |nodes: Vec<u32>| -> u32 {
        let step = |step: &[u32]| {
            graph.edges_connecting(step[0].into(), step[1].into()).map(|e| *e.weight()).min()
        };
        nodes.windows(2).filter_map(step).sum()
    };
    let mut race = Race::new(title, pairs.len());
    let their_paths = || {
        Vec::from_iter(
            pairs
                .iter()
                .map(|(from, to)| query.path(&metric, from.index() as u32, to.index() as u32)),
        )
    };
    race.enter(Peer, "cch", their_paths, |paths| {
        Some(paths.into_iter().map(|path| number(path.map(length))).sum())
    });
    race.enter_each(Graph, "path", &pairs, |&(from, to): &(NodeIndex, NodeIndex)| {
        found(ours.path(from, to))
    });
    race.print();
}

fn by_tail(
    graph: &DiGraph<(), u32>,
) -> impl Iterator<Item = petgraph::graph::EdgeReference<'_, u32>> {
    graph.node_indices().flat_map(|node| graph.edges(node))
}

/// cch's best order needs coordinates, and the file has none. So each axis is a node's distance from one
/// of two far ends of the network less that from the other.
fn coordinates(graph: &DiGraph<(), u32>) -> [Vec<f32>; 2] {
    let two_way = graph.clone().into_edge_type::<petgraph::Undirected>();
    // Each connected part of the network has far ends of its own.
    let mut parts = UnionFind::new(graph.node_count());
    graph.edge_references().for_each(|e| _ = parts.union(e.source().index(), e.target().index()));
    let parts = parts.into_labeling();
    let from_the_furthest = |distance: &dyn Fn(usize) -> f32| {
        let mut nodes = Vec::from_iter(0..graph.node_count());
        nodes.sort_by(|&a, &b| parts[a].cmp(&parts[b]).then(distance(b).total_cmp(&distance(a))));
        nodes.dedup_by_key(|node| parts[*node]);
        let tree = Search::weighted(&two_way, |e| *e.weight())
            .tree(Vec::from_iter(nodes.into_iter().map(n)))
            .expect("a tree");
        Vec::from_iter(
            graph.node_indices().map(|node| tree.cost(node).expect("a source in each part") as f32),
        )
    };
    let mut ends = vec![from_the_furthest(&|_| 0.0)];
    for count in 0..4 {
        let others = &ends[usize::from(count > 0)..];
        ends.push(from_the_furthest(&|node| {
            others.iter().map(|end| end[node]).fold(f32::MAX, f32::min)
        }));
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
