//! Keeps the player's choices from circling for ever, where that is not allowed.

use super::Improvement;
use crate::game::solver::Side;

impl Improvement<'_> {
    /// Where the player's `choices` would let play circle for ever, and it may not, puts back `safe`
    /// ones. With none given, it takes those that may lead out in the fewest steps.
    pub(super) fn undo_circling(&self, choices: &mut [u32], safe: Option<&[u32]>) {
        if self.may_be_endless {
            return;
        }
        let (arena, predecessors) = (self.arena, &self.predecessors);
        let is_played = |choices: &[u32], action: u32| {
            predecessors.side_of(action) == Side::Opponent
                || predecessors.is_chosen(action, choices)
        };
        let Some(safe) = safe else {
            let leaves = |action| arena.action(action).exit > 0.0;
            let sound =
                predecessors.attract(Side::Player, leaves, |action| is_played(choices, action));
            let is_sound = |action: u32| sound.contains(predecessors.owners[action as usize]);
            let nearest = predecessors.attract(
                Side::Player,
                |action| leaves(action) || is_sound(action),
                |_| true,
            );
            for state in (0..arena.len()).filter(|&state| sound.joined_by[state].is_none()) {
                choices[state] = nearest.joined_by[state].unwrap_or(choices[state]);
            }
            return;
        };
        loop {
            let circles = predecessors.end_components(|action| is_played(choices, action));
            let mut has_undone = false;
            for state in circles.states.items().iter().map(|&state| state as usize) {
                has_undone |= std::mem::replace(&mut choices[state], safe[state]) != safe[state];
            }
            if !has_undone {
                return;
            }
        }
    }
}
