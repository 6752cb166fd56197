//! Retrograde analysis (Bellman, "On the application of dynamic programming to the determination of
//! optimal play in chess and checkers", 1965).
//!
//! Outcomes spread backwards from the ends of the game, breadth-first. A side wins as soon as one of
//! its moves does, which is then its quickest, and loses when the last does, which is its slowest.

use petgraph::Incoming;
use petgraph::graph::{EdgeIndex, NodeIndex};
use petgraph::visit::EdgeRef;

use crate::game::{Game, PlayError, Turn};

/// How a game ends for the player, under best play by both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The player reaches a goal.
    Win,
    /// The opponent reaches a state that is lost.
    Loss,
    /// Neither can force that.
    Draw,
}

/// The outcome of each state and the move to make there, from [`Game::minimax`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Minimax {
    pub(crate) start: NodeIndex,
    pub(crate) turns: Vec<Option<Turn>>,
    outcomes: Vec<Outcome>,
    moves_left: Vec<u32>,
    choices: Vec<Option<EdgeIndex>>,
}

impl<S, M> Game<S, M> {
    /// Solves a game of two players and no chance, in linear time. They need not take turns in order.
    ///
    /// The player wins at a goal, and the opponent at any other state that `is_lost`. Any other state
    /// with no moves is a draw, and so is endless play.
    ///
    /// # Errors
    ///
    /// [`PlayError::Chance`] if `turn` gives a state to chance.
    ///
    /// ```
    /// use ladderwalk::game::{Game, Outcome, Turn};
    ///
    /// // Take one or two stones. Whoever takes the last wins.
    /// let moves = |&(left, mine): &(u32, bool)| (1..=left.min(2)).map(move |n| (n, (left - n, !mine)));
    /// let game = Game::from_fn((7, true), moves, |&state| state == (0, false), 100)?;
    /// let turn = |&(_, mine): &(u32, bool)| if mine { Turn::Player } else { Turn::Opponent };
    /// let solved = game.minimax(turn, |&state| state == (0, true))?;
    ///
    /// assert_eq!((solved.outcome(game.start()), solved.moves_left(game.start())), (Some(Outcome::Win), Some(5)));
    /// assert_eq!(game.graph()[solved.choice(game.start()).unwrap()], 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn minimax(
        &self,
        mut turn: impl FnMut(&S) -> Turn,
        mut is_lost: impl FnMut(&S) -> bool,
    ) -> Result<Minimax, PlayError> {
        let (graph, count) = (self.graph(), self.graph().node_count());
        let mut outcomes: Vec<_> = graph
            .node_weights()
            .map(|state| if is_lost(state) { Outcome::Loss } else { Outcome::Draw })
            .collect();
        self.goals().iter().for_each(|goal| outcomes[goal.index()] = Outcome::Win);
        let turns = self.turns(|state| (!is_lost(state)).then(|| turn(state)));
        if let Some(node) = turns.iter().position(|&turn| turn == Some(Turn::Chance)) {
            return Err(PlayError::Chance { node });
        }
        let mut solved = Minimax {
            start: self.start(),
            turns,
            outcomes,
            moves_left: vec![0; count],
            choices: vec![None; count],
        };
        let mut undecided: Vec<_> =
            (0..count as u32).map(|node| self.edge_span(node).len() as u32).collect();
        let mut decided: Vec<_> = graph
            .node_indices()
            .filter(|node| solved.outcomes[node.index()] != Outcome::Draw)
            .collect();
        let mut next = 0;
        while let Some(&node) = decided.get(next) {
            next += 1;
            let (outcome, moves_left) =
                (solved.outcomes[node.index()], solved.moves_left[node.index()] + 1);
            for edge in graph.edges_directed(node, Incoming) {
                let from = edge.source().index();
                let suits_mover =
                    (solved.turns[from] == Some(Turn::Player)) == (outcome == Outcome::Win);
                undecided[from] -= 1;
                if solved.outcomes[from] == Outcome::Draw && (suits_mover || undecided[from] == 0) {
                    (solved.outcomes[from], solved.moves_left[from], solved.choices[from]) =
                        (outcome, moves_left, Some(edge.id()));
                    decided.push(edge.source());
                }
            }
        }
        for node in
            graph.node_indices().filter(|node| solved.outcomes[node.index()] == Outcome::Draw)
        {
            let drawing = graph
                .edges(node)
                .find(|edge| solved.outcomes[edge.target().index()] == Outcome::Draw);
            solved.choices[node.index()] = drawing.map(|edge| edge.id());
        }
        Ok(solved)
    }
}

impl Minimax {
    /// How the game ends from a state. `None` if there is no such node.
    pub fn outcome(&self, node: NodeIndex) -> Option<Outcome> {
        self.outcomes.get(node.index()).copied()
    }

    /// The moves until it does, both sides' together, when the winner hurries and the loser delays.
    /// `None` for a draw.
    pub fn moves_left(&self, node: NodeIndex) -> Option<usize> {
        (self.outcome(node)? != Outcome::Draw).then(|| self.moves_left[node.index()] as usize)
    }

    /// The best move, for whichever side's turn it is. `None` where the game is over.
    pub fn choice(&self, node: NodeIndex) -> Option<EdgeIndex> {
        *self.choices.get(node.index())?
    }

    /// A state's outcome as pictures show it, such as `win in 3`.
    pub(in crate::game) fn in_words(&self, node: NodeIndex) -> String {
        let outcome = match self.outcome(node) {
            Some(Outcome::Win) => "win",
            Some(Outcome::Loss) => "loss",
            _ => "draw",
        };
        self.moves_left(node)
            .filter(|&left| left > 0)
            .map_or(outcome.into(), |left| format!("{outcome} in {left}"))
    }
}
