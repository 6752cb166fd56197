//! Statistics against exact fractions, closed forms and a turn-by-turn model.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering};

use ladderwalk::board::{Board, BoardError, Overshoot};
use ladderwalk::game::PlayError;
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
    totals_by(board, |square| model::plays(board, square), reward)
}

/// The same for a token that makes these `plays`.
fn totals_by(
    board: &Board,
    plays: impl Fn(u32) -> Vec<Play>,
    reward: impl Fn(&Play) -> Exact,
) -> Vec<Exact> {
    let mut can_win = vec![board.squares()];
    while let Some(square) = model::squares(board).find(|square| {
        !can_win.contains(square) && plays(*square).iter().any(|play| can_win.contains(&play.to))
    }) {
        can_win.push(square);
    }
    let size = board.squares() as usize + 1;
    let mut rows = vec![vec![Exact::zero(); size + 1]; size];
    for (square, row) in (0..).zip(&mut rows) {
        row[square as usize] = Exact::one();
        if can_win.contains(&square) {
            for play in plays(square) {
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

fn turns(play: &Play) -> Exact {
    Exact::from_integer(play.turns.into())
}

/// The same board with no choices to make.
fn forced(board: &Board) -> Board {
    board.to_builder().optional_ladders(false).build().unwrap()
}

fn one_if(holds: bool) -> Exact {
    if holds { Exact::one() } else { Exact::zero() }
}

#[test]
fn every_figure_equals_its_exact_fraction() {
    fn property(AnyBoard(board): AnyBoard<12>, mut random: Random) {
        let board = forced(&board);
        let (stats, start, goal) =
            (board.stats().unwrap(), board.start() as usize, board.squares());
        let real = |exact: &Exact| exact.to_f64().unwrap();
        let means = exact_totals(&board, turns);
        let squares = exact_totals(&board, |play| {
            turns(play) * (turns(play) + &means[play.to as usize] * Exact::from_integer(2.into()))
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
        let rests = exact_totals(&board, |play| turns(play) * one_if(play.to == square));
        assert_near(stats.rests(square).unwrap(), real(&rests[start]));
    }
    check(400, property as fn(_, _));
}

#[test]
fn optional_ladders_are_used_as_well_as_any_strategy_can() {
    fn property(AnyBoard(board): AnyBoard<9>) {
        let board = board.to_builder().optional_ladders(true).build().unwrap();
        // A strategy has a bit for each foot, and another for after a total that throws again.
        let place = |play: &Play| (play.landed, board.again() == Some(play.roll));
        let all = model::squares(&board).flat_map(|square| model::plays(&board, square));
        let places = Vec::from_iter(BTreeSet::from_iter(
            all.filter(|play| play.passes).map(|play| place(&play)),
        ));
        let (start, goal) = (board.start() as usize, board.squares());
        let outcome = |strategy: usize| {
            let passes = |play: &Play| {
                places
                    .iter()
                    .position(|&at| at == place(play))
                    .is_some_and(|bit| strategy >> bit & 1 == 1)
            };
            let plays = |square| {
                Vec::from_iter(
                    model::plays(&board, square)
                        .into_iter()
                        .filter(|play| play.passes == passes(play)),
                )
            };
            let finish = totals_by(&board, plays, |play| one_if(play.to == goal))[start].clone()
                + one_if(start == goal as usize);
            (finish, -totals_by(&board, plays, turns)[start].clone())
        };
        let (finish, mean) = (0..1 << places.len()).map(outcome).max().unwrap();
        let stats = board.stats().unwrap();
        assert_near(stats.length().finish_probability(), finish.to_f64().unwrap());
        assert_eq!(stats.length().mean().is_some(), finish.is_one());
        stats
            .length()
            .mean()
            .into_iter()
            .for_each(|found| assert_near(found, -mean.to_f64().unwrap()));
    }
    check(300, property as fn(_));
}

/// The third sample of Codeforces 1245E.
#[test]
fn optional_ladders_give_the_published_mean() {
    let board =
        Board::builder(100).ladders((34..=39).map(|foot| (foot, foot + 60))).ladders([(21, 40)]);
    let stats = board.clone().optional_ladders(true).build().unwrap().stats().unwrap();
    assert_eq!(format!("{:.10}", stats.length().mean().unwrap()), "15.9047592939");
    assert_eq!(stats.ladders_to_pass(), [(21, 40)]);
    assert_eq!(
        format!("{:.4}", board.build().unwrap().stats().unwrap().length().mean().unwrap()),
        "19.2487"
    );
}

/// The chance of winning on each of the first turns, throw by throw.
fn first_turns(board: &Board, turns: usize) -> Vec<f64> {
    let plays: Vec<_> = (0..=board.squares()).map(|square| model::plays(board, square)).collect();
    let mut tokens = vec![0.0; plays.len()];
    tokens[board.start() as usize] = 1.0;
    let mut wins = vec![tokens[plays.len() - 1]];
    let mut waiting = vec![0.0; plays.len()];
    while wins.len() < turns {
        let mut rested = std::mem::replace(&mut waiting, vec![0.0; plays.len()]);
        for _ in 0..150 {
            let throwing = std::mem::replace(&mut tokens, vec![0.0; plays.len()]);
            for (plays, share) in plays.iter().zip(throwing).filter(|token| token.1 > 0.0) {
                for play in plays {
                    let next = match play.turns {
                        0 => &mut tokens,
                        1 => &mut rested,
                        _ => &mut waiting,
                    };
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
        let board = forced(&board);
        let stats = board.stats().unwrap();
        let (length, expected) = (stats.length(), first_turns(&board, 14));
        let distribution = length.distribution().unwrap();
        let chances = distribution.probabilities();
        (0..14).for_each(|turn| {
            assert_near(chances.get(turn).copied().unwrap_or(0.0), expected[turn])
        });
        assert_eq!(
            length.min().filter(|&min| min < 14),
            expected.iter().position(|&chance| chance > 0.0)
        );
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
    assert!(matches!(distribution.players(0), Err(PlayError::PlayerCount { .. })));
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
        Err(PlayError::DistributionTooLong)
    );
    assert!(matches!(gauntlet(1100).stats(), Err(BoardError::Play(PlayError::MeanTooLarge))));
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
                play.probability * (f64::from(play.turns) + stats.mean_from(play.to).unwrap())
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
    let by_id =
        game.stats(|e| game.graph()[ladderwalk::petgraph::visit::EdgeRef::id(&e)].probability());
    assert_near(by_id.unwrap().mean().unwrap(), 39.225_122_308_234_92);
    for short in [0.0, 1.0 / 12.0] {
        assert!(matches!(
            game.stats(|_| short),
            Err(PlayError::MissingProbability { node: 0, .. })
        ));
    }
    for bad in [-0.1, f64::NAN] {
        assert!(matches!(game.stats(|_| bad), Err(PlayError::InvalidProbability { edge: 0, .. })));
    }
    for bad in [0.17, f64::INFINITY] {
        assert!(matches!(game.stats(|_| bad), Err(PlayError::ExcessProbability { node: 0, .. })));
    }
}
