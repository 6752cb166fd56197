//! Best play on small random games with cycles, against every pair of strategies in exact fractions.

use ladderwalk::game::{BestPlay, Game, Outcome, Turn};
use ladderwalk::petgraph::graph::{EdgeIndex, NodeIndex};
use ladderwalk::petgraph::visit::EdgeRef;
use num_rational::Rational64 as Exact;
use num_traits::{One, ToPrimitive, Zero};
use quickcheck::{Arbitrary, Gen};

use crate::common::{Random, check, without_one};

/// State 0 is the start, 1 is the goal, and 2 is lost.
#[derive(Clone, Debug)]
struct Small {
    turns: Vec<Turn>,
    /// From, to, cost, and probability in sixths.
    moves: Vec<(usize, usize, i64, i64)>,
}

impl Arbitrary for Small {
    fn arbitrary(generator: &mut Gen) -> Self {
        let random = &mut Random::arbitrary(generator);
        let turns: Vec<_> = (0..3 + random.below(5))
            .map(|_| random.pick(&[Turn::Player, Turn::Opponent, Turn::Chance, Turn::Chance]))
            .collect();
        let mut moves = Vec::new();
        for from in (0..turns.len()).filter(|&from| from != 2) {
            for _ in 0..random.pick(&[1, 2, 2, 3]) {
                moves.push((
                    from,
                    random.below(turns.len()),
                    random.pick(&[0, 0, 1, 3]),
                    random.pick(&[0, 1, 2, 2]),
                ));
            }
        }
        Self { turns, moves }
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(
            Vec::from_iter(without_one(&self.moves).map(|moves| Self { moves, ..self.clone() }))
                .into_iter(),
        )
    }
}

type Compiled = Game<usize, (i64, i64)>;
/// By node, the edge to take.
type Strategy = Vec<Option<EdgeIndex>>;

impl Small {
    fn compile(&self) -> Compiled {
        let moves = |&state: &usize| {
            self.moves
                .iter()
                .filter(move |made| made.0 == state)
                .map(|made| ((made.2, made.3), made.1))
        };
        Game::from_fn(0, moves, |&state| state == 1, 10).unwrap()
    }

    /// `base`, with every way of choosing at the states of one side.
    fn strategies(&self, game: &Compiled, side: Turn, base: &Strategy) -> Vec<Strategy> {
        let (graph, mut all) = (game.graph(), vec![base.clone()]);
        for edges in graph
            .node_indices()
            .filter(|&node| self.turns[graph[node]] == side)
            .map(|node| graph.edges(node))
        {
            let with = |strategy: &Strategy, node: NodeIndex, edge| {
                [&strategy[..node.index()], &[Some(edge)], &strategy[node.index() + 1..]].concat()
            };
            if edges.clone().next().is_some() {
                all = all
                    .iter()
                    .flat_map(|strategy| {
                        edges.clone().map(|edge| with(strategy, edge.source(), edge.id()))
                    })
                    .collect();
            }
        }
        all
    }

    /// By node, the chance of a win, and the mean cost if a win is sure.
    fn follow(&self, game: &Compiled, strategy: &Strategy) -> Vec<(Exact, Option<Exact>)> {
        let (graph, count) = (game.graph(), game.graph().node_count());
        let moves = |node: NodeIndex| {
            let chance = move |id, sixths| match self.turns[graph[node]] {
                _ if graph[node] == 1 => Exact::zero(),
                Turn::Chance => Exact::new(sixths, 6),
                _ => Exact::from(i64::from(strategy[node.index()] == Some(id))),
            };
            graph
                .edges(node)
                .map(move |e| (e.target().index(), chance(e.id(), e.weight().1), e.weight().0))
                .filter(|made| !made.1.is_zero())
        };
        let mut can_win: Vec<_> = graph.node_weights().map(|&state| state == 1).collect();
        for node in graph.node_indices().cycle().take(count * count) {
            can_win[node.index()] |= moves(node).any(|made| can_win[made.0]);
        }
        // Two more columns: the chance of winning at once, and the cost of one try.
        let mut rows = vec![vec![Exact::zero(); count + 2]; count];
        for (node, row) in graph.node_indices().zip(&mut rows) {
            let total: Exact =
                moves(node).filter(|_| can_win[node.index()]).map(|made| made.1).sum();
            (row[node.index()], row[count]) = (
                if total.is_zero() { Exact::one() } else { total },
                i64::from(graph[node] == 1).into(),
            );
            for (next, chance, cost) in moves(node).filter(|_| !total.is_zero()) {
                row[next] -= chance;
                row[count + 1] += chance * cost / total;
            }
        }
        for column in 0..count {
            let pivot: Vec<_> =
                rows[column].iter().map(|cell| cell / rows[column][column]).collect();
            for row in &mut rows {
                let factor = row[column];
                row.iter_mut().zip(&pivot).for_each(|(cell, pivot)| *cell -= factor * pivot);
            }
            rows[column] = pivot;
        }
        rows.iter().map(|row| (row[count], row[count].is_one().then_some(row[count + 1]))).collect()
    }

