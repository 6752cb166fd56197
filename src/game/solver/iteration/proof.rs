//! The check that a pair of bounds holds. It assumes nothing of how they were found.
//!
//! The low bounds hold if the player has an action at each state, and the opponent none but
//! actions, that are worth strictly more than the state's bound, when the next states are valued at
//! theirs. For then, while the player keeps to those actions, the rewards so far plus the bound of
//! the present state rise on average with every step. That cannot go on for ever in free moves, so play
//! ends, with a mean total above the bound. The high bounds are the same with the sides exchanged.
//!
//! "Strictly" means by more than rounding can explain, so the proof holds in exact arithmetic. In a
//! circle all states have one bound, and only the ways out need to be strict.

use super::Iteration;
use crate::game::solver::Side;

impl Iteration<'_> {
    /// By state, an action by which its side makes sure of the bound that is against it. `None` if
    /// the bounds cannot be confirmed.
    pub(super) fn prove(&self) -> Option<Vec<u32>> {
        let mut choices = vec![0; self.arena.len()];
        for towards in Side::BOTH {
            let bound = |state: usize| self.bounds[state][towards as usize];
            let is_beyond = |state: u32, worth: f64| {
                let bound = bound(state as usize);
                towards.sign() * (bound - worth) > self.rounding * self.scale(bound)
            };
            let mut choose = |state: u32, action: u32| {
                if self.arena.side(state) != towards {
                    choices[state as usize] = action;
                }
            };
            for state in
                self.arena.states().filter(|&state| !self.circles.holds(state)[towards as usize])
            {
                let worth = |action| self.worth(action)[towards as usize];
                let (action, worth) = self.arena.best_by(state, worth);
                is_beyond(state, worth).then(|| choose(state, action))?;
            }
            let members = &self.circles.found[towards as usize].members;
            for circle in 0..members.row_count() as u32 {
                let worth = self.circle_worth(towards, circle)[towards as usize];
                let shared = bound(members.row(circle)[0].0 as usize);
                for &(state, staying) in members.row(circle) {
                    let holds = bound(state as usize) == shared && is_beyond(state, worth);
                    holds.then(|| choose(state, staying))?;
                }
            }
        }
        Some(choices)
    }
}
