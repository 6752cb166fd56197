//! The chance of finishing, and the mean and spread of a game's length, from every state.

use petgraph::graph::{EdgeReference, NodeIndex};

use super::Distribution;
use super::chain::{Chain, Chance, Fate, Transition};
use super::equations::{Equations, Plan};
use crate::game::PlayError;
use crate::game::solver::{ACCURACY, Failure, MAX_VALUE, Method, Model, Settings, Watch};
use crate::game::{Game, Turn};

/// The work that elimination gets for each transition before iteration is tried. Many chains need no
/// more, and that is less than it takes to lay them out for iteration.
const FIRST_TRY: usize = 32;
/// The same for a board. A game lasts about as many turns as there are squares, which makes iteration slow.
const FIRST_TRY_ON_A_BOARD: usize = 2500;

/// How long a game of chance takes, from [`Game::stats`] or [`Play::stats`](crate::game::Play::stats).
/// The figures are computed, not simulated. Display it for a short summary.
///
/// Play ends at a goal, or at a state with no move. Lengths count all games, won or lost.
#[derive(Clone, Debug)]
#[doc(alias("markov_chain", "absorbing"))]
pub struct Stats {
    pub(crate) chain: Chain,
    /// By state. Empty if no state is unsure.
    finishes: Vec<f64>,
    /// By state, for the length until the game ends or no longer can.
    means: Vec<f64>,
    deviations: Vec<f64>,
    /// How to go about later questions.
    plan: Plan,
}

impl<S, M> Game<S, M> {
    /// Treats the game as one of chance, in which each edge is taken with a `probability`.
    ///
    /// Each move counts 1 towards the length, and the game ends at a goal. The probabilities of a
    /// state's moves must add up to 1, as in [`play`](Self::play). The time is
    /// about linear if games are short or moves lead to nearby states, and at worst cubic.
    ///
    /// # Errors
    ///
    /// [`PlayError`] if a probability is negative or NaN, if those of a state do not add up to
    /// 1, or if the game is past the limits of the solver.
    ///
    /// ```
    /// # use ladderwalk::board::Board;
    /// // One square to go: five throws in six are wasted.
    /// let game = Board::builder(2).build()?.compile()?;
    /// let stats = game.stats(|e| e.weight().probability())?;
    /// assert_eq!(stats.mean(), Some(6.0));
    /// assert_eq!(stats.distribution()?.median(), Some(4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn stats(
        &self,
        probability: impl FnMut(EdgeReference<'_, M>) -> f64,
    ) -> Result<Stats, PlayError> {
        self.stats_counting(probability, |_| 1.0)
    }

    /// [`stats`](Self::stats), where each move adds what `length` says to the length of the game. To count
    /// turns, give 1 for a move that ends a turn and 0 for any other.
    ///
    /// # Errors
    ///
    /// [`PlayError::InvalidCost`] if a length is negative, NaN or infinite, and those of [`stats`](Self::stats).
    ///
    /// ```
    /// # use ladderwalk::board::Board;
    /// // A six throws again, so five throws in six end a turn.
    /// let game = Board::builder(2).again(6).build()?.compile()?;
    /// let turns = game.stats_counting(|e| e.weight().probability(), |e| e.weight().turns().into())?;
    /// assert!((turns.mean().unwrap() - 5.0).abs() < 1e-9);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn stats_counting(
        &self,
        probability: impl FnMut(EdgeReference<'_, M>) -> f64,
        length: impl FnMut(EdgeReference<'_, M>) -> f64,
    ) -> Result<Stats, PlayError> {
        let model = Model::new(self, |_| Turn::Chance, probability)?;
        let costs = model.costs(self, length)?;
        Stats::new(Chain::new(self, |made| Chance {
            probability: model.probabilities[made],
            cost: costs[made],
        }))
    }
}

impl Stats {
    fn new(chain: Chain) -> Result<Self, PlayError> {
        Ok(Self::solve_unwatched(chain, FIRST_TRY, |_| Ok(()))?.0)
    }

    /// The statistics with, by state, the number of moves made from it until the game ends or no longer can.
    pub(crate) fn with_visits(chain: Chain) -> Result<(Self, Vec<f64>), PlayError> {
        Self::solve_unwatched(chain, FIRST_TRY_ON_A_BOARD, |equations| equations.visits())
    }

    fn solve_unwatched<T>(
        chain: Chain,
        first_try: usize,
        more: impl FnOnce(&mut Equations) -> Result<T, Failure>,
    ) -> Result<(Self, T), PlayError> {
        let method = Method::for_game(chain.rows.items().len());
        let settings = Settings::for_chain(method, ACCURACY);
        let start = chain.start;
        Self::solve(chain, settings, first_try, &mut Watch::new(None), more)
            .map_err(|failure| PlayError::of(failure, start))
    }

