//! Strategy improvement (Hoffman and Karp, "On nonterminating stochastic games", 1966).
//!
//! The values of a pair of strategies are solved for by elimination. The opponent improves until it
//! cannot, then the player does, and so on. What comes of it is only a proposal.

use super::number::Number;
use super::{Arena, Factors, Failure, Predecessors, Side, Watch};

/// The most sweeps of value iteration before each elimination. They only choose what to solve.
const MAX_SWEEPS: usize = 40;
/// The sweeps end sooner when so many in a row have changed no choice.
const STABLE_SWEEPS: usize = 3;
/// Once the first elimination has kept within its allowance, the others may take this many times more.
const LATER_ALLOWANCE: usize = 8;

pub(super) struct Improvement<'a, N> {
    pub arena: &'a Arena<N>,
    pub predecessors: Predecessors<'a>,
    /// Whether either side may choose to play for ever. If not, the player keeps to choices that lead out
    /// of the arena, whatever the opponent does.
    pub may_be_endless: bool,
    /// A chance that play stops at each step: a discount.
    pub stopping: N,
    /// The most work for the next elimination.
    pub allowance: usize,
}

/// A pair of strategies, solved.
#[derive(Clone)]
pub(super) struct Solved<N> {
    pub choices: Vec<u32>,
    pub values: Vec<N>,
    /// The states to which the choices return for ever. Each is given the value 0.
    pub recurrent: Vec<u32>,
}

impl<N> Solved<N> {
    /// By state.
    pub fn is_recurrent(&self) -> Vec<bool> {
        let mut is_recurrent = vec![false; self.values.len()];
        self.recurrent.iter().for_each(|&state| is_recurrent[state as usize] = true);
        is_recurrent
    }
}

impl<'a, N: Number> Improvement<'a, N> {
    pub fn new(arena: &'a Arena<N>, allows_endless: bool, allowance: usize) -> Self {
        let predecessors = Predecessors::new(arena);
        let may_be_endless = allows_endless && {
            let mut stays =
                Vec::from_iter(arena.actions.items().iter().map(|action| !action.leaves()));
            !predecessors.drop_dead_ends(&mut stays).is_empty()
        };
        Self { arena, predecessors, may_be_endless, stopping: N::zero(), allowance }
    }

    /// Improves the `choices` until no action is better by more than its `margin`, which is given the
    /// state, the action and the values. It stops sooner if `is_done` with the values before and after a round.
    pub fn improve(
        &self,
        mut choices: Vec<u32>,
        margin: &dyn Fn(u32, u32, &[N]) -> N,
        is_done: &dyn Fn(&[N], &[N]) -> bool,
        watch: &mut Watch,
    ) -> Result<Solved<N>, Failure> {
        if !self.may_be_endless {
            self.lead_out(&mut choices);
        }
        let mut solved = self.evaluate(choices, self.allowance, watch)?;
        for _ in 0..100 + self.arena.len() {
            let Some(choices) = self.better_choices(&solved, margin, watch)? else { break };
            let next =
                self.evaluate(choices, self.allowance.saturating_mul(LATER_ALLOWANCE), watch)?;
            let before = std::mem::replace(&mut solved, next);
            if is_done(&before.values, &solved.values) {
                break;
            }
        }
        Ok(solved)
    }

    fn evaluate(
        &self,
        choices: Vec<u32>,
        allowance: usize,
        watch: &mut Watch,
    ) -> Result<Solved<N>, Failure> {
        let mut recurrent = Vec::new();
        if self.may_be_endless && self.stopping.is_zero() {
            let found = self
                .predecessors
                .end_components(|action| self.predecessors.is_chosen(action, &choices));
            recurrent = found.states.items().to_vec();
        }
        let values = self.totals(&choices, &recurrent, allowance, watch)?;
        Ok(Solved { choices, values, recurrent })
    }

    /// By state, the total that the `choices` collect until play leaves the arena or comes to a state of `ends`.
    pub fn totals(
        &self,
        choices: &[u32],
        ends: &[u32],
        allowance: usize,
        watch: &mut Watch,
    ) -> Result<Vec<N>, Failure> {
        let (arena, mut choices) = (self.arena, Vec::from_iter(choices.iter().copied().map(Some)));
        ends.iter().for_each(|&state| choices[state as usize] = None);
        let row = |state: u32| {
            let (exit, outcomes) =
                choices[state as usize].map_or((N::new(1.0), &[][..]), |action| {
                    (arena.action(action).exit.plus(&self.stopping), arena.outcomes.row(action))
                });
            outcomes.iter().map(|(to, weight)| (Some(*to), weight.clone())).chain([(None, exit)])
        };
        let constant = |choice: &Option<u32>| {
            choice.map_or(N::zero(), |action| arena.action(action).constant.clone())
        };
        let values = Factors::new(arena.len(), row, allowance, watch)?
            .totals(choices.iter().map(constant).collect());
        let fits = N::UNDERFLOW == 0.0 || values.iter().all(|value| value.to_f64().is_finite());
        if fits { Ok(values) } else { Err(Failure::TooLarge) }
    }

