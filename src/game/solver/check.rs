//! The check that every answer must pass. It assumes nothing of how a proposal was found.
//!
//! A proposal has a low and a high bound for each state, and a choice, which must be an action of that state.
//! The *Bellman residual* of an action, by a bound B, is its mean reward plus the mean of B(next) − B(here),
//! where B is 0 once play has left.
//!
//! Suppose that the player's choices, and all the opponent's actions, have residuals of at least 0 by the low
//! bounds. Then while the player keeps to those choices, the rewards so far plus B(here) never fall on average.
//! So play that ends has a mean total of at least B(start). Play that does not end stays in an end
//! component. If it takes an action with a positive residual again and again, its total grows without
//! bound, which only helps the player. If not, it stays among actions whose residual may be exactly 0, and falls
//! short of B(start) by B(here). That is harmless if B is no more than endless play is worth, so every
//! other such end component is rejected. The high bounds are the same with the sides exchanged. The
//! true value lies between the two, and so does all that either side's choices can lead to.
//!
//! **Rounding.** The check assumes only what [`Number`] promises of one operation. [`Residuals::of`] bounds
//! the error of the whole residual, that of laying out the arena included, and a residual within its error of 0
//! is undecided and rejected. Residuals are sums of differences, so a true tie between equal bounds has no
//! error at all, and passes.

use super::number::Number;
use super::scales::BestActions;
use super::{Arena, Predecessors, Side};

/// Values smaller than this are as good as 0.
pub(crate) const NEGLIGIBLE: f64 = 1e-250;

/// A bound on a value, as the exact sum of two numbers. That gives it twice their digits.
#[derive(Clone, Debug)]
pub(super) struct Bound<N> {
    pub base: N,
    pub offset: N,
}

#[derive(Clone, Debug)]
pub(super) struct Proposal<N> {
    /// By state.
    pub values: Vec<f64>,
    pub choices: Vec<u32>,
    /// By the side that they favour, and by state.
    pub bounds: [Vec<Bound<N>>; 2],
}

/// By state: its value, how far from the truth that may be, and the action to take. Only [`check`] makes one.
#[derive(Clone, Debug)]
#[allow(clippy::manual_non_exhaustive, reason = "the rest of this crate must not make one either")]
pub(crate) struct Solution {
    pub values: Vec<f64>,
    pub errors: Vec<f64>,
    pub choices: Vec<u32>,
    _checked: (),
}

/// What has been proved of an arena.
pub(super) enum Verdict {
    Solved(Solution),
    /// By side, states from which it gains without end. At a state in both lists the total has no limit.
    Unbounded([Vec<u32>; 2]),
}

/// How near to the truth each value must be.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tolerance {
    pub relative: f64,
    /// If so, that is relative to the larger of the value and the largest reward that best play can collect.
    pub has_mixed_signs: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Rejection {
    /// This state lacks a value or a bound, or its choice is not one of its own actions.
    Malformed(u32),
    /// An action of this state may beat its bound.
    Beaten(u32),
    /// A side might beat its bound at these states by staying among them for ever.
    Endless(Vec<u32>),
    /// The bounds hold, and are too far from this state's value.
    Wide(u32),
}

/// How an action compares with the bound of its state, for one side.
#[derive(Clone, Copy, PartialEq)]
enum Comparison {
    Better,
    Worse,
    /// It is not better, and may tie exactly.
    NoBetter,
    Undecided,
}

