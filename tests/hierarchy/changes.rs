//! An index that guides searches on costs that have risen since, held to plain Dijkstra.

use std::fmt::Debug;

use ladderwalk::petgraph::graph::{DiGraph, EdgeIndex, node_index as n};
use ladderwalk::{Cost, Error, Hierarchy, Search, Snapshot};

use crate::checks::guides_rightly;
use crate::common::{Random, check};

/// With many edges for each node, some of the graph is left as a core.
fn random_graph(random: &mut Random, nodes: u32, density: u32) -> DiGraph<(), i64> {
    let edge =
        |at| (at % nodes, random.between(0, nodes - 1), random.pick(&[0, 1, 2, 3, 7, 9, 10, 11]));
    DiGraph::from_edges((0..nodes * density).map(edge))
}

fn agrees<C: Cost + Debug>(
    graph: &DiGraph<(), i64>,
    random: &mut Random,
    trips: usize,
    cost: fn(i64) -> C,
    whole: fn(C) -> i64,
) {
    let index = Hierarchy::new(graph, |e| cost(*e.weight())).unwrap();
    guides_rightly(graph, &index, random, (6, trips), cost, whole);
}

#[test]
fn closures_traffic_turns_and_timetables_give_the_cheapest_path() {
    fn property(mut random: Random) {
        let (nodes, density) = (random.between(1, 40), random.between(1, 4));
        let graph = random_graph(&mut random, nodes, density);
        agrees(&graph, &mut random, 4, |whole| whole, |cost| cost);
        agrees(
            &graph,
            &mut random,
            4,
            |whole| whole as f64 / 10.0,
            |cost| (cost * 10.0).round() as i64,
        );
    }
    check(200, property as fn(Random));
}

#[test]
fn an_index_with_a_core_guides_as_well() {
    let random = &mut Random(1);
    let graph = random_graph(random, 400, 9);
    agrees(&graph, random, 10, |whole| whole, |cost| cost);
}

#[test]
fn a_cost_that_has_fallen_can_hide_the_best_path_and_the_check_names_it() {
    let mut graph = DiGraph::<(), u32>::from_edges([(0, 2, 5), (0, 1, 1), (1, 2, 9)]);
    let index = Hierarchy::new(&graph, |e| *e.weight()).unwrap();
    graph[EdgeIndex::new(2)] = 1;
    let mut left = index.costs_to(n(2)).unwrap();
    let guided = Search::weighted(&graph, |e| *e.weight())
        .astar(n(0), n(2), |node| left.cost(node).unwrap());
    assert_eq!(guided.unwrap().unwrap().cost(), 5);

    let check = |graph: &DiGraph<(), u32>| {
        index.check_lower_bounds(&Snapshot::new(graph, |e| *e.weight()).unwrap())
    };
    assert!(matches!(check(&graph), Err(Error::CheaperThanIndexed { from: 1, to: 2, .. })));
    graph[EdgeIndex::new(2)] = 9;
    graph.add_edge(n(0), n(2), 6);
    assert_eq!(check(&graph), Ok(()));
    graph.extend_with_edges([(2, 3, 1)]);
    assert!(matches!(check(&graph), Err(Error::CheaperThanIndexed { from: 2, to: 3, .. })));
    assert_eq!(left.cost(n(3)), None);
}
