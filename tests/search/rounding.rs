//! The rule for rounding: floats answer as the numbers that they stand for.

use std::fmt::Debug;

use ladderwalk::petgraph::Directed;
use ladderwalk::petgraph::graph::{DiGraph, Graph, UnGraph};
use ladderwalk::petgraph::visit::Reversed;
use ladderwalk::{Cost, Error, Search};

use crate::case::{Case, random_case, shrinking};
use crate::common::{Random, check};
use crate::helpers::{cost, digraph, every_call, n, weighted};

/// The case as a directed graph, with each cost given by its edge's place and its whole number.
fn graph_of<C>(case: &Case, cost: impl Fn(usize, i64) -> C) -> DiGraph<(), C> {
    let mut graph = Graph::<(), C, Directed>::new();
    (0..case.nodes).for_each(|_| _ = graph.add_node(()));
    for node in 0..case.nodes {
        graph.extend_with_edges(
            case.leaving(node).map(|(edge, head, whole)| (n(node), n(head), cost(edge, whole))),
        );
    }
    graph
}

/// Whether there is a negative cycle, on which the three calls must agree.
fn has_cycle<C: Cost + Debug>(graph: &DiGraph<(), C>) -> bool {
    let mut search = weighted(graph);
    let mut found = false;
    for node in graph.node_indices() {
        let cycle = search.negative_cycle(node).unwrap();
        assert_eq!(
            matches!(search.bellman_ford(node), Err(Error::NegativeCycle { .. })),
            cycle.is_some()
        );
        found |= cycle.is_some();
    }
    assert_eq!(matches!(search.all_pairs(), Err(Error::NegativeCycle { .. })), found);
    found
}

/// Half of the cases are shifted by a height at each node, so that they have negative costs and
/// cycles of exactly zero, but no negative cycle.
fn signed_case(random: &mut Random) -> Case {
    if random.one_in(2) {
        return random_case(random, &[-7, -5, -2, -1, 0, 1, 2, 3, 5, 7, 9, 11, 13, 401]);
    }
    let mut case = Case { directed: true, ..random_case(random, &[0, 0, 0, 1, 2]) };
    let heights = [(); 6].map(|()| random.below(60) as i64);
    case.edges.iter_mut().for_each(|edge| edge.2 += heights[edge.0] - heights[edge.1]);
    case
}

fn answers_as_whole_numbers<C: Cost + Debug + Into<f64>>(
    case: &Case,
    scale: f64,
    narrow: fn(f64) -> C,
) {
    let (whole, scaled) =
        (graph_of(case, |_, cost| cost), graph_of(case, |_, cost| narrow(cost as f64 / scale)));
    let back = |cost: C| (cost.into() * scale).round() as i64;
    assert_eq!(has_cycle(&scaled), has_cycle(&whole));
    let (mut exact, mut rounded) = (weighted(&whole), weighted(&scaled));
    let (from, last) = (n(0), n(case.nodes - 1));
    let (tree, expected) = (rounded.bellman_ford(from).ok(), exact.bellman_ford(from).ok());
    let table = rounded.all_pairs().ok();
    assert_eq!(tree.is_some(), expected.is_some());
    for ((tree, expected), to) in tree.iter().zip(&expected).cycle().zip(whole.node_indices()) {
        assert_eq!(tree.cost(to).map(back), expected.cost(to));
        assert!(
            table.as_ref().is_none_or(|table| table.cost(from, to).map(back) == expected.cost(to))
        );
        // A limit set to what either call found keeps the path in both.
        let found = [tree.cost(to), table.as_ref().and_then(|table| table.cost(from, to))];
        for limit in found.into_iter().flatten() {
            let mut limited = weighted(&scaled).max_cost(limit);
            assert!(limited.bellman_ford(from).unwrap().cost(to).is_some_and(|cost| cost <= limit));
            assert!(table.is_none() || limited.all_pairs().unwrap().path(from, to).is_some());
        }
    }
    if case.edges.iter().all(|edge| edge.2 >= 0) {
        let found = every_call!(weighted(&scaled), from, last).map(|cost| cost.unwrap().map(back));
        assert_eq!(found, every_call!(weighted(&whole), from, last).map(Result::unwrap));
        let ties = rounded.ties(from, last).unwrap().map(|ties| ties.paths().count());
        assert_eq!(ties, exact.ties(from, last).unwrap().map(|ties| ties.paths().count()));
        let ranked = rounded.ranked(from, last).map(|path| back(path.unwrap().cost()));
        assert!(ranked.eq(exact.ranked(from, last).map(|path| path.unwrap().cost())));

        for limit in 0..12 {
            let exact = || weighted(&whole).max_cost(limit);
            let rounded = || weighted(&scaled).max_cost(narrow(limit as f64 / scale));
            let found = every_call!(rounded(), from, last).map(|cost| cost.unwrap().map(back));
            assert_eq!(found, every_call!(exact(), from, last).map(Result::unwrap));
            assert_eq!(rounded().ranked(from, last).count(), exact().ranked(from, last).count());
        }
    }
}

