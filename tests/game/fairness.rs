//! Games whose rewards cancel. The optimised tests run the same checks on large ones.

use ladderwalk::game::{PlayError, Process};

use crate::fair;
use crate::models::Floor;

#[track_caller]
fn assert_within(found: Option<f64>, expected: f64, largest_reward: f64) {
    let allowed = 1e-9 * expected.abs().max(largest_reward);
    assert!((found.unwrap() - expected).abs() <= allowed, "{found:?}, not {expected}");
}

pub fn fair_games_are_worth_nothing(states: u32) {
    for (name, fair) in fair::each(states) {
        assert_eq!(fair.solve(|reward| reward), Ok(0.0), "{name}, {states} states");
    }
}

pub fn long_play_pays_the_height_that_it_gains(states: u32) {
    let height = |state| f64::from(state % 7);
    let value = fair::long(states, Some(height)).solve(|reward| reward);
    assert_within(value.ok(), height(states - 1), 6.0);
}

/// With no discount, rewards that are changes in height add up to the height that is gained.
pub fn shaping_changes_no_choice(side: u32) {
    let (floor, goal) = (Floor::new(side, 2), side * side - 1);
    let height = |cell: u32| f64::from(cell % side + cell / side);
    let policy = fair::shaped_floor(side).most_reward(1.0).unwrap();
    (0..goal).for_each(|cell| assert_within(policy.value(&cell), height(goal) - height(cell), 1.0));

    let tenths = floor.paying(|from, to| 0.1 * (height(to) - height(from)));
    assert_within(tenths.most_reward(1.0).unwrap().value(&0), 0.1 * height(goal), 0.1);

    // Some cells charge a toll, and the others are free to wander in.
    let toll = |cell: u32| f64::from(cell % side % 4 == 1);
    let tolls = floor.paying(|from, _| toll(from)).least_cost().unwrap().value(&0).unwrap();
    let shaped = floor.paying(|from, to| height(to) - height(from) - toll(from));
    assert_within(
        shaped.most_reward(1.0).unwrap().value(&0),
        height(goal) - tolls,
        2.0 * height(goal),
    );

    // Play ends in a hole or at the goal, which are both as high as any cell. Only the goal pays a prize.
    let lake = Floor { holes: Some(1), straight: 1.0 / 3.0, ..floor };
    let chance = lake.model().win_chance().unwrap().value(&0).unwrap();
    let height = |cell: u32| height(if lake.is_hole(cell) { goal } else { cell });
    let shaped = lake.paying(|from, to| height(to) - height(from) + f64::from(to == goal));
    assert_within(shaped.most_reward(1.0).unwrap().value(&0), height(goal) + chance, 0.0);
}

/// Where the goal is not the highest cell, it is best to wander for ever, and the total has no limit.
pub fn wandering_has_no_limit(side: u32) {
    let height = |cell: u32| f64::from(cell % side) - f64::from(cell / side);
    let floor = Floor::new(side, 2).paying(|from, to| height(to) - height(from));
    assert!(matches!(floor.most_reward(1.0), Err(PlayError::Unbounded { .. })));
}

/// A fair bet moves play on round a ring. Stopping pays a little at one state, and nothing at the others.
pub fn a_move_that_is_never_made_loosens_nothing(states: u32) {
    for penalty in [-1e9, -1e300, f64::MIN] {
        let outcomes = |&state: &u32, &action: &&str| {
            let onward = |step: u32| (state + step) % states;
            match action {
                "bet" => vec![(0.5, onward(1), 1e-6), (0.5, onward(state / 2 + 2), -1e-6)],
                "stop" => vec![(1.0, states, if state == 0 { 1e-9 } else { 0.0 })],
                _ => vec![
                    (0.1, onward(1), penalty),
                    (0.1, states, penalty),
                    (0.8, onward(2), penalty),
                ],
            }
        };
        let actions = |_: &u32| ["jump", "stop", "bet"];
        let process = Process::new([1], actions, outcomes, |&state| state == states, usize::MAX);
        assert_within(process.unwrap().most_reward(1.0).unwrap().value(&1), 1e-9, 1e-6);
    }
}

#[test]
fn small_games_whose_rewards_cancel_are_solved() {
    for states in [10, 100, 1200] {
        fair_games_are_worth_nothing(states);
        long_play_pays_the_height_that_it_gains(states);
        a_move_that_is_never_made_loosens_nothing(states);
    }
    for side in [3, 8, 16] {
        shaping_changes_no_choice(side);
        wandering_has_no_limit(side);
    }
}

/// As floats, 0.4 × 1.5 is not 0.6.
#[test]
fn odds_that_are_fair_as_they_were_typed_are_worth_0() {
    let bet = |&state: &u32, _: &()| [(0.4, state + 1, 1.5), (0.6, state / 2 + 1, -1.0)];
    let process = Process::new([0], |_| [()], bet, |&state| state == 9, 10).unwrap();
    assert_eq!(process.most_reward(1.0).unwrap().value(&0), Some(0.0));
}
