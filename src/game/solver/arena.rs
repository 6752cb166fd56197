//! The form in which the solver sees a game: each state has actions, and each action has outcomes.
//!
//! An action is worth its constant plus the weighted values of its outcomes. The player always
//! wants high values, so costs are negative here. A state of chance is one with a single action.

use std::ops::Range;

use crate::collections::rows::Rows;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Opponent,
    Player,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Opponent, Self::Player];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// Multiplying a value by this gives what it is worth to this side.
    #[inline]
    pub fn sign(self) -> f64 {
        [-1.0, 1.0][self as usize]
    }

    /// The value that this side prefers.
    #[inline]
    pub fn better(self, a: f64, b: f64) -> f64 {
        match self {
            Self::Player if a > b => a,
            Self::Opponent if a < b => a,
            _ => b,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Action {
    /// Its mean reward, and the values of the states outside the arena that it may lead to.
    pub constant: f64,
    /// The weight that leaves the arena, for such a state or by a discount. With the weights of the
    /// outcomes it makes 1. It is kept because subtracting them from 1 would lose its digits.
    pub exit: f64,
    /// Whether none of its moves has a reward or a cost.
    pub is_free: bool,
}

impl Action {
    /// An action that ends play, and is worth `value`.
    pub fn ending(value: f64) -> Self {
        Self { constant: value, exit: 1.0, is_free: true }
    }

    /// Whether play could take it again and again for ever, with no reward.
    pub fn may_circle(&self) -> bool {
        self.is_free && self.exit == 0.0
    }
}

/// A next state, and its weight: its probability times its discount.
pub(crate) type Outcome = (u32, f64);

#[derive(Clone, Debug)]
pub(crate) struct Arena {
    /// By state, who chooses there.
    pub sides: Vec<Side>,
    /// By state. Each has at least one.
    pub actions: Rows<Action>,
    /// By action.
    pub outcomes: Rows<Outcome>,
}

/// By state, its value and the action to take.
#[derive(Clone, Debug, Default)]
pub(crate) struct Solution {
    pub values: Vec<f64>,
    pub choices: Vec<u32>,
}

/// States by their distance from where values come from, which is the best order to sweep them in.
pub(crate) struct Order {
    pub states: Vec<u32>,
    /// The number of different distances.
    pub depth: usize,
    /// The most states at one distance.
    pub width: usize,
}

impl Arena {
    pub fn new() -> Self {
        Self { sides: Vec::new(), actions: Rows::new(), outcomes: Rows::new() }
    }

    /// Adds an action, whose outcomes have been pushed.
    pub fn end_action(&mut self, action: Action) {
        self.outcomes.end_row();
        self.actions.push(action);
    }

    /// Adds a state, whose actions have been added.
    pub fn end_state(&mut self, side: Side) {
        self.actions.end_row();
        self.sides.push(side);
    }

    pub fn len(&self) -> usize {
        self.sides.len()
    }

    pub fn action_count(&self) -> usize {
        self.actions.items().len()
    }

    /// The work of one pass over the arena.
    pub fn size(&self) -> usize {
        self.action_count() + self.outcomes.items().len()
    }

    pub fn states(&self) -> Range<u32> {
        0..self.len() as u32
    }

    #[inline]
    pub fn side(&self, state: u32) -> Side {
        self.sides[state as usize]
    }

    #[inline]
    pub fn actions_of(&self, state: u32) -> Range<u32> {
        let span = self.actions.span(state);
        span.start as u32..span.end as u32
    }

    #[inline]
    pub fn action(&self, action: u32) -> &Action {
        &self.actions.items()[action as usize]
    }

    /// By state, its first action.
    pub fn first_actions(&self) -> Vec<u32> {
        self.states().map(|state| self.actions_of(state).start).collect()
    }

    /// What an action is worth, if each state has this `value`.
    #[inline]
    pub fn worth(&self, action: u32, value: impl Fn(usize) -> f64) -> f64 {
        let outcomes = self.outcomes.row(action).iter();
        outcomes.fold(self.action(action).constant, |sum, &(to, weight)| {
            sum + weight * value(to as usize)
        })
    }

    /// The first of a state's best actions, and its worth.
    #[inline]
    pub fn best_action(&self, state: u32, value: impl Fn(usize) -> f64) -> (u32, f64) {
        self.best_by(state, |action| self.worth(action, &value))
    }

    /// The same, given the `worth` of each action.
    #[inline]
    pub fn best_by(&self, state: u32, worth: impl Fn(u32) -> f64) -> (u32, f64) {
        let (sign, actions) = (self.side(state).sign(), self.actions_of(state));
        let mut best = (actions.start, worth(actions.start));
        for action in actions.skip(1) {
            let worth = worth(action);
            if sign * worth > sign * best.1 {
                best = (action, worth);
            }
        }
        best
    }

    /// The side that every constant favours or leaves alone, if there is one. Then all values have
    /// one sign, and no sum can cancel.
    pub fn gaining_side(&self) -> Option<Side> {
        Side::BOTH.into_iter().rev().find(|side| {
            self.actions.items().iter().all(|action| {
                let has_cancelled = action.constant == 0.0 && action.exit == 0.0 && !action.is_free;
                side.sign() * action.constant >= 0.0 && !has_cancelled
            })
        })
    }

    /// The arena of just the `open` states, numbered in that order, where the rest have these
    /// `values`. Actions that would be worth −∞ are left out. It also gives, by action, its number here.
    pub fn part(&self, open: &[u32], values: &[f64]) -> (Self, Vec<u32>) {
        let mut numbers = vec![None; self.len()];
        (0..).zip(open).for_each(|(number, &state)| numbers[state as usize] = Some(number));
        let settled = |state: usize| if numbers[state].is_some() { 0.0 } else { values[state] };
        let (mut part, mut origins) = (Self::new(), Vec::with_capacity(self.action_count()));
        part.actions.reserve(open.len(), self.action_count());
        part.outcomes.reserve(self.action_count(), self.outcomes.items().len());
        for &state in open {
            for origin in self.actions_of(state) {
                let mut action = *self.action(origin);
                action.constant = self.worth(origin, settled);
                if action.constant == f64::NEG_INFINITY {
                    continue;
                }
                for &(to, weight) in self.outcomes.row(origin) {
                    match numbers[to as usize] {
                        Some(number) => part.outcomes.push((number, weight)),
                        None => action.exit += weight,
                    }
                }
                part.end_action(action);
                origins.push(origin);
            }
            part.end_state(self.side(state));
        }
        (part, origins)
    }
}
