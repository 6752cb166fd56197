//! Searches that are advanced a little at a time, and spaces that are used again.

use std::cell::Cell;
use std::task::Poll;

use ladderwalk::{Error, Space};

use crate::common::{Random, check};

/// Three successors for each of `states` states, with costs from 0 to 3.
fn successors(states: u32, state: u32) -> [(u32, u32); 3] {
    let mut random = Random(state.into());
    [(); 3].map(|()| (random.between(0, states - 1), random.between(0, 3)))
}

/// Advances a search to its end, and holds each step to its allowance.
macro_rules! finish {
    ($running:expr, $calls:expr, $random:expr) => {{
        let mut running = $running;
        loop {
            let (allowance, before) = ($random.pick(&[0, 1, 7, 100]), $calls.get());
            let advanced = running.advance(allowance).unwrap();
            assert!($calls.get() - before <= allowance);
            if let Poll::Ready(path) = advanced {
                assert_eq!(running.advance(5), Ok(Poll::Ready(path.clone())));
                break path;
            }
        }
    }};
}

fn agrees(random: &mut Random, states: u32) {
    let (calls, goal) = (Cell::new(0), random.between(0, states));
    let next = |&state: &u32| {
        calls.set(calls.get() + 1);
        successors(states, state)
    };
    let (is_goal, estimate) = (|&state: &u32| state == goal, |_: &u32| 0);
    let (weighted, hops) =
        (|| Space::weighted(0, next), || Space::hops(0, |state| next(state).map(|next| next.0)));
    assert_eq!(
        finish!(weighted().start(is_goal), calls, random),
        weighted().path(is_goal).unwrap()
    );
    assert_eq!(finish!(hops().start(is_goal), calls, random), hops().path(is_goal).unwrap());
    assert_eq!(
        finish!(weighted().start_astar(is_goal, estimate), calls, random),
        weighted().astar(is_goal, estimate).unwrap()
    );
}

#[test]
fn a_search_in_steps_gives_the_path_of_one_call_and_keeps_to_its_allowance() {
    check(200, (|mut random: Random| agrees(&mut random, 200)) as fn(Random));
    // From this size on a search reads ahead.
    check(2, (|mut random: Random| agrees(&mut random, 80_000)) as fn(Random));
}

#[test]
fn an_error_ends_a_running_search_and_leaves_its_best_path() {
    let mut running = Space::hops(0_u32, |&n| [n + 2]).max_states(10).start(|&n| n == 99);
    assert_eq!(running.advance(3), Ok(Poll::Pending));
    assert_eq!(running.closest(|n| n.abs_diff(99)).unwrap().unwrap().target(), 6);
    for _ in 0..2 {
        assert!(matches!(running.advance(100), Err(Error::TooManyStates { limit: 10, .. })));
    }
    assert_eq!(running.closest(|n| n.abs_diff(99)).unwrap().unwrap().target(), 18);
    let mut unusable = Space::weighted(0, |&n| [(n + 1, 1.0)]).max_cost(f64::NAN).start(|_| true);
    assert_eq!(unusable.advance(1), Err(Error::InvalidMaxCost));
}

#[test]
fn a_space_with_a_new_start_answers_as_a_new_space() {
    fn property(mut random: Random) {
        let space = |start| Space::weighted(start, |&state| successors(3000, state));
        let mut kept = space(0).also_from([1, 2]);
        for _ in 0..6 {
            let (start, goal) = (random.between(0, 2999), random.between(0, 3000));
            let (is_goal, estimate) = (|&state: &u32| state == goal, |_: &u32| 0);
            kept.restart(start);
            assert_eq!(kept.closest(|&state| state), Ok(None));
            if random.one_in(2) {
                assert_eq!(kept.path(is_goal), space(start).path(is_goal));
            } else {
                assert_eq!(kept.astar(is_goal, estimate), space(start).astar(is_goal, estimate));
            }
        }
    }
    check(20, property as fn(Random));
}

#[test]
fn reach_gives_the_path_to_just_the_states_that_it_has_yielded() {
    let space = || Space::weighted(0, |&state| successors(60, state));
    let (tree, mut reach, mut yielded) = (space().tree().unwrap(), space().reach(), Vec::new());
    while let Some(item) = reach.next() {
        yielded.push(item.unwrap().0);
        for state in 0..60 {
            let expected = tree.cost(state).filter(|_| yielded.contains(&state));
            let path = reach.path(&state).unwrap();
            assert_eq!(
                path.map(|path| (path.source(), path.target(), path.cost())),
                expected.map(|cost| (0, state, cost))
            );
        }
    }
    assert_eq!(yielded.len(), tree.len());
}
