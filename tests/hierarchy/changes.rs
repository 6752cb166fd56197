//! An index that guides searches on costs that have risen since, held to plain Dijkstra.

use std::fmt::Debug;

use ladderwalk::petgraph::graph::{DiGraph, EdgeIndex, NodeIndex, node_index as n};
use ladderwalk::petgraph::visit::EdgeRef;
use ladderwalk::{Cost, Error, Hierarchy, Search, Snapshot, Space};

use crate::agreement::dimacs;
use crate::common::{Random, check, public_graph};

/// With many edges for each node, some of the graph is left as a core.
fn random_graph(random: &mut Random, nodes: u32, density: u32) -> DiGraph<(), i64> {
    let edge =
        |at| (at % nodes, random.between(0, nodes - 1), random.pick(&[0, 1, 2, 3, 7, 9, 10, 11]));
    DiGraph::from_edges((0..nodes * density).map(edge))
}

/// Closes one edge in `rarity` and makes as many twice as dear, then asks for `trips` in three ways.
/// `cost` makes a whole number into a cost, and `whole` undoes that.
fn agrees<C: Cost + Debug>(
    graph: &DiGraph<(), i64>,
    random: &mut Random,
    (rarity, trips): (usize, usize),
    cost: fn(i64) -> C,
    whole: fn(C) -> i64,
) {
    let index = Hierarchy::new(graph, |e| cost(*e.weight())).unwrap();
    let mut live = Snapshot::new(graph, |e| cost(*e.weight())).unwrap();
    for edge in graph.edge_references() {
        match random.below(rarity) {
            0 => live.close(edge.id()).unwrap(),
            1 => live.set_cost(edge.id(), cost(2 * edge.weight())).unwrap(),
            _ => {}
        }
    }
    assert_eq!(index.check_lower_bounds(&live), Ok(()));
    for _ in 0..trips {
        let [from, to, other] = [(); 3].map(|()| n(random.below(graph.node_count())));
        let to = [to, random.pick(&[to, to, other])];
        let mut left = index.costs_to(to).unwrap();
        let mut estimate = |node| left.cost(node).unwrap_or(C::ZERO);
        macro_rules! same {
            ($guided:expr, $plain:expr) => {
                assert_eq!(
                    $guided.unwrap().map(|path| whole(path.cost())),
                    $plain.unwrap().map(|path| whole(path.cost()))
                )
            };
        }
        same!(
            live.search().astar(from, to, &mut estimate),
            live.search().nearest(from, |node| to.contains(&node))
        );

        // One turn in eleven is banned. A state is a node and the edge that led to it.
        let mut turning =
            Space::weighted((from, EdgeIndex::end()), |&(at, by): &(NodeIndex, EdgeIndex)| {
                let allowed =
                    graph.edges(at).filter(move |e| by.index() % 11 != e.id().index() % 11);
                allowed.map(|e| ((e.target(), e.id()), cost(*e.weight())))
            });
        let is_there = |state: &(NodeIndex, _)| to.contains(&state.0);
        same!(turning.astar(is_there, |state| estimate(state.0)), turning.path(is_there));

        // Each service leaves at the next multiple of 5.
        let mut by_train = Space::accumulating(from, cost(3), |&at, now| {
            let leaves = (whole(now) + 4) / 5 * 5;
            graph.edges(at).map(move |e| ((), e.target(), cost(leaves + e.weight())))
        });
        same!(
            by_train.astar(|at| to.contains(at), |&at| estimate(at)),
            by_train.path(|at| to.contains(at))
        );
    }
}

#[test]
fn closures_traffic_turns_and_timetables_give_the_cheapest_path() {
    fn property(mut random: Random) {
        let (nodes, density) = (random.between(1, 40), random.between(1, 4));
        let graph = random_graph(&mut random, nodes, density);
        agrees(&graph, &mut random, (6, 4), |whole| whole, |cost| cost);
        agrees(
            &graph,
            &mut random,
            (6, 4),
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
    agrees(&graph, random, (6, 10), |whole| whole, |cost| cost);
}

#[test]
#[ignore = "needs LADDERWALK_GRAPHS and an optimised build"]
fn real_roads_with_closures_and_traffic() {
    for file in ["rome99", "bremen_dist", "bremen_time", "USA-road-d.NY"] {
        let graph = dimacs::read(&public_graph(&format!("dimacs/{file}.gr"))).unwrap();
        agrees(&graph, &mut Random(1), (200, 20), |whole| whole, |cost| cost);
        if graph.node_count() < 100_000 {
            agrees(
                &graph,
                &mut Random(2),
                (200, 20),
                |whole| whole as f64 / 10.0,
                |cost| (cost * 10.0).round() as i64,
            );
        }
    }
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
