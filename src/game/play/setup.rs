//! [`Play`]: who moves at each state, and how likely each move of chance is.

use petgraph::graph::{EdgeIndex, EdgeReference, NodeIndex};
use petgraph::visit::EdgeRef;

use super::PlayError;
use crate::game::stats::{Chain, Chance, check_probability, check_total};
use crate::game::{Game, Stats};

/// Who picks the move from a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// The one for whom a goal is a win.
    Player,
    /// The one who plays against that.
    Opponent,
    /// Nobody: each move has a probability.
    Chance,
}

/// A game whose states belong to the player, the opponent or chance, from [`Game::play`].
#[derive(Debug)]
pub struct Play<'g, S, M> {
    pub(crate) game: &'g Game<S, M>,
    /// By node. `None` where the game is over: at a goal, or where there is no move.
    pub(crate) turns: Vec<Option<Turn>>,
    /// By edge. It is 1 for a move that can be chosen, and 0 for one that is never made.
    pub(crate) probabilities: Vec<f64>,
}

impl<S, M> Clone for Play<'_, S, M> {
    fn clone(&self) -> Self {
        Self {
            game: self.game,
            turns: self.turns.clone(),
            probabilities: self.probabilities.clone(),
        }
    }
}

impl<S, M> Game<S, M> {
    /// Says whose `turn` it is at each state, and the `probability` of each edge that leaves a state
    /// of chance. It takes linear time.
    ///
    /// The game ends at a goal, and is lost at any other state with no moves. Where probabilities
    /// add up to less than 1, the rest stays put and chance tries again.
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
        mut turn: impl FnMut(&S) -> Turn,
        mut probability: impl FnMut(EdgeReference<'_, M>) -> f64,
    ) -> Result<Play<'_, S, M>, PlayError> {
        let (graph, turns) = (self.graph(), self.turns(|state| Some(turn(state))));
        let mut probabilities = Vec::with_capacity(graph.edge_count());
        for edge in graph.edge_references() {
            probabilities.push(match turns[edge.source().index()] {
                Some(Turn::Chance) => check_probability(edge.id().index(), probability(edge))?,
                turn => f64::from(turn.is_some()),
            });
        }
        for node in (0..turns.len()).filter(|&node| turns[node] == Some(Turn::Chance)) {
            check_total(node, probabilities[self.edge_span(node as u32)].iter().sum())?;
        }
        Ok(Play { game: self, turns, probabilities })
    }

    /// By node, whose turn it is. `turn` is not asked at a goal, nor where there is no move.
    pub(super) fn turns(&self, mut turn: impl FnMut(&S) -> Option<Turn>) -> Vec<Option<Turn>> {
        let mut goals = self.goals().iter().peekable();
        let whose = |(node, state): (u32, &S)| {
            let is_over = goals.next_if_eq(&&NodeIndex::from(node)).is_some()
                || self.edge_span(node).is_empty();
            if is_over { None } else { turn(state) }
        };
        (0..).zip(self.graph().node_weights()).map(whose).collect()
    }
}

impl<S, M> Play<'_, S, M> {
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
        let (costs, mut probabilities) = (self.costs(cost)?, self.probabilities.clone());
        for (node, turn) in self.turns.iter().enumerate() {
            if turn.is_some_and(|turn| turn != Turn::Chance) {
                let span = self.game.edge_span(node as u32);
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
            let moves = self.game.edge_span(node.index() as u32).map(chance);
            moves.map(move |made| Chance {
                probability: made.probability * ((1.0 - sum) / sum),
                ..made
            })
        };
        Ok(Stats::new(Chain::new(self.game, |edge| chance(edge.id().index()), stays)?)?)
    }

    /// By edge. `cost` is asked only of moves that can be made.
    pub(super) fn costs(
        &self,
        mut cost: impl FnMut(EdgeReference<'_, M>) -> f64,
    ) -> Result<Vec<f64>, PlayError> {
        let checked = |edge: EdgeReference<'_, M>| {
            let index = edge.id().index();
            match if self.probabilities[index] > 0.0 { cost(edge) } else { 0.0 } {
                cost @ 0.0..=f64::MAX => Ok(cost),
                cost => Err(PlayError::InvalidCost { edge: index, cost }),
            }
        };
        self.game.graph().edge_references().map(checked).collect()
    }
}