    /// The opponent's better choices if it has any, and otherwise the player's.
    fn better_choices(
        &self,
        solved: &Solved<N>,
        margin: &dyn Fn(u32, u32, &[N]) -> N,
        watch: &mut Watch,
    ) -> Result<Option<Vec<u32>>, Failure> {
        let heaviest = solved.values.iter().map(N::work).max().unwrap_or(1);
        // Each sweep would lengthen exact fractions.
        let sweeps = if N::BITS.is_some() { MAX_SWEEPS } else { 1 };
        for only in [Some(Side::Opponent), None] {
            if only.is_some_and(|side| !self.arena.sides.contains(&side)) {
                continue;
            }
            let (mut trial, mut stable_sweeps) = (solved.clone(), STABLE_SWEEPS - 1);
            for sweep in 0..sweeps {
                watch.spend_on::<N>(self.arena.size().saturating_mul(heaviest))?;
                // Alternate the direction of the sweep, since an improvement may have to spread either way along a chain.
                let has_switched = match sweep % 2 {
                    0 => self.sweep(self.arena.states(), &mut trial, only, margin),
                    _ => self.sweep(self.arena.states().rev(), &mut trial, only, margin),
                };
                stable_sweeps = if has_switched { 0 } else { stable_sweeps + 1 };
                if stable_sweeps == STABLE_SWEEPS {
                    break;
                }
            }
            if trial.choices != solved.choices {
                self.undo_new_cycles(&mut trial.choices, &solved.choices);
            }
            if trial.choices != solved.choices {
                return Ok(Some(trial.choices));
            }
        }
        Ok(None)
    }

    /// Brings each value up to date with its successors, and switches to any action that is better by
    /// more than its margin. With `only`, just that side switches. Says whether any did.
    fn sweep(
        &self,
        states: impl Iterator<Item = u32>,
        trial: &mut Solved<N>,
        only: Option<Side>,
        margin: &dyn Fn(u32, u32, &[N]) -> N,
    ) -> bool {
        let (arena, mut has_switched) = (self.arena, false);
        let going_on = N::new(1.0).over(&N::new(1.0).plus(&self.stopping));
        for state in states {
            let (side, at) = (arena.side(state), state as usize);
            let worth_of = |action| arena.worth(action, |next| trial.values[next].clone());
            let (chosen, mut worth) = (trial.choices[at], worth_of(trial.choices[at]));
            if arena.actions_of(state).len() > 1 && only.is_none_or(|only| only == side) {
                let (action, best) = arena.best_by(state, |action| {
                    if action == chosen { worth.clone() } else { worth_of(action) }
                });
                if action != chosen
                    && best.minus(&worth).abs() > margin(state, action, &trial.values)
                {
                    (trial.choices[at], worth, has_switched) = (action, best, true);
                }
            }
            trial.values[at] = if self.stopping.is_zero() { worth } else { worth.times(&going_on) };
        }
        has_switched
    }

    /// Whether an action may be taken, in judging whether the `choices` let play go on for ever.
    fn is_played(&self, action: u32, choices: &[u32]) -> bool {
        self.predecessors.is_chosen(action, choices)
            || !self.may_be_endless && self.predecessors.side_of(action) == Side::Opponent
    }

    /// Where the `choices` would let play go on for ever, takes those that may lead out in the fewest steps.
    fn lead_out(&self, choices: &mut [u32]) {
        let (arena, predecessors) = (self.arena, &self.predecessors);
        let leaves = |action| arena.action(action).leaves();
        let sound =
            predecessors.attract(Side::Player, leaves, |action| self.is_played(action, choices));
        let is_sound = |action: u32| sound.contains(predecessors.owners[action as usize]);
        if arena.states().all(|state| sound.contains(state)) {
            return;
        }
        let nearest = predecessors.attract(
            Side::Player,
            |action| leaves(action) || is_sound(action),
            |_| true,
        );
        for state in (0..arena.len()).filter(|&state| sound.joined_by[state].is_none()) {
            choices[state] = nearest.joined_by[state].unwrap_or(choices[state]);
        }
    }

    /// Puts back the choices from `before` wherever the new ones would let play go on for ever.
    fn undo_new_cycles(&self, choices: &mut [u32], before: &[u32]) {
        while self.stopping.is_zero() {
            let cycles = self.predecessors.end_components(|action| self.is_played(action, choices));
            let mut has_undone = false;
            for state in cycles.states.items().iter().map(|&state| state as usize) {
                has_undone |=
                    std::mem::replace(&mut choices[state], before[state]) != before[state];
            }
            if !has_undone {
                return;
            }
        }
    }
}
