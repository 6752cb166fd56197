//! Best play on small random games with cycles, against every pair of strategies in exact fractions.
//! Each game is solved by each method in turn.

use num_traits::{One, Signed, ToPrimitive, Zero};
use petgraph::graph::{EdgeIndex, EdgeReference, NodeIndex};
use petgraph::visit::EdgeRef;
use quickcheck::{Arbitrary, Gen};

use super::{BestPlay, Outcome, Play};
use crate::game::solver::Method;
use crate::game::{Game, PlayError, Turn};
use crate::property::check;

type Exact = num_rational::BigRational;

fn exact(float: f64) -> Exact {
    Exact::from_float(float).unwrap()
}

#[derive(Clone, Copy, Debug)]
struct Move {
    probability: f64,
    /// Its size is the move's cost.
    reward: f64,
    discount: f64,
}

/// State 0 is the start, 1 is the goal, and 2 is lost.
#[derive(Clone, Debug)]
struct Small {
    turns: Vec<Turn>,
    moves: Vec<(usize, Move, usize)>,
}

impl Arbitrary for Small {
    fn arbitrary(generator: &mut Gen) -> Self {
        fn pick<T: Copy>(generator: &mut Gen, choices: &[T]) -> T {
            *generator.choose(choices).unwrap()
        }
        let states = Vec::from_iter(0..pick(generator, &[3, 4, 5, 6, 7, 8]));
        let turn = |_| pick(generator, &[Turn::Player, Turn::Opponent, Turn::Chance]);
        let turns = states.iter().map(turn).collect();
        let rewards = pick(
            generator,
            &[
                [0.0, 0.0, 1.0, 3.0],
                [0.0, 0.0, 0.0, -1.0],
                [0.0, 0.0, 1.0, -1.0],
                [0.0, -2.0, 1.0, 3.0],
                [0.0, 1e-15, 1.0, 1e15],
                [-1e-15, -1e15, 0.0, -0.1],
                [1e15, -1e15, 1e-15, -0.1],
            ],
        );
        let discounts = pick(
            generator,
            &[
                [1.0; 3],
                [1.0; 3],
                [1.0, 1.0, 0.5],
                [1.0, 0.5, 0.0],
                [1.0, 1.0 - 1e-12, 1.0 - 1e-15],
            ],
        );
        let odds = pick(generator, &[[0.0, 1.0, 2.0, 2.0], [1.0, 1.0, 1e-7, 1e-15]]);
        // Where rewards are changes in height, every cycle sums to zero.
        let heights = Vec::from_iter(states.iter().map(|_| pick(generator, &[0.0, 2.0, 4.0])));
        let pays_height = pick(generator, &[false, false, false, false, true]);
        let mut moves = Vec::new();
        for &from in states.iter().filter(|&&from| from != 2) {
            let mut weights = vec![1.0];
            weights.extend((0..pick(generator, &[0, 1, 1, 2])).map(|_| pick(generator, &odds)));
            for weight in &weights {
                let to = pick(generator, &states);
                let made = Move {
                    probability: weight / weights.iter().sum::<f64>(),
                    reward: if pays_height {
                        heights[to] - heights[from]
                    } else {
                        pick(generator, &rewards)
                    },
                    discount: pick(generator, &discounts),
                };
                moves.push((from, made, to));
            }
        }
        Self { turns, moves }
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        let whole = self.clone();
        Box::new((0..self.moves.len()).map(move |left_out| {
            let mut smaller = whole.clone();
            let (from, removed, _) = smaller.moves.remove(left_out);
            let sibling = smaller.moves.iter_mut().find(|made| made.0 == from);
            sibling.into_iter().for_each(|made| made.1.probability += removed.probability);
            smaller
        }))
    }
}

type Compiled = Game<usize, Move>;
/// By node, the edge to take.
type Strategy = Vec<Option<EdgeIndex>>;

