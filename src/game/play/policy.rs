//! [`Policy`]: best play by state and move.

use std::hash::Hash;

use petgraph::graph::NodeIndex;

use super::BestPlay;
use crate::collections::lookup::{Lookup, with_positions};
use crate::game::{Game, PlayError};

/// The value of each state, and the action to take there, from a [`Process`](super::Process) or from [`BestPlay::policy`].
///
/// It borrows nothing. With the feature `serde` it is saved by state and action, so it still fits rules
/// that list them in another order.
#[derive(Clone, Debug)]
pub struct Policy<S, A> {
    pub(super) entries: Vec<(S, Option<f64>, Option<A>)>,
    lookup: Lookup,
}

impl<S: Eq + Hash, A> Policy<S, A> {
    /// Each entry is a state, its value and its action. No state may be listed twice.
    pub(super) fn new(entries: Vec<(S, Option<f64>, Option<A>)>) -> Self {
        Self { lookup: Lookup::new(with_positions(entries.iter().map(|entry| &entry.0))), entries }
    }

    /// The value of a state. `None` if there is no such state, or if its total is infinite or has no limit.
    pub fn value(&self, state: &S) -> Option<f64> {
        self.entry(state)?.1
    }

    /// The action to take. Following these achieves the values. `None` where play has ended, at a state of chance, and
    /// where there is no value.
    pub fn action(&self, state: &S) -> Option<&A> {
        self.entry(state)?.2.as_ref()
    }

    fn entry(&self, state: &S) -> Option<&(S, Option<f64>, Option<A>)> {
        Some(
            &self.entries[self.lookup.position(state, |at| self.entries[at].0 == *state)? as usize],
        )
    }
}

/// Chances of a win that were loaded may have been found with few digits.
const LOADED_ACCURACY: f64 = 1e-2;

impl BestPlay {
    /// The same values and choices by state and move, which is how a strategy is saved.
    ///
    /// # Errors
    ///
    /// [`PlayError::OtherGame`] unless `game` is the one that was solved, or has the same states and moves in the same
    /// order. Two moves between the same states can be told apart only in the game that was solved.
    ///
    /// A `BestPlay` that was saved by an earlier release does not know its game. It is refused if its
    /// size, its choices or its values at the ends of play do not fit, or if its chances of a win contradict the moves.
    ///
    /// ```
    /// # use ladderwalk::game::{Game, Turn};
    /// let moves = |&n: &u32| [("walk", n + 1), ("leap", n + 3)].into_iter().filter(|&(_, next)| next <= 3);
    /// let game = Game::from_fn(0, moves, |&n| n == 3, 10)?;
    /// let policy = game.play(|_| Turn::Player, |_| 0.0)?.least_cost(|_| 1.0)?.policy(&game)?;
    /// assert_eq!((policy.action(&0), policy.value(&1)), (Some(&"leap"), Some(2.0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn policy<S: Clone + Eq + Hash, M: Clone>(
        &self,
        game: &Game<S, M>,
    ) -> Result<Policy<S, M>, PlayError> {
        let fits = match self.game {
            Some(solved) if solved.serial == game.identity.serial => true,
            Some(solved) => {
                solved.fingerprint == game.identity.fingerprint
                    && self.has_its_shape(game)
                    && !self.chooses_a_twin(game)
            }
            None => self.has_its_shape(game) && self.has_likely_values(game),
        };
        let graph = game.graph();
        let entry = |node: NodeIndex| {
            (
                graph[node].clone(),
                self.value(node),
                self.choice(node).map(|edge| graph[edge].clone()),
            )
        };
        fits.then(|| Policy::new(graph.node_indices().map(entry).collect()))
            .ok_or(PlayError::OtherGame)
    }

    /// Whether there is an entry for each node, and each choice leaves its own.
    fn has_its_shape<S, M>(&self, game: &Game<S, M>) -> bool {
        self.choices.len() == game.graph().node_count()
            && (0..).zip(&self.choices).all(|(node, choice)| {
                choice.is_none_or(|edge| game.edge_span(node).contains(&edge.index()))
            })
            && game.goals().iter().all(|&goal| self.choice(goal).is_none())
    }

    /// Whether some choice leads to the same state as another move.
    fn chooses_a_twin<S, M>(&self, game: &Game<S, M>) -> bool {
        (0..).zip(&self.choices).any(|(node, choice)| {
            choice.is_some_and(|edge| {
                let target = game.targets.items()[edge.index()];
                game.targets.row(node).iter().filter(|&&next| next == target).count() > 1
            })
        })
    }

    /// Whether the values could be those of this game, under some objective.
    fn has_likely_values<S, M>(&self, game: &Game<S, M>) -> bool {
        let won = game.goals().first().and_then(|&goal| self.value(goal));
        let value = |node: u32| self.values[node as usize];
        (0..self.values.len() as u32).all(|node| {
            let onward = || game.targets.row(node).iter().map(|&next| value(next));
            let is_above = |high: f64, low: f64| high >= low * (1.0 - 2.0 * LOADED_ACCURACY);
            match self.choice(node.into()) {
                _ if game.goals().binary_search(&NodeIndex::from(node)).is_ok() => {
                    Some(value(node)) == won && [0.0, 1.0].contains(&value(node))
                }
                _ if onward().len() == 0 => value(node) == 0.0 || value(node).is_nan(),
                // Only a chance of a win is 1 at a goal, and it depends on no rewards.
                _ if won != Some(1.0) => true,
                Some(edge) => {
                    let chosen = value(game.targets.items()[edge.index()]);
                    is_above(chosen, value(node))
                        && is_above(value(node), chosen)
                        && (onward().all(|next| is_above(chosen, next))
                            || onward().all(|next| is_above(next, chosen)))
                }
                None => {
                    onward().any(|next| is_above(next, value(node)))
                        && onward().any(|next| is_above(value(node), next))
                }
            }
        })
    }
}
