//! [`Play`]: a game with turns and probabilities, its settings, and the statistics of a strategy.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};

use petgraph::graph::{EdgeIndex, EdgeReference, NodeIndex};
use petgraph::visit::EdgeRef;

use super::PlayError;
use super::setup::{Setup, Turn};
use crate::game::solver::{ACCURACY, Method, Race, Watch};
use crate::game::stats::{Chain, Chance, falls_short};
use crate::game::{Game, Stats};

/// The finest accuracy that rounding leaves room for.
pub(super) const FINEST_ACCURACY: f64 = 1e-12;

/// A game whose states belong to the player, the opponent or chance, from [`Game::play`] or
/// [`Process::play`](super::Process::play). `P` is the closure given to [`progress`](Self::progress).
pub struct Play<'g, S, M, P = fn(f64) -> ControlFlow<()>> {
    pub(in crate::game) setup: Setup<'g, S, M>,
    accuracy: f64,
    pub(super) method: Method,
    progress: Mutex<P>,
}

impl<S, M, P: Clone> Clone for Play<'_, S, M, P> {
    fn clone(&self) -> Self {
        let progress = self.progress.lock().unwrap_or_else(PoisonError::into_inner).clone();
        Self { setup: self.setup.clone(), progress: Mutex::new(progress), ..*self }
    }
}

impl<S: fmt::Debug, M: fmt::Debug, P> fmt::Debug for Play<'_, S, M, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Play")
            .field("setup", &self.setup)
            .field("accuracy", &self.accuracy)
            .finish_non_exhaustive()
    }
}

impl<S, M> Game<S, M> {
    /// Says whose `turn` it is at each state, and the `probability` of each edge that leaves a state
    /// of chance. It takes linear time.
    ///
    /// The game ends at a goal, and is lost at any other state with no moves. Where probabilities
    /// add up to less than 1, the rest stays put and chance tries again; [`Play::strict`] makes that an error.
    ///
    /// # Errors
    ///
    /// [`PlayError::Stats`] if a probability is negative or NaN, or those of a state add up to more than 1.
    ///
    /// ```
    /// use ladderwalk::game::{Game, Turn};
    ///
    /// // Toss one coin, or roll a die for a five or a six.
    /// let moves = |&state: &&str| match state {
    ///     "choose" => vec![(1.0, "coin"), (1.0, "die")],
    ///     "coin" => vec![(0.5, "won"), (0.5, "lost")],
    ///     "die" => vec![(1.0 / 3.0, "won"), (2.0 / 3.0, "lost")],
    ///     _ => vec![],
    /// };
    /// let game = Game::from_fn("choose", moves, |&state| state == "won", 10)?;
    /// let turn = |&state: &&str| if state == "choose" { Turn::Player } else { Turn::Chance };
    /// let best = game.play(turn, |edge| *edge.weight())?.win_chance()?;
    ///
    /// let (_, chosen) = game.graph().edge_endpoints(best.choice(game.start()).unwrap()).unwrap();
    /// assert_eq!((best.value(game.start()), game.graph()[chosen]), (Some(0.5), "coin"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(
        &self,
        turn: impl FnMut(&S) -> Turn,
        probability: impl FnMut(EdgeReference<'_, M>) -> f64,
    ) -> Result<Play<'_, S, M>, PlayError> {
        Ok(Play {
            setup: Setup::new(self, turn, probability)?,
            accuracy: ACCURACY,
            method: Method::for_game(self.graph().edge_count()),
            progress: Mutex::new(|_| ControlFlow::Continue(())),
        })
    }
}

