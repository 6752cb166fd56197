//! Costs that change between the queries, and searches that the index guides, held to plain Dijkstra.

use std::fmt::Debug;

use ladderwalk::petgraph::graph::{DiGraph, EdgeIndex, node_index as n};
use ladderwalk::petgraph::graphmap::UnGraphMap;
use ladderwalk::{Cost, Error, Hierarchy};

use crate::checks::guides_rightly;
use crate::common::{Random, check};
use crate::drawn::{BATCHES, follows, random_graph, small_graph, town};

#[test]
fn every_answer_is_exact_after_every_change() {
    fn property(mut random: Random) {
        let graph = small_graph(&mut random);
        follows(&graph, &mut random, &BATCHES, |whole| whole, |cost| cost);
        let tenths = |whole| whole as f64 / 10.0;
        follows(&graph, &mut random, &BATCHES, tenths, |cost| (cost * 10.0).round());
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