#[test]
fn tenths_and_hundredths_answer_as_whole_numbers() {
    shrinking!(Drawn, |random| if random.one_in(3) {
        random_case(random, &[0, 1, 2, 3, 4, 7])
    } else {
        signed_case(random)
    });
    fn property(Drawn(case): Drawn, hundredths: bool) {
        let scale = if hundredths { 100.0 } else { 10.0 };
        answers_as_whole_numbers(&case, scale, |cost| cost);
        answers_as_whole_numbers(&case, scale, |cost| cost as f32);
    }
    check(2000, property as fn(_, _));
}

#[test]
fn a_limit_set_to_the_best_cost_keeps_the_best_path_in_every_call() {
    shrinking!(Drawn, |random| random_case(random, &[1, 2, 3, 5, 6, 7, 9, 11]));
    fn property(Drawn(case): Drawn) {
        let (graph, from, to) =
            (graph_of(&case, |_, cost| cost as f64 / 10.0), n(0), n(case.nodes - 1));
        let Some(best) = weighted(&graph).path(from, to).unwrap().map(|path| path.cost()) else {
            return;
        };
        assert_eq!(
            every_call!(weighted(&graph).max_cost(best), from, to).to_vec(),
            vec![Ok(Some(best)); 7]
        );
        let mut search = weighted(&graph).max_cost(best);
        assert_eq!(
            [
                search.bellman_ford(from).unwrap().cost(to),
                search.all_pairs().unwrap().cost(from, to)
            ],
            [Some(best); 2]
        );
        let left = weighted(Reversed(&graph)).tree(to).unwrap();
        assert_eq!(cost(search.astar(from, to, |node| left.cost(node).unwrap_or(0.0))), best);
    }
    check(3000, property as fn(_));
}

#[test]
fn costs_of_very_different_sizes_never_loop() {
    const SIZES: [f32; 8] = [0.0, 1e-20, 1e-3, 0.1, 1.0, 4e4, 1e9, 1e25];
    shrinking!(Drawn, |random| match random.one_in(2) {
        true => random_case(random, &[0, 1, 2, 2, 3, 4, 5, 5, 6, 7]),
        false => random_case(random, &[-7, -5, -2, -1, 0, 1, 2, 3, 4, 5, 5, 6, 7, 7]),
    });
    fn ends<C: Cost + Debug>(graph: &DiGraph<(), C>) {
        let (from, to) = (n(0), n(graph.node_count() - 1));
        let is_reached = Search::hops(graph).path(from, to).unwrap().is_some();
        for answer in every_call!(weighted(graph), from, to) {
            assert!(
                matches!(answer, Err(Error::NegativeCost { .. }))
                    || answer.unwrap().is_some() == is_reached
            );
        }
        if let Ok(Some(ties)) = weighted(graph).ties(from, to) {
            assert!(ties.paths().next().is_some());
        }
        assert!(weighted(graph).ranked(from, to).take(100_000).count() < 100_000);
        let (tree, table) = (weighted(graph).bellman_ford(from), weighted(graph).all_pairs());
        let has_negatives = graph.edge_weights().any(|&cost| cost < C::ZERO);
        for found in [
            tree.map(|tree| tree.path(to).is_some()),
            table.map(|table| table.path(from, to).is_some()),
        ] {
            assert!(
                found == Ok(is_reached)
                    || has_negatives && matches!(found, Err(Error::NegativeCycle { .. })),
                "{found:?}"
            );
        }
    }
    fn property(Drawn(case): Drawn) {
        let size = |whole: i64| SIZES[whole.unsigned_abs() as usize].copysign(whole as f32);
        let (single, double) = (
            graph_of(&case, |_, whole| size(whole)),
            graph_of(&case, |_, whole| f64::from(size(whole))),
        );
        ends(&single);
        ends(&double);
        ends(&graph_of(&case, |edge, whole| {
            (size(whole), if whole == 0 { 1.0 } else { edge as f32 % 3.0 - 1.0 })
        }));
        let is_plainly_negative = !case.directed && case.edges.iter().any(|edge| edge.2 < 0);
        assert!(has_cycle(&single) & has_cycle(&double) || !is_plainly_negative);
    }
    check(2000, property as fn(_));
}

#[test]
fn cycles_that_sum_to_zero_are_not_negative() {
    let square = digraph::<f64>(&[(0, 1, 0.2), (1, 2, 0.5), (2, 3, -0.2), (3, 0, -0.5)]);
    let tree = weighted(&square).bellman_ford(n(0)).unwrap();
    assert_eq!([0, 1, 2, 3].map(|node| tree.cost(n(node)).unwrap()), [0.0, 0.2, 0.7, 0.7 - 0.2]);
    assert!(
        !has_cycle(&square) && !has_cycle(&digraph(&[(0, 1, -0.5), (1, 2, -0.2), (2, 0, 0.7)]))
    );
}