impl Small {
    fn compile(&self) -> Compiled {
        let moves = |&state: &usize| {
            self.moves.iter().filter(move |made| made.0 == state).map(|made| (made.1, made.2))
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

    /// The game, to be solved by each method in turn.
    fn plays<'g>(&self, game: &'g Compiled) -> [Play<'g, usize, Move>; 2] {
        [Method::Elimination, Method::Iteration].map(|method| {
            let mut play =
                game.play(|&state| self.turns[state], |e| e.weight().probability).unwrap();
            play.method = method;
            play
        })
    }

    /// The chain of a pair of strategies. `terms` gives the reward and the discount of a move.
    fn follow(
        &self,
        game: &Compiled,
        strategy: &Strategy,
        terms: impl Fn(Move) -> (f64, f64),
    ) -> Chain {
        let graph = game.graph();
        let step = |node: NodeIndex| {
            let chance = |edge: EdgeReference<Move>| match self.turns[graph[node]] {
                _ if graph[node] == 1 => Exact::zero(),
                Turn::Chance => exact(edge.weight().probability),
                _ => exact(f64::from(strategy[node.index()] == Some(edge.id()))),
            };
            let total: Exact = graph.edges(node).map(chance).sum();
            let mut step = Step {
                weights: vec![Exact::zero(); graph.node_count()],
                reward: Exact::zero(),
                pays: false,
            };
            for edge in graph.edges(node).filter(|&edge| !chance(edge).is_zero()) {
                let (reward, discount) = terms(*edge.weight());
                step.weights[edge.target().index()] += chance(edge) / &total * exact(discount);
                step.reward += chance(edge) / &total * exact(reward);
                step.pays |= reward != 0.0;
            }
            step
        };
        Chain(graph.node_indices().map(step).collect())
    }

    fn win_chances(&self, game: &Compiled, strategy: &Strategy) -> Vec<f64> {
        let chain = self.follow(game, strategy, |_| (0.0, 1.0));
        let wins = chain.totals(&chain.recurrent(), |node| {
            exact(game.goals().contains(&NodeIndex::new(node)).into())
        });
        wins.iter()
            .map(|chance| {
                if chance.is_one() {
                    1.0
                } else {
                    chance.to_f64().unwrap().min(1.0_f64.next_down())
                }
            })
            .collect()
    }

    /// They are negative, and infinite unless a win is sure.
    fn costs(&self, game: &Compiled, strategy: &Strategy) -> Vec<f64> {
        let costs = self.follow(game, strategy, |made| (-made.reward.abs(), 1.0)).rewards();
        let if_sure = |(cost, chance)| if chance == 1.0 { cost } else { f64::NEG_INFINITY };
        costs.into_iter().zip(self.win_chances(game, strategy)).map(if_sure).collect()
    }

    fn rewards(&self, game: &Compiled, strategy: &Strategy) -> Vec<f64> {
        self.follow(game, strategy, |made| (made.reward, made.discount)).rewards()
    }

    /// By node, the largest reward that the choices of `best` collect. Empty unless rewards have both signs.
    /// A move that ties with a choice, to twelve digits of its own rewards, counts as one.
    fn reward_scales(&self, game: &Compiled, best: &BestPlay) -> Vec<f64> {
        let graph = game.graph();
        if ![1.0, -1.0].iter().all(|sign| graph.edge_weights().any(|made| sign * made.reward > 0.0))
        {
            return Vec::new();
        }
        // The values that `best` gives have too few digits to show a tie.
        let achieved =
            self.rewards(game, &graph.node_indices().map(|node| best.choice(node)).collect());
        let value = |node: NodeIndex| best.value(node).map(|_| achieved[node.index()]);
        let mut scales = vec![0.0_f64; graph.node_count()];
        for edge in graph.edge_references().cycle().take(graph.node_count() * graph.edge_count()) {
            let (from, to, made) = (edge.source(), edge.target(), edge.weight());
            let onward = if made.discount > 0.0 {
                (value(to), scales[to.index()])
            } else {
                (Some(0.0), 0.0)
            };
            let (Some(here), (Some(next), scale)) = (value(from), onward) else { continue };
            let scale = scale.max(made.reward.abs());
            let is_made = match self.turns[graph[from]] {
                _ if graph[from] == 1 => false,
                Turn::Chance => made.probability > 0.0,
                _ => {
                    best.choice(from) == Some(edge.id())
                        || (made.reward + made.discount * next - here).abs() <= 1e-12 * scale
                }
            };
            scales[from.index()] = scales[from.index()].max(if is_made { scale } else { 0.0 });
        }
        scales
    }

    /// Holds the `values` and `best`'s choices to the `scores` of strategies, which the player wants
    /// high. If neither side gains by leaving its choices, those are the values of the game.
    fn check(
        &self,
        game: &Compiled,
        best: &BestPlay,
        sign: f64,
        reward_scales: &[f64],
        scores: impl Fn(&Strategy) -> Vec<f64>,
    ) {
        let chosen: Strategy = game.graph().node_indices().map(|node| best.choice(node)).collect();
        let value = |node| best.value(node).map_or(f64::NEG_INFINITY, |value| sign * value);
        let values: Vec<_> = game.graph().node_indices().map(value).collect();
        let is_near = |node: usize, other: f64| {
            let scale =
                values[node].abs().min(other.abs()).max(*reward_scales.get(node).unwrap_or(&0.0));
            values[node] == other || (values[node] - other).abs() <= 1e-9 * scale
        };
        // A reward with no value may be infinite either way, and neither side has a choice there.
        let is_open = |node: usize| sign < 0.0 || values[node].is_finite();
        let followed = scores(&chosen);
        assert!(
            (0..values.len()).all(|node| !is_open(node) || is_near(node, followed[node])),
            "{values:?}, not {followed:?}"
        );
        for (side, sign) in [(Turn::Player, 1.0), (Turn::Opponent, -1.0)] {
            for other in self.strategies(game, side, &chosen) {
                // The states with no value are checked apart.
                let chain = self.follow(game, &other, |_| (0.0, 1.0));
                let stays_open = |node| chain.reached_from(node).into_iter().all(is_open);
                let other = scores(&other);
                let gains = |node: usize| {
                    stays_open(node)
                        && sign * other[node] > sign * values[node]
                        && !is_near(node, other[node])
                };
                assert!(
                    !(0..values.len()).any(gains),
                    "{side:?} can turn {values:?} into {other:?}"
                );
            }
        }
    }
}

/// What happens in one move from a node.
struct Step {
    /// By next node, its probability times its discount.
    weights: Vec<Exact>,
    reward: Exact,
    pays: bool,
}

struct Chain(Vec<Step>);

impl Chain {
    fn reached_from(&self, start: usize) -> Vec<usize> {
        let (mut reached, mut done) = (vec![start], 0);
        while let Some(&node) = reached.get(done) {
            done += 1;
            let is_new =
                |next: &usize| !self.0[node].weights[*next].is_zero() && !reached.contains(next);
            reached.extend(Vec::from_iter((0..self.0.len()).filter(is_new)));
        }
        reached
    }

