//! What the shape of a game decides, with no arithmetic: where a side has some chance of a gain, and
//! where the player is sure to leave (de Alfaro, Henzinger and Kupferman, "Concurrent reachability
//! games", 1998).

use std::borrow::Cow;

use super::{Arena, Failure, Number, Order, Side, Watch};
use crate::collections::rows::Rows;

/// The most passes over an arena for one job, besides those that `MAX_WORK` allows.
const PASSES: usize = 100;
const MAX_WORK: usize = 1_000_000_000;

/// An arena, indexed for walking backwards.
pub(crate) struct Predecessors<'a> {
    pub arena: Cow<'a, Arena>,
    /// By state, the actions that may lead to it.
    pub entering: Rows<u32>,
    /// By action, its state.
    pub owners: Vec<u32>,
}

/// The states from which one side can force some chance of taking certain actions, the seeds.
pub(crate) struct Attractor {
    /// By state, the action by which it joined, if it did. That action is a seed, or may lead to a
    /// state that joined earlier.
    pub joined_by: Vec<Option<u32>>,
    /// By action, whether it is a seed or may lead to a state that joined.
    pub leads_in: Vec<bool>,
}

impl Attractor {
    pub fn contains(&self, state: u32) -> bool {
        self.joined_by[state as usize].is_some()
    }

    /// One of these actions that stays out of the attractor.
    pub fn escape(&self, mut actions: std::ops::Range<u32>) -> Option<u32> {
        actions.find(|&action| !self.leads_in[action as usize])
    }
}

impl<'a> Predecessors<'a> {
    pub fn new<N: Number>(arena: &'a Arena<N>) -> Self {
        Self::of_shape(arena.shape())
    }

    fn of_shape(arena: Cow<'a, Arena>) -> Self {
        let heads =
            |action: u32| arena.outcomes.row(action).iter().map(move |next| (next.0, action));
        let entering = (0..arena.action_count() as u32).flat_map(heads);
        let mut owners = Vec::with_capacity(arena.action_count());
        arena.states().for_each(|state| owners.resize(arena.actions.span(state).end, state));
        Self { entering: Rows::group(arena.len(), entering), arena, owners }
    }

    /// The side that may take an action.
    pub fn side_of(&self, action: u32) -> Side {
        self.arena.side(self.owners[action as usize])
    }

    /// Whether an action is its state's choice.
    pub fn is_chosen(&self, action: u32, choices: &[u32]) -> bool {
        choices[self.owners[action as usize] as usize] == action
    }

    /// Grows a set backwards from the seeds. A state of `side` joins as soon as one of its actions
    /// leads in, and a state of the other side when all do. Only actions that `count` can lead in.
    pub fn attract(
        &self,
        side: Side,
        is_seed: impl Fn(u32) -> bool,
        counts: impl Fn(u32) -> bool,
    ) -> Attractor {
        self.grow(side, &is_seed, &counts)
    }

    fn grow(
        &self,
        side: Side,
        is_seed: &dyn Fn(u32) -> bool,
        counts: &dyn Fn(u32) -> bool,
    ) -> Attractor {
        let arena = &*self.arena;
        let needed = |state| {
            if arena.side(state) == side { 1 } else { arena.actions_of(state).len() as u32 }
        };
        let mut needed: Vec<_> = arena.states().map(needed).collect();
        let mut found = Attractor {
            joined_by: vec![None; arena.len()],
            leads_in: vec![false; arena.action_count()],
        };
        let mut lead_in = |action: u32, joined: &mut Vec<u32>| {
            if found.leads_in[action as usize] || !counts(action) {
                return;
            }
            found.leads_in[action as usize] = true;
            let state = self.owners[action as usize] as usize;
            if needed[state] == 1 {
                found.joined_by[state] = Some(action);
                joined.push(state as u32);
            }
            needed[state] = needed[state].saturating_sub(1);
        };
        let (mut joined, mut next) = (Vec::with_capacity(arena.len()), 0);
        for seed in (0..arena.action_count() as u32).filter(|&action| is_seed(action)) {
            lead_in(seed, &mut joined);
        }
        while let Some(&state) = joined.get(next) {
            next += 1;
            self.entering.row(state).iter().for_each(|&action| lead_in(action, &mut joined));
        }
        found
    }

    /// By state, whether the player can be sure to leave the arena with no action that `is_risky`.
    /// It sets `choices` that achieve that there, and those by which the opponent prevents it elsewhere.
    pub fn sure_states(
        &self,
        is_risky: impl Fn(u32) -> bool,
        choices: &mut [u32],
        watch: &mut Watch,
    ) -> Result<Vec<bool>, Failure> {
        let arena = &*self.arena;
        let mut is_sure = vec![true; arena.len()];
        for _ in 0..PASSES + MAX_WORK / (arena.size() + 1000) {
            watch.spend(arena.size())?;
            // A state has probability below 1 if the player cannot avoid a risk, or a state that is known to have.
            let is_bad =
                |action| is_risky(action) || !is_sure[self.owners[action as usize] as usize];
            let unsafe_states = self.attract(Side::Opponent, is_bad, |_| true);
            // So has a state from which the actions that remain give no chance of leaving.
            let is_safe = |action: u32| {
                !unsafe_states.leads_in[action as usize]
                    && !unsafe_states.contains(self.owners[action as usize])
            };
            let may_leave =
                self.attract(Side::Player, |action| arena.action(action).leaves(), is_safe);
            let mut has_settled = true;
            for state in arena.states() {
                let at = state as usize;
                if !is_sure[at] {
                    continue;
                }
                let choice = unsafe_states.joined_by[at].or(may_leave.joined_by[at]);
                choices[at] = choice
                    .or_else(|| may_leave.escape(arena.actions_of(state)))
                    .unwrap_or(choices[at]);
                is_sure[at] = may_leave.contains(state);
                has_settled &= choice.is_some();
            }
            if has_settled {
                return Ok(is_sure);
            }
        }
        Err(Failure::TooSlow { states: arena.len() })
    }

    /// All the states, by their distance from those with an action that `is_source`, whoever chooses.
    /// Any that lead to no such state come last.
    pub fn order(&self, is_source: impl Fn(u32) -> bool) -> Order {
        let arena = &*self.arena;
        let mut is_listed: Vec<_> =
            arena.states().map(|state| arena.actions_of(state).any(&is_source)).collect();
        let mut states: Vec<_> =
            arena.states().filter(|&state| is_listed[state as usize]).collect();
        let (mut layer, mut depth, mut width) = (0..states.len(), 0, 0);
        while !layer.is_empty() {
            (depth, width) = (depth + 1, width.max(layer.len()));
            for place in layer.clone() {
                for &action in self.entering.row(states[place]) {
                    let state = self.owners[action as usize];
                    if !std::mem::replace(&mut is_listed[state as usize], true) {
                        states.push(state);
                    }
                }
            }
            layer = layer.end..states.len();
        }
        states.extend(arena.states().filter(|&state| !is_listed[state as usize]));
        Order { states, depth, width }
    }
}
