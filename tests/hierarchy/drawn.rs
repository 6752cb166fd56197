//! Random cases for a hierarchy, with any type of cost.

use std::fmt::Debug;

use ladderwalk::petgraph::graph::{Graph, node_index as n};
use ladderwalk::{Cost, Hierarchy};

use crate::case::{Case, EitherWay, random_case};
use crate::checks::agrees;
use crate::common::Random;

pub fn case_agrees<C: Cost + Debug>(case: &Case, cost: fn(i64) -> C, key: fn(C) -> C) {
    EitherWay::set_directed(case.directed);
    let mut graph = Graph::<(), C, EitherWay>::default();
    (0..case.nodes).for_each(|_| _ = graph.add_node(()));
    graph.extend_with_edges(case.edges.iter().map(|&(a, b, whole)| (n(a), n(b), cost(whole))));
    let [from, to] =
        [&case.from, &case.to].map(|nodes| Vec::from_iter(nodes.iter().copied().map(n)));
    agrees(&graph, &Hierarchy::new(&graph, |e| *e.weight()).unwrap(), (&from, &to), key);
}

/// A case of up to `most` nodes, and up to `density` edges for each.
pub fn larger_case(random: &mut Random, costs: &[i64], most: usize, density: usize) -> Case {
    let nodes = 6 + random.below(most);
    let edges = (0..random.below(density * nodes))
        .map(|_| (random.below(nodes), random.below(nodes), random.pick(costs)));
    Case { nodes, edges: edges.collect(), ..random_case(random, costs) }
}