    /// Holds `best` to the value of the game. `score` is what the player wants low.
    fn check(
        &self,
        game: &Compiled,
        best: &BestPlay,
        score: impl Fn(&(Exact, Option<Exact>)) -> f64,
    ) {
        let chosen: Strategy = game.graph().node_indices().map(|node| best.choice(node)).collect();
        let reply = |side, base: &Strategy, better: fn(f64, f64) -> f64| {
            let scores = self
                .strategies(game, side, base)
                .into_iter()
                .map(|both| Vec::from_iter(self.follow(game, &both).iter().map(&score)));
            scores.reduce(|a, b| a.into_iter().zip(b).map(|(a, b)| better(a, b)).collect()).unwrap()
        };
        let worst_cases: Vec<_> = self
            .strategies(game, Turn::Player, &chosen)
            .iter()
            .map(|player| reply(Turn::Opponent, player, f64::max))
            .collect();
        // Neither side does better by leaving its choices while the other keeps to its own.
        let (against_player, against_opponent) =
            (reply(Turn::Opponent, &chosen, f64::max), reply(Turn::Player, &chosen, f64::min));
        for node in game.graph().node_indices() {
            let (at, found) = (node.index(), best.value(node).unwrap_or(f64::INFINITY));
            let value = worst_cases.iter().map(|scores| scores[at]).fold(f64::INFINITY, f64::min);
            assert!(
                found == value.abs() || (found - value.abs()).abs() < 1e-12 * found,
                "{found}, not {value}"
            );
            assert_eq!([against_player[at], against_opponent[at]], [value; 2]);
        }
    }
}

#[test]
fn values_and_choices_are_those_of_the_best_pair_of_strategies() {
    fn property(small: Small) {
        let game = small.compile();
        let play =
            game.play(|&state| small.turns[state], |edge| edge.weight().1 as f64 / 6.0).unwrap();
        small.check(&game, &play.win_chance().unwrap(), |(chance, _)| -chance.to_f64().unwrap());
        let best = play.least_cost(|edge| edge.weight().0 as f64).unwrap();
        small.check(&game, &best, |(_, cost)| {
            cost.map_or(f64::INFINITY, |cost| cost.to_f64().unwrap())
        });

        let stats = play.stats(|node| best.choice(node), |edge| edge.weight().0 as f64).unwrap();
        assert_eq!(stats.mean().is_some(), best.value(game.start()).is_some());
        if let Some(mean) = best.value(game.start()) {
            let lengths = stats.distribution().unwrap();
            let by_lengths: f64 = (0..)
                .zip(lengths.probabilities())
                .map(|(length, chance)| f64::from(length) * chance)
                .sum();
            assert!(
                [stats.mean().unwrap(), by_lengths]
                    .iter()
                    .all(|found| (found - mean).abs() <= 1e-9 * mean)
            );
        }
    }
    check(4000, property as fn(Small));
}

#[test]
fn minimax_is_that_of_looking_ever_further_ahead() {
    fn property(small: Small) {
        let (game, is_players) =
            (small.compile(), |state: usize| small.turns[state] != Turn::Chance);
        let graph = game.graph();
        let solved = game
            .minimax(
                |&state| if is_players(state) { Turn::Player } else { Turn::Opponent },
                |&state| state == 2,
            )
            .unwrap();
        // A win in n moves scores 100 - n, a loss the negative of that, and a draw 0.
        let mut scores = vec![0_i32; graph.node_count()];
        let later = |score: i32| score - score.signum();
        for _ in 0..20 {
            let score = |node: NodeIndex| match (
                graph[node],
                graph.neighbors(node).map(|next| later(scores[next.index()])),
            ) {
                (1, _) => 100,
                (2, _) => -100,
                (state, next) => {
                    if is_players(state) { next.max() } else { next.min() }.unwrap_or(0)
                }
            };
            scores = graph.node_indices().map(score).collect();
        }
        for (node, &score) in graph.node_indices().zip(&scores) {
            let outcome =
                [Outcome::Loss, Outcome::Draw, Outcome::Win][(score.signum() + 1) as usize];
            assert_eq!(
                (solved.outcome(node), solved.moves_left(node)),
                (Some(outcome), (score != 0).then_some(100 - score.unsigned_abs() as usize))
            );
            let next = solved
                .choice(node)
                .map(|edge| later(scores[graph.edge_endpoints(edge).unwrap().1.index()]));
            assert_eq!(next, (score.abs() < 100 && graph.edges(node).count() > 0).then_some(score));
        }
    }
    check(4000, property as fn(Small));
}