#[test]
fn a_fair_table_of_exchange_rates_has_no_cycle_and_an_unfair_one_has() {
    fn property(mut random: Random) {
        let spread = random.pick(&[1e-9, 1e-6, 1e-2]);
        let prices: Vec<_> = (0..8).map(|_| 1.0 + random.below(100_000) as f64 * spread).collect();
        let rate = |pair: u32| {
            (pair / 8, pair % 8, -(prices[pair as usize / 8] / prices[pair as usize % 8]).ln())
        };
        let mut rates: Vec<_> = (0..64).map(rate).collect();
        assert!(!has_cycle(&digraph(&rates)));
        rates[1].2 -= 1e-13;
        assert!(has_cycle(&digraph(&rates)));
    }
    check(100, property as fn(Random));
}

#[test]
fn a_true_negative_cycle_is_found_behind_any_cost() {
    let graph = UnGraph::<(), f32>::from_edges([(0, 1, 40_000.0), (1, 2, -0.001)]);
    assert!(matches!(weighted(&graph).bellman_ford(n(0)), Err(Error::NegativeCycle { .. })));
    for lead in [1e300, -1e300] {
        let graph = digraph(&[(0, 1, lead), (1, 2, 1e-300), (2, 1, -2e-300)]);
        assert_eq!(cost(weighted(&graph).negative_cycle(n(0))), -1e-300);
    }
    assert!(has_cycle(&digraph(&[(0, 1, 4e15), (1, 0, -4e15 - 1.0)])));
    assert!(has_cycle(&digraph(&[(0, 1, (0.1, -1)), (1, 0, (-0.1, 0))])));
}

#[test]
fn a_pair_whose_rise_is_swallowed_still_gives_its_path() {
    let edges = [(0, 1, (40_000_f32, 0_f32)), (1, 2, (0.001, -1.0)), (2, 3, (5.0, 0.0))];
    let graph = UnGraph::<(), (f32, f32)>::from_edges(edges);
    assert_eq!(
        every_call!(weighted(&graph), n(0), n(3)).to_vec(),
        vec![Ok(Some((40_005.0, -1.0))); 7]
    );
}

#[test]
fn both_ends_keep_the_path_that_one_end_keeps() {
    let graph = digraph(&[(0, 1, 0.5), (1, 2, 0.6), (2, 3, 0.3), (1, 3, 0.9)]);
    assert_eq!(cost(weighted(&graph).max_cost(1.4).bidirectional(n(0), n(3))), 1.4);
}

#[test]
fn rounding_parts_no_ties_and_a_tolerance_finds_more() {
    let graph = digraph(&[(0, 1, 0.1), (1, 2, 0.2), (0, 2, 0.3), (0, 2, 0.3 + 1e-12), (2, 3, 1.0)]);
    let count =
        |tolerance| weighted(&graph).tolerance(tolerance).ties(n(0), n(3))?.unwrap().count();
    assert_eq!([0.0, 1e-9, -1.0].map(count), [Ok(2), Ok(3), Err(Error::InvalidTolerance)]);

    let step =
        |cell: u32, (dx, dy): (u32, u32)| (cell, cell + dx + 10 * dy, f64::from(dx + dy).sqrt());
    let steps: Vec<_> =
        (0..50).flat_map(|cell| [(1, 0), (0, 1), (1, 1)].map(|by| step(cell, by))).collect();
    assert_eq!(weighted(&digraph(&steps)).ties(n(0), n(48)).unwrap().unwrap().count(), Ok(70));

    let swallowed = UnGraph::<(), f32>::from_edges([(0, 1, 40_000.0), (1, 2, 0.001), (2, 3, 1.0)]);
    let refusal = weighted(&swallowed).ties(n(0), n(3)).unwrap().unwrap().count().unwrap_err();
    assert!(refusal.to_string().contains("rounding"));
}

#[test]
fn an_overflow_beyond_the_limit_is_no_error() {
    let graph = digraph::<i8>(&[(0, 1, 100), (1, 2, 100), (0, 3, -1)]);
    let mut search = weighted(&graph).max_cost(10);
    assert_eq!(search.negative_cycle(n(0)), Ok(None));
    assert_eq!(search.bellman_ford(n(0)).unwrap().iter().count(), 2);
    assert_eq!(search.all_pairs().unwrap().cost(n(0), n(3)), Some(-1));
}

#[test]
fn a_sum_that_overflows_on_a_path_not_taken_is_no_negative_cycle() {
    let graph = digraph::<i8>(&[(4, 3, -100), (2, 4, 127), (0, 5, -100), (3, 0, 0), (3, 5, 127)]);
    assert_eq!(weighted(&graph).negative_cycle(n(2)), Ok(None));
}

