//! What the shape of a game decides, with no arithmetic: where the player has some chance, and where
//! a win is sure (de Alfaro, Henzinger and Kupferman, "Concurrent reachability games", 1998).

use super::PlayError;
use super::arena::Arena;
use super::setup::Turn;

/// The most moves looked at while strategies or sure states are sought, beyond `ROUNDS` passes.
const MAX_WORK: usize = 1_000_000_000;
const ROUNDS: usize = 100;

impl Arena {
    /// One item for each pass that the limit on work allows.
    pub fn rounds(&self) -> std::ops::Range<usize> {
        0..ROUNDS + MAX_WORK / (self.moves.items().len() + 1000)
    }

    pub fn too_slow(&self) -> PlayError {
        PlayError::TooSlow { states: self.len() }
    }

    /// Grows a set backwards, and gives the states that join it, in order, each with the move by
    /// which it did. A state that is `resisting` joins when all its moves lead into the set, and any
    /// other when one does that `counts`.
    pub fn attract(
        &self,
        members: &mut [bool],
        resisting: Turn,
        counts: impl Fn(u32) -> bool,
    ) -> Vec<(u32, u32)> {
        let needed = |state: u32| {
            if self.turns[state as usize] == resisting {
                self.moves.span(state).len() as u32
            } else {
                1
            }
        };
        let mut needed: Vec<_> = (0..self.len() as u32).map(needed).collect();
        let mut queue: Vec<_> = (0..members.len() as u32)
            .filter(|&state| members[state as usize])
            .map(|state| (state, 0))
            .collect();
        let (first, mut next) = (queue.len(), 0);
        while let Some(&(state, _)) = queue.get(next) {
            next += 1;
            for &index in self.entering.row(state) {
                let from = self.move_at(index).from as usize;
                if !members[from] && counts(index) {
                    needed[from] -= 1;
                    if needed[from] == 0 {
                        members[from] = true;
                        queue.push((from as u32, index));
                    }
                }
            }
        }
        queue.split_off(first)
    }

    /// Has the opponent take a move that stays out of `members`, wherever it is out of them and
    /// `is_undecided`.
    pub fn keep_out_of(&mut self, members: &[bool], is_undecided: impl Fn(usize) -> bool) {
        for state in (0..self.len()).filter(|&state| !members[state] && is_undecided(state)) {
            let escape = self
                .moves
                .span(state as u32)
                .find(|&index| !members[self.moves.items()[index].to as usize]);
            if let (Turn::Opponent, Some(index)) = (self.turns[state], escape) {
                self.choices[state] = index as u32;
            }
        }
    }

    /// The states from which the player can be sure of a `good` exit, nearest first. It sets choices
    /// that achieve that there, and choices by which the opponent prevents it elsewhere.
    pub fn sure_states(&mut self, is_good: impl Fn(f64) -> bool) -> Result<Vec<u32>, PlayError> {
        let good: Vec<_> =
            (0..self.values.len()).map(|at| at >= self.len() && is_good(self.values[at])).collect();
        let mut spoilt: Vec<_> = (0..good.len()).map(|at| at >= self.len() && !good[at]).collect();
        for _ in self.rounds() {
            // A state is spoilt if the player cannot keep away from one that is.
            for (state, index) in self.attract(&mut spoilt, Turn::Player, |_| true) {
                self.choices[state as usize] = index;
            }
            let unspoilt = spoilt[..self.len()].iter().filter(|&&is_spoilt| !is_spoilt).count();
            if unspoilt == 0 {
                return Ok(Vec::new());
            }
            // So is one from which the rest give no chance of a good exit.
            let mut hopeful = good.clone();
            let joined = self.attract(&mut hopeful, Turn::Opponent, |index| {
                !spoilt[self.move_at(index).from as usize]
            });
            if joined.len() == unspoilt {
                joined.iter().for_each(|&(state, index)| self.choices[state as usize] = index);
                return Ok(joined.into_iter().map(|(state, _)| state).collect());
            }
            self.keep_out_of(&hopeful, |state| !spoilt[state]);
            spoilt = hopeful.into_iter().map(|is_hopeful| !is_hopeful).collect();
        }
        Err(self.too_slow())
    }
}