pub(super) fn check<N: Number>(
    arena: &Arena<N>,
    Proposal { values, choices, bounds }: Proposal<N>,
    tolerance: Tolerance,
) -> Result<Solution, Rejection> {
    let listed = [values.len(), choices.len(), bounds[0].len(), bounds[1].len()];
    let is_well_formed = |&state: &u32| {
        listed == [arena.len(); 4] && arena.actions_of(state).contains(&choices[state as usize])
    };
    if let Some(state) = arena.states().find(|state| !is_well_formed(state)) {
        return Err(Rejection::Malformed(state));
    }
    let residuals = Residuals::new(arena);
    for (side, bounds) in Side::BOTH.into_iter().zip(&bounds) {
        let mut may_tie = vec![false; arena.action_count()];
        for state in arena.states() {
            let is_played =
                |&action: &u32| arena.side(state) == side || choices[state as usize] == action;
            for action in arena.actions_of(state).filter(is_played) {
                match residuals.compare(side, state, action, bounds) {
                    Comparison::Worse => {}
                    Comparison::NoBetter => may_tie[action as usize] = true,
                    Comparison::Better | Comparison::Undecided => {
                        return Err(Rejection::Beaten(state));
                    }
                }
            }
        }
        reject_endless_play(arena, side, bounds, &may_tie)?;
    }
    let (mut reward_scales, mut errors) = (Vec::new(), Vec::new());
    if tolerance.has_mixed_signs {
        let may_be_best = |state: u32, action: u32| {
            let (side, [low, high]) =
                (arena.side(state), bounds.each_ref().map(|bounds| &bounds[state as usize]));
            let (residual, error) = residuals.of(state, action, &bounds[side as usize]);
            let gap = high.base.minus(&low.base).plus(&high.offset.minus(&low.offset));
            choices[state as usize] == action
                || residual.scaled(side.sign()).plus(&error).plus(&gap) >= N::zero()
        };
        reward_scales = BestActions::new(arena, may_be_best).reward_scales();
    }
    for (state, &value) in values.iter().enumerate() {
        let error = bounds.iter().map(|bounds| distance(&bounds[state], value)).fold(0.0, f64::max);
        // A value that is past the largest float is for the caller to refuse.
        if error
            > tolerance.relative
                * arena
                    .size_of_value(state, value)
                    .max(*reward_scales.get(state).unwrap_or(&0.0))
                    .max(NEGLIGIBLE)
            && !is_past_floats(&bounds, state)
        {
            return Err(Rejection::Wide(state as u32));
        }
        errors.push(error);
    }
    Ok(Solution { values, errors, choices, _checked: () })
}

/// Rejects an end component of actions that may tie, if `side` prefers endless play to a bound in it.
fn reject_endless_play<N: Number>(
    arena: &Arena<N>,
    side: Side,
    bounds: &[Bound<N>],
    may_tie: &[bool],
) -> Result<(), Rejection> {
    let prefers_not_to_terminate = |state: u32| match &bounds[state as usize] {
        Bound { base, offset } if arena.endless == 0.0 => {
            side.prefers(&N::zero(), &base.plus(offset))
        }
        _ => side.prefers(&arena.endless, &0.0),
    };
    let may_stay = |state: u32| arena.actions_of(state).any(|action| may_tie[action as usize]);
    let Some(first) =
        arena.states().find(|&state| may_stay(state) && prefers_not_to_terminate(state))
    else {
        return Ok(());
    };
    let found = Predecessors::new(arena).end_components(|action| may_tie[action as usize]);
    let mut components = (0..found.states.row_count() as u32).map(|row| found.states.row(row));
    match components.find(|states| states.iter().any(|&state| prefers_not_to_terminate(state))) {
        Some(states) => Err(Rejection::Endless(states.to_vec())),
        None if found.are_all => Ok(()),
        None => Err(Rejection::Beaten(first)),
    }
}

/// At least the distance from a bound to a value. It is infinite if either is NaN.
fn distance<N: Number>(Bound { base, offset }: &Bound<N>, value: f64) -> f64 {
    if !value.is_finite() {
        return f64::INFINITY;
    }
    let apart = base.minus(&N::new(value));
    let rounding = 2.0 * f64::EPSILON * (apart.abs().to_f64() + offset.abs().to_f64());
    (apart.plus(offset).abs().to_f64() + rounding).min(f64::INFINITY)
}

/// Whether both bounds of a state, held in numbers that cannot overflow, are past the largest float.
fn is_past_floats<N: Number>(bounds: &[Vec<Bound<N>>; 2], state: usize) -> bool {
    let [low, high] =
        bounds.each_ref().map(|bounds| bounds[state].base.plus(&bounds[state].offset).to_f64());
    N::UNDERFLOW == 0.0 && low == high && low.is_infinite()
}

