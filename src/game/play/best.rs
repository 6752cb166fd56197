//! [`BestPlay`], and the calls that find it.

use std::ops::ControlFlow;

use petgraph::graph::{EdgeIndex, EdgeReference, NodeIndex};

use super::objective::Objective;
use super::valued::Valued;
use super::{Play, PlayError};

/// The value of each state and the move to make there, from [`Play::win_chance`],
/// [`Play::least_cost`] or [`Play::most_reward`].
#[derive(Clone, Debug, PartialEq)]
pub struct BestPlay {
    /// A cost is infinite where a goal cannot be made sure.
    pub(super) values: Vec<f64>,
    pub(super) choices: Vec<Option<EdgeIndex>>,
}

impl BestPlay {
    /// The value of a state under best play by both sides. `None` if there is no such node, and for
    /// [`least_cost`](Play::least_cost), where the player cannot make sure of a goal.
    pub fn value(&self, node: NodeIndex) -> Option<f64> {
        self.values.get(node.index()).copied().filter(|value| value.is_finite())
    }

    /// The move to make, for whichever side's turn it is. Following these achieves the values.
    /// `None` at a state of chance, where the game is over, and where the player has no value.
    pub fn choice(&self, node: NodeIndex) -> Option<EdgeIndex> {
        *self.choices.get(node.index())?
    }
}

impl<S, M, P: FnMut(f64) -> ControlFlow<()>> Play<'_, S, M, P> {
    /// The chance of reaching a goal, which the player raises and the opponent lowers. Endless play
    /// is no win. [`Game::play`](crate::game::Game::play) has an example.
    ///
    /// Values are right to the [`accuracy`](Self::accuracy), and are exactly 1 only where a win is sure.
    /// The time is linear for a game with no cycles, and otherwise mostly that of some dozens to
    /// hundreds of passes over it.
    ///
    /// # Errors
    ///
    /// [`PlayError::Stats`] or [`PlayError::TooSlow`] past the limits of the solver, and those of
    /// [`accuracy`](Self::accuracy) and [`progress`](Self::progress).
    pub fn win_chance(&self) -> Result<BestPlay, PlayError> {
        self.solve(&Objective::WinChance)
    }

    /// The mean `cost` of reaching a goal for sure, which the player lowers and the opponent raises.
    /// When chance stays put, it pays as for one of its moves.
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
        self.solve(&Objective::LeastCost { costs: self.setup.costs(cost)? })
    }

    /// The mean total of the rewards, which the player raises and the opponent lowers.
    ///
    /// A move is worth its `reward` plus its `discount` times the value of the next state. A goal or a
    /// dead end is worth 0, and so is endless play with no rewards. When chance stays put, it has the
    /// mean reward and discount of its moves. To discount each period of a decision process once, discount
    /// the edges that leave chance, and give 1 to the others. [`Process`](super::Process) has an example of that.
    ///
    /// Where rewards have both signs, the [`accuracy`](Self::accuracy) is a share of the largest value.
    ///
    /// # Errors
    ///
    /// [`PlayError::InvalidReward`], [`PlayError::InvalidDiscount`], [`PlayError::Unbounded`] if any
    /// state's total is infinite or has no limit, and those of [`win_chance`](Self::win_chance).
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
        let invalid_reward = |edge, reward| PlayError::InvalidReward { edge, reward };
        let invalid_discount = |edge, discount| PlayError::InvalidDiscount { edge, discount };
        self.solve(&Objective::MostReward {
            rewards: self.setup.by_edge(reward, f64::MIN..=f64::MAX, invalid_reward)?,
            discounts: self.setup.by_edge(discount, 0.0..=1.0, invalid_discount)?,
        })
    }

    fn solve(&self, objective: &Objective) -> Result<BestPlay, PlayError> {
        let Valued { mut values, choices, .. } = self.watched(|accuracy, watch| {
            Valued::solve(&self.setup, objective, self.method, accuracy, watch)
        })?;
        values.iter_mut().for_each(|value| *value = objective.publish(*value));
        Ok(BestPlay { values, choices })
    }
}
