//! Pig: roll a die at will. A 1 loses the turn's total and ends the turn, and holding banks it.

use ladderwalk::game::{CompileError, Game, Turn};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pig {
    /// What the first and the second player have banked.
    pub scores: [u8; 2],
    pub mover: u8,
    pub at_risk: u8,
    pub is_rolling: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Roll,
    Hold,
    Face(u8),
}

impl Pig {
    pub fn turn(&self) -> Turn {
        match (self.is_rolling, self.mover) {
            (true, _) => Turn::Chance,
            (false, 0) => Turn::Player,
            (false, _) => Turn::Opponent,
        }
    }

    fn moves(self, players: u8, target: u8) -> Vec<(Move, Self)> {
        let mover = usize::from(self.mover);
        let bank = |points: u8| {
            let mut scores = self.scores;
            scores[mover] += points;
            if scores[mover] >= target {
                // All wins by one player are the same state.
                scores = [0; 2];
                scores[mover] = target;
            }
            Self { scores, mover: (self.mover + 1) % players, at_risk: 0, is_rolling: false }
        };
        let after = |face: u8| match self.at_risk + face {
            _ if face == 1 => bank(0),
            at_risk if self.scores[mover] + at_risk >= target => bank(at_risk),
            at_risk => Self { at_risk, is_rolling: false, ..self },
        };
        match self {
            _ if self.scores.contains(&target) => Vec::new(),
            Self { is_rolling: true, .. } => {
                (1..=6).map(|face| (Move::Face(face), after(face))).collect()
            }
            Self { at_risk: 0, .. } => vec![(Move::Roll, Self { is_rolling: true, ..self })],
            _ => vec![
                (Move::Roll, Self { is_rolling: true, ..self }),
                (Move::Hold, bank(self.at_risk)),
            ],
        }
    }
}

/// The game for one player or two. A goal is a win for the first.
pub fn game(players: u8, target: u8) -> Result<Game<Pig, Move>, CompileError> {
    Game::from_fn(
        Pig::default(),
        |pig| pig.moves(players, target),
        |pig| pig.scores[0] == target,
        3_000_000,
    )
}
