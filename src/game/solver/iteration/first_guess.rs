//! A first guess at the values, spreading outwards from where they come from.
//!
//! A state's value depends mostly on the states before it, and less and less on those further out.
//! So the states are taken in layers. Each new layer is guessed from the ones before, and then the
//! last few layers are swept again. Where play mostly heads for the goal, that leaves little to do.

use std::collections::VecDeque;
use std::ops::Range;

use super::{GUESS_SHARE, Iteration};
use crate::game::solver::{Failure, Watch};

/// How many layers are swept each time that one is added.
const LAYERS: usize = 28;

impl Iteration<'_> {
    pub(in crate::game::solver) fn guess(&mut self, watch: &mut Watch) -> Result<(), Failure> {
        let (count, mut starts) = (self.arena.len() as u32, VecDeque::new());
        let mut layer = 0..1;
        while layer.start < count {
            // The next layer holds all that this one leads to.
            let end = self.guess_from_earlier_states(layer.clone()).max(layer.end + 1).min(count);
            if starts.len() == LAYERS {
                starts.pop_front();
            }
            starts.push_back(layer.start);
            self.guess_from_earlier_states(layer.end..end);
            self.sweep(starts[0]..layer.end, &mut 0.0);
            watch
                .spend((layer.end - starts[0]) as usize * (self.arena.size() / self.arena.len()))?;
            watch.reach(GUESS_SHARE * f64::from(layer.end) / f64::from(count));
            layer = layer.end..end;
        }
        Ok(())
    }

    /// Values each of the `states` by just those of its outcomes that come before it. Gives one more
    /// than the last state that they lead to.
    fn guess_from_earlier_states(&mut self, states: Range<u32>) -> u32 {
        let (arena, mut reach) = (self.arena, 0);
        for state in states {
            let guess = |action: u32| {
                let (mut total, mut known) =
                    (arena.action(action).constant, arena.action(action).exit);
                for &(to, weight) in arena.outcomes.row(action) {
                    reach = reach.max(to + 1);
                    if to < state {
                        (total, known) =
                            (total + weight * self.bounds[to as usize][0], known + weight);
                    }
                }
                (known > 0.0).then(|| total / known)
            };
            let guesses = arena.actions_of(state).filter_map(guess);
            let best = guesses.reduce(|a, b| arena.side(state).better(a, b));
            self.bounds[state as usize] = [best.unwrap_or(0.0); 2];
        }
        reach
    }
}
