//! Statistics against exact fractions, closed forms and a turn-by-turn model.

use std::sync::atomic::{AtomicUsize, Ordering};

use ladderwalk::board::{Board, BoardError, Overshoot};
use ladderwalk::game::StatsError;
use num_rational::BigRational as Exact;
use num_traits::{One, ToPrimitive, Zero};

use crate::common::boards::{AnyBoard, random_jumps};
use crate::common::{Random, check};
use crate::model::{self, Play};

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() <= 1e-9 * expected.abs() + 1e-13, "{found}, not {expected}");
}

/// The test dice all have chances that are multiples of 1/36.
fn chance(play: &Play) -> Exact {
    Exact::new(((play.probability * 36.0).round() as i64).into(), 36.into())
}

/// By square, the mean total of `reward` over the throws made until the game is won or trapped,
/// by Gauss-Jordan elimination in fractions.
fn exact_totals(board: &Board, reward: impl Fn(&Play) -> Exact) -> Vec<Exact> {
    let size = board.squares() as usize + 1;
    let mut rows = vec![vec![Exact::zero(); size + 1]; size];
    for (square, row) in (0..).zip(&mut rows) {
        row[square as usize] = Exact::one();
        if model::squares(board).contains(&square)
            && model::reached(board, square).contains(&board.squares())
        {
            for play in model::plays(board, square) {
                row[play.to as usize] -= chance(&play);
                row[size] += chance(&play) * reward(&play);
            }
        }
    }
    for column in 0..size {
        let pivot: Vec<_> = rows[column].iter().map(|cell| cell / &rows[column][column]).collect();
        for row in rows.iter_mut().filter(|row| !row[column].is_zero()) {
            let factor = row[column].clone();
            row.iter_mut().zip(&pivot).for_each(|(cell, pivot)| *cell -= &factor * pivot);
        }
        rows[column] = pivot;
    }
    rows.into_iter().map(|row| row[size].clone()).collect()
}

fn one_if(holds: bool) -> Exact {
    if holds { Exact::one() } else { Exact::zero() }
}

#[test]
fn every_figure_equals_its_exact_fraction() {
    fn property(AnyBoard(board): AnyBoard<12>, mut random: Random) {
        let (stats, start, goal) =
            (board.stats().unwrap(), board.start() as usize, board.squares());
        let real = |exact: &Exact| exact.to_f64().unwrap();
        let means = exact_totals(&board, |play| one_if(play.ends_turn));
        let squares = exact_totals(&board, |play| {
            one_if(play.ends_turn)
                * (Exact::one() + &means[play.to as usize] * Exact::from_integer(2.into()))
        });
        let finishes = exact_totals(&board, |play| one_if(play.to == goal));
        for square in model::squares(&board) {
            let at = square as usize;
            let must_end = square == goal || finishes[at].is_one();
            assert_eq!(
                [stats.mean_from(square).is_some(), stats.std_dev_from(square).is_some()],
                [must_end; 2]
            );
            if must_end {
                assert_near(stats.mean_from(square).unwrap(), real(&means[at]));
                assert_near(
                    stats.std_dev_from(square).unwrap(),
                    real(&(&squares[at] - &means[at] * &means[at])).sqrt(),
                );
            }
        }
        assert_near(
            stats.length().finish_probability(),
            if start == goal as usize { 1.0 } else { real(&finishes[start]) },
        );
        for &(jump, taken) in stats.jumps_taken() {
            assert_near(
                taken,
                real(&exact_totals(&board, |play| one_if(play.jumps.contains(&jump)))[start]),
            );
        }
        let square = random.between(1, goal);
        let rests = exact_totals(&board, |play| one_if(play.ends_turn && play.to == square));
        assert_near(stats.rests(square).unwrap(), real(&rests[start]));
    }
    check(400, property as fn(_, _));
}

/// The chance of winning on each of the first turns, throw by throw.
fn first_turns(board: &Board, turns: usize) -> Vec<f64> {
    let plays: Vec<_> = (0..=board.squares()).map(|square| model::plays(board, square)).collect();
    let mut tokens = vec![0.0; plays.len()];
    tokens[board.start() as usize] = 1.0;
    let mut wins = vec![tokens[plays.len() - 1]];
    while wins.len() < turns {
        let mut rested = vec![0.0; plays.len()];
        for _ in 0..150 {
            let throwing = std::mem::replace(&mut tokens, vec![0.0; plays.len()]);
            for (plays, share) in plays.iter().zip(throwing).filter(|token| token.1 > 0.0) {
                for play in plays {
                    let next = if play.ends_turn { &mut rested } else { &mut tokens };
                    next[play.to as usize] += share * play.probability;
                }
            }
        }
        wins.push(rested[plays.len() - 1]);
        tokens = rested;
    }
    wins
}

