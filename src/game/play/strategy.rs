//! What comes of following a strategy: its statistics, and single games.

use petgraph::graph::{EdgeIndex, EdgeReference, NodeIndex};

use super::Play;
use crate::Path;
use crate::game::solver::Settings;
use crate::game::stats::{Chain, Chance};
use crate::game::{PlayError, Stats, Turn};

impl<S, M> Play<'_, S, M> {
    /// The statistics of one strategy, the best or your own, with a `cost` for each move.
    ///
    /// `choice` gives the edge to take at each state of the player and of the opponent; `None` gives
    /// up there. It takes the time of [`Game::stats`](crate::game::Game::stats).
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
        let costs = self.model.costs(self.game, cost)?;
        let mut is_made = vec![true; costs.len()];
        for node in
            (0..self.model.turns.len() as u32).filter(|&node| self.model.side(node).is_some())
        {
            is_made[self.model.edge_span(node)].fill(false);
            self.chosen(node, &mut choice)?.inspect(|&edge| is_made[edge] = true);
        }
        let chain = Chain::new(self.game, |made| Chance {
            probability: if is_made[made] { self.model.probabilities[made] } else { 0.0 },
            cost: costs[made],
        });
        drop(costs);
        self.watched(|accuracy, watch| {
            let solved =
                Stats::solve(chain, Settings::for_chain(self.method, accuracy), 0, watch, |_| {
                    Ok(())
                });
            Ok(solved.map_err(|failure| PlayError::of(failure, self.game.start().index()))?.0)
        })
    }

    /// Plays one game from the start, until it ends or has had `max_moves`. `choice` is as in [`stats`](Self::stats).
    ///
    /// Each move of chance takes one number from `random`, which must be spread evenly from 0 to 1, so the same
    /// numbers give the same game. The path's cost is the number of moves. A board's wasted throws count
    /// towards that, though they have no edge.
    ///
    /// # Errors
    ///
    /// [`PlayError::InvalidChoice`] or [`PlayError::InvalidRandom`].
    ///
    /// ```
    /// # use ladderwalk::{board::Board, game::Turn};
    /// let game = Board::builder(10).build()?.compile()?;
    /// let play = game.play(|_| Turn::Chance, |e| e.weight().probability())?;
    /// let mut numbers = [0.9, 0.4].into_iter();
    /// let path = play.playthrough(|_| None, || numbers.next().unwrap(), 1000)?;
    /// assert!(game.steps(&path).map(|(_, throw, &to)| (throw.roll(), to)).eq([(6, 7), (3, 10)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn playthrough(
        &self,
        mut choice: impl FnMut(NodeIndex) -> Option<EdgeIndex>,
        mut random: impl FnMut() -> f64,
        max_moves: usize,
    ) -> Result<Path<usize>, PlayError> {
        let mut node = self.game.start().index() as u32;
        let (mut nodes, mut edges, mut moves) = (vec![self.game.start()], Vec::new(), 0);
        while moves < max_moves {
            let made = match self.model.turns[node as usize] {
                None => None,
                Some(Turn::Chance) => self.drawn(node, random())?,
                Some(_) => self.chosen(node, &mut choice)?,
            };
            let Some(made) = made else { break };
            (node, moves) = (self.model.targets[made], moves + 1);
            if made < self.model.edge_count() {
                nodes.push(node.into());
                edges.push(EdgeIndex::new(made));
            }
        }
        Ok(Path::new(nodes, edges, moves))
    }

    /// The move that a strategy makes at a node, unless it gives up.
    fn chosen(
        &self,
        node: u32,
        choice: impl FnOnce(NodeIndex) -> Option<EdgeIndex>,
    ) -> Result<Option<usize>, PlayError> {
        match choice(node.into()).map(EdgeIndex::index) {
            Some(edge) if !self.model.edge_span(node).contains(&edge) => {
                Err(PlayError::InvalidChoice { node: node as usize, edge })
            }
            edge => Ok(edge),
        }
    }

    /// The move of chance that a random number picks.
    fn drawn(&self, node: u32, number: f64) -> Result<Option<usize>, PlayError> {
        if !(0.0..=1.0).contains(&number) {
            return Err(PlayError::InvalidRandom { number });
        }
        let moves = || self.model.moves(node).map(|(made, _)| made);
        let mut left = number * moves().map(|made| self.model.probabilities[made]).sum::<f64>();
        let is_drawn = |&made: &usize| {
            left -= self.model.probabilities[made];
            left < 0.0
        };
        Ok(moves().find(is_drawn).or_else(|| moves().last()))
    }
}
