//! [`Play`]: a game with turns and probabilities, and its settings.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, PoisonError};

use petgraph::graph::EdgeReference;

use crate::game::solver::{ACCURACY, Method, Model, Watch};
use crate::game::{Game, PlayError, Turn};

/// The finest accuracy that rounding leaves room for.
pub(super) const FINEST_ACCURACY: f64 = 1e-12;

/// A closure that is told the share of a solve that is done.
pub(super) type Progress<'p> = Arc<Mutex<dyn FnMut(f64) -> ControlFlow<()> + Send + 'p>>;

/// A game whose states belong to the player, the opponent or chance, from [`Game::play`].
pub struct Play<'g, S, M> {
    pub(super) game: &'g Game<S, M>,
    pub(in crate::game) model: Model<'g>,
    pub(super) accuracy: f64,
    pub(super) method: Method,
    pub(super) progress: Option<Progress<'g>>,
    /// Whether the caller sees the values of the states of chance.
    pub(super) shows_chance: bool,
}

/// The copy shares the closure given to [`progress`](Play::progress).
impl<S, M> Clone for Play<'_, S, M> {
    fn clone(&self) -> Self {
        Self { model: self.model.clone(), progress: self.progress.clone(), ..*self }
    }
}

impl<S, M> fmt::Debug for Play<'_, S, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Play").field("accuracy", &self.accuracy).finish_non_exhaustive()
    }
}

impl<S, M> Game<S, M> {
    /// Says whose `turn` it is at each state, and the `probability` of each edge that leaves a state
    /// of chance. It takes linear time.
    ///
    /// The game ends at a goal, and is lost at any other state with no moves. The probabilities
    /// of a state must add up to 1. A sum within 10⁻⁵ of that is scaled to 1, and a probability that rounding
    /// has left just below 0 counts as 0.
    ///
    /// # Errors
    ///
    /// [`PlayError::InvalidProbability`], [`PlayError::MissingProbability`] or [`PlayError::ExcessProbability`].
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
            model: Model::new(self, turn, probability)?,
            accuracy: ACCURACY,
            method: Method::for_game(self.graph().edge_count()),
            progress: None,
            game: self,
            shows_chance: true,
        })
    }
}

impl<'g, S, M> Play<'g, S, M> {
    /// The relative error that a value may have. The default is 10⁻⁹, and fewer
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
    #[must_use]
    pub fn progress(self, progress: impl FnMut(f64) -> ControlFlow<()> + Send + 'g) -> Self {
        Self { progress: Some(Arc::new(Mutex::new(progress))), ..self }
    }

    /// Runs a solve, given the accuracy and a way to report on it.
    pub(super) fn watched<T>(
        &self,
        solve: impl FnOnce(f64, &mut Watch) -> Result<T, PlayError>,
    ) -> Result<T, PlayError> {
        if !(FINEST_ACCURACY..=1.0).contains(&self.accuracy) {
            return Err(PlayError::InvalidAccuracy { accuracy: self.accuracy });
        }
        let report = |share| match &self.progress {
            Some(progress) => progress.lock().unwrap_or_else(PoisonError::into_inner)(share),
            None => ControlFlow::Continue(()),
        };
        let watch = &mut Watch::new(Some(&report));
        watch.report().map_err(|_| PlayError::Cancelled)?;
        let answer = solve(self.accuracy, watch)?;
        watch.begin_stage(1.0..1.0);
        watch.report().map_err(|_| PlayError::Cancelled)?;
        Ok(answer)
    }
}
