//! The best chance of a win, and the least mean cost of one, a component of the game at a time.

use petgraph::graph::{EdgeIndex, EdgeReference, NodeIndex};

use super::PlayError;
use super::arena::{Arena, Move, mean_value};
use super::components::each_component;
use super::setup::{Play, Turn};
use crate::game::StatsError;
use crate::search::graph::rows::Rows;

/// The value of each state and the move to make there, from [`Play::win_chance`] or [`Play::least_cost`].
#[derive(Clone, Debug, PartialEq)]
pub struct BestPlay {
    /// A cost is infinite where a goal cannot be made sure.
    values: Vec<f64>,
    choices: Vec<Option<EdgeIndex>>,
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

impl<S, M> Play<'_, S, M> {
    /// The chance of reaching a goal, which the player raises and the opponent lowers. Endless play
    /// is no win. [`Game::play`](crate::game::Game::play) has an example.
    ///
    /// Values are right to 10⁻⁹, and are exactly 1 only where a win is sure. The time is linear for a
    /// game with no cycles, and otherwise a few times that of [`Game::stats`](crate::game::Game::stats).
    ///
    /// # Errors
    ///
    /// [`PlayError::TooClose`] where that accuracy cannot be had, and [`PlayError::Stats`] or
    /// [`PlayError::TooSlow`] past the limits of the solver.
    pub fn win_chance(&self) -> Result<BestPlay, PlayError> {
        Solver::new(self, None).solve()
    }

    /// The mean `cost` of reaching a goal for sure, which the player lowers and the opponent raises.
    /// When chance stays put, it pays as for one of its moves.
    ///
    /// Values are right to a relative 10⁻⁹. The time and the errors are those of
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
        Solver::new(self, Some(self.costs(cost)?)).solve()
    }
}

struct Solver<'p, S, M> {
    play: &'p Play<'p, S, M>,
    /// By edge. `None` if it is the chance of a win that is sought.
    costs: Option<Vec<f64>>,
    /// The value of a state from which no goal can be reached.
    lost: f64,
    best: BestPlay,
    /// By node, its number in the component that is being solved.
    numbers: Vec<Option<u32>>,
}

impl<'p, S, M> Solver<'p, S, M> {
    fn new(play: &'p Play<'p, S, M>, costs: Option<Vec<f64>>) -> Self {
        let (count, (won, lost)) =
            (play.turns.len(), if costs.is_some() { (0.0, f64::INFINITY) } else { (1.0, 0.0) });
        let mut best = BestPlay { values: vec![lost; count], choices: vec![None; count] };
        play.game.goals().iter().for_each(|goal| best.values[goal.index()] = won);
        Self { play, costs, lost, best, numbers: vec![None; count] }
    }

    fn solve(mut self) -> Result<BestPlay, PlayError> {
        let play = self.play;
        let successors = |node| play.moves(node).map(|(_, next)| next);
        each_component(self.numbers.len(), successors, |nodes| match *nodes {
            [only]
                if play.turns[only as usize] == Some(Turn::Chance)
                    || successors(only).all(|next| next != only) =>
            {
                self.solve_alone(only)
            }
            _ => self.solve_together(nodes),
        })?;
        Ok(self.best)
    }

    fn cost(&self, edge: usize) -> f64 {
        self.costs.as_ref().map_or(0.0, |costs| costs[edge])
    }

    /// Whether a state of this value is a sure win.
    fn is_sure(&self, value: f64) -> bool {
        if self.costs.is_some() { value.is_finite() } else { value == 1.0 }
    }

    /// Records a value, which rounding must not make seem sure when it is not, nor the reverse.
    fn record(
        &mut self,
        node: u32,
        value: f64,
        is_sure: bool,
        choice: usize,
    ) -> Result<(), PlayError> {
        let turn = self.play.turns[node as usize];
        self.best.values[node as usize] = match (&self.costs, is_sure) {
            (Some(_), true) if value > 1e300 => return Err(StatsError::MeanTooLarge.into()),
            (Some(_), true) => value,
            (Some(_), false) => self.lost,
            (None, true) => 1.0,
            (None, false) => value.min(1.0_f64.next_down()),
        };
        let has_choice = turn == Some(Turn::Opponent)
            || turn == Some(Turn::Player) && (is_sure || self.costs.is_none());
        self.best.choices[node as usize] = has_choice.then(|| EdgeIndex::new(choice));
        Ok(())
    }

