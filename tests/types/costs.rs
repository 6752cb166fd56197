//! Each kind of cost.

use std::fmt::Debug;
use std::time::Duration;

use ladderwalk::{Cost, Error};

use crate::helpers::{digraph, every_call, n, weighted};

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
