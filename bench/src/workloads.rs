//! Seeded graphs and boards.

use ladderwalk::board::Board;
use ladderwalk::graph_file::GraphFile;
pub use petgraph::graph::node_index as n;
use petgraph::graph::{DiGraph, NodeIndex};

#[path = "../../tests/common/random.rs"]
mod random;
pub use random::Random;

/// An edge each way between neighbours, each with its own cost from 1 to `most`.
pub fn grid(width: u32, height: u32, most: u32) -> DiGraph<(), u32> {
    let (mut graph, mut random) = (DiGraph::new(), Random(1));
    for cell in 0..width * height {
        let (x, y) = (cell % width, cell / width);
        let neighbours = [
            (x > 0, cell.wrapping_sub(1)),
            (x + 1 < width, cell + 1),
            (y > 0, cell.wrapping_sub(width)),
            (y + 1 < height, cell + width),
        ];
        let edges = neighbours
            .into_iter()
            .filter(|side| side.0)
            .map(|side| (cell, side.1, random.between(1, most)));
        graph.extend_with_edges(edges);
    }
    graph
}

/// Four edges a node, between random ends, costing 1 to 1000. Node 0 has edges of its own, so
/// that a search from it is never trivial.
pub fn random_graph(nodes: u32, seed: u64) -> DiGraph<(), u32> {
    let (mut graph, mut random) = (DiGraph::new(), Random(seed));
    (0..nodes).for_each(|_| _ = graph.add_node(()));
    let mut edge = |at| {
        (
            if at < 4 { 0 } else { random.between(0, nodes - 1) },
            random.between(0, nodes - 1),
            random.between(1, 1000),
        )
    };
    graph.extend_with_edges((0..4 * nodes).map(&mut edge));
    graph
}

/// The same costs with a random fraction, so that ties are as rare as on real data.
pub fn fractional(graph: &DiGraph<(), u32>) -> DiGraph<(), f64> {
    let mut random = Random(2);
    graph.map(
        |_, ()| (),
        |_, &cost| f64::from(cost) + random.below(1 << 30) as f64 / f64::from(1 << 30),
    )
}

/// Costs shifted by a random height at each node, which makes about 28% of them negative and no
/// cycle so. They are floats because petgraph's `bellman_ford` takes nothing else.
pub fn with_negatives(graph: &DiGraph<(), u32>, most: u32) -> DiGraph<(), f64> {
    let mut random = Random(3);
    let heights: Vec<_> =
        graph.node_indices().map(|_| f64::from(random.between(0, most * 19 / 10))).collect();
    graph.map(
        |_, ()| (),
        |edge, &cost| {
            let (tail, head) = graph.edge_endpoints(edge).expect("its own edge");
            f64::from(cost) + heights[tail.index()] - heights[head.index()]
        },
    )
}

/// Pairs of cells of a square grid, within ten cells of each other both ways.
pub fn near_pairs(side: u32, count: usize) -> Vec<(NodeIndex, NodeIndex)> {
    let mut random = Random(4);
    let pair = |_| {
        let [x, y] = [(); 2].map(|()| random.between(10, side - 11));
        let [to_x, to_y] = [x, y].map(|at| random.between(at - 10, at + 10));
        ((y * side + x).into(), (to_y * side + to_x).into())
    };
    (0..count).map(pair).collect()
}

/// A board with `jumps` jumps, each at most `reach` squares long.
pub fn board(squares: u32, jumps: u32, reach: u32, seed: u64) -> Board {
    let (mut random, mut ends) = (Random(seed), std::collections::BTreeMap::new());
    while ends.len() < jumps as usize {
        let from = random.between(2, squares - 1);
        ends.insert(
            from,
            random.between(
                from.saturating_sub(reach).max(1),
                from.saturating_add(reach).min(squares),
            ),
        );
    }
    Board::builder(squares).jumps(ends).build().expect("a valid board")
}

/// A file from the folder that `LADDERWALK_GRAPHS` names.
pub fn public_graph(name: &str) -> Option<String> {
    let folder = std::env::var("LADDERWALK_GRAPHS").ok()?;
    Some(std::fs::read_to_string(format!("{folder}/{name}")).expect("the public graph"))
}

/// Rome, Bremen by distance and by time, and New York.
pub fn roads() -> Option<Vec<(&'static str, DiGraph<(), u32>)>> {
    let files = [
        ("Rome", "rome99"),
        ("Bremen by distance", "bremen_dist"),
        ("Bremen by time", "bremen_time"),
        ("New York", "USA-road-d.NY"),
    ];
    let read = |(name, file)| {
        let file: GraphFile =
            public_graph(&format!("dimacs/{file}.gr"))?.parse().expect("a network");
        Some((name, file.graph().expect("lengths").map(|_, _| (), |_, &length| length as u32)))
    };
    files.into_iter().map(read).collect()
}

pub fn random_pairs(graph: &DiGraph<(), u32>, count: usize) -> Vec<(NodeIndex, NodeIndex)> {
    let mut random = Random(5);
    (0..count).map(|_| [(); 2].map(|()| n(random.below(graph.node_count()))).into()).collect()
}

/// fast_paths takes neither, so both sides get the graph without loops, and with zeros raised to 1.
pub fn without_loops_or_zeros(graph: &DiGraph<(), u32>) -> DiGraph<(), u32> {
    let is_loop = |edge| graph.edge_endpoints(edge).is_some_and(|(from, to)| from == to);
    graph.filter_map(|_, ()| Some(()), |edge, &cost| (!is_loop(edge)).then_some(cost.max(1)))
}

pub fn for_fast_paths(graph: &DiGraph<(), u32>) -> fast_paths::InputGraph {
    let mut input = fast_paths::InputGraph::new();
    for edge in graph.raw_edges() {
        input.add_edge(edge.source().index(), edge.target().index(), edge.weight as usize);
    }
    input.freeze();
    input
}
