//! Finds the actions that are plainly better than the chosen ones.

use super::{Improvement, Solved};
use crate::game::solver::differences::NOISE;
use crate::game::solver::{Failure, Side, Watch};

/// The most sweeps of value iteration before each elimination. They only choose what to solve.
const MAX_SWEEPS: usize = 40;
/// The sweeps end sooner when so many in a row have changed no choice.
const CALM_SWEEPS: usize = 3;

impl Improvement<'_> {
    /// Better choices by the values as they are: the opponent's if it has any, and else the player's.
    pub(super) fn improve_plainly(
        &self,
        solved: &Solved,
        watch: &mut Watch,
    ) -> Result<Option<Vec<u32>>, Failure> {
        for only in [Some(Side::Opponent), None] {
            if only.is_some_and(|side| !self.arena.sides.contains(&side)) {
                continue;
            }
            let mut trial = solved.clone();
            if !self.sweep(&mut trial, only) {
                continue;
            }
            let mut calm_sweeps = 0;
            for _ in 1..MAX_SWEEPS {
                watch.spend(self.arena.size())?;
                calm_sweeps = if self.sweep(&mut trial, only) { 0 } else { calm_sweeps + 1 };
                if calm_sweeps == CALM_SWEEPS {
                    break;
                }
            }
            self.undo_circling(&mut trial.choices, Some(&solved.choices));
            if trial.choices != solved.choices {
                return Ok(Some(trial.choices));
            }
        }
        Ok(None)
    }

    /// Brings each value up to date with its successors, and switches to any action that is plainly
    /// better. With `only`, just that side switches. Says whether any did.
    fn sweep(&self, trial: &mut Solved, only: Option<Side>) -> bool {
        let (arena, mut has_switched) = (self.arena, false);
        for state in arena.states() {
            let (side, at, value) = (arena.side(state), state as usize, |next| trial.values[next]);
            let mut worth = arena.worth(trial.choices[at], value);
            if arena.actions_of(state).len() > 1 && only.is_none_or(|only| only == side) {
                let (action, best) = arena.best_action(state, value);
                if side.sign() * (best - worth) > NOISE * worth.abs()
                    && side.sign() * (best - worth) > NOISE * self.size_of(action, trial)
                {
                    (trial.choices[at], worth, has_switched) = (action, best, true);
                }
            }
            trial.values[at] = worth / (1.0 + trial.leak);
        }
        has_switched
    }
}
