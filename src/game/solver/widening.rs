//! Proposes bounds round the values of a pair of strategies.
//!
//! The bound that favours one side is the value of another game. In it the other side keeps to its
//! choices, and each action pays its residual by the values, with a little more to cover rounding. Play
//! could collect that little for astronomically long where all values are alike, as in an end component.
//! So such a *plateau* becomes one state with one bound, and its inner actions have residuals of exactly 0.

use super::check::{Bound, Residuals};
use super::improvement::{Improvement, Solved};
use super::number::Number;
use super::{Action, Arena, Failure, Side, Watch, components};
use crate::collections::rows::Rows;

/// The relative difference below which two values are taken to be alike.
pub(super) fn flatness<N: Number>() -> N {
    N::epsilon_to_the(0.8)
}

/// By state, a bound that favours `side`, if one can be found within this `share` of its scale from the value.
pub(super) fn widen<N: Number>(
    from: &Improvement<N>,
    solved: &Solved<N>,
    side: Side,
    scales: &[N],
    share: f64,
    watch: &mut Watch,
) -> Result<Option<Vec<Bound<N>>>, Failure> {
    // A plateau lets the side take its best way out each time, which adds up if play comes back very often.
    // So a side with no choices, which cannot linger on purpose, is first tried without.
    let (arena, widths) =
        (from.arena, &Vec::from_iter(scales.iter().map(|scale| scale.scaled(share))));
    let has_choices =
        arena.states().any(|state| arena.side(state) == side && arena.actions_of(state).len() > 1);
    let tries = if N::zero().work() > 1 { 2 } else { 1 };
    for joins_like_values in [has_choices, !has_choices].into_iter().take(tries) {
        match widen_over(from, solved, side, scales, widths, joins_like_values, watch) {
            Ok(bounds)
                if bounds.iter().zip(widths).all(|(bound, width)| bound.offset.abs() <= *width) =>
            {
                return Ok(Some(bounds));
            }
            Ok(_) | Err(Failure::Unchecked | Failure::TooLarge) => {}
            Err(failure) => return Err(failure),
        }
    }
    Ok(None)
}

fn widen_over<N: Number>(
    from: &Improvement<N>,
    solved: &Solved<N>,
    side: Side,
    scales: &[N],
    widths: &[N],
    joins_like_values: bool,
    watch: &mut Watch,
) -> Result<Vec<Bound<N>>, Failure> {
    let on_values = |states: &mut dyn Iterator<Item = u32>| -> Vec<_> {
        states
            .map(|state| Bound { base: solved.values[state as usize].clone(), offset: N::zero() })
            .collect()
    };
    if N::BITS.is_none() {
        return Ok(on_values(&mut from.arena.states()));
    }
    let plateaus = Plateaus::new(from.arena, solved, side, scales, joins_like_values);
    let mut bounds =
        on_values(&mut plateaus.of_state.iter().map(|&plateau| plateaus.members.row(plateau)[0]));
    let Excess { arena, choices, bonuses } =
        plateaus.excess(&bounds, widths).ok_or(Failure::Unchecked)?;
    watch.spend_on::<N>(from.arena.size().saturating_mul(4 * N::zero().work()))?;
    let is_too_wide = |_: &[N], offsets: &[N]| {
        offsets
            .iter()
            .zip(0..)
            .any(|(offset, plateau)| *offset > widths[plateaus.members.row(plateau)[0] as usize])
    };
    let margin = |_, action: u32, _: &[N]| bonuses[action as usize].scaled(0.25);
    let improvement = Improvement::new(&arena, false, from.allowance.saturating_mul(8));
    let offsets = improvement.improve(choices, &margin, &is_too_wide, watch)?.values;
    for (bound, &plateau) in bounds.iter_mut().zip(&plateaus.of_state) {
        bound.offset = offsets[plateau as usize].scaled(side.sign());
    }
    Ok(bounds)
}

/// The strongly connected components of the free actions that lead only to like values.
struct Plateaus<'a, N> {
    arena: &'a Arena<N>,
    solved: &'a Solved<N>,
    side: Side,
    members: Rows<u32>,
    of_state: Vec<u32>,
}

/// The game whose values say how far a side can get beyond the proposed ones. That side is its player.
struct Excess<N> {
    arena: Arena<N>,
    choices: Vec<u32>,
    /// By action, what it pays beyond its residual.
    bonuses: Vec<N>,
}

