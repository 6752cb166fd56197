//! End components: sets of states in which play can stay for ever, and can get from each to all the
//! others (de Alfaro, "Formal verification of probabilistic systems", 1997).

use super::{Predecessors, components};
use crate::collections::rows::Rows;

/// A round may split off a single state, so there is a limit. Parts that are still coming apart
/// after it are left out.
const MAX_ROUNDS: usize = 100;

pub(super) struct EndComponents {
    /// A row for each.
    pub states: Rows<u32>,
    /// By action, whether it is allowed and stays within its state's end component.
    pub stays: Vec<bool>,
    /// False if the limit on rounds has left some out.
    pub are_all: bool,
}

impl Predecessors<'_> {
    /// The largest end components that use only actions that are `allowed`. If there is any, it
    /// finds at least one.
    pub(super) fn end_components(&self, is_allowed: impl Fn(u32) -> bool) -> EndComponents {
        let arena = &*self.arena;
        let may_stay = |action| !arena.action(action).leaves() && is_allowed(action);
        self.end_components_among((0..arena.action_count() as u32).map(may_stay).collect())
    }

    fn end_components_among(&self, mut stays: Vec<bool>) -> EndComponents {
        let (arena, mut round) = (&*self.arena, 0);
        loop {
            round += 1;
            let remaining = self.drop_dead_ends(&mut stays);
            let parts = components(arena.len(), remaining.into_iter(), |state| {
                let actions = arena.actions_of(state).filter(|&action| stays[action as usize]);
                actions.flat_map(|action| arena.outcomes.row(action).iter().map(|next| next.0))
            })
            .rows;
            let mut part_of = vec![0; arena.len()];
            parts.iter().for_each(|(part, state)| part_of[state as usize] = part);
            let mut is_closed = vec![true; parts.row_count()];
            for (part, state) in parts.iter() {
                for action in arena.actions_of(state) {
                    let mut outcomes = arena.outcomes.row(action).iter();
                    if stays[action as usize]
                        && outcomes.any(|next| part_of[next.0 as usize] != part)
                    {
                        (stays[action as usize], is_closed[part as usize]) = (false, false);
                    }
                }
            }
            if round < MAX_ROUNDS && is_closed.contains(&false) {
                continue;
            }
            let (mut states, are_all) = (Rows::new(), !is_closed.contains(&false));
            for (part, is_closed) in (0..).zip(is_closed) {
                if is_closed {
                    parts.row(part).iter().for_each(|&state| states.push(state));
                    states.end_row();
                } else {
                    parts
                        .row(part)
                        .iter()
                        .for_each(|&state| stays[arena.actions.span(state)].fill(false));
                }
            }
            return EndComponents { states, stays, are_all };
        }
    }

    /// Takes out of `stays` each action that may lead to a state with none, until there are no more.
    /// Gives the states that still have one.
    pub(super) fn drop_dead_ends(&self, stays: &mut [bool]) -> Vec<u32> {
        let arena = &*self.arena;
        let count = |state| stays[arena.actions.span(state)].iter().filter(|&&stays| stays).count();
        let mut counts: Vec<_> = arena.states().map(count).collect();
        let mut dead: Vec<_> =
            arena.states().filter(|&state| counts[state as usize] == 0).collect();
        while let Some(state) = dead.pop() {
            for &action in self.entering.row(state) {
                if std::mem::take(&mut stays[action as usize]) {
                    let owner = self.owners[action as usize];
                    counts[owner as usize] -= 1;
                    dead.extend((counts[owner as usize] == 0).then_some(owner));
                }
            }
        }
        arena.states().filter(|&state| counts[state as usize] > 0).collect()
    }
}
