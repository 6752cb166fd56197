//! Carries the errors of the nodes that a component leads to on to its own values.
//!
//! The check took the values outside as exact. A value inside is a mean of those and of rewards, so it
//! magnifies none of their errors. Where all have one sign, it has at most their largest relative error.
//! With both signs it has at most the largest absolute error that best play can come to.

use super::qualitative::{Open, Reduction, Settled};
use super::scales::BestActions;
use super::valued::{Role, Valued};
use super::{Arena, NEGLIGIBLE, Solution};

/// By open state, what is to be recorded of it.
pub(super) struct Carried {
    /// Its number in the component.
    states: Vec<u32>,
    values: Vec<f64>,
    errors: Vec<f64>,
    reward_scales: Vec<f64>,
    edges: Vec<u32>,
    has_capped_choice: bool,
}

impl Carried {
    pub fn new(reduction: &Reduction, open: Open, solution: Solution, component: &[u32]) -> Self {
        let origin =
            |action: u32| &reduction.layout.origins[open.actions[action as usize] as usize];
        let (inherited, reward_scales) = if reduction.valued.has_mixed_signs() {
            let (shifts, best) =
                largest_shifts(&open.arena, &solution, |action| origin(action).inherited, |_| 0.0);
            (shifts, best.reward_scales())
        } else {
            let relative = largest_relative_error(reduction.valued, component);
            let sizes = solution.values.iter().zip(&solution.errors);
            let shifts =
                sizes.map(|(value, error)| relative * (value.abs() + error + NEGLIGIBLE / 2.0));
            (shifts.collect(), Vec::new())
        };
        Self {
            errors: solution
                .errors
                .iter()
                .zip(inherited)
                .map(|(own, inherited)| own + inherited)
                .collect(),
            edges: solution.choices.iter().map(|&action| origin(action).edge).collect(),
            has_capped_choice: solution.choices.iter().any(|&action| origin(action).is_capped),
            values: solution.values,
            reward_scales,
            states: open.order.states,
        }
    }

    pub fn record(&self, valued: &mut Valued, nodes: &[u32], settled: &Settled) {
        valued.has_relied_on_cap |= self.has_capped_choice;
        for (at, &state) in self.states.iter().enumerate() {
            let (node, is_sure) = (nodes[state as usize], settled.is_sure[state as usize]);
            valued.record(
                node,
                (self.values[at], self.errors[at]),
                is_sure,
                self.edges[at] as usize,
            );
            valued.set_reward_scale(node, self.reward_scales.get(at).copied().unwrap_or(0.0));
        }
    }
}

/// Among the nodes outside that a component leads to.
fn largest_relative_error(valued: &Valued, component: &[u32]) -> f64 {
    let reached =
        component.iter().flat_map(|&node| valued.model.successors(node)).map(|next| next as usize);
    reached
        .filter(|&next| valued.roles[next] == Role::Outside && valued.errors[next] > 0.0)
        .map(|next| valued.errors[next] / (valued.values[next].abs() + NEGLIGIBLE / 2.0))
        .fold(0.0, f64::max)
}

/// By state, how far its value can move if each action's constant may be off by its `uncertainty`, and each
/// state may have another way out that beats its value by its `excess`. It also gives the actions that may then be the best.
///
/// No value moves by more than the largest shift that any one action or state calls for. An action that is
/// worse than the best by more than that stays worse, so what it leads to does not matter.
pub(super) fn largest_shifts<'a>(
    arena: &'a Arena,
    Solution { values, errors, choices, .. }: &Solution,
    uncertainty: impl Fn(u32) -> f64,
    excess: impl Fn(u32) -> f64,
) -> (Vec<f64>, BestActions<'a>) {
    let rounding = arena.rounding();
    let doubt = |state: usize| errors[state] + rounding * values[state].abs();
    // The least by which an action is worse than the best.
    let loss = |state: u32, action: u32| {
        let (at, worth) = (state as usize, arena.worth(action, |next| values[next]));
        let slack =
            doubt(at) + arena.mean(action, doubt) + rounding * arena.action(action).magnitude;
        if choices[at] == action {
            0.0
        } else {
            (arena.side(state).sign() * (values[at] - worth) - slack).max(0.0)
        }
    };
    let shift = |state: u32, action: u32| match uncertainty(action) {
        0.0 => excess(state),
        uncertain => {
            excess(state).max((uncertain - loss(state, action)) / arena.action(action).exit)
        }
    };
    let all =
        arena.states().flat_map(|state| arena.actions_of(state).map(move |action| (state, action)));
    let largest = all.map(|(state, action)| shift(state, action)).fold(0.0, f64::max);
    let best = BestActions::new(arena, |state, action| {
        loss(state, action) <= uncertainty(action) + largest
    });
    (best.largest(shift), best)
}
