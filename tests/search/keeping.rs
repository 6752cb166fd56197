//! What a program that holds a search, or brings its own types, relies on.

use std::cell::Cell;

use ladderwalk::petgraph::graph::{DiGraph, node_index as n};
use ladderwalk::{Cost, Error, Search};

#[test]
fn a_cost_that_is_never_negative_needs_no_look_at_every_edge() {
    #[derive(Clone, Copy, PartialEq, PartialOrd)]
    struct Cents<const IS_UNSIGNED: bool>(u32);

    impl<const IS_UNSIGNED: bool> Cost for Cents<IS_UNSIGNED> {
        const ZERO: Self = Self(0);
        const IS_NEVER_NEGATIVE: bool = IS_UNSIGNED;

        fn checked_add(self, other: Self) -> Option<Self> {
            self.0.checked_add(other.0).map(Self)
        }
    }

    fn calls<C: Cost>(cost: C) -> usize {
        let (line, calls) =
            (DiGraph::<(), ()>::from_edges((0..1000).map(|at| (at, at + 1))), Cell::new(0));
        let counted = |_| (calls.set(calls.get() + 1), cost).1;
        assert!(Search::weighted(&line, counted).path(n(0), n(1)).unwrap().is_some());
        calls.get()
    }
    assert_eq!(
        [calls(Cents::<true>(1)), calls((Cents::<true>(1), 1_u8)), calls(Cents::<false>(1))],
        [1, 1, 1001]
    );
}

#[test]
fn a_reference_is_an_end_and_a_table_can_be_iterated() {
    let (line, stops) = (DiGraph::<(), ()>::from_edges([(0, 1), (1, 2)]), [n(0), n(2)]);
    let mut search = Search::hops(&line);
    assert_eq!(
        stops.iter().map(|stop| search.path(stop, n(2)).unwrap().unwrap().cost()).sum::<usize>(),
        2
    );
    assert_eq!(
        Vec::from_iter(&search.table(stops, stops).unwrap()),
        [(n(0), n(0), 0), (n(0), n(2), 2), (n(2), n(2), 0)]
    );
}

#[test]
fn a_limit_on_two_costs_binds_the_second_where_the_first_ties_by_rounding() {
    let line = DiGraph::<(), (f64, f64)>::from_edges([(0, 1, (0.1, 50.0)), (1, 2, (0.7, 50.0))]);
    let count = |limit| {
        Search::weighted(&line, |e| *e.weight()).max_cost(limit).trade_offs(n(0), n(2)).count()
    };
    assert_eq!([(0.8, 1.0), (0.8, 100.0), (0.81, 1.0)].map(count), [0, 1, 1]);

    let refusal = Search::weighted(&line, |_| (1, -1)).path_within(n(0), n(2), 5).unwrap_err();
    assert!(
        matches!(refusal, Error::NegativeCost { .. })
            && !refusal.to_string().contains("bellman_ford")
    );
}