impl<'g, S, M, P: FnMut(f64) -> ControlFlow<()>> Play<'g, S, M, P> {
    /// Checks that the probabilities at each state of chance add up to 1, within 10⁻⁹.
    ///
    /// # Errors
    ///
    /// [`PlayError::MissingProbability`] for the first state at which they do not.
    ///
    /// ```
    /// # use ladderwalk::game::{Game, PlayError, Turn};
    /// let game = Game::from_fn(0, |_| [(0.5, 0), (0.05, 1)], |&n| n == 1, 10)?;
    /// let typo = game.play(|_| Turn::Chance, |edge| *edge.weight())?.strict();
    /// assert!(matches!(typo, Err(PlayError::MissingProbability { node: 0, .. })));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn strict(self) -> Result<Self, PlayError> {
        let short = self.setup.chance_totals().find(|&(_, sum)| falls_short(sum));
        short.map_or(Ok(self), |(node, sum)| Err(PlayError::MissingProbability { node, sum }))
    }

    /// How near to the truth values must be, as a share of their size. The default is 10⁻⁹, and fewer
    /// digits come sooner in a large game. Solving gives [`PlayError::InvalidAccuracy`] unless it is
    /// from 10⁻¹² to 1.
    ///
    /// ```
    /// # use ladderwalk::{board::Board, game::Turn};
    /// let game = Board::builder(2).build()?.compile()?;
    /// let play = game.play(|_| Turn::Chance, |e| e.weight().probability())?.accuracy(1e-3);
    /// assert!((play.least_cost(|_| 1.0)?.value(game.start()).unwrap() - 6.0).abs() <= 0.006);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn accuracy(self, accuracy: f64) -> Self {
        Self { accuracy, ..self }
    }

    /// Has each solve tell `progress` the share that is done, from 0 to 1, many times a second. The
    /// solve ends with [`PlayError::Cancelled`] as soon as that gives `Break`.
    ///
    /// ```
    /// # use ladderwalk::{board::Board, game::{PlayError, Turn}};
    /// use std::ops::ControlFlow;
    ///
    /// let game = Board::builder(100).build()?.compile()?;
    /// let play = game.play(|_| Turn::Chance, |e| e.weight().probability())?;
    /// let given_up = play.progress(|_share| ControlFlow::Break(())).win_chance();
    /// assert_eq!(given_up, Err(PlayError::Cancelled));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn progress<Q: FnMut(f64) -> ControlFlow<()>>(self, progress: Q) -> Play<'g, S, M, Q> {
        let Self { setup, accuracy, method, .. } = self;
        Play { setup, accuracy, method, progress: Mutex::new(progress) }
    }

    /// The statistics of one strategy, the best or your own, with a `cost` for each move.
    ///
    /// `choice` gives the edge to take at each state of the player and of the opponent; `None` gives
    /// up there. When chance stays put, it pays as for one of its moves. It takes the time of
    /// [`Game::stats`].
    ///
    /// ```
    /// # use ladderwalk::game::{Game, Turn};
    /// // From 0, walk to 2 in two steps of cost 1, or ride there for 5.
    /// let moves = |&n: &u8| [(1.0, n + 1), (5.0, n + 2)].into_iter().filter(|&(_, next)| next <= 2);
    /// let game = Game::from_fn(0, moves, |&n| n == 2, 10)?;
    /// let play = game.play(|_| Turn::Player, |_| 0.0)?;
    ///
    /// let best = play.least_cost(|edge| *edge.weight())?;
    /// assert_eq!(play.stats(|node| best.choice(node), |edge| *edge.weight())?.mean(), Some(2.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn stats(
        &self,
        mut choice: impl FnMut(NodeIndex) -> Option<EdgeIndex>,
        cost: impl FnMut(EdgeReference<'_, M>) -> f64,
    ) -> Result<Stats, PlayError> {
        let (costs, game) = (self.setup.costs(cost)?, self.setup.game);
        let mut probabilities = self.setup.probabilities.clone();
        for (node, turn) in self.setup.turns.iter().enumerate() {
            if turn.is_some_and(|turn| turn != Turn::Chance) {
                let span = game.edge_span(node as u32);
                probabilities[span.clone()].fill(0.0);
                match choice(NodeIndex::new(node)).map(EdgeIndex::index) {
                    Some(edge) if span.contains(&edge) => probabilities[edge] = 1.0,
                    Some(edge) => return Err(PlayError::InvalidChoice { node, edge }),
                    None => {}
                }
            }
        }
        let chance = |edge: usize| Chance { probability: probabilities[edge], cost: costs[edge] };
        let stays = |node: NodeIndex, sum: f64| {
            let moves = game.edge_span(node.index() as u32).map(chance);
            moves.map(move |made| Chance {
                probability: made.probability * ((1.0 - sum) / sum),
                ..made
            })
        };
        let chain = Chain::new(game, |edge| chance(edge.id().index()), stays)?;
        self.watched(|accuracy, watch| {
            let race = Race::for_chain(self.method, accuracy);
            let solved = Stats::solve(chain, race, 0, watch, |_| Ok(()));
            Ok(solved.map_err(|failure| PlayError::of(failure, &[]))?.0)
        })
    }

    /// Runs a solve, given the accuracy and a way to report on it.
    pub(super) fn watched<T>(
        &self,
        solve: impl FnOnce(f64, &mut Watch) -> Result<T, PlayError>,
    ) -> Result<T, PlayError> {
        if !(FINEST_ACCURACY..=1.0).contains(&self.accuracy) {
            return Err(PlayError::InvalidAccuracy { accuracy: self.accuracy });
        }
        let report = |share| self.progress.lock().unwrap_or_else(PoisonError::into_inner)(share);
        let watch = &mut Watch::new(Some(&report));
        watch.report().map_err(|_| PlayError::Cancelled)?;
        let answer = solve(self.accuracy, watch)?;
        watch.begin_stage(1.0..1.0);
        watch.report().map_err(|_| PlayError::Cancelled)?;
        Ok(answer)
    }
}
