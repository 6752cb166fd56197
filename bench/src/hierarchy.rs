//! Hierarchies on real roads, on a tile map, and on graphs that have no small separators.

use ladderwalk::{Hierarchy, Snapshot};
use ladderwalk_bench::workloads::{for_fast_paths, without_loops_or_zeros};
use petgraph::graph::{DiGraph, NodeIndex};

use crate::queries::{found, number};
use crate::race::Team::{Graph, Peer};
use crate::race::{Race, show, time};
use crate::trees::total;
use crate::workloads::{Random, public_graph, random_graph, random_pairs, roads};

pub fn all() {
    match roads() {
        Some(networks) => networks[1..]
            .iter()
            .for_each(|(name, graph)| network(name, &without_loops_or_zeros(graph))),
        None => eprintln!("The road networks sit out: set LADDERWALK_GRAPHS"),
    }
    let others = [
        ("10⁵ random nodes", random_graph(100_000, 1), 2000),
        ("10⁵ scale-free nodes", scale_free(100_000), 2000),
        ("A cube of 46³", cube(46), 100),
    ];
    let tiles = public_graph("movingai/large/Aftershock.map")
        .map(|map| ("Aftershock, with a random cost in each cell", with_terrain(&map), 200));
    for (name, graph, queries) in others.into_iter().chain(tiles) {
        let (seconds, index) = time(|| prepare(&graph));
        against_search(
            &format!("{name}, prepared in {}", show(seconds)),
            &graph,
            &index,
            &random_pairs(&graph, queries),
        );
    }
}

/// Each new node joins three others both ways, and picks them in proportion to their degrees.
fn scale_free(nodes: u32) -> DiGraph<(), u32> {
    let (mut random, mut ends, mut graph) = (Random(1), vec![0], DiGraph::new());
    for node in (1..nodes).flat_map(|node| [node; 3]) {
        let (other, cost) = (random.pick(&ends), random.between(1, 100));
        graph.extend_with_edges([(node, other, cost), (other, node, cost)]);
        ends.extend([node, other]);
    }
    graph
}

fn cube(side: u32) -> DiGraph<(), u32> {
    let mut random = Random(1);
    let steps = (0..side.pow(3)).flat_map(|at| {
        [1, side, side * side].map(|step| (at / step % side + 1 < side).then_some((at, at + step)))
    });
    DiGraph::from_edges(
        steps
            .flatten()
            .flat_map(|(a, b)| [(a, b, random.between(1, 100)), (b, a, random.between(1, 100))]),
    )
}

fn with_terrain(map: &str) -> DiGraph<(), u32> {
    let rows = Vec::from_iter(map.lines().skip(4).map(str::as_bytes));
    let (mut random, mut graph) = (Random(1), DiGraph::new());
    let cells = Vec::from_iter(rows.iter().map(|row| {
        Vec::from_iter(
            row.iter()
                .map(|&cell| (cell == b'.').then(|| (graph.add_node(()), random.between(1, 9)))),
        )
    }));
    let at = |x: usize, y: usize| *cells.get(y)?.get(x)?;
    for (y, x) in (0..rows.len()).flat_map(|y| (0..rows[y].len()).map(move |x| (y, x))) {
        for (to_x, to_y) in [(x + 1, y), (x, y + 1), (x + 1, y + 1), (x.wrapping_sub(1), y + 1)] {
            if let [Some(from), Some(to), Some(_), Some(_)] =
                [at(x, y), at(to_x, to_y), at(x, to_y), at(to_x, y)]
            {
                let length = if x == to_x || y == to_y { 10 } else { 14 };
                graph.extend_with_edges([
                    (from.0, to.0, length * to.1),
                    (to.0, from.0, length * from.1),
                ]);
            }
        }
    }
    graph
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
