//! Proposes potentials that show an endless gain, without solving for it.

use super::Iteration;
use crate::game::solver::check::endless_gains;
use crate::game::solver::{Failure, Watch};

impl Iteration<'_> {
    /// By side, the states from which the values so far show that it gains without end, if there are any.
    ///
    /// Where it does, each sweep comes to raise every value by the mean gain of a step. These sweeps move
    /// all values at once and only half of the way, so that the gain spreads evenly over a cycle.
    pub fn find_endless_gains(&self, watch: &mut Watch) -> Result<Option<[Vec<u32>; 2]>, Failure> {
        let arena = self.arena;
        let mut potentials = Vec::from_iter((0..arena.len()).map(|state| self.low(state)));
        for _ in 0..self.sweeps / 2 {
            watch.spend(arena.size())?;
            let best = |state| {
                arena.best_by(state, |action| arena.worth(action, |next| potentials[next])).1
            };
            potentials = arena
                .states()
                .map(|state| best(state).midpoint(potentials[state as usize]))
                .collect();
        }
        Ok(endless_gains(arena, &potentials))
    }
}