#[test]
fn a_limit_taken_from_one_tied_path_keeps_the_other() {
    let graphs = [
        digraph(&[(1, 2, -3.1), (0, 1, 4.1), (0, 2, 1.0)]),
        digraph(&[(3, 2, -3.1), (3, 1, -0.7), (0, 2, 1.0), (0, 3, 4.1), (1, 0, -3.4)]),
        digraph(&[(0, 1, 0.1), (1, 3, 39.9), (3, 2, -39.7), (0, 2, 0.3)]),
    ];
    for graph in graphs {
        let costs = |limit| {
            let mut search = weighted(&graph).max_cost(limit);
            let tree = search.bellman_ford(n(0)).unwrap();
            [tree.cost(n(2)), search.all_pairs().unwrap().cost(n(0), n(2))]
        };
        let [first, second] = costs(f64::INFINITY).map(Option::unwrap);
        let limit = first.min(second);
        assert_eq!(costs(limit), [Some(limit); 2]);
        assert_eq!(costs(limit - 1e-9), [None; 2]);
    }
}

#[test]
fn a_great_many_tied_cycles_do_not_blur_a_limit() {
    const SIDE: u32 = 120;
    let mut random = Random(1);
    let heights: Vec<_> = (0..SIDE * SIDE).map(|_| random.below(600) as i32).collect();
    let rise = |from: u32, to: u32| heights[to as usize] - heights[from as usize];
    let both_ways = |(a, b)| [(a, b), (b, a)].map(|(a, b)| (a, b, rise(a, b) as f32 / 10.0));
    let pairs = (SIDE..SIDE * SIDE).flat_map(|cell| [(cell, cell - 1), (cell, cell - SIDE)]);
    let graph = digraph(&Vec::from_iter(pairs.flat_map(both_ways)));
    let tree = weighted(&graph).max_cost(0.05).bellman_ford(n(0)).unwrap();
    assert_eq!(tree.iter().count(), (0..SIDE * SIDE).filter(|&cell| rise(0, cell) <= 0).count());
}

#[test]
fn a_float_sum_that_reaches_infinity_overflows() {
    let graph = digraph(&[(0, 1, f64::MAX), (1, 2, f64::MAX)]);
    for answer in every_call!(weighted(&graph), n(0), n(2)) {
        assert!(matches!(answer, Err(Error::Overflow { .. })), "{answer:?}");
    }
}

#[test]
fn rounding_does_not_make_a_zero_sum_cycle_negative() {
    let (lead, there) = (0.1_f64, 0.7);
    assert!(lead + there - there < lead);
    let graph = digraph(&[(0, 1, lead), (1, 2, there), (2, 1, -there)]);
    let mut search = weighted(&graph);
    assert_eq!(search.negative_cycle(n(0)), Ok(None));
    assert_eq!(search.all_pairs().unwrap().cost(n(0), n(1)), Some(lead));
}

#[test]
fn an_improvement_that_rounding_swallows_loses_no_node() {
    // Node 1 improves after node 3 has hung below it, but 1e20 absorbs the difference.
    let graph = digraph(&[(0, 2, 0.0), (0, 1, 2.0), (2, 1, 1.0), (1, 3, 1e20), (3, 4, 0.0)]);
    let tree = weighted(&graph).bellman_ford(n(0)).unwrap();
    assert_eq!(tree.path(n(4)).unwrap().nodes(), [0, 2, 1, 3, 4].map(n));
}

#[test]
fn a_huge_negative_edge_elsewhere_does_not_blur_all_pairs() {
    let graph = digraph(&[(0, 1, 1.0), (0, 2, 5.0), (1, 2, 1.0), (3, 2, -1e18)]);
    let table = weighted(&graph).all_pairs().unwrap();
    assert_eq!(table.cost(n(0), n(2)), Some(2.0));
}

#[test]
fn every_call_adds_floats_from_the_source_on_and_keeps_max_cost_inclusive() {
    fn property(mut random: Random) {
        let edges: Vec<_> =
            (0..9).map(|at| (at, at + 1, random.below(100) as f64 / 10.0)).collect();
        let (graph, sum) = (digraph(&edges), edges.iter().fold(0.0, |sum, edge| sum + edge.2));
        let search = || weighted(&graph).max_cost(sum);
        assert_eq!(every_call!(search(), n(0), n(9)).to_vec(), vec![Ok(Some(sum)); 7]);
        let left = |node: usize| edges[node..].iter().rev().fold(0.0, |sum, edge| sum + edge.2);
        assert_eq!(cost(search().astar(n(0), n(9), |node| left(node.index()))), sum);
    }
    check(200, property as fn(Random));
}
