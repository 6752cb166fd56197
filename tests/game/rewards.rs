//! Rewards and discounts, and decision processes as their users give them.

use ladderwalk::game::{CompileError, Game, PlayError, Process, Turn};

/// The example of the MDP Toolbox, with its published values.
#[test]
fn a_forest_is_best_left_to_grow() {
    let outcomes = |&age: &u8, &cuts: &bool| match (cuts, if age == 2 { 4.0 } else { 0.0 }) {
        (true, _) => vec![(1.0, 0, f64::from(age))],
        (false, reward) => vec![(0.9, 2.min(age + 1), reward), (0.1, 0, reward)],
    };
    let forest = Process::new(0..3, |_| [true, false], outcomes, |_| false, 3).unwrap();
    let best = forest.most_reward(0.9).unwrap();
    for (age, value) in (0..).zip([26.244, 29.484, 33.484]) {
        assert!((best.value(&age).unwrap() - value).abs() < 1e-12);
        assert_eq!(best.action(&age), Some(&false));
    }
    assert_eq!((best.value(&3), best.action(&3)), (None, None));
}

/// Butler's published chances, with two dice throughout and with one allowed once 7, 8 and 9 are down.
#[test]
fn shut_the_box() {
    for (may_throw_one, published) in [(false, "7.1432"), (true, "9.7614")] {
        // A state is the tiles that are up, and the total to put down or 0. An action is the tiles
        // to put down, or the number of dice.
        let sum = |tiles: u32| {
            (0..9).filter(|tile| tiles >> tile & 1 == 1).map(|tile| tile + 1).sum::<u32>()
        };
        let actions = |&(up, total): &(u32, u32)| match total {
            0 => Vec::from_iter(2 - u32::from(may_throw_one && up < 64)..=2),
            _ => (1..=up).filter(|&tiles| tiles & up == tiles && sum(tiles) == total).collect(),
        };
        let outcomes =
            |&(up, total): &(u32, u32), &action: &u32| match total {
                0 => Vec::from_iter((0..36).map(|dice| {
                    (1.0 / 36.0, (up, dice % 6 + 1 + (action - 1) * (dice / 6 + 1)), 0.0)
                })),
                _ => vec![(1.0, (up - action, 0), 0.0)],
            };
        let process =
            Process::new([(511, 0)], actions, outcomes, |state| state.0 == 0, 10_000).unwrap();
        let chance = process.win_chance().unwrap().value(&(511, 0));
        assert_eq!(format!("{:.4}", 100.0 * chance.unwrap()), published);
    }
}

/// The value of state 0, where the player has these moves as `(from, reward, to)`.
fn total(moves: &[(u8, f64, u8)], discount: f64) -> Result<f64, PlayError> {
    let from =
        |&state: &u8| moves.iter().filter(move |made| made.0 == state).map(|made| (made.1, made.2));
    let game = Game::from_fn(0, from, |_| false, 10).unwrap();
    let best = game.play(|_| Turn::Player, |_| 0.0)?.most_reward(|e| *e.weight(), |_| discount)?;
    Ok(best.value(game.start()).unwrap())
}

#[test]
fn a_cycle_counts_only_if_best_play_stays_in_it() {
    let cycle = |there, back, out| total(&[(0, there, 1), (1, back, 0), (0, out, 2)], 1.0);
    assert_eq!(cycle(0.0, 0.0, -5.0), Ok(0.0));
    assert_eq!(cycle(0.0, 0.0, 5.0), Ok(5.0));
    assert_eq!(cycle(1.0, -2.0, -5.0), Ok(-5.0));
    assert_eq!(cycle(1.0, -1.0, 5.0), Ok(5.0));
    for endless in
        [cycle(2.0, -1.0, 5.0), cycle(1.0, -1.0, -5.0), total(&[(0, -1.0, 1), (1, 0.0, 0)], 1.0)]
    {
        assert!(matches!(endless, Err(PlayError::Unbounded { node: 0 | 1, .. })), "{endless:?}");
    }
}

