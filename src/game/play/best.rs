//! [`BestPlay`], and the calls that find it.

use petgraph::graph::{EdgeIndex, EdgeReference, NodeIndex};

use super::Play;
use crate::dot::numbers::figure;
use crate::game::PlayError;
use crate::game::compiled::Identity;
use crate::game::solver::{self, Objective, Request, Values};

/// The value of each state and the move to make there, from [`Play::win_chance`],
/// [`Play::least_cost`] or [`Play::most_reward`].
///
/// It is by node and edge, so it fits only the game that was solved. To save a strategy, take its
/// [`policy`](Self::policy).
#[derive(Clone, Debug)]
pub struct BestPlay {
    /// It is infinite where the total is, and NaN where that has no limit or was not saved.
    pub(in crate::game) values: Vec<f64>,
    pub(super) choices: Vec<Option<EdgeIndex>>,
    /// `None` if it was loaded.
    pub(in crate::game) game: Option<Identity>,
}

/// Equal values and equal choices.
impl PartialEq for BestPlay {
    fn eq(&self, other: &Self) -> bool {
        let mut nodes = (0..self.values.len()).map(NodeIndex::new);
        self.choices == other.choices && nodes.all(|node| self.value(node) == other.value(node))
    }
}

impl BestPlay {
    /// The value of a state under best play by both sides. `None` if there is no such node, or if its
    /// total is infinite or has no limit. A [cost](Play::least_cost) is infinite where the player cannot make sure of a goal.
    pub fn value(&self, node: NodeIndex) -> Option<f64> {
        self.values.get(node.index()).copied().filter(|value| value.is_finite())
    }

    /// The move to make, for whichever side's turn it is. Following these achieves the values.
    /// `None` at a state of chance, where the game is over, and where the player has no value.
    pub fn choice(&self, node: NodeIndex) -> Option<EdgeIndex> {
        *self.choices.get(node.index())?
    }

    /// A state's value as pictures show it.
    pub(in crate::game) fn in_words(&self, node: NodeIndex) -> String {
        match self.values.get(node.index()) {
            Some(&f64::INFINITY) => "value ∞".into(),
            Some(&f64::NEG_INFINITY) => "value -∞".into(),
            _ => self
                .value(node)
                .map_or("no value".into(), |value| format!("value {}", figure(value))),
        }
    }
}

impl<S, M> Play<'_, S, M> {
    /// The chance of reaching a goal, which the player raises and the opponent lowers. Endless play
    /// is no win. [`Game::play`](crate::game::Game::play) has an example.
    ///
    /// Values are right to the [`accuracy`](Self::accuracy), and are exactly 1 only where a win is sure.
    /// The time is linear for a game with no cycles, and otherwise mostly that of some dozens to
    /// hundreds of passes over it.
    ///
    /// # Errors
    ///
    /// [`PlayError::TooTangled`], [`PlayError::TooClose`] or [`PlayError::TooSlow`] past the limits of the solver, and those of
    /// [`accuracy`](Self::accuracy) and [`progress`](Self::progress).
    #[doc(alias("expectimax", "expectiminimax"))]
    pub fn win_chance(&self) -> Result<BestPlay, PlayError> {
        self.solve(&Objective::WinChance)
    }

    /// The mean `cost` of reaching a goal for sure, which the player lowers and the opponent raises.
    ///
    /// The accuracy, the time and the errors are those of
    /// [`win_chance`](Self::win_chance), and [`PlayError::InvalidCost`].
    ///
    /// ```
    /// # use ladderwalk::{board::Board, game::Turn};
    /// // One square to go: five throws in six are wasted.
    /// let game = Board::builder(2).build()?.compile()?;
    /// let best = game.play(|_| Turn::Chance, |e| e.weight().probability())?.least_cost(|_| 1.0)?;
    /// assert_eq!(best.value(game.start()), Some(6.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn least_cost(
        &self,
        cost: impl FnMut(EdgeReference<'_, M>) -> f64,
    ) -> Result<BestPlay, PlayError> {
        self.solve(&Objective::LeastCost { costs: self.model.costs(self.game, cost)? })
    }

    /// The mean total of the rewards, which the player raises and the opponent lowers.
    ///
    /// A move is worth its `reward` plus its `discount` times the value of the next state. A goal or a
    /// dead end is worth 0, and so is endless play with no rewards. For a decision process, use
    /// [`Process`](super::Process), which discounts each period once.
    ///
    /// A state has no value if a side can force some chance of a total that is infinite in its favour, or
    /// that has no limit. Where rewards have both signs, the [`accuracy`](Self::accuracy) is relative to the larger
    /// of a state's value and the largest reward that best play can collect from there. A value that cannot be told from 0 is given as 0.
    ///
    /// # Errors
    ///
    /// [`PlayError::InvalidReward`], [`PlayError::InvalidDiscount`], [`PlayError::Unbounded`] if the
    /// start's total is infinite or has no limit, and those of [`win_chance`](Self::win_chance).
    ///
    /// ```
    /// # use ladderwalk::game::{Game, Turn};
    /// // Take 15 and stop, or take 2 and play again.
    /// let game = Game::from_fn("playing", |_| [(15.0, "done"), (2.0, "playing")], |&s| s == "done", 10)?;
    /// let play = game.play(|_| Turn::Player, |_| 0.0)?;
    /// let value = |discount| play.most_reward(|e| *e.weight(), move |_| discount).map(|best| best.value(game.start()));
    /// assert_eq!((value(0.5)?, value(0.875)?), (Some(15.0), Some(16.0)));
    /// assert!(value(1.0).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn most_reward(
        &self,
        reward: impl FnMut(EdgeReference<'_, M>) -> f64,
        discount: impl FnMut(EdgeReference<'_, M>) -> f64,
    ) -> Result<BestPlay, PlayError> {
        let invalid_reward = |edge, reward, place| PlayError::InvalidReward { edge, reward, place };
        let invalid_discount =
            |edge, discount, place| PlayError::InvalidDiscount { edge, discount, place };
        self.solve(&Objective::MostReward {
            rewards: self.model.by_move(self.game, reward, f64::MIN..=f64::MAX, invalid_reward)?,
            discounts: self.model.by_move(self.game, discount, 0.0..=1.0, invalid_discount)?,
        })
    }

    fn solve(&self, objective: &Objective) -> Result<BestPlay, PlayError> {
        let Values { values, choices } = self.watched(|accuracy, watch| {
            let request =
                Request { method: self.method, accuracy, shows_chance: self.shows_chance };
            Ok(solver::solve(&self.model, objective, request, watch)?)
        })?;
        Ok(BestPlay { values, choices, game: Some(self.game.identity) })
    }
}