/// By side, the states from which it is proved to gain without end, whatever the other side does, if there are any.
///
/// They are the largest set in which it can keep play by actions that all have a positive residual by these
/// `potentials`. Each step then adds at least the least such residual, and the potentials are bounded.
pub(super) fn endless_gains<N: Number>(
    arena: &Arena<N>,
    potentials: &[N],
) -> Option<[Vec<u32>; 2]> {
    let bounds = Vec::from_iter(
        potentials.iter().map(|base| Bound { base: base.clone(), offset: N::zero() }),
    );
    let (residuals, predecessors) = (Residuals::new(arena), Predecessors::new(arena));
    let gaining: [Vec<u32>; 2] = Side::BOTH.map(|side| {
        let falls_short = |action: u32| {
            let state = predecessors.owners[action as usize];
            arena.action(action).leaves()
                || residuals.compare(side, state, action, &bounds) != Comparison::Better
        };
        let outside = predecessors.attract(side.other(), falls_short, |_| true);
        arena.states().filter(|&state| !outside.contains(state)).collect()
    });
    gaining.iter().any(|states| !states.is_empty()).then_some(gaining)
}

/// Works out Bellman residuals, with bounds on their errors.
pub(super) struct Residuals<'a, N> {
    arena: &'a Arena<N>,
    rounding: N,
    /// What is added to each weight's share of the error, for underflow.
    least_weight: N,
}

impl<'a, N: Number> Residuals<'a, N> {
    pub fn new(arena: &'a Arena<N>) -> Self {
        let least_weight =
            N::UNDERFLOW * N::BITS.map_or(0.0, |bits| 2_f64.powi(bits.min(110) as i32));
        Self { arena, rounding: arena.rounding(), least_weight: N::new(least_weight) }
    }

    /// The residual of an action of `state`, and the most that rounding can have changed it.
    #[inline]
    pub fn of(&self, state: u32, action: u32, bounds: &[Bound<N>]) -> (N, N) {
        let (residual, size) = self.with_size(state, action, bounds);
        (residual, size.times(&self.rounding))
    }

    /// The residual, and the sum of the sizes of its terms.
    #[inline]
    pub fn with_size(&self, state: u32, action: u32, bounds: &[Bound<N>]) -> (N, N) {
        let (terms, here) = (self.arena.action(action), &bounds[state as usize]);
        let (mut residual, mut size) = (terms.constant.clone(), terms.magnitude.clone());
        let mut add = |weight: &N, base: N, offset: N| {
            residual.add(&weight.times(&base.plus(&offset)));
            let distance = base.abs().plus(&offset.abs());
            if !distance.is_zero() {
                size.add(
                    &weight
                        .abs()
                        .plus(&self.least_weight)
                        .times(&distance)
                        .plus(&self.least_weight),
                );
            }
        };
        for (to, weight) in self.arena.outcomes.row(action) {
            let next = &bounds[*to as usize];
            add(weight, next.base.minus(&here.base), next.offset.minus(&here.offset));
        }
        if terms.leaves() {
            add(&terms.exit, N::zero().minus(&here.base), N::zero().minus(&here.offset));
        }
        if self.arena.has_subtracted_exits {
            size.add(&here.base.abs().plus(&here.offset.abs()));
        }
        (residual, size)
    }