    /// A state whose successors all have their values.
    fn solve_alone(&mut self, node: u32) -> Result<(), PlayError> {
        let (moves, values) = (self.play.moves(node), &self.best.values);
        let Some(turn) = self.play.turns[node as usize] else { return Ok(()) };
        if turn == Turn::Chance {
            let next_value = |next| (next != node).then(|| values[next as usize]);
            let is_sure = moves
                .clone()
                .filter_map(|(_, next)| next_value(next))
                .all(|value| self.is_sure(value));
            let value = mean_value(moves.map(|(edge, next)| {
                (self.play.probabilities[edge], self.cost(edge), next_value(next))
            }));
            return self.record(node, value.unwrap_or(self.lost), is_sure && value.is_some(), 0);
        }
        let sign = if (turn == Turn::Player) == self.costs.is_none() { 1.0 } else { -1.0 };
        let worth = |(edge, next): (usize, u32)| self.cost(edge) + values[next as usize];
        // Of equal moves this takes the last edge, which is the first that the rules gave.
        let best = moves.max_by(|&a, &b| (sign * worth(a)).total_cmp(&(sign * worth(b))));
        let Some((edge, next)) = best else { return Ok(()) };
        self.record(node, worth((edge, next)), self.is_sure(values[next as usize]), edge)
    }

    /// States that lead to one another.
    fn solve_together(&mut self, nodes: &[u32]) -> Result<(), PlayError> {
        let (mut arena, edges) = self.arena(nodes);
        let sure = arena.sure_states(|value| self.is_sure(value))?;
        let mut is_sure = vec![false; nodes.len()];
        sure.iter().for_each(|&state| is_sure[state as usize] = true);
        let open = if self.costs.is_some() { sure } else { hopeful_states(&mut arena, &is_sure) };
        if !arena.optimise(&open)? {
            return Err(PlayError::TooClose { node: nodes[0] as usize });
        }
        for (state, &node) in nodes.iter().enumerate() {
            self.record(
                node,
                arena.values[state],
                is_sure[state],
                edges[arena.choices[state] as usize],
            )?;
        }
        Ok(())
    }

    /// A component with every state taken to be lost, and the edge of each of its moves.
    fn arena(&mut self, nodes: &[u32]) -> (Arena, Vec<usize>) {
        (0..).zip(nodes).for_each(|(state, &node)| self.numbers[node as usize] = Some(state));
        let (mut moves, mut edges, mut choices) =
            (Rows::new(), Vec::new(), Vec::with_capacity(nodes.len()));
        let mut values = vec![self.lost; nodes.len()];
        for (from, &node) in (0..).zip(nodes) {
            choices.push(edges.len() as u32);
            for (edge, next) in self.play.moves(node) {
                let to = self.numbers[next as usize].unwrap_or_else(|| {
                    values.push(self.best.values[next as usize]);
                    values.len() as u32 - 1
                });
                moves.push(Move {
                    from,
                    to,
                    probability: self.play.probabilities[edge],
                    cost: self.cost(edge),
                });
                edges.push(edge);
            }
            moves.end_row();
        }
        nodes.iter().for_each(|&node| self.numbers[node as usize] = None);
        let turns = nodes.iter().filter_map(|&node| self.play.turns[node as usize]).collect();
        let entering = Rows::group(values.len(), moves.items().iter().map(|made| made.to).zip(0..));
        (
            Arena {
                turns,
                moves,
                entering,
                values,
                choices,
                player_maximises: self.costs.is_none(),
            },
            edges,
        )
    }
}

/// Gives the sure states a chance of 1, and finds those with some chance short of that.
fn hopeful_states(arena: &mut Arena, is_sure: &[bool]) -> Vec<u32> {
    arena.values.iter_mut().zip(is_sure).for_each(|(value, &is_sure)| *value = is_sure.into());
    let mut has_chance: Vec<_> = arena.values.iter().map(|&value| value > 0.0).collect();
    let joined = arena.attract(&mut has_chance, Turn::Opponent, |_| true);
    joined.iter().for_each(|&(state, index)| arena.choices[state as usize] = index);
    arena.keep_out_of(&has_chance, |_| true);
    joined.into_iter().map(|(state, _)| state).collect()
}

impl<S, M> Play<'_, S, M> {
    /// Each move that can be made from a node, as its edge's index and the next node.
    #[inline]
    fn moves(&self, node: u32) -> impl Iterator<Item = (usize, u32)> + Clone {
        let possible = self.game.edge_span(node).filter(|&edge| self.probabilities[edge] > 0.0);
        possible.map(|edge| (edge, self.game.graph().raw_edges()[edge].target().index() as u32))
    }
}
