//! The form in which the solver sees a game: each state has actions, and each action has outcomes.
//!
//! An action is worth its constant plus the weighted values of its outcomes. The player always
//! wants high values, so costs are negative here. A state of chance is one with a single action.

use std::any::Any;
use std::borrow::Cow;
use std::ops::Range;

use super::number::Number;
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

    /// Whether this side strictly prefers `a` to `b`. It does not if either is NaN.
    #[inline(always)]
    pub fn prefers<N: Number>(self, a: &N, b: &N) -> bool {
        if self == Self::Player { a > b } else { a < b }
    }

    /// The value that this side prefers.
    #[inline]
    pub fn better(self, a: f64, b: f64) -> f64 {
        if self.prefers(&a, &b) { a } else { b }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Action<N = f64> {
    /// Its mean reward, and the values of the states outside the arena that it may lead to.
    pub constant: N,
    /// The sum of the sizes of the constant's terms, to which its rounding error is proportional.
    pub magnitude: N,
    /// The weight that leaves the arena, for such a state or by a discount. With the weights of the
    /// outcomes it makes 1. It is kept because subtracting them from 1 would lose its digits.
    pub exit: N,
    /// The size of its largest reward, or of the largest that best play can collect once it has left the arena.
    pub reward_scale: f64,
    /// By side, whether a term of the constant is in its favour.
    pub favours: [bool; 2],
}

impl<N: Number> Action<N> {
    /// An action with no rewards, of which this much leaves the arena.
    #[inline]
    pub fn free(exit: f64) -> Self {
        Self {
            constant: N::zero(),
            magnitude: N::zero(),
            exit: N::new(exit),
            reward_scale: 0.0,
            favours: [false; 2],
        }
    }

    /// Adds a weighted reward, or the weighted value of a state outside, to the constant.
    #[inline]
    pub fn collect(&mut self, weight: &N, amount: f64) {
        if amount != 0.0 {
            let term = weight.scaled(amount);
            self.constant.add(&term);
            // The second part stands for an underflow, in the weight or in the product.
            self.magnitude
                .add(&term.abs().plus(&N::new(1e20 * N::UNDERFLOW * (1.0 + amount.abs()))));
            self.favours[usize::from(amount > 0.0)] = true;
        }
    }

    pub fn leaves(&self) -> bool {
        !self.exit.is_zero()
    }

    /// Whether play could take it again and again for ever, with no reward.
    pub fn is_free_to_repeat(&self) -> bool {
        self.favours == [false; 2] && !self.leaves()
    }
}

/// A next state, and its weight: its probability times its discount.
pub(crate) type Outcome<N = f64> = (u32, N);

#[derive(Clone, Debug)]
pub(crate) struct Arena<N = f64> {
    /// By state, who chooses there.
    pub sides: Vec<Side>,
    /// By state. Each has at least one.
    pub actions: Rows<Action<N>>,
    /// By action.
    pub outcomes: Rows<Outcome<N>>,
    /// The most moves of the game that were added up to make one action.
    pub terms: usize,
    /// What play that never ends, and has no rewards, is worth: 0, or −∞ where only a goal will do.
    pub endless: f64,
    /// Whether the weights are no probabilities, so that each exit is just what is missing from 1.
    pub has_subtracted_exits: bool,
    /// By state, the part of its value that has been taken out of the constants. Empty if there is none.
    pub potentials: Vec<f64>,
}

/// States by their distance from where values come from, which is the best order to sweep them in.
pub(crate) struct Order {
    pub states: Vec<u32>,
    /// The number of different distances.
    pub depth: usize,
    /// The most states at one distance.
    pub width: usize,
}

impl<N: Number> Arena<N> {
    pub fn new(endless: f64) -> Self {
        let (actions, outcomes) = (Rows::new(), Rows::new());
        Self {
            sides: Vec::new(),
            actions,
            outcomes,
            terms: 1,
            endless,
            has_subtracted_exits: false,
            potentials: Vec::new(),
        }
    }

    /// Adds an action, whose outcomes have been pushed.
    pub fn end_action(&mut self, action: Action<N>) {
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
    pub fn action(&self, action: u32) -> &Action<N> {
        &self.actions.items()[action as usize]
    }

    /// The same states, actions and outcomes, in floats. The graph searches take this, so that they are compiled once
    /// and not for each kind of number. Unless it was in floats, it tells only which actions leave, and their `reward_scale`.
    pub fn shape(&self) -> Cow<'_, Arena> {
        if let Some(arena) = (self as &dyn Any).downcast_ref() {
            return Cow::Borrowed(arena);
        }
        let action = |action: &Action<N>| Action {
            reward_scale: action.reward_scale,
            ..Action::free(action.leaves().into())
        };
        let (actions, outcomes) =
            (self.actions.map(action), self.outcomes.map(|outcome| (outcome.0, 1.0)));
        Cow::Owned(Arena {
            sides: self.sides.clone(),
            actions,
            outcomes,
            ..Arena::new(self.endless)
        })
    }

    /// The size of a state's whole value, if it has this `value` in the arena.
    #[inline]
    pub fn size_of_value(&self, state: usize, value: f64) -> f64 {
        (value + self.potentials.get(state).unwrap_or(&0.0)).abs()
    }

    /// By state, its first action.
    pub fn first_actions(&self) -> Vec<u32> {
        self.states().map(|state| self.actions_of(state).start).collect()
    }

    /// The most that rounding can change a sum over one action, relative to the sizes of its terms. A
    /// term is rounded in up to four sums of `terms` numbers, and in a few products, on its way from the
    /// rules of the game.
    pub fn rounding(&self) -> N {
        N::epsilon_to_the(1.0).scaled(4.0 * self.terms as f64 + 16.0)
    }

    /// What an action is worth, if each state has this `value`.
    #[inline]
    pub fn worth(&self, action: u32, value: impl Fn(usize) -> N) -> N {
        let outcomes = self.outcomes.row(action).iter();
        outcomes.fold(self.action(action).constant.clone(), |sum, (to, weight)| {
            sum.plus(&weight.times(&value(*to as usize)))
        })
    }

    /// The weighted sum of `amount` over an action's outcomes.
    #[inline]
    pub fn mean(&self, action: u32, amount: impl Fn(usize) -> f64) -> f64 {
        self.outcomes
            .row(action)
            .iter()
            .map(|(to, weight)| weight.to_f64() * amount(*to as usize))
            .sum()
    }

    /// The first of a state's best actions, and its worth.
    #[inline]
    pub fn best_by(&self, state: u32, worth: impl Fn(u32) -> N) -> (u32, N) {
        let (side, actions) = (self.side(state), self.actions_of(state));
        let mut best = (actions.start, worth(actions.start));
        for action in actions.skip(1) {
            let worth = worth(action);
            if side.prefers(&worth, &best.1) {
                best = (action, worth);
            }
        }
        best
    }

    /// The side that every constant favours or leaves alone, if there is one. Then all values have
    /// one sign, and no sum can cancel.
    pub fn gaining_side(&self) -> Option<Side> {
        let never_gains =
            |side: Side| !self.actions.items().iter().any(|action| action.favours[side as usize]);
        Side::BOTH.into_iter().rev().find(|side| never_gains(side.other()))
    }

    /// The arena of just the `open` states, numbered in that order, where the rest have these `values`.
    /// It has the actions that are `kept`, and also gives the number here of each.
    pub fn part(
        &self,
        open: &[u32],
        values: &[f64],
        is_kept: impl Fn(u32) -> bool,
    ) -> (Self, Vec<u32>) {
        let mut numbers = vec![None; self.len()];
        (0..).zip(open).for_each(|(number, &state)| numbers[state as usize] = Some(number));
        let mut part = Self {
            terms: self.terms,
            has_subtracted_exits: self.has_subtracted_exits,
            ..Self::new(self.endless)
        };
        let mut origins = Vec::with_capacity(self.action_count());
        part.actions.reserve(open.len(), self.action_count());
        part.outcomes.reserve(self.action_count(), self.outcomes.items().len());
        for &state in open {
            for origin in self.actions_of(state).filter(|&origin| is_kept(origin)) {
                let mut action = self.action(origin).clone();
                for (to, weight) in self.outcomes.row(origin) {
                    if let Some(number) = numbers[*to as usize] {
                        part.outcomes.push((number, weight.clone()));
                    } else {
                        action.collect(weight, values[*to as usize]);
                        action.exit.add(weight);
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
