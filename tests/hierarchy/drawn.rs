//! Random cases for a hierarchy, with any type of cost.

use std::fmt::Debug;

use ladderwalk::petgraph::graph::{DiGraph, Graph, node_index as n};
use ladderwalk::{Cost, Hierarchy};

use crate::case::{Case, EitherWay, random_case};
use crate::checks::{agrees, follows_changes};
use crate::common::Random;

pub fn index_of<C: Cost>(graph: &Graph<(), C, EitherWay>) -> Hierarchy<C> {
    Hierarchy::new(graph, |e| *e.weight()).unwrap()
}

pub fn case_agrees<C: Cost + Debug>(case: &Case, cost: fn(i64) -> C, key: fn(C) -> C) {
    EitherWay::set_directed(case.directed);
    let mut graph = Graph::<(), C, EitherWay>::default();
    (0..case.nodes).for_each(|_| _ = graph.add_node(()));
    graph.extend_with_edges(case.edges.iter().map(|&(a, b, whole)| (n(a), n(b), cost(whole))));
    let [from, to] =
        [&case.from, &case.to].map(|nodes| Vec::from_iter(nodes.iter().copied().map(n)));
    agrees(&graph, &index_of(&graph), (&from, &to), key);
}

/// A case of up to `most` nodes, and up to `density` edges for each.
pub fn larger_case(random: &mut Random, costs: &[i64], most: usize, density: usize) -> Case {
    let nodes = 6 + random.below(most);
    let edges = (0..random.below(density * nodes))
        .map(|_| (random.below(nodes), random.below(nodes), random.pick(costs)));
    Case { nodes, edges: edges.collect(), ..random_case(random, costs) }
}

/// With many edges for each node, some of the graph is left as a core.
pub fn random_graph(random: &mut Random, nodes: u32, density: u32) -> DiGraph<(), i64> {
    let edge =
        |at| (at % nodes, random.between(0, nodes - 1), random.pick(&[0, 1, 2, 3, 7, 9, 10, 11]));
    DiGraph::from_edges((0..nodes * density).map(edge))
}

/// A square of streets, some one-way, with a knot of `knot` nodes in which no hierarchy is to be found.
pub fn town(random: &mut Random, side: u32, knot: u32) -> DiGraph<(), i64> {
    let mut graph = if knot > 0 { random_graph(random, knot, 9) } else { DiGraph::new() };
    for at in 0..side * side {
        let onward = [
            (at % side + 1 < side).then_some(at + 1),
            (at + side < side * side).then_some(at + side),
        ];
        for to in onward.into_iter().flatten() {
            for (a, b) in [(at, to), (to, at)] {
                graph.extend_with_edges(
                    (random.below(9) > 0).then(|| (knot + a, knot + b, random.below(12) as i64)),
                );
            }
        }
    }
    for _ in 0..knot.min(20) {
        let [inner, outer] =
            [random.between(0, knot - 1), knot + random.between(0, side * side - 1)];
        graph.extend_with_edges([(inner, outer, 3), (outer, inner, 0)]);
    }
    graph
}

pub fn small_graph(random: &mut Random) -> DiGraph<(), i64> {
    let (nodes, density) = (random.between(1, 40), random.between(1, 4));
    match random.below(2) {
        0 => random_graph(random, nodes, density),
        _ => town(random, 2 + nodes / 6, 0),
    }
}

/// How many costs change at once, in turn, on a small graph.
pub const BATCHES: [usize; 10] = [1, 1, 3, 1, 16, 17, 1, 0, 60, 1];

/// Changes the costs of the graph, directed and then undirected.
pub fn follows<C: Cost + Debug>(
    graph: &DiGraph<(), i64>,
    random: &mut Random,
    batches: &[usize],
    cost: fn(i64) -> C,
    key: fn(C) -> C,
) {
    let graph = graph.map(|_, _| (), |_, &whole| cost(whole)).into_edge_type::<EitherWay>();
    let new_cost = |random: &mut Random, _| cost(random.pick(&[0, 1, 2, 5, 9, 25]));
    for is_directed in [true, false] {
        EitherWay::set_directed(is_directed);
        follows_changes(&graph, &mut index_of(&graph), random, batches, new_cost, key);
    }
}
