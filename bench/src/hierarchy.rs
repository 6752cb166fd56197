//! Contraction hierarchies on real roads, and on a graph that has no hierarchy.

use ladderwalk::{Hierarchy, Snapshot};
use ladderwalk_bench::workloads::{for_fast_paths, without_loops_or_zeros};
use petgraph::graph::{DiGraph, NodeIndex};

use crate::queries::{found, number};
use crate::race::Team::{Graph, Peer};
use crate::race::{Race, show, time};
use crate::trees::total;
use crate::workloads::{random_graph, random_pairs, roads};

pub fn all() {
    match roads() {
        Some(networks) => networks[1..]
            .iter()
            .for_each(|(name, graph)| network(name, &without_loops_or_zeros(graph))),
        None => eprintln!("The road networks sit out: set LADDERWALK_GRAPHS"),
    }
    let graph = random_graph(100_000, 1);
    let (seconds, index) = time(|| prepare(&graph));
    against_search(
        &format!("10⁵ random nodes, prepared in {}", show(seconds)),
        &graph,
        &index,
        &random_pairs(&graph, 2000),
    );
}

fn prepare(graph: &DiGraph<(), u32>) -> Hierarchy<u32> {
    Hierarchy::new(graph, |e| *e.weight()).expect("valid costs")
}

fn network(name: &str, graph: &DiGraph<(), u32>) {
    let (input, mut theirs, mut ours) = (for_fast_paths(graph), None, None);
    let mut race = Race::new(format!("{name}: preparing"), 1).rounds(3);
    race.enter(Peer, "fast_paths", || theirs = Some(fast_paths::prepare(&input)), |()| None);
    race.enter(Graph, "new", || ours = Some(prepare(graph)), |()| None);
    race.print();
    let (theirs, ours) = theirs.zip(ours).expect("both have run");

    let (pairs, mut calculator) =
        (random_pairs(graph, 10_000), fast_paths::create_calculator(&theirs));
    let mut their_query = |&(from, to): &(NodeIndex, NodeIndex)| {
        calculator.calc_path(&theirs, from.index(), to.index()).map(|path| path.get_weight() as f64)
    };
    let mut race = Race::new(format!("{name}: a query with its path"), pairs.len());
    race.enter_each(Peer, "fast_paths", &pairs, |pair| number(their_query(pair)));
    race.enter_each(Graph, "path", &pairs, |&(from, to)| found(ours.path(from, to)));
    race.print();

    let mut race = Race::new(format!("{name}: its cost alone"), pairs.len());
    race.enter_each(Peer, "fast_paths", &pairs, |pair| number(their_query(pair)));
    race.enter_each(Graph, "cost", &pairs, |&(from, to)| {
        number(ours.cost(from, to).expect("no error"))
    });
    race.print();

    let (from, to): (Vec<_>, Vec<_>) = pairs[..100].iter().copied().unzip();
    let cells = || from.iter().flat_map(|&from| to.iter().map(move |&to| (from, to)));
    let mut race = Race::new(format!("{name}: a table of 100×100"), 1);
    race.enter(
        Peer,
        "fast_paths, each pair",
        || total(cells().filter_map(|pair| their_query(&pair))),
        |sum| sum,
    );
    race.enter(
        Graph,
        "table",
        || ours.table(&from, &to).expect("a table"),
        |table| total(cells().filter_map(|(from, to)| table.cost(from, to))),
    );
    race.print();

    against_search(name, graph, &ours, &pairs[..200]);
    let snapshot = Snapshot::new(graph, |e| *e.weight()).expect("valid costs");
    let mut race = Race::new(format!("{name}: a tree"), 20);
    race.enter_each(Peer, "our `Snapshot`", &pairs[..20], |&(from, to)| {
        number(snapshot.search().tree(from).expect("a tree").cost(to))
    });
    race.enter_each(Graph, "tree", &pairs[..20], |&(from, to)| {
        number(ours.tree(from).expect("a tree").cost(to))
    });
    race.print();
}

fn against_search(
    name: &str,
    graph: &DiGraph<(), u32>,
    index: &Hierarchy<u32>,
    pairs: &[(NodeIndex, NodeIndex)],
) {
    let snapshot = Snapshot::new(graph, |e| *e.weight()).expect("valid costs");
    let mut race = Race::new(format!("{name}: a query"), pairs.len());
    race.enter_each(Peer, "our `bidirectional` on a `Snapshot`", pairs, |&(from, to)| {
        found(snapshot.search().bidirectional(from, to))
    });
    race.enter_each(Graph, "path", pairs, |&(from, to)| found(index.path(from, to)));
    race.print();
}
