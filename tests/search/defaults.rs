//! Answers that are right with no option set.

use std::cell::Cell;

use ladderwalk::petgraph::graph::UnGraph;
use ladderwalk::petgraph::visit::EdgeRef;
use ladderwalk::{Error, Grid, Hierarchy, Search, Space};

use crate::helpers::{cost, costs, digraph, every_call, n, weighted};

#[test]
fn every_way_across_an_open_map_ties() {
    let grid = Grid::new(21, 11, |_, _| true).unwrap();
    let mut search = weighted(&grid);
    let steps = |&cell: &(u32, u32)| {
        ladderwalk::petgraph::visit::IntoEdges::edges(&grid, cell)
            .map(|e| (e.target(), *e.weight()))
    };
    let counts = [
        search.ties((0, 0), (20, 10)).unwrap().unwrap().count(),
        search.astar_ties((0, 0), (20, 10), |(x, _)| f64::from(20 - x)).unwrap().unwrap().count(),
        Space::weighted((0, 0), steps).ties(|&at| at == (20, 10)).unwrap().unwrap().count(),
    ];
    assert_eq!(counts.to_vec(), vec![Ok(184_756); 3]);
}

#[test]
fn a_limit_that_is_met_but_for_rounding_is_met_however_long_the_path() {
    for (step, steps, limit) in
        [(0.2, 15, 3.0), (0.1, 3, 0.3), (0.3, 3000, 900.0), (0.7, 900, 630.0)]
    {
        let graph = digraph(&Vec::from_iter((0..steps + 2).map(|at| (at, at + 1, step))));
        let (index, last) = (Hierarchy::new(&graph, |e| *e.weight()).unwrap(), steps as usize);
        for (to, limit, is_within) in
            [(last, limit, true), (last + 1, limit, false), (last, limit - 1e-8, false)]
        {
            let search = || weighted(&graph).max_cost(limit);
            let space = || Space::weighted(0, |&at| [(at + 1, step)]).max_cost(limit);
            let mut found =
                every_call!(search(), n(0), n(to)).map(|cost| cost.unwrap().is_some()).to_vec();
            found.extend([
                search().tree_to(n(to)).unwrap().cost(n(0)).is_some(),
                search().table(n(0), n(to)).unwrap().cost(n(0), n(to)).is_some(),
                search().reach(n(0)).count() > to,
                search().path_with_costs([(n(1), step)], [(n(to - 1), step)]).unwrap().is_some(),
                search().bellman_ford(n(0)).unwrap().cost(n(to)).is_some(),
                search().longest(n(0), n(to)).is_ok(),
                space().path(|&at| at == to).unwrap().is_some(),
                space().tree().unwrap().cost(to).is_some(),
                space().ranked(|&at| at == to).count() == 1,
                space()
                    .ida_star(|&at| at == to, |&at| to.abs_diff(at) as f64 * step)
                    .unwrap()
                    .is_some(),
                index.max_cost(limit).cost(n(0), n(to)).unwrap().is_some(),
                index.max_cost(limit).table(n(0), n(to)).unwrap().cost(n(0), n(to)).is_some(),
            ]);
            assert!(found.iter().all(|&found| found == is_within), "{step} × {to}: {found:?}");
        }
    }
}

#[test]
fn whole_floats_are_exact_at_a_limit_and_in_a_tie() {
    let graph = digraph::<f32>(&[(0, 1, 8e6), (1, 2, 1.0), (0, 2, 8e6)]);
    assert_eq!(weighted(&graph).ties(n(0), n(2)).unwrap().unwrap().count(), Ok(1));
    assert_eq!(weighted(&graph).max_cost(8e6).ranked(n(0), n(2)).count(), 1);
}

#[test]
fn a_negative_edge_past_the_target_is_an_error() {
    let graph = digraph(&[(0, 1, 1), (0, 2, 5), (2, 1, -9)]);
    for answer in every_call!(weighted(&graph), n(0), n(1)) {
        assert!(matches!(answer, Err(Error::NegativeCost { from: 2, to: 1, .. })), "{answer:?}");
    }
    assert_eq!(weighted(&graph).bellman_ford(n(0)).unwrap().cost(n(1)), Some(-4));
    assert_eq!(cost(weighted(&graph).assume_no_negative_costs().path(n(0), n(1))), 1);

    let slope = UnGraph::<(), ()>::from_edges([(0, 1), (2, 3)]);
    let mut downhill = Search::weighted(&slope, |e| if e.source() == n(3) { -1.0 } else { 1.0 });
    assert!(matches!(downhill.path(n(0), n(1)), Err(Error::NegativeCost { from: 3, .. })));
}

#[test]
fn only_signed_costs_are_looked_at_and_only_once() {
    let (graph, calls) =
        (digraph(&Vec::from_iter((0..100).map(|at| (at, at + 1, ())))), Cell::new(0));
    let count = || calls.set(calls.get() + 1);
    let mut signed = Search::weighted(&graph, |_| (count(), 1_i32).1);
    assert_eq!((cost(signed.by_ref().path(n(0), n(1))), calls.take()), (1, 101));
    assert_eq!((cost(signed.path(n(0), n(1))), calls.take()), (1, 1));
    let mut unsigned = Search::weighted(&graph, |_| (count(), (1_u8, 1_u32)).1);
    assert_eq!((cost(unsigned.path(n(0), n(1))), calls.take()), ((1, 1), 1));
}

#[test]
fn a_ranked_path_ends_at_its_first_target() {
    let graph = digraph(&[(0, 1, 1), (1, 2, 1), (0, 2, 5)]);
    assert_eq!(costs(weighted(&graph).ranked(n(0), [n(1), n(2)])), [1, 5]);
}

#[test]
fn a_far_cost_that_overflows_hides_no_near_one() {
    let line = UnGraph::<(), ()>::from_edges((0..100).map(|at| (at, at + 1)));
    let index = Hierarchy::new(&line, |_| 1000_u16).unwrap();
    let mut left = index.costs_to(n(0)).unwrap();
    assert!((0..=100).all(|at| left.cost(n(at)) == u16::try_from(1000 * at).ok()));
}
