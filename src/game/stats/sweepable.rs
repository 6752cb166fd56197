//! A chain's equations, laid out for iteration.
//!
//! Under a strategy most states are mere passages, with a single way on. Their equations are put into
//! those of their neighbours, so that the sweeps pass them by.

use super::chain::Chain;
use crate::collections::rows::Rows;
use crate::game::solver::{Action, Arena, Order, Outcome, Predecessors, Side};

pub(super) struct Sweepable {
    /// By state, its chance of leaving for another. Its equation has been divided by that.
    leavings: Vec<f64>,
    /// By state, the other states in its equation, with their weights.
    terms: Rows<Outcome>,
    /// By state, whether it has one term, and that state has not.
    is_passage: Vec<bool>,
    /// The equations with no passages among their terms. Each state has one action, of the same number.
    arena: Arena,
    pub order: Order,
}

impl Sweepable {
    /// A state's value comes from those that it leads to.
    pub fn forwards(chain: &Chain) -> Self {
        let onward = |state| chain.rows.row(state).iter().map(|next| (next.to, next.probability));
        Self::new(chain, onward, |state| chain.rows.row(state).is_empty())
    }

    /// A state's value comes from those that lead to it.
    pub fn backwards(chain: &Chain) -> Self {
        let transitions = chain.rows.iter().map(|(from, next)| (next.to, (from, next.probability)));
        let inward = Rows::group(chain.fates.len(), transitions);
        let entering = |state| inward.row(state).iter().copied();
        let mut sweepable = Self::new(chain, entering, |state| state as usize == chain.start);
        sweepable.arena.has_subtracted_exits = true;
        for state in sweepable.arena.states() {
            let weights: f64 = sweepable.arena.outcomes.row(state).iter().map(|term| term.1).sum();
            sweepable.arena.actions.items_mut()[state as usize].exit = 1.0 - weights;
        }
        sweepable
    }

    fn new<I: Iterator<Item = Outcome>>(
        chain: &Chain,
        neighbours: impl Fn(u32) -> I,
        is_source: impl Fn(u32) -> bool,
    ) -> Self {
        let (mut leavings, mut terms) = (Vec::with_capacity(chain.fates.len()), Rows::new());
        for (state, fate) in (0..).zip(&chain.fates) {
            let leaves = chain.rows.row(state).iter().filter(|next| next.to != state);
            let leaving =
                if fate.is_open() { leaves.map(|next| next.probability).sum() } else { 1.0 };
            let others = neighbours(state).filter(|term| term.0 != state && fate.is_open());
            others.for_each(|(other, probability)| terms.push((other, probability / leaving)));
            terms.end_row();
            leavings.push(leaving);
        }
        let states = 0..chain.fates.len() as u32;
        let passes = |state| matches!(*terms.row(state), [(next, _)] if terms.row(next).len() != 1);
        let (is_passage, mut arena) = (Vec::from_iter(states.clone().map(passes)), Arena::new(0.0));
        for state in states {
            for &(next, weight) in terms.row(state) {
                let (beyond, share) =
                    if is_passage[next as usize] { terms.row(next)[0] } else { (next, 1.0) };
                arena.outcomes.push((beyond, weight * share));
            }
            arena.end_action(Action::free(0.0));
            arena.terms = arena.terms.max(terms.row(state).len().max(chain.rows.row(state).len()));
            arena.end_state(Side::Player);
        }
        let order = Predecessors::new(&arena).order(is_source);
        Self { leavings, terms, is_passage, arena, order }
    }

    /// The arena of those `wanted` states whose values are above 0, passages aside, and those states.
    pub fn part(
        &mut self,
        constants: &[f64],
        is_wanted: impl Fn(u32) -> bool,
    ) -> (Arena, Vec<u32>) {
        let own = |state: u32| constants[state as usize] / self.leavings[state as usize];
        for (state, action) in (0..).zip(self.arena.actions.items_mut()) {
            let passages =
                self.terms.row(state).iter().filter(|term| self.is_passage[term.0 as usize]);
            *action = Action::free(action.exit);
            action.collect(&1.0, own(state));
            passages.for_each(|(next, weight)| action.collect(weight, own(*next)));
        }
        let collects = |state| self.arena.action(state).constant > 0.0;
        let gaining = Predecessors::new(&self.arena).attract(Side::Player, collects, |_| true);
        let is_open = |&state: &u32| {
            gaining.contains(state) && !self.is_passage[state as usize] && is_wanted(state)
        };
        let open: Vec<_> = self.order.states.iter().copied().filter(is_open).collect();
        (self.arena.part(&open, &vec![0.0; constants.len()], |_| true).0, open)
    }

    /// By state, its value, given those of the states in the [`part`](Self::part).
    pub fn all_values(
        &self,
        constants: &[f64],
        found: impl IntoIterator<Item = (u32, f64)>,
    ) -> Vec<f64> {
        let mut values = vec![0.0; constants.len()];
        found.into_iter().for_each(|(state, value)| values[state as usize] = value.max(0.0));
        for state in (0..values.len()).filter(|&state| self.is_passage[state]) {
            let (next, weight) = self.terms.row(state as u32)[0];
            values[state] =
                constants[state] / self.leavings[state] + weight * values[next as usize];
        }
        values
    }
}