    /// The statistics, and what `more` asks of the same equations. [`Plan`] explains `first_try`.
    pub(in crate::game) fn solve<T>(
        chain: Chain,
        settings: Settings,
        first_try: usize,
        watch: &mut Watch,
        more: impl FnOnce(&mut Equations) -> Result<T, Failure>,
    ) -> Result<(Self, T), Failure> {
        let mut equations =
            Equations::new(&chain, settings, Plan { first_try, head_start: first_try }, watch)?;
        equations.watch.begin_stage(0.0..0.4);
        let means = means(&chain, &mut equations)?;
        equations.watch.begin_stage(0.4..0.7);
        let wins = |_, next: &Transition| f64::from(chain.wins[next.to as usize] == Fate::Arrived);
        let is_unsure = chain.wins.contains(&Fate::Unsure);
        let finishes = if is_unsure { equations.totals(chain.expect(wins))? } else { Vec::new() };
        equations.watch.begin_stage(0.7..1.0);
        let deviations = deviations(&chain, &mut equations, &means)?;
        let more = more(&mut equations)?;
        let plan = equations.plan();
        drop(equations);
        Ok((Self { chain, finishes, means, deviations, plan }, more))
    }

    /// The chance that the game is ever won. It is exactly 1 only if no trap can be reached.
    pub fn finish_probability(&self) -> f64 {
        self.finish_probability_from(self.start()).unwrap_or(0.0)
    }

    /// The mean length of a game however it ends: at a goal, or at a state with no move. `None` if
    /// play may go on for ever.
    ///
    /// ```
    /// # use ladderwalk::game::Game;
    /// // A fair bet of one coin at a time, from 2 coins until there are none or 5.
    /// let bets = |&coins: &u8| (coins % 5 > 0).then(|| [((), coins - 1), ((), coins + 1)]).into_iter().flatten();
    /// let stats = Game::from_fn(2, bets, |&coins| coins == 5, 10)?.stats(|_| 0.5)?;
    /// assert!((stats.mean().unwrap() - 6.0).abs() < 1e-9);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn mean(&self) -> Option<f64> {
        self.mean_from(self.start())
    }

    /// The standard deviation of the length. `None` if play may go on for ever.
    pub fn std_dev(&self) -> Option<f64> {
        self.std_dev_from(self.start())
    }

    /// The length of the shortest win that can happen. `None` if the game cannot be won, or if
    /// that length is not a whole number.
    pub fn min(&self) -> Option<usize> {
        self.chain.shortest
    }

    /// [`finish_probability`](Self::finish_probability) from any state. `None` if there is no such node.
    pub fn finish_probability_from(&self, node: NodeIndex) -> Option<f64> {
        Some(match self.chain.wins.get(node.index())? {
            Fate::Arrived | Fate::Sure => 1.0,
            Fate::Unsure => self.finishes[node.index()].min(1.0_f64.next_down()),
            Fate::Never => 0.0,
        })
    }

    /// [`mean`](Self::mean) from any state.
    pub fn mean_from(&self, node: NodeIndex) -> Option<f64> {
        self.must_end(node).then(|| self.means[node.index()])
    }

    /// [`std_dev`](Self::std_dev) from any state.
    pub fn std_dev_from(&self, node: NodeIndex) -> Option<f64> {
        self.must_end(node).then(|| self.deviations[node.index()])
    }