#[test]
fn the_distribution_is_that_of_play_and_has_the_same_moments() {
    fn property(AnyBoard(board): AnyBoard<12>) {
        let stats = board.stats().unwrap();
        let (length, expected) = (stats.length(), first_turns(&board, 14));
        let distribution = length.distribution().unwrap();
        let chances = distribution.probabilities();
        (0..14).for_each(|turn| {
            assert_near(chances.get(turn).copied().unwrap_or(0.0), expected[turn])
        });
        assert_eq!(length.min(), expected.iter().position(|&chance| chance > 0.0));
        assert_near(chances.iter().sum(), length.finish_probability());

        let alone = distribution.players(1).unwrap();
        assert_eq!(alone.mean_turns().is_some(), length.mean().is_some());
        alone.mean_turns().into_iter().for_each(|turns| assert_near(turns, length.mean().unwrap()));
        let someone_wins = distribution.players(3).unwrap().win_by_seat().iter().sum();
        assert_near(someone_wins, 1.0 - (1.0 - length.finish_probability()).powi(3));
    }
    check(300, property as fn(_));
}

#[test]
fn players_who_each_need_one_face_follow_the_geometric_law() {
    let stats = Board::builder(2).faces(2).build().unwrap().stats().unwrap();
    let distribution = stats.length().distribution().unwrap();
    assert_eq!(
        [0.5, 0.75, 0.76, 0.0, 1.0, f64::NAN].map(|share| distribution.quantile(share)),
        [Some(1), Some(2), Some(3), None, None, None]
    );
    let three = distribution.players(3).unwrap();
    three
        .win_by_seat()
        .iter()
        .zip([4.0, 2.0, 1.0])
        .for_each(|(&wins, share)| assert_near(wins, share / 7.0));
    assert_near(three.mean_turns().unwrap(), 2.0);
    assert_near(three.mean_rounds().unwrap(), 8.0 / 7.0);
    assert!(matches!(distribution.players(0), Err(StatsError::PlayerCount { .. })));
}

/// A two-faced die must give so many twos in a row: every odd square sends the token home.
fn gauntlet(twos: u32) -> Board {
    Board::builder(2 * twos)
        .start(0)
        .faces(2)
        .jumps((0..twos).map(|at| (2 * at + 1, 0)))
        .build()
        .unwrap()
}

#[test]
fn harsh_boards_keep_their_digits() {
    for twos in [3, 39, 100, 900] {
        let (stats, runs) = (gauntlet(twos).stats().unwrap(), 2_f64.powi(twos as i32 + 1));
        assert_near(stats.length().mean().unwrap(), runs - 2.0);
        let spread = runs * (1.0 - (2.0 * f64::from(twos) + 1.0 + 2.0 / runs) / runs).sqrt();
        assert_near(stats.length().std_dev().unwrap(), spread);
    }
    assert_eq!(
        gauntlet(39).stats().unwrap().length().distribution(),
        Err(StatsError::DistributionTooLong)
    );
    assert!(matches!(gauntlet(1100).stats(), Err(BoardError::Stats(StatsError::MeanTooLarge))));
}

#[test]
fn a_trap_however_unlikely_leaves_no_mean() {
    // From 1, only the rare 1 leads to 2, and no throw leaves there.
    let board =
        Board::builder(4).dice("1:1e-30,3:1".parse().unwrap()).jumps([(3, 2)]).build().unwrap();
    let stats = board.stats().unwrap();
    assert!(stats.length().mean().is_none() && stats.length().finish_probability() < 1.0);
}

#[test]
fn the_dense_solver_satisfies_the_equations_of_play() {
    static MEANS: AtomicUsize = AtomicUsize::new(0);
    fn property(mut random: Random) {
        let board = Board::builder(900)
            .overshoot(Overshoot::Bounce)
            .again(6)
            .jumps(random_jumps(&mut random, 900, 1))
            .build()
            .unwrap();
        let stats = board.stats().unwrap();
        let is_safe = board.inspect().unwrap().traps().len() == 0;
        assert_eq!(stats.length().mean().is_some(), is_safe);
        MEANS.fetch_add(usize::from(is_safe), Ordering::Relaxed);
        for (square, mean) in (1..900).filter_map(|square| Some((square, stats.mean_from(square)?)))
        {
            let after = |play: &Play| {
                play.probability * (f64::from(play.ends_turn) + stats.mean_from(play.to).unwrap())
            };
            assert_near(mean, model::plays(&board, square).iter().map(after).sum());
        }
        if let Some(mean) = stats.length().mean() {
            assert_near((1..=900).filter_map(|square| stats.rests(square)).sum(), mean);
        }
    }
    check(8, property as fn(Random));
    assert!(MEANS.load(Ordering::Relaxed) > 0, "no board had a mean to check");
}

#[test]
fn any_game_takes_its_probabilities_from_a_closure() {
    let game = Board::built_in("milton-bradley").unwrap().compile().unwrap();
    assert_near(
        game.stats(|e| e.weight().probability()).unwrap().mean().unwrap(),
        39.225_122_308_234_92,
    );
    assert_near(game.stats(|_| 1.0 / 12.0).unwrap().mean().unwrap(), 2.0 * 39.225_122_308_234_92);
    assert_eq!(game.stats(|_| 0.0).unwrap().finish_probability(), 0.0);
    for bad in [-0.1, f64::NAN] {
        assert!(matches!(game.stats(|_| bad), Err(StatsError::InvalidProbability { edge: 0, .. })));
    }
    for bad in [0.17, f64::INFINITY] {
        assert!(matches!(game.stats(|_| bad), Err(StatsError::ExcessProbability { node: 0, .. })));
    }
}
