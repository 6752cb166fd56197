//! The statistics of games: their lengths and endings, single games, and saved strategies.

use ladderwalk::game::{Game, PlayError, Rules, Turn};

use crate::checks::assert_near;
use crate::common::Random;

/// Draw one of many cards, pick up a coin, and toss it: heads wins and tails draws again.
struct Cards(u32);

impl Rules for Cards {
    type State = u32;
    /// Its chance.
    type Move = f64;

    fn start(&self) -> u32 {
        0
    }

    fn moves(&self, &state: &u32) -> impl Iterator<Item = (f64, u32)> {
        match state {
            0 => (3..self.0 + 3).map(|card| (f64::from(self.0).recip(), card)).collect(),
            1 => vec![(0.5, 0), (0.5, 2)],
            2 => Vec::new(),
            _ => vec![(1.0, 1)],
        }
        .into_iter()
    }

    fn is_goal(&self, &state: &u32) -> bool {
        state == 2
    }
}

#[test]
#[ignore = "slow"]
fn a_state_that_leads_to_all_others_is_no_tangle() {
    let stats = Game::compile(&Cards(200_000), 300_000).unwrap().stats(|e| *e.weight()).unwrap();
    assert!((stats.mean().unwrap() - 6.0).abs() < 1e-9);
}

#[test]
fn a_lost_game_has_a_length() {
    let moves = |&at: &u8| [(0.4, 1), (0.6, 2)].into_iter().filter(move |_| at == 0);
    let stats = Game::from_fn(0, moves, |&at| at == 1, 3).unwrap().stats(|e| *e.weight()).unwrap();
    let lengths = stats.distribution().unwrap();
    assert_eq!((stats.mean(), stats.std_dev(), lengths.median()), (Some(1.0), Some(0.0), Some(1)));
    assert_eq!((lengths.wins().median(), lengths.wins().quantile(0.4)), (None, Some(1)));
    assert_eq!(stats.endings().unwrap(), [(1.into(), 0.4), (2.into(), 0.6)]);
    assert_near(lengths.players(2).unwrap().win_by_seat().get(1).copied(), 0.24);
    let summary = "The game is won in 40% of plays.\nIts mean length is 1, with a standard deviation of 0.\n\
                   The shortest win has length 1.";
    assert_eq!(stats.to_string(), summary);
}

/// Rooms in a row, each a tangle of states. Play goes on to later rooms, and some states lose.
fn rooms(rooms: u32, size: u32) -> Game<u32, ()> {
    let moves = |&state: &u32| {
        let mut random = Random(state.into());
        let count = if state >= rooms * size { 0 } else { random.pick(&[1, 1, 2, 3, 4]) };
        let next = |_| match random.below(12) {
            0 => state + size,
            1 if count > 1 && random.one_in(4) => rooms * size + size + random.between(0, 2),
            _ => state / size * size + random.between(0, size - 1),
        };
        Vec::from_iter(
            (0..count).map(next).chain((count > 1).then_some(state + size)).map(|next| ((), next)),
        )
    };
    Game::from_fn(
        0,
        moves,
        |&state| (rooms * size..rooms * size + size).contains(&state),
        usize::MAX,
    )
    .unwrap()
}

#[test]
fn lengths_endings_and_visits_agree_with_moving_the_probabilities_on() {
    use ladderwalk::petgraph::visit::EdgeRef;

    for game in [rooms(4, 12), rooms(40, 30), rooms(5, 1500)] {
        let graph = game.graph();
        let play =
            game.play(|_| Turn::Chance, |e| 1.0 / graph.edges(e.source()).count() as f64).unwrap();
        let stats = play.stats(|_| None, |_| 1.0).unwrap();
        let (mut tokens, mut visits) =
            (vec![0.0; graph.node_count()], vec![0.0; graph.node_count()]);
        let (mut ended, mut mean) = (0.0, 0.0);
        tokens[0] = 1.0;
        for length in 0..600 {
            for (node, here) in
                graph.node_indices().zip(std::mem::replace(&mut tokens, vec![0.0; visits.len()]))
            {
                let count = graph.edges(node).count();
                visits[node.index()] += here;
                graph.neighbors(node).for_each(|next| tokens[next.index()] += here / count as f64);
                if count == 0 {
                    (ended, mean) = (ended + here, mean + here * f64::from(length));
                }
            }
        }
        assert_eq!(stats.mean().is_some(), ended > 1.0 - 1e-12);
        stats.mean().inspect(|&found| assert_near(Some(found), mean));
        assert_near(
            Some(stats.finish_probability()),
            game.goals().iter().map(|goal| visits[goal.index()]).sum(),
        );
        let endings = stats.endings().unwrap();
        assert!((endings.iter().map(|ending| ending.1).sum::<f64>() - ended).abs() < 1e-6);
        assert!(
            endings
                .iter()
                .all(|&(end, chance)| (chance - visits[end.index()]).abs() <= 1e-6 * chance)
        );
    }
}

#[test]
fn playthroughs_last_as_long_as_the_statistics_say() {
    let game =
        ladderwalk::board::Board::builder(12).jumps([(9, 2)]).build().unwrap().compile().unwrap();
    let (play, mut random) =
        (game.play(|_| Turn::Chance, |e| e.weight().probability()).unwrap(), Random(1));
    let mut total = 0;
    for _ in 0..4000 {
        let path = play
            .playthrough(|_| None, || random.below(1 << 30) as f64 / f64::from(1 << 30), 1000)
            .unwrap();
        assert_eq!(game.steps(&path).last().map(|step| *step.2), Some(12));
        total += path.cost();
    }
    let stats = play.stats(|_| None, |_| 1.0).unwrap();
    assert!(
        (total as f64 / 4000.0 - stats.mean().unwrap()).abs()
            < 4.0 * stats.std_dev().unwrap() / 4000_f64.sqrt()
    );
    assert_eq!(play.playthrough(|_| None, || 1.0, 9).unwrap().cost(), 9);
    assert!(matches!(play.playthrough(|_| None, || 6.0, 9), Err(PlayError::InvalidRandom { .. })));
}

#[test]
fn a_policy_is_only_taken_from_the_game_that_was_solved() {
    // The two orders give graphs of the same shape, whose nodes stand for other states.
    let compile = |order: [(char, u8); 2]| {
        let moves = |&at: &u8| {
            order.map(|(name, step)| (name, 3 * at + step)).into_iter().filter(move |_| at < 3)
        };
        Game::from_fn(0, moves, |_| false, 99).unwrap()
    };
    let solve = |game: &Game<u8, char>| {
        let play = game.play(|_| Turn::Player, |_| 0.0).unwrap();
        play.most_reward(|e| f64::from(*e.weight() == 'a'), |_| 1.0).unwrap()
    };
    for order in [[('a', 1), ('b', 2)], [('a', 1), ('b', 1)]] {
        let game = compile(order);
        let best = solve(&game);
        assert_eq!(best.policy(&game.clone()).unwrap().action(&1), Some(&'a'));
        assert_eq!(best.policy(&compile([order[1], order[0]])).err(), Some(PlayError::OtherGame));
        assert_eq!(best.policy(&compile(order)).is_ok(), order[0].1 != order[1].1);
    }
}
