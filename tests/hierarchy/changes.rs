//! Costs that change between the queries, and searches that the index guides, held to plain Dijkstra.

use std::fmt::Debug;
use std::time::Duration;

use ladderwalk::petgraph::graph::{DiGraph, EdgeIndex, node_index as n};
use ladderwalk::petgraph::graphmap::UnGraphMap;
use ladderwalk::{Cost, Error, Hierarchy};

use crate::checks::{follows_changes, guides_rightly};
use crate::common::{Random, check};

/// With many edges for each node, some of the graph is left as a core.
fn random_graph(random: &mut Random, nodes: u32, density: u32) -> DiGraph<(), i64> {
    let edge =
        |at| (at % nodes, random.between(0, nodes - 1), random.pick(&[0, 1, 2, 3, 7, 9, 10, 11]));
    DiGraph::from_edges((0..nodes * density).map(edge))
}

/// A square of streets, some one-way, with a knot of `knot` nodes in which no hierarchy is to be found.
fn town(random: &mut Random, side: u32, knot: u32) -> DiGraph<(), i64> {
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

fn follows<C: Cost + Debug>(
    graph: &DiGraph<(), i64>,
    random: &mut Random,
    batches: &[usize],
    cost: fn(i64) -> C,
    key: fn(C) -> C,
) {
    let graph = graph.map(|_, _| (), |_, &whole| cost(whole));
    let new_cost = |random: &mut Random, _| cost(random.pick(&[0, 1, 2, 5, 9, 25]));
    let mut index = Hierarchy::new(&graph, |e| *e.weight()).unwrap();
    follows_changes(&graph, &mut index, random, batches, new_cost, key);
    let graph = graph.into_edge_type::<ladderwalk::petgraph::Undirected>();
    let mut index = Hierarchy::new(&graph, |e| *e.weight()).unwrap();
    follows_changes(&graph, &mut index, random, batches, new_cost, key);
}

#[test]
fn every_answer_is_exact_after_every_change() {
    fn property(mut random: Random) {
        let (nodes, density) = (random.between(1, 40), random.between(1, 4));
        let graph = if random.below(2) == 0 {
            random_graph(&mut random, nodes, density)
        } else {
            town(&mut random, 2 + nodes / 6, 0)
        };
        let batches = [1, 1, 3, 1, 16, 17, 1, 0, 60, 1];
        follows(&graph, &mut random, &batches, |whole| whole as u32, |cost| cost);
        follows(&graph, &mut random, &batches, |whole| whole as u8 * 10, |cost| cost);
        follows(
            &graph,
            &mut random,
            &batches,
            |whole| whole as f64 / 10.0,
            |cost| (cost * 10.0).round(),
        );
        follows(&graph, &mut random, &batches, |whole| (whole / 2, whole % 3), |cost| cost);
        follows(
            &graph,
            &mut random,
            &batches,
            |whole| Duration::from_secs(whole as u64),
            |cost| cost,
        );
    }
    check(40, property as fn(Random));
}

#[test]
#[ignore = "slow"]
fn so_it_is_with_a_small_core_a_large_one_and_none() {
    let random = &mut Random(1);
    for (side, knot) in [(90, 700), (10, 700), (60, 0)] {
        let graph = town(random, side, knot);
        follows(&graph, random, &[1, 9, 1000, 1], |whole| whole, |cost| cost);
        agrees(&graph, random, 2, |whole| whole, |cost| cost);
        let (index, many) = (
            Hierarchy::new(&graph, |e| *e.weight()).unwrap(),
            Vec::from_iter((0..64).map(|at| n(at * graph.node_count() / 64))),
        );
        for targets in [&many[1..], &many] {
            let table = index.table(&many, targets).unwrap();
            for (&from, &to) in many.iter().zip(targets.iter().rev()) {
                assert_eq!(
                    table.cost(from, to),
                    ladderwalk::Search::weighted(&graph, |e| *e.weight())
                        .path(from, to)
                        .unwrap()
                        .map(|path| path.cost())
                );
            }
        }
    }
}

fn agrees<C: Cost + Debug>(
    graph: &DiGraph<(), i64>,
    random: &mut Random,
    trips: usize,
    cost: fn(i64) -> C,
    whole: fn(C) -> i64,
) {
    let index = Hierarchy::new(graph, |e| cost(*e.weight())).unwrap();
    guides_rightly(graph, &index, random, trips, cost, whole);
}

#[test]
fn turns_and_timetables_give_the_cheapest_path() {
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
fn a_cost_may_fall_and_a_clone_keeps_its_own() {
    let graph = DiGraph::<(), u32>::from_edges([(0, 2, 5), (0, 1, 1), (1, 2, 9)]);
    let before = Hierarchy::new(&graph, |e| *e.weight()).unwrap();
    let mut index = before.clone();
    index.set_cost(EdgeIndex::new(2), 1).unwrap();
    assert_eq!((index.cost(n(0), n(2)), before.cost(n(0), n(2))), (Ok(Some(2)), Ok(Some(5))));
}

#[test]
fn a_bad_change_spoils_its_whole_batch_and_nothing_else() {
    let roads = UnGraphMap::<_, f64>::from_edges([(1, 2, 4.0), (2, 3, 4.0), (1, 3, 0.5)]);
    let mut index = Hierarchy::filtered(&roads, |e| Some(*e.2).filter(|&cost| cost > 1.0)).unwrap();
    let mut after_a_good_one =
        |edge, cost| index.set_costs([((1, 2), Some(1.0)), (edge, Some(cost))]);
    assert_eq!(after_a_good_one((1, 4), 1.0), Err(Error::UnknownEdge));
    assert!(matches!(
        after_a_good_one((2, 3), -1.0),
        Err(Error::NegativeCost { from: 1, to: 2, .. })
    ));
    assert!(matches!(after_a_good_one((2, 3), f64::NAN), Err(Error::InvalidCost { .. })));
    assert_eq!(index.cost(1, 3), Ok(Some(8.0)));
    index.set_cost((3, 1), 2.0).unwrap();
    assert_eq!((index.cost(1, 3), index.cost(3, 1)), (Ok(Some(2.0)), Ok(Some(2.0))));
}

#[test]
fn costs_on_both_sides_of_half_their_range_are_exact() {
    let line = DiGraph::<(), ()>::from_edges([(0, 1), (1, 2), (2, 3)]);
    let mut index = Hierarchy::new(&line, |_| 1_u32).unwrap();
    for total in [u32::MAX / 2 - 1, u32::MAX / 2, u32::MAX / 2 + 3, u32::MAX, 9] {
        index.set_cost(EdgeIndex::new(1), total - 2).unwrap();
        assert_eq!((index.cost(n(0), n(3)), index.cost(n(3), n(0))), (Ok(Some(total)), Ok(None)));
        assert_eq!(index.costs_to(n(3)).unwrap().cost(n(0)), Some(total));
    }
    let pairs = Hierarchy::new(&line, |_| (1_u8, 100_u8)).unwrap();
    let mut left = pairs.costs_to(n(3)).unwrap();
    assert_eq!([0, 1, 2].map(|at| left.cost(n(at))), [None, Some((2, 200)), Some((1, 100))]);
}