    /// By the index of each node, how many times a game is in that state on average, up to the moment
    /// when it ends or no longer can. The start counts, and so does each throw that stays put. They are
    /// right to a relative 10⁻⁶, and take about as long as the statistics did.
    ///
    /// ```
    /// # use ladderwalk::board::Board;
    /// let game = Board::builder(2).build()?.compile()?;
    /// assert_eq!(game.stats(|e| e.weight().probability())?.visits()?, [6.0, 1.0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn visits(&self) -> Result<Vec<f64>, PlayError> {
        let (chain, watch) = (&self.chain, &mut Watch::new(None));
        let settings = Settings::for_chain(Method::for_game(chain.rows.items().len()), ACCURACY);
        let solved = Equations::new(chain, settings, self.plan, watch)
            .and_then(|mut equations| equations.visits());
        let mut visits = solved.map_err(|failure| PlayError::of(failure, chain.start))?;
        // A state at which the game is decided is entered once at most.
        let is_decided = |state: usize| !chain.fates[state].is_open();
        (0..visits.len())
            .filter(|&state| is_decided(state))
            .for_each(|state| visits[state] = f64::from(state == chain.start));
        for (from, next) in chain.rows.iter().filter(|(_, next)| is_decided(next.to as usize)) {
            visits[next.to as usize] += visits[from as usize] * next.probability;
        }
        Ok(visits)
    }

    /// Each state at which play can end, with the chance that it does, in the order of their nodes. Add up
    /// those that a player wins to get that player's share. They have the accuracy, the time and the errors of
    /// [`visits`](Self::visits), and fall short of 1 by the chance that play never ends.
    ///
    /// ```
    /// # use ladderwalk::game::Game;
    /// // Three players toss a coin in turn, and the first to get heads wins.
    /// let toss = |&(seat, has_won): &(u8, bool)| (!has_won).then_some([((), (seat, true)), ((), ((seat + 1) % 3, false))]);
    /// let game = Game::from_fn((0, false), |state| toss(state).into_iter().flatten(), |_| false, 10)?;
    /// let endings = game.stats(|_| 0.5)?.endings()?;
    /// let sevenths = endings.iter().map(|&(end, chance)| (game.graph()[end].0, (7.0 * chance).round()));
    /// assert_eq!(Vec::from_iter(sevenths), [(0, 4.0), (1, 2.0), (2, 1.0)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn endings(&self) -> Result<Vec<(NodeIndex, f64)>, PlayError> {
        let states = (0..).map(NodeIndex::new).zip(self.visits()?);
        Ok(states
            .filter(|&(node, chance)| {
                chance > 0.0 && self.chain.fates[node.index()] == Fate::Arrived
            })
            .collect())
    }

    /// The chance of each length, worked out turn by turn.
    ///
    /// # Errors
    ///
    /// [`PlayError::DistributionTooLong`] past 10⁶ turns, or 2 × 10⁹ for turns times moves, and
    /// [`PlayError::FractionalCost`] unless every move costs a whole number.
    pub fn distribution(&self) -> Result<Distribution, PlayError> {
        let start = self.chain.start;
        let likely_turns = self.means[start] + 7.0 * self.deviations[start];
        Distribution::new(&self.chain.in_play(), likely_turns, self.finish_probability())
    }

    fn start(&self) -> NodeIndex {
        NodeIndex::new(self.chain.start)
    }

    fn must_end(&self, node: NodeIndex) -> bool {
        self.chain.fates.get(node.index()).is_some_and(|fate| fate.is_certain())
    }
}

fn means(chain: &Chain, equations: &mut Equations) -> Result<Vec<f64>, Failure> {
    let means = equations.totals(chain.expect(|_, next| next.cost))?;
    if means.iter().all(|&mean| mean <= MAX_VALUE) { Ok(means) } else { Err(Failure::TooLarge) }
}

/// By state, the standard deviation of the length.
///
/// There are two formulas for the variance. The mean square less the squared mean loses its digits
/// when all games take about as long. The sum of each move's squared surprise loses them when games
/// are very long. The first is used unless it has cancelled, or the means lack their last digits.
fn deviations(
    chain: &Chain,
    equations: &mut Equations,
    means: &[f64],
) -> Result<Vec<f64>, Failure> {
    if !chain.fates.contains(&Fate::Sure) {
        return Ok(vec![0.0; means.len()]);
    }
    // Lengths are measured in this unit, so that their squares stay in range.
    let unit = means.iter().fold(1.0, |most: f64, &mean| most.max(mean / 1e140));
    let (mean, turn) = (|state: usize| means[state] / unit, |next: &Transition| next.cost / unit);
    // Only states that are sure to end have a deviation, and they lead to no others.
    let if_sure =
        |state: usize, term: f64| if chain.fates[state] == Fate::Sure { term } else { 0.0 };
    let square = |state, next: &Transition| {
        if_sure(state, turn(next) * (turn(next) + 2.0 * mean(next.to as usize)))
    };
    let surprise = |state, next: &Transition| {
        if_sure(state, (turn(next) + (mean(next.to as usize) - mean(state))).powi(2))
    };
    let squares =
        if equations.are_exact() { equations.totals(chain.expect(square))? } else { Vec::new() };
    let surprises = equations
        .totals_at(chain.expect(surprise), |state| chain.fates[state as usize] == Fate::Sure)?;
    let deviation = |state: usize| {
        let by_squares = squares.get(state).map(|square| (square - mean(state).powi(2), square));
        let uncancelled = by_squares.filter(|(variance, square)| *variance > 0.01 * *square);
        unit * uncancelled.map_or(surprises[state], |(variance, _)| variance).sqrt()
    };
    let deviations: Vec<_> = (0..means.len()).map(deviation).collect();
    if deviations.iter().all(|figure| figure.is_finite()) {
        Ok(deviations)
    } else {
        Err(Failure::TooLarge)
    }
}
