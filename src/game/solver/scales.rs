//! The size of the rewards that best play can collect from each state.
//!
//! Where rewards have both signs, a value can be 0 by symmetry, and has no digits of its own. Its error is
//! then measured against that size. An action that is surely not the best adds nothing to it, however large.

use std::borrow::Cow;

use super::{Arena, Number, components};
use crate::collections::rows::Rows;

/// The graph of the actions that may be the best at their states.
pub(super) struct BestActions<'a> {
    arena: Cow<'a, Arena>,
    /// By state.
    actions: Rows<u32>,
    /// The strongly connected components, each after those that it leads to.
    parts: Rows<u32>,
}

impl<'a> BestActions<'a> {
    /// `may_be_best` is given a state and one of its actions.
    pub fn new<N: Number>(arena: &'a Arena<N>, may_be_best: impl Fn(u32, u32) -> bool) -> Self {
        Self::of_shape(arena.shape(), &may_be_best)
    }

    fn of_shape(arena: Cow<'a, Arena>, may_be_best: &dyn Fn(u32, u32) -> bool) -> Self {
        let mut actions = Rows::new();
        for state in arena.states() {
            let all = arena.actions_of(state);
            let has_one = all.len() == 1;
            all.filter(|&action| has_one || may_be_best(state, action))
                .for_each(|action| actions.push(action));
            actions.end_row();
        }
        let successors = |state| {
            actions
                .row(state)
                .iter()
                .flat_map(|&action| arena.outcomes.row(action).iter().map(|next| next.0))
        };
        let parts = components(arena.len(), arena.states(), successors).rows;
        Self { arena, actions, parts }
    }

    /// By state, the largest `amount` of any state and action that these actions can lead to.
    pub fn largest(&self, amount: impl Fn(u32, u32) -> f64) -> Vec<f64> {
        let mut largest = vec![0.0; self.arena.len()];
        for states in (0..self.parts.row_count() as u32).map(|part| self.parts.row(part)) {
            let mut most = 0.0_f64;
            for &state in states {
                for &action in self.actions.row(state) {
                    let onward =
                        self.arena.outcomes.row(action).iter().map(|next| largest[next.0 as usize]);
                    most = onward.fold(most.max(amount(state, action)), f64::max);
                }
            }
            states.iter().for_each(|&state| largest[state as usize] = most);
        }
        largest
    }

    /// By state, the size of the largest reward that these actions can collect.
    pub fn reward_scales(&self) -> Vec<f64> {
        self.largest(|_, action| self.arena.action(action).reward_scale)
    }
}
