//! Each kind of cost, and the ways in which floats round.

use std::fmt::Debug;
use std::time::Duration;

use ladderwalk::{Cost, Error};

use crate::common::{Random, check};
use crate::{cost, digraph, every_call, n, weighted};

/// `small` twice is `sum`, and less than `large`.
fn works<C: Cost + Debug>(small: C, large: C, sum: C) {
    let graph = digraph(&[(0, 1, small), (1, 2, small), (0, 2, large)]);
    let search = || weighted(&graph);
    assert_eq!(every_call!(search(), n(0), n(2)).to_vec(), vec![Ok(Some(sum)); 7]);
    assert_eq!(search().bellman_ford(n(0)).unwrap().cost(n(2)), Some(sum));
    assert_eq!(search().all_pairs().unwrap().cost(n(0), n(2)), Some(sum));
}

/// A user's type: it can be negative, and cannot subtract.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
struct Credit(i16);

impl Cost for Credit {
    const ZERO: Self = Self(0);

    fn checked_add(self, other: Self) -> Option<Self> {
        self.0.checked_add(other.0).map(Self)
    }
}

#[test]
fn every_kind_of_cost_serves_every_call() {
    works(u64::MAX / 2, u64::MAX, u64::MAX - 1);
    works(1_i128 << 100, 1 << 102, 1 << 101);
    works(0.25_f32, 0.75, 0.5);
    works(-0.0_f64, 1.0, 0.0);
    works(Duration::from_millis(600), Duration::from_secs(2), Duration::from_millis(1200));
    works((1_u8, 2.0), (2, 4.5), (2, 4.0));
    works((0_u8, 1_u32, -5_i8), (0, 3, -99), (0, 2, -10));
    works(Credit(2), Credit(5), Credit(4));
    #[cfg(feature = "ordered-float")]
    {
        use ordered_float::{NotNan, OrderedFloat};
        works(OrderedFloat(0.25_f32), OrderedFloat(0.75), OrderedFloat(0.5));
        let [small, large, sum] = [0.25, 0.75, 0.5].map(|cost: f64| NotNan::new(cost).unwrap());
        works(small, large, sum);
    }
    #[cfg(feature = "rust_decimal")]
    {
        let [small, large, sum] = [1, 3, 2].map(|tenths| rust_decimal::Decimal::new(tenths, 1));
        works(small, large, sum);
    }
}

#[test]
fn all_pairs_takes_negative_costs_that_cannot_subtract() {
    let graph = digraph(&[(0, 1, Credit(2)), (0, 2, Credit(3)), (2, 1, Credit(-2))]);
    let table = weighted(&graph).all_pairs().unwrap();
    assert_eq!(table.cost(n(0), n(1)), Some(Credit(1)));
}

#[test]
fn a_pair_that_overflows_in_its_second_place_is_not_passed_over() {
    let graph = digraph::<(u8, u8)>(&[(0, 1, (0, 200)), (1, 2, (0, 100)), (0, 2, (1, 0))]);
    for answer in every_call!(weighted(&graph), n(0), n(2)) {
        assert!(matches!(answer, Err(Error::Overflow { .. })), "{answer:?}");
    }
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
