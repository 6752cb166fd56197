//! Ordinary models that are too large or too full of ties for one method alone.

use std::ops::ControlFlow;

use ladderwalk::game::PlayError;

use crate::checks::{
    assert_near, check, floors_with_free_cells, floors_with_holes, least_cost, play, whose,
};
use crate::models::{Floor, fair_gambler, queue};

#[test]
fn small_floors_are_solved_with_holes_and_with_free_cells() {
    floors_with_holes(15, 8);
    floors_with_free_cells(20, 2);
}

#[test]
#[ignore = "slow"]
fn a_fair_gambler_wins_in_proportion_to_the_purse() {
    let model = fair_gambler(300);
    check(model.game(), &play(&model), whose, None);
    let policy = model.win_chance().unwrap();
    (1..300).for_each(|purse| assert_near(policy.value(&purse), f64::from(purse) / 300.0));
}

#[test]
fn a_queue_is_solved_though_slow_service_would_take_for_ever() {
    // Quick service takes 2.5 steps for each who waits, and gains a little at the limit.
    let cost = least_cost(&queue(8000)).unwrap();
    assert!((59_900.0..60_000.0).contains(&cost), "{cost}");
}

#[test]
fn fewer_digits_are_right_as_far_as_they_go() {
    let model = Floor::new(30, 2).model();
    let solve = |accuracy| model.accuracy(accuracy).least_cost();
    let exact = solve(1e-12).unwrap();
    for accuracy in [1.0, 1e-2, 1e-6] {
        let rough = solve(accuracy).unwrap();
        for (rough, exact) in
            (0..900).map(|cell| (rough.value(&cell).unwrap(), exact.value(&cell).unwrap()))
        {
            assert!((rough - exact).abs() <= accuracy * exact);
        }
    }
    for bad in [0.0, -1.0, 1e-20, 2.0, f64::NAN] {
        assert!(matches!(solve(bad), Err(PlayError::InvalidAccuracy { .. })));
    }
}

#[test]
fn a_solve_reports_rising_shares_and_stops_when_told() {
    let model = Floor::new(90, 2).model();
    let solve = |limit: usize| {
        let mut shares = Vec::new();
        let solved = model
            .progress(|share| {
                shares.push(share);
                if shares.len() < limit {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            })
            .least_cost();
        (solved.err(), shares)
    };
    let (error, shares) = solve(usize::MAX);
    assert!(error.is_none() && shares.is_sorted() && shares.len() > 3, "{shares:?}");
    assert_eq!((shares[0], shares[shares.len() - 1]), (0.0, 1.0));
    assert_eq!(solve(2), (Some(PlayError::Cancelled), shares[..2].to_vec()));
}