#[test]
fn a_bad_reward_or_discount_names_its_move() {
    for bad in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        assert!(matches!(
            total(&[(0, 1.0, 1), (1, bad, 2)], 1.0),
            Err(PlayError::InvalidReward { edge: 1, .. })
        ));
    }
    for bad in [f64::NAN, -0.1, 1.1] {
        assert!(matches!(
            total(&[(0, 1.0, 1)], bad),
            Err(PlayError::InvalidDiscount { edge: 0, .. })
        ));
    }
}

#[test]
fn a_process_refuses_probabilities_that_fall_short_and_counts_only_its_states() {
    let process = |chances: &'static [f64], max_states| {
        let outcomes = |_: &u8, _: &u8| chances.iter().map(|&chance| (chance, 1, 0.0));
        Process::new([0], |_| 0..5, outcomes, |&state| state == 1, max_states)
    };
    assert!(
        process(&[0.1; 10], 2)
            .unwrap()
            .win_chance()
            .is_ok_and(|policy| policy.value(&0) == Some(1.0))
    );
    for short in [&[0.5, 0.05][..], &[]] {
        assert!(matches!(
            process(short, 2).unwrap().win_chance(),
            Err(PlayError::MissingProbability { .. })
        ));
    }
    assert!(matches!(process(&[1.0], 1), Err(CompileError::TooManyStates { limit: 1, .. })));
    let empty = Process::<u8, u8>::new([], |_| [], |_, _| [], |_| false, 1);
    assert_eq!(empty.err(), Some(CompileError::NoStates));
}

#[test]
fn a_loop_is_judged_by_its_own_rewards_however_large_the_others() {
    let stay_or_leave = |stay, leave| total(&[(0, leave, 1), (0, stay, 0)], 1.0);
    for size in [1.1e8, 1e15, 1e300] {
        assert!(matches!(stay_or_leave(1.0, size), Err(PlayError::Unbounded { node: 0, .. })));
        assert_eq!(stay_or_leave(-1.0, -size), Ok(-size));
    }
    assert_eq!(total(&[(0, -1.0, 1), (0, 0.0, 2), (2, -1.0, 2)], 1.0), Ok(-1.0));
}

#[test]
fn rewards_that_nearly_cancel_keep_nine_digits() {
    for discount in [1.0 - 1e-12, 1.0_f64.next_down()] {
        let value = total(&[(0, 3.0, 1), (1, -3.0, 0)], discount).unwrap();
        assert!((value * (1.0 + discount) / 3.0 - 1.0).abs() < 1e-9, "{value}");
    }
    // This is far within the accuracy of the rewards on the way, so it reads as 0.
    assert_eq!(total(&[(0, 1e15, 1), (1, 1e-15, 2), (2, -1e15, 3)], 1.0), Ok(0.0));
    assert_eq!(total(&[(0, f64::MIN, 1), (0, 1e-15, 2), (2, -3e-15, 3)], 1.0), Ok(1e-15 - 3e-15));
}

#[test]
fn a_process_counts_each_period_once() {
    let rent = Process::new([0], |_| [()], |_, _| [(1.0, 0, 1.0)], |_| false, 1).unwrap();
    assert_eq!(
        rent.most_reward(2.0).unwrap_err().to_string(),
        "the discount is 2; it must be from 0 to 1"
    );
    assert!((rent.most_reward(0.9).unwrap().value(&0).unwrap() - 10.0).abs() < 1e-12);
    let walk = Process::new([0], |_| [()], |&n, _| [(1.0, n + 1, 1.0)], |&n| n == 3, 4).unwrap();
    assert_eq!(walk.least_cost().unwrap().value(&0), Some(3.0));
}

#[test]
fn a_process_names_the_state_and_the_action_at_fault() {
    let message = |chance, amount| {
        let outcomes = |_: &&str, _: &&str| [(0.5, "home", 1.0), (chance, "ditch", amount)];
        let drive = Process::new(["road"], |_| ["speed"], outcomes, |&at| at != "road", 9).unwrap();
        drive.least_cost().unwrap_err().to_string()
    };
    for message in [message(0.05, 1.0), message(-0.5, 1.0), message(0.5, f64::INFINITY)] {
        assert!(message.contains(r#"action "speed" in state "road""#), "{message}");
    }
}
