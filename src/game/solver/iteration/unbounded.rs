//! Shows that a total is unbounded, without solving for it.

use super::Iteration;
use crate::game::solver::{Predecessors, Side};

/// The sweeps of the test are this share of those so far. A gain may take several to pass along free moves.
const SWEEP_SHARE: usize = 16;

impl Iteration<'_> {
    /// A state that is proved to have an unbounded total, if the present strategies show one.
    ///
    /// Suppose that one side's choices keep play in a set of states whatever the other does, and that
    /// some sweeps with them improve each of those states for it. Then as many more gain as much again.
    pub fn find_unbounded(&self) -> Option<u32> {
        let arena = self.arena;
        let before: Vec<_> = (0..arena.len()).map(|state| self.low(state)).collect();
        let largest = before.iter().fold(0.0, |most: f64, value| most.max(value.abs()));
        let predecessors = Predecessors::new(arena);
        Side::BOTH.into_iter().find_map(|side| {
            let (mut after, mut choices) = (before.clone(), arena.first_actions());
            for sweep in 0..=self.sweeps / SWEEP_SHARE {
                for state in arena.states() {
                    let at = state as usize;
                    if sweep == 0 || arena.side(state) != side {
                        choices[at] = arena.best_action(state, |next| after[next]).0;
                    }
                    let worth = arena.worth(choices[at], |next| after[next]);
                    after[at] = worth - side.sign() * self.rounding * largest.max(worth.abs());
                }
            }
            let owner = |action: u32| predecessors.owners[action as usize] as usize;
            let is_chosen = |action| predecessors.is_chosen(action, &choices);
            let is_played = |action| predecessors.side_of(action) != side || is_chosen(action);
            let gains = |state: usize| side.sign() * (after[state] - before[state]) > 0.0;
            let breaks_out = |action| {
                !is_played(action) || arena.action(action).exit > 0.0 || !gains(owner(action))
            };
            let outside = predecessors.attract(side.other(), breaks_out, |_| true);
            let is_inside =
                |action: u32| !outside.contains(owner(action) as u32) && is_chosen(action);
            predecessors.end_components(is_inside).states.items().first().copied()
        })
    }
}
