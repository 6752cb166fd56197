//! Which optional ladders to pass by: the board as a game of chance with a choice at each foot.

use petgraph::graph::{Edge, NodeIndex};
use petgraph::visit::EdgeRef;

use crate::board::{Board, BoardError, Throw};
use crate::game::stats::Chance;
use crate::game::{Assembly, BestPlay, Game, Index, Turn};

/// Climbing and staying tie if their means are this close, and then the token climbs.
const TIE: f64 = 1e-12;

/// The play with the fewest turns on average or, where a win cannot be made sure, its best chance.
pub(super) struct Choices<'b> {
    board: &'b Board,
    /// By jump and by whether the total ends the turn, whether to stay on the foot. The total
    /// matters because a square that loses a turn takes away a second throw too.
    passes: Vec<[bool; 2]>,
}

impl<'b> Choices<'b> {
    pub fn best(board: &'b Board) -> Result<Self, BoardError> {
        let mut passes = vec![[false; 2]; board.jumps.len()];
        if !board.optional_ladders {
            return Ok(Self { board, passes });
        }
        let game = board.game_of_choices();
        let turn = |&state: &u32| if state <= board.squares { Turn::Chance } else { Turn::Player };
        let play = game.play(turn, |edge| edge.weight().probability)?.accuracy(TIE);
        let quickest = play.least_cost(|edge| edge.weight().cost)?;
        let is_unsure = |edge: &Edge<Chance>| quickest.value(edge.source()).is_none();
        let may_never_end = game.graph().raw_edges().iter().any(is_unsure);
        let surest = may_never_end.then(|| play.win_chance()).transpose()?;
        // If no total ends a turn, loops are free, and breaking a tie might never leave one.
        let may_break_ties = board.dice.totals().any(|(roll, _)| board.ends_turn(roll));
        for (node, passes) in
            (board.squares + 1..).map(NodeIndex::from).zip(passes.as_flattened_mut())
        {
            let Some(climb) = game.graph().edges(node).next() else { continue };
            let stays = |best: &BestPlay| best.choice(node) != Some(climb.id());
            *passes = match (quickest.value(node), quickest.value(climb.target())) {
                (Some(best), Some(top)) if may_break_ties => {
                    climb.weight().cost + top > best * (1.0 + TIE)
                }
                (Some(_), _) => stays(&quickest),
                (None, _) => {
                    surest.as_ref().is_some_and(|best| best.value(node) > Some(0.0) && stays(best))
                }
            };
        }
        Ok(Self { board, passes })
    }

    /// The chance that this edge is the one taken from its square.
    pub fn probability(&self, throw: &Throw) -> f64 {
        let index =
            self.board.optional_ladders.then(|| self.board.jump_index(throw.landed)).flatten();
        let passes = index.is_some_and(|index| {
            self.passes[index][usize::from(self.board.ends_turn(throw.roll()))]
        });
        if passes == throw.passes_ladder() { throw.probability } else { 0.0 }
    }

    /// The ladders that are passed by after some total of the dice.
    pub fn ladders_to_pass(&self) -> Vec<(u32, u32)> {
        let is_thrown = [false, true].map(|ends| {
            self.board.dice.totals().any(|(roll, _)| self.board.ends_turn(roll) == ends)
        });
        let passed = |passes: &[bool; 2]| {
            passes.iter().zip(is_thrown).any(|(&passes, is_thrown)| passes && is_thrown)
        };
        self.board
            .jumps
            .iter()
            .zip(&self.passes)
            .filter(|(_, passes)| passed(passes))
            .map(|(&jump, _)| jump)
            .collect()
    }
}

impl Board {
    /// The squares from 0 on, and then two states for each jump, in the order of `passes`. From one
    /// at an optional ladder, the first move climbs and the second stays.
    fn game_of_choices(&self) -> Game<u32, Chance> {
        let states = self.squares + 1 + 2 * self.jumps.len() as u32;
        let mut assembly = Assembly::new(states as usize, self.count_throws() as usize);
        for state in 0..states {
            assembly.add_state(state);
        }
        let edge = |probability, turns: u8, to: u32| {
            (Chance { probability, cost: turns.into() }, NodeIndex::from(to))
        };
        for square in 0..self.squares {
            let throw = |(roll, probability)| {
                let ends_turn = self.ends_turn(roll);
                let Some(made) =
                    self.throw(square, (roll, probability), |landed| self.rest_after(landed))
                else {
                    return edge(probability, ends_turn.into(), square);
                };
                match self
                    .jump_index(made.throw.landed)
                    .filter(|_| self.may_stay_on(made.throw.landed))
                {
                    Some(index) => edge(
                        probability,
                        0,
                        self.squares + 1 + 2 * index as u32 + u32::from(ends_turn),
                    ),
                    None => edge(probability, made.throw.turns, made.to),
                }
            };
            assembly
                .add_moves(self.dice.totals().filter(|_| square >= self.first_square()).map(throw));
        }
        assembly.add_moves(std::iter::empty());
        for (&(foot, _), &rest) in self.jumps.iter().zip(&self.rests) {
            for ends_turn in [false, true] {
                let ends = [rest, foot].into_iter().filter(|_| self.may_stay_on(foot));
                assembly.add_moves(ends.map(|to| edge(1.0, self.turns(ends_turn, to), to)));
            }
        }
        assembly.finish(
            self.start.into(),
            vec![self.squares.into()],
            Index::Consecutive(|&state: &u32| state as usize),
        )
    }
}
