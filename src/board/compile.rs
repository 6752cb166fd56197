//! Turns a board into its graph.

use petgraph::graph::NodeIndex;

use super::rules::limits::MAX_COMPILED_SQUARES;
use super::rules::moves::Move;
use super::{Board, BoardError, Throw};
use crate::game::board_shape::BoardShape;
use crate::game::{Assembly, Game, Index, MAX_MOVES, Wasted};

/// The node of a square in a graph that begins at square `first`. It may be past the last node.
pub(super) fn node_of(square: u32, first: u32) -> Option<NodeIndex> {
    Some(NodeIndex::new(square.checked_sub(first)? as usize))
}

impl Board {
    /// Makes a node for every square, in order, and an edge for every throw that is not wasted.
    /// An edge leads past any jump to where the token rests. A throw that lands on an optional
    /// ladder has two edges. The goal has none. The game remembers the wasted throws, and
    /// [`stats`](Game::stats) and [`play`](Game::play) show each to your closures as a loop at its square.
    /// Time and memory are linear in the number of edges.
    ///
    /// # Errors
    ///
    /// [`BoardError::TooLargeToCompile`], before any memory is taken, past 2 × 10⁷ squares or
    /// 1.2 × 10⁸ throws. A square takes 16 bytes and a throw 36.
    ///
    /// ```
    /// # use ladderwalk::board::{Board, Jump};
    /// use ladderwalk::petgraph::visit::EdgeRef;
    ///
    /// let game = Board::builder(10).jumps([(2, 9)]).build()?.compile()?;
    /// let first = game.graph().edges(game.start()).next().unwrap();
    /// assert_eq!((first.weight().roll(), first.weight().landed()), (1, 2));
    /// assert_eq!((first.weight().jump(), game.graph()[first.target()]), (Some(Jump::Ladder), 9));
    /// # Ok::<(), ladderwalk::board::BoardError>(())
    /// ```
    pub fn compile(&self) -> Result<Game<u32, Throw>, BoardError> {
        let (first, goal, throws) = (self.first_square(), self.squares, self.count_throws());
        if goal > MAX_COMPILED_SQUARES || throws > MAX_MOVES as u64 {
            return Err(BoardError::TooLargeToCompile { squares: goal, throws });
        }
        let node = |square: u32| NodeIndex::new((square - first) as usize);
        let mut rests: Vec<_> = (0..=goal).collect();
        for (jump, &rest) in self.jumps.iter().zip(&self.rests) {
            rests[jump.0 as usize] = rest;
        }
        let mut assembly = Assembly::new((goal - first) as usize + 1, throws as usize);
        for square in first..=goal {
            assembly.add_state(square);
        }
        for square in first..goal {
            let throw = |total| self.throw(square, total, |landed| rests[landed as usize]);
            let moves = self.totals_in_range(square).filter_map(throw);
            let edge = |made: Move| (made.throw, node(made.to));
            if self.optional_ladders {
                let both = moves.flat_map(|made| [Some(made), self.pass_ladder(made.throw)]);
                assembly.add_moves(both.flatten().map(edge));
            } else {
                assembly.add_moves(moves.map(edge));
            }
        }
        assembly.add_moves(std::iter::empty());
        let index = Index::Consecutive(|&square: &u32| square as usize);
        let mut game = assembly.finish(node(self.start), vec![node(goal)], index);
        game.wasted = self.wasted_throws();
        game.board_shape = Some(BoardShape {
            columns: self.columns(),
            first_square: first,
            jumps: self.jumps.clone(),
        });
        Ok(game)
    }

    /// A throw is wasted only on the start, or within reach of the goal.
    fn wasted_throws(&self) -> Wasted<Throw> {
        let (first, goal) = (self.first_square(), self.squares);
        let highest = self.dice.totals().next_back().map_or(0, |total| total.0);
        let near = goal.saturating_sub(highest).max(first);
        let mut wasted = Wasted { copy: Some(Throw::clone), ..Wasted::default() };
        for square in (self.start < near).then_some(self.start).into_iter().chain(near..goal) {
            for throw in self.wasted(square) {
                wasted.nodes.push(square - first);
                wasted.throws.push(throw);
            }
        }
        wasted
    }
}