    #[inline]
    fn compare(&self, side: Side, state: u32, action: u32, bounds: &[Bound<N>]) -> Comparison {
        let (residual, error) = self.of(state, action, bounds);
        let loss = N::zero().minus(&residual);
        let (residual, loss) =
            if side == Side::Player { (residual, loss) } else { (loss, residual) };
        match () {
            () if loss > error => Comparison::Worse,
            () if residual > error => Comparison::Better,
            () if residual.is_zero() && error.is_zero() => Comparison::NoBetter,
            () => Comparison::Undecided,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::Action;
    use super::*;

    /// An action's reward, its exit and its outcomes.
    type Row<'a> = (f64, f64, &'a [(u32, f64)]);

    /// The player owns every state.
    fn arena(states: &[&[Row]]) -> Arena {
        let mut arena = Arena::new(0.0);
        for actions in states {
            for &(reward, exit, outcomes) in *actions {
                let mut action = Action::free(exit);
                action.collect(&1.0, reward);
                outcomes.iter().for_each(|&outcome| arena.outcomes.push(outcome));
                arena.end_action(action);
            }
            arena.end_state(Side::Player);
        }
        arena
    }

    fn verdict(arena: &Arena, values: &[f64], choices: &[u32], gap: f64) -> Result<(), Rejection> {
        let bounds = Side::BOTH.map(|side| {
            Vec::from_iter(values.iter().map(|&base| Bound { base, offset: side.sign() * gap }))
        });
        let proposal = Proposal { values: values.to_vec(), choices: choices.to_vec(), bounds };
        check(arena, proposal, Tolerance { relative: 1e-9, has_mixed_signs: false }).map(drop)
    }

    /// State 0 can take 0.5, or pass to state 1. That can take 0.9, or pass back.
    fn two_rooms() -> Arena {
        arena(&[
            &[(0.5, 1.0, &[]), (0.0, 0.0, &[(1, 1.0)])],
            &[(0.9, 1.0, &[]), (0.0, 0.0, &[(0, 1.0)])],
        ])
    }

    #[test]
    fn a_true_proposal_passes_with_its_tie() {
        assert_eq!(verdict(&two_rooms(), &[0.9, 0.9], &[1, 2], 1e-12), Ok(()));
    }

    #[test]
    fn false_values_choices_and_bounds_are_rejected() {
        let rooms = two_rooms();
        assert_eq!(verdict(&rooms, &[0.5, 0.9], &[0, 2], 1e-12), Err(Rejection::Beaten(0)));
        assert_eq!(verdict(&rooms, &[0.95, 0.95], &[1, 2], 1e-12), Err(Rejection::Beaten(1)));
        assert_eq!(verdict(&rooms, &[0.9, 0.9], &[0, 2], 1e-12), Err(Rejection::Beaten(0)));
        assert_eq!(verdict(&rooms, &[0.9, 0.9], &[1, 2], 1e-6), Err(Rejection::Wide(0)));
        assert_eq!(verdict(&rooms, &[0.9, 0.9], &[1, 2], 1e-18), Err(Rejection::Beaten(1)));
        assert_eq!(verdict(&rooms, &[f64::NAN, 0.9], &[1, 2], 1e-12), Err(Rejection::Beaten(0)));
    }

    #[test]
    fn the_choices_of_other_states_are_rejected() {
        let rooms = two_rooms();
        for value in [0.9, 7.0] {
            assert_eq!(verdict(&rooms, &[value; 2], &[2, 0], 1e-12), Err(Rejection::Malformed(0)));
            assert_eq!(verdict(&rooms, &[value; 2], &[1, 4], 1e-12), Err(Rejection::Malformed(1)));
        }
        assert_eq!(verdict(&rooms, &[0.9, 0.9], &[1], 1e-12), Err(Rejection::Malformed(0)));
    }

    #[test]
    fn choices_that_keep_the_value_and_never_collect_it_are_rejected() {
        assert_eq!(
            verdict(&two_rooms(), &[0.9, 0.9], &[1, 3], 1e-12),
            Err(Rejection::Endless(vec![0, 1]))
        );
    }

    #[test]
    fn a_residual_far_below_rounding_is_not_taken_for_a_tie() {
        let long_shot =
            arena(&[&[(0.5, 1.0, &[]), (0.9e-40, 1e-40, &[(1, 1.0)])], &[(0.0, 0.0, &[(0, 1.0)])]]);
        assert_eq!(verdict(&long_shot, &[0.5, 0.5], &[0, 2], 1e-12), Err(Rejection::Beaten(0)));
        assert_eq!(verdict(&long_shot, &[0.9, 0.9], &[1, 2], 1e-12), Ok(()));
    }

    #[test]
    fn only_a_cycle_that_pays_is_an_endless_gain() {
        let cycle = |back| {
            arena(&[&[(1.0, 0.0, &[(1, 1.0)])], &[(back, 0.0, &[(0, 1.0)]), (0.0, 1.0, &[])]])
        };
        assert_eq!(endless_gains(&cycle(-0.5), &[0.75, 0.0]), Some([vec![], vec![0, 1]]));
        for potential in [0.0, 0.75, 1.0, 9.0] {
            assert_eq!(endless_gains(&cycle(-1.0), &[potential, 0.0]), None);
        }
    }
}
