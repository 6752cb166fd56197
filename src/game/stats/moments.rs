//! The chance of finishing, and the mean and spread of a game's length, from every state.

use petgraph::graph::{EdgeReference, NodeIndex};

use super::chain::{Chain, Chance, Fate, Transition};
use super::factors::Factors;
use super::{Distribution, StatsError};
use crate::game::Game;

/// How long a game of chance takes, from [`Game::stats`] or [`Play::stats`](crate::game::Play::stats).
/// The figures are computed, not simulated.
#[derive(Clone, Debug)]
pub struct Stats {
    pub(crate) chain: Chain,
    /// By state, the number of moves made from it, on average, until the game is won or trapped.
    pub(crate) visits: Vec<f64>,
    finishes: Vec<f64>,
    /// By state, for the length until the game is won or trapped.
    means: Vec<f64>,
    deviations: Vec<f64>,
}

impl<S, M> Game<S, M> {
    /// Treats the game as one of chance, in which each edge is taken with a `probability`.
    ///
    /// Each move counts 1 towards the length, and the game ends at a goal. Where a state's
    /// probabilities add up to less than 1, the rest is a move that stays put. The time is
    /// linear if moves lead to nearby states, and at worst cubic in the number of states.
    ///
    /// # Errors
    ///
    /// [`StatsError`] if a probability is negative or NaN, if those of a state add up to more than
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
        mut probability: impl FnMut(EdgeReference<'_, M>) -> f64,
    ) -> Result<Stats, StatsError> {
        let one_move = |probability| Chance { probability, cost: 1.0 };
        let stays = |_, moves: f64| std::iter::once(one_move(1.0 - moves));
        Stats::new(Chain::new(self, |edge| one_move(probability(edge)), stays)?)
    }
}

impl Stats {
    pub(crate) fn new(chain: Chain) -> Result<Self, StatsError> {
        let factors = Factors::new(&chain, |_| true)?;
        let wins = |_, next: &Transition| f64::from(chain.fates[next.to as usize] == Fate::Won);
        let finishes = factors.totals(chain.expect(wins));
        let means = factors.totals(chain.expect(|_, next| next.cost));
        if !means.iter().all(|&mean| mean <= 1e300) {
            return Err(StatsError::MeanTooLarge);
        }
        let deviations = deviations(&chain, &factors, &means);
        let mut visits = chain.at_start();
        factors.visits(&mut visits);
        if !chain.fates[chain.start].is_open() {
            visits.fill(0.0);
        }
        if !visits.iter().chain(&deviations).all(|figure| figure.is_finite()) {
            return Err(StatsError::MeanTooLarge);
        }
        Ok(Self { chain, visits, finishes, means, deviations })
    }

    /// The chance that the game is ever won. It is exactly 1 only if no trap can be reached.
    pub fn finish_probability(&self) -> f64 {
        self.finish_probability_from(self.start()).unwrap_or(0.0)
    }

    /// The mean length. `None` if the game may never end.
    pub fn mean(&self) -> Option<f64> {
        self.mean_from(self.start())
    }

    /// The standard deviation of the length. `None` if the game may never end.
    pub fn std_dev(&self) -> Option<f64> {
        self.std_dev_from(self.start())
    }

    /// The length of the shortest game that can happen, rounded down if the moves' costs are not
    /// whole. `None` if the game cannot be won.
    pub fn min(&self) -> Option<usize> {
        self.chain.shortest
    }

    /// [`finish_probability`](Self::finish_probability) from any state. `None` if there is no such node.
    pub fn finish_probability_from(&self, node: NodeIndex) -> Option<f64> {
        Some(match self.chain.fates.get(node.index())? {
            Fate::Won | Fate::Sure => 1.0,
            Fate::Unsure => self.finishes[node.index()].min(1.0_f64.next_down()),
            Fate::Trapped => 0.0,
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

    /// The chance of each length, worked out turn by turn.
    ///
    /// # Errors
    ///
    /// [`StatsError::DistributionTooLong`] past 10⁶ turns, or 2 × 10⁹ for turns times moves, and
    /// [`StatsError::FractionalCost`] unless every move costs a whole number.
    pub fn distribution(&self) -> Result<Distribution, StatsError> {
        let start = self.chain.start;
        let likely_turns = self.means[start] + 7.0 * self.deviations[start];
        Distribution::new(&self.chain.in_play(), likely_turns, 1.0 - self.finish_probability())
    }

    fn start(&self) -> NodeIndex {
        NodeIndex::new(self.chain.start)
    }

    fn must_end(&self, node: NodeIndex) -> bool {
        matches!(self.chain.fates.get(node.index()), Some(Fate::Won | Fate::Sure))
    }
}

/// By state, the standard deviation of the length.
///
/// There are two formulas for the variance. The mean square less the squared mean loses its digits
/// when all games take about as long. The sum of each move's squared surprise loses them when games
/// are very long. The first is used unless it has cancelled.
fn deviations(chain: &Chain, factors: &Factors, means: &[f64]) -> Vec<f64> {
    // Lengths are measured in this unit, so that their squares stay in range.
    let unit = means.iter().fold(1.0, |most: f64, &mean| most.max(mean / 1e140));
    let (mean, turn) = (|state: usize| means[state] / unit, |next: &Transition| next.cost / unit);
    let squares = chain.expect(|_, next| turn(next) * (turn(next) + 2.0 * mean(next.to as usize)));
    let surprises =
        chain.expect(|state, next| (turn(next) + (mean(next.to as usize) - mean(state))).powi(2));
    let (squares, surprises) = (factors.totals(squares), factors.totals(surprises));
    let deviation = |state: usize| {
        let variance = squares[state] - mean(state).powi(2);
        unit * if variance > 0.01 * squares[state] { variance } else { surprises[state] }.sqrt()
    };
    (0..means.len()).map(deviation).collect()
}