    /// By node, whether play returns to it for ever with no discount.
    fn recurrent(&self) -> Vec<bool> {
        let reached = Vec::from_iter((0..self.0.len()).map(|node| self.reached_from(node)));
        let keeps_all = |node: usize| self.0[node].weights.iter().sum::<Exact>().is_one();
        let returns = |node: usize| {
            reached[node].iter().all(|&other| keeps_all(other) && reached[other].contains(&node))
        };
        (0..self.0.len()).map(returns).collect()
    }

    /// By node, the total of `constant` up to and including the first node at which play `stops`.
    fn totals(&self, stops: &[bool], constant: impl Fn(usize) -> Exact) -> Vec<Exact> {
        let count = self.0.len();
        let row = |node: usize| {
            let weight = |next: usize| {
                if stops[node] { Exact::zero() } else { self.0[node].weights[next].clone() }
            };
            let cells = (0..count).map(|next| exact((next == node).into()) - weight(next));
            Vec::from_iter(cells.chain([constant(node)]))
        };
        let mut rows: Vec<_> = (0..count).map(row).collect();
        for column in 0..count {
            let pivot: Vec<_> =
                rows[column].iter().map(|cell| cell / &rows[column][column]).collect();
            for row in rows.iter_mut().filter(|row| !row[column].is_zero()) {
                let factor = row[column].clone();
                row.iter_mut().zip(&pivot).for_each(|(cell, pivot)| *cell -= &factor * pivot);
            }
            rows[column] = pivot;
        }
        rows.iter().map(|row| row[count].clone()).collect()
    }

