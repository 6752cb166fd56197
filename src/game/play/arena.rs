//! One strongly connected part of a game, renumbered so that it lies together in memory.

use super::setup::Turn;
use crate::search::graph::rows::Rows;

#[derive(Clone, Copy)]
pub(super) struct Move {
    pub from: u32,
    /// A state of the part or, past those, an exit: a state beyond it, whose value is known.
    pub to: u32,
    pub probability: f64,
    pub cost: f64,
}

#[derive(Clone)]
pub(super) struct Arena {
    pub turns: Vec<Turn>,
    pub moves: Rows<Move>,
    /// By state or exit, the indices of the moves that lead to it.
    pub entering: Rows<u32>,
    /// By state or exit.
    pub values: Vec<f64>,
    /// By state, the index of its move. It means nothing at a state of chance.
    pub choices: Vec<u32>,
    /// Whether the player wants high values. The opponent wants the opposite.
    pub player_maximises: bool,
}

impl Arena {
    /// The number of states, which is also the number of the first exit.
    pub fn len(&self) -> usize {
        self.turns.len()
    }

    pub fn move_at(&self, index: u32) -> &Move {
        &self.moves.items()[index as usize]
    }

    /// What a move is worth to whoever chooses it.
    #[inline]
    pub fn worth(&self, made: &Move) -> f64 {
        made.cost + self.values[made.to as usize]
    }
}

/// The value of a state of chance, given the probability, cost and value of each move. A move back
/// to the state itself has no value. Like the probability that is left over, it is tried again.
#[inline]
pub(super) fn mean_value(moves: impl Iterator<Item = (f64, f64, Option<f64>)>) -> Option<f64> {
    let (mut total, mut cost, mut leaving, mut value) = (0.0, 0.0, 0.0, 0.0);
    for (probability, move_cost, next) in moves {
        (total, cost) = (total + probability, cost + probability * move_cost);
        if let Some(next) = next {
            (leaving, value) = (leaving + probability, value + probability * next);
        }
    }
    (leaving > 0.0).then(|| (cost / total + value) / leaving)
}