impl<'a, N: Number> Plateaus<'a, N> {
    fn new(
        arena: &'a Arena<N>,
        solved: &'a Solved<N>,
        side: Side,
        scales: &[N],
        joins_like_values: bool,
    ) -> Self {
        let mut plateaus =
            Self { arena, solved, side, members: Rows::new(), of_state: vec![0; arena.len()] };
        let (flatness, mut flat) = (flatness::<N>(), Rows::new());
        let is_recurrent = solved.is_recurrent();
        for (state, here) in arena.states().zip(&solved.values) {
            let scale = &scales[state as usize];
            let most = if here.abs() > *scale {
                here.abs().times(&flatness)
            } else {
                scale.times(&flatness)
            };
            for action in
                plateaus.played(state).filter(|&action| arena.action(action).is_free_to_repeat())
            {
                let outcomes = arena.outcomes.row(action).iter().map(|outcome| outcome.0);
                if (joins_like_values || is_recurrent[state as usize])
                    && outcomes
                        .clone()
                        .all(|next| solved.values[next as usize].minus(here).abs() <= most)
                {
                    outcomes.for_each(|next| flat.push(next));
                }
            }
            flat.end_row();
        }
        plateaus.members = components_in_order(&flat);
        plateaus
            .members
            .iter()
            .for_each(|(plateau, state)| plateaus.of_state[state as usize] = plateau);
        plateaus
    }

    /// The actions that the bound of a state must hold against.
    fn played(&self, state: u32) -> std::ops::Range<u32> {
        let chosen = self.solved.choices[state as usize];
        if self.arena.side(state) == self.side {
            self.arena.actions_of(state)
        } else {
            chosen..chosen + 1
        }
    }

    /// `None` if a plateau has no way out, or a way to stay that may pay.
    fn excess(&self, bases: &[Bound<N>], widths: &[N]) -> Option<Excess<N>> {
        let (residuals, sign) = (Residuals::new(self.arena), self.side.sign());
        let mut excess = Excess {
            arena: Arena::new(f64::NEG_INFINITY),
            choices: Vec::new(),
            bonuses: Vec::new(),
        };
        let is_recurrent = self.solved.is_recurrent();
        let noise = self.arena.rounding().scaled(4.0);
        for plateau in 0..self.members.row_count() as u32 {
            let (first, mut choice) = (excess.arena.action_count() as u32, None);
            let members = self.members.row(plateau);
            for &state in members {
                for action in self.played(state) {
                    let (terms, outcomes) =
                        (self.arena.action(action), self.arena.outcomes.row(action));
                    let onward =
                        outcomes.iter().filter(|(to, _)| self.of_state[*to as usize] != plateau);
                    let (mut leaving, mut width) = (terms.exit.clone(), N::zero());
                    for (to, weight) in onward.clone() {
                        leaving.add(weight);
                        width.add(&weight.times(&widths[*to as usize]));
                    }
                    let (residual, error) = residuals.of(state, action, bases);
                    let paid = residual.scaled(sign).plus(&error.scaled(2.0));
                    if leaving.is_zero() {
                        (paid <= N::zero()).then_some(())?;
                        continue;
                    }
                    let bonus = noise.times(&width.over(&leaving).plus(&widths[state as usize]));
                    for (to, weight) in onward {
                        excess
                            .arena
                            .outcomes
                            .push((self.of_state[*to as usize], weight.over(&leaving)));
                    }
                    if self.solved.choices[state as usize] == action {
                        choice = Some(excess.arena.action_count() as u32);
                    }
                    let constant = paid.over(&leaving).plus(&bonus);
                    excess.arena.end_action(Action {
                        constant,
                        exit: terms.exit.over(&leaving),
                        ..Action::free(0.0)
                    });
                    excess.bonuses.push(bonus);
                }
            }
            if members.iter().any(|&state| is_recurrent[state as usize]) {
                // To stay for ever is worth 0.
                let constant = bases[members[0] as usize].base.scaled(-sign);
                choice = Some(excess.arena.action_count() as u32);
                excess.arena.end_action(Action { constant, ..Action::free(1.0) });
                excess.bonuses.push(N::zero());
            }
            (first < excess.arena.action_count() as u32).then_some(())?;
            excess.choices.push(choice.unwrap_or(first));
            excess.arena.end_state(Side::Player);
        }
        Some(excess)
    }
}

/// The strongly connected components, in the order of the arena, which is the best for sweeps.
fn components_in_order(successors: &Rows<u32>) -> Rows<u32> {
    let count = successors.row_count();
    let found =
        components(count, 0..count as u32, |state| successors.row(state).iter().copied()).rows;
    let mut rows = Vec::from_iter((0..found.row_count() as u32).map(|row| found.row(row)));
    rows.sort_unstable_by_key(|row| row[0]);
    let members = rows
        .iter()
        .zip(0..)
        .flat_map(|(row, number)| row.iter().map(move |&state| (number, state)));
    Rows::group(rows.len(), members)
}