    /// By node, the mean total reward. It is NaN if rewards never cease and yet cancel on average.
    fn rewards(&self) -> Vec<f64> {
        let (recurrent, nodes) = (self.recurrent(), 0..self.0.len());
        let unless =
            |stops: &[bool], node: usize, value| if stops[node] { Exact::zero() } else { value };
        let totals =
            self.totals(&recurrent, |node| unless(&recurrent, node, self.0[node].reward.clone()));
        let pays_for_ever = |node: usize| recurrent[node] && self.0[node].pays;
        if !nodes.clone().any(pays_for_ever) {
            return totals.iter().map(|total| total.to_f64().unwrap()).collect();
        }
        // The mean reward of a step is that of a round trip from the first node of each closed class.
        let is_first =
            |node| recurrent[node] && self.reached_from(node).iter().all(|&other| other >= node);
        let firsts: Vec<_> = nodes.clone().map(is_first).collect();
        let round_trips = |step: &dyn Fn(usize) -> Exact| {
            let back = self.totals(&firsts, |node| unless(&firsts, node, step(node)));
            let onward = |node: usize| {
                self.0[node].weights.iter().zip(&back).map(|(a, b)| a * b).sum::<Exact>()
            };
            Vec::from_iter(nodes.clone().map(|node| step(node) + onward(node)))
        };
        let (rewards, steps) =
            (round_trips(&|node| self.0[node].reward.clone()), round_trips(&|_| Exact::one()));
        let gains = self.totals(&firsts, |node| {
            if firsts[node] { &rewards[node] / &steps[node] } else { Exact::zero() }
        });
        let total = |node: usize| match self.reached_from(node).into_iter().any(pays_for_ever) {
            true => gains[node].signum().to_f64().unwrap() * f64::INFINITY,
            false => totals[node].to_f64().unwrap(),
        };
        nodes.map(total).collect()
    }
}

#[test]
fn the_best_chance_is_that_of_the_best_pair_of_strategies() {
    fn property(small: Small) {
        let game = small.compile();
        for play in small.plays(&game) {
            let best = play.win_chance().unwrap();
            small.check(&game, &best, 1.0, &[], |strategy| small.win_chances(&game, strategy));
            let stats = play.stats(|node| best.choice(node), |_| 1.0).unwrap();
            assert!((stats.finish_probability() - best.value(game.start()).unwrap()).abs() <= 2e-9);

            let chosen = game.graph().node_indices().map(|node| best.choice(node)).collect();
            let length = small.follow(&game, &chosen, |_| (1.0, 1.0)).rewards()[0];
            let found = stats.mean().unwrap_or(f64::INFINITY);
            assert!(
                found == length || (found - length).abs() <= 1e-9 * found.min(length),
                "{found}, not {length}"
            );
        }
    }
    check(1000, property as fn(_));
}

#[test]
fn the_least_cost_is_that_of_the_best_pair_of_strategies() {
    fn property(small: Small) {
        let (game, cost) =
            (small.compile(), |edge: EdgeReference<Move>| edge.weight().reward.abs());
        let spreads = small.plays(&game).map(|play| {
            let best = play.least_cost(cost).unwrap();
            small.check(&game, &best, -1.0, &[], |strategy| small.costs(&game, strategy));
            let stats = play.stats(|node| best.choice(node), cost).unwrap();
            assert_eq!(stats.finish_probability() == 1.0, best.value(game.start()).is_some());
            let mean = best.value(game.start())?;
            assert!((stats.mean()? - mean).abs() <= 2e-9 * mean);
            let is_plain = |made: &(_, Move, _)| {
                [0.0, 1.0, 2.0, 3.0, 4.0].contains(&made.1.reward.abs())
                    && !(1e-99..0.1).contains(&made.1.probability)
            };
            let lengths =
                small.moves.iter().all(is_plain).then(|| stats.distribution().unwrap())?;
            let moment = |power| -> f64 {
                (0..)
                    .zip(lengths.probabilities())
                    .map(|(length, chance)| f64::from(length).powi(power) * chance)
                    .sum()
            };
            assert!(
                [stats.mean()?, moment(1)].iter().all(|found| (found - mean).abs() <= 2e-9 * mean)
            );
            Some((stats.std_dev()?.powi(2) + mean * mean, moment(2)))
        });
        assert!(
            spreads.iter().flatten().all(|(found, square)| (found - square).abs() <= 1e-8 * square)
        );
    }
    check(1000, property as fn(_));
}

#[test]
fn the_most_reward_is_that_of_the_best_pair_of_strategies_or_is_unbounded() {
    fn property(small: Small) {
        let game = small.compile();
        let rewards = |strategy: &Strategy| small.rewards(&game, strategy);
        for play in small.plays(&game) {
            let without_value =
                match play.most_reward(|e| e.weight().reward, |e| e.weight().discount) {
                    Ok(best) => {
                        small.check(&game, &best, 1.0, &small.reward_scales(&game, &best), rewards);
                        game.graph()
                            .node_indices()
                            .filter(|&node| best.value(node).is_none())
                            .map(NodeIndex::index)
                            .collect()
                    }
                    Err(PlayError::Unbounded { node, .. }) => vec![0, node],
                    Err(other) => panic!("{other}"),
                };
            let none = vec![None; game.graph().node_count()];
            for node in without_value {
                let replies = |player: &Strategy| {
                    let all = small.strategies(&game, Turn::Opponent, player);
                    Vec::from_iter(all.iter().map(|both| rewards(both)[node]))
                };
                let table = Vec::from_iter(
                    small.strategies(&game, Turn::Player, &none).iter().map(replies),
                );
                let worst =
                    table.iter().map(|row| row.iter().copied().fold(f64::INFINITY, f64::min));
                let value = worst.fold(f64::NEG_INFINITY, f64::max);
                assert!(
                    value.is_infinite() || table.iter().flatten().any(|total| total.is_nan()),
                    "{value}"
                );
            }
        }
    }
    check(1000, property as fn(_));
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
    check(4000, property as fn(_));
}
