//! Proposes by strategy improvement in one kind of number after another, until the check passes.

use super::check::{Bound, Gains, Proposal, Rejection, Solution, Tolerance, check, endless_gains};
use super::improvement::{Improvement, Solved};
use super::number::{Big, Double, Exact, Number};
use super::widening::{flatness, widen};
use super::{Arena, Failure, Side, Watch};

/// A game that can be laid out in any kind of number, with the same states and actions each time.
pub(crate) trait Source {
    /// `None` if its weights are too small for that kind.
    fn arena<N: Number>(&self) -> Option<Arena<N>>;
}

/// The attempts on one game. Each starts from the choices that the last came to.
pub(crate) struct Attempts {
    choices: Vec<u32>,
    tolerance: Tolerance,
    /// Whether the rewards of endless play count.
    allows_endless: bool,
    /// The most work for a first elimination.
    allowance: usize,
}

impl Attempts {
    pub fn new(
        choices: Vec<u32>,
        tolerance: Tolerance,
        allows_endless: bool,
        allowance: usize,
    ) -> Self {
        Self { choices, tolerance, allows_endless, allowance }
    }

    /// `in_floats` is the source's arena in floats, if it has one.
    pub fn solve(
        mut self,
        in_floats: Option<&Arena>,
        source: &impl Source,
        watch: &mut Watch,
    ) -> Result<Solution, Failure> {
        if let Some(ended) = self.attempt(in_floats, slight(), watch) {
            return ended;
        }
        self.allowance = self.allowance.saturating_mul(64);
        let slightest =
            || (0..5).fold(Exact::new(1.0), |so_far, _| so_far.scaled(f64::MIN_POSITIVE));
        self.attempt(source.arena::<Double>().as_ref(), slight(), watch)
            .or_else(|| self.attempt(source.arena::<Big<256>>().as_ref(), slight(), watch))
            .or_else(|| self.attempt(source.arena::<Big<1280>>().as_ref(), slight(), watch))
            .or_else(|| self.attempt(source.arena().as_ref(), Exact::zero(), watch))
            // Rewards can differ in size by more than any of those discounts could tell.
            .or_else(|| self.attempt(source.arena().as_ref(), slightest(), watch))
            .unwrap_or(Err(Failure::Unchecked))
    }

    /// `None` where more precision may help.
    fn attempt<N: Number>(
        &mut self,
        arena: Option<&Arena<N>>,
        stopping: N,
        watch: &mut Watch,
    ) -> Option<Result<Solution, Failure>> {
        match self.propose_and_check(arena?, stopping, watch) {
            Err(Failure::Unchecked | Failure::TooLarge) => None,
            ended => Some(ended),
        }
    }

    /// Where play may be endless, the choices are first improved with this chance of `stopping` at each step.
    fn propose_and_check<N: Number>(
        &mut self,
        arena: &Arena<N>,
        stopping: N,
        watch: &mut Watch,
    ) -> Result<Solution, Failure> {
        let mut improvement = Improvement::new(arena, self.allows_endless, self.allowance);
        if improvement.may_be_endless && !stopping.is_zero() {
            // With a discount next to 1, every pair of strategies has values. The best pair then shows
            // where a side gains without end, and where it does best to stall.
            improvement.stopping = stopping;
            let gaining = endless_gains(arena, &self.improve(&improvement, watch)?.values);
            if gaining.iter().any(|states| !states.is_empty()) {
                return Err(Failure::Unbounded(gaining));
            }
            improvement.stopping = N::zero();
        }
        let solved = self.improve(&improvement, watch)?;
        let pays = |&state: &u32| !arena.action(solved.choices[state as usize]).is_free_to_repeat();
        if let Some(&state) = solved.recurrent.iter().find(|state| pays(state)) {
            return Err(judge_cycle(&improvement, &solved, state, watch)?);
        }
        let values = Vec::from_iter(solved.values.iter().map(N::to_f64));
        let least_scale = N::new(self.tolerance.least_scale(arena, &values).min(f64::MAX));
        let width =
            |value: &N| value.abs().plus(&least_scale).scaled(self.tolerance.relative / 2.0);
        let widths = Vec::from_iter(solved.values.iter().map(width));
        let mut bound =
            |side| widen(&improvement, &solved, side, &widths, watch)?.ok_or(Failure::Unchecked);
        let bounds = [bound(Side::Opponent)?, bound(Side::Player)?];
        match check(arena, Proposal { values, choices: solved.choices, bounds }, self.tolerance) {
            Ok(solution) => Ok(solution),
            // The values solve the equations exactly, and a side can at times do better in a cycle whose
            // rewards cancel.
            Err(Rejection::Endless(states)) if N::BITS.is_none() && has_rewards(arena, &states) => {
                Err(Failure::Unbounded([states.clone(), states]))
            }
            Err(_) => Err(Failure::Unchecked),
        }
    }

    fn improve<N: Number>(
        &mut self,
        improvement: &Improvement<N>,
        watch: &mut Watch,
    ) -> Result<Solved<N>, Failure> {
        let (arena, flatness) = (improvement.arena, flatness::<N>());
        let noise = arena.rounding().scaled(2.0);
        let margin = |_, action: u32, values: &[N]| {
            let sizes = arena
                .outcomes
                .row(action)
                .iter()
                .map(|(to, weight)| weight.times(&values[*to as usize].abs()));
            sizes
                .fold(arena.action(action).magnitude.clone(), |sum, size| sum.plus(&size))
                .times(&noise)
        };
        let is_alike =
            |(before, after): (&N, &N)| after.minus(before).abs() <= after.abs().times(&flatness);
        let has_settled = |before: &[N], after: &[N]| before.iter().zip(after).all(is_alike);
        let solved = improvement.improve(self.choices.clone(), &margin, &has_settled, watch)?;
        self.choices.clone_from(&solved.choices);
        Ok(solved)
    }
}

/// A chance of stopping that leaves a kind of number half of its digits.
fn slight<N: Number>() -> N {
    N::epsilon_to_the(0.5)
}

/// Whether any of the states has an action with rewards that stays among them.
fn has_rewards<N: Number>(arena: &Arena<N>, states: &[u32]) -> bool {
    let members: std::collections::HashSet<_> = states.iter().collect();
    states.iter().flat_map(|&state| arena.actions_of(state)).any(|action| {
        let terms = arena.action(action);
        !terms.leaves()
            && !terms.is_free_to_repeat()
            && arena.outcomes.row(action).iter().all(|next| members.contains(&next.0))
    })
}

/// The failure for choices that return to `state` for ever, with rewards on the way. If those cancel
/// exactly, the total has no limit. If not, the choices or the precision are at fault.
fn judge_cycle<N: Number>(
    improvement: &Improvement<N>,
    solved: &Solved<N>,
    state: u32,
    watch: &mut Watch,
) -> Result<Failure, Failure> {
    if N::BITS.is_some() {
        return Ok(Failure::Unchecked);
    }
    let predecessors = &improvement.predecessors;
    let cycles = predecessors
        .end_components(|action| predecessors.is_chosen(action, &solved.choices))
        .states;
    let rows = || (0..cycles.row_count() as u32).map(|row| cycles.row(row));
    let ends = Vec::from_iter(rows().map(|row| if row.contains(&state) { state } else { row[0] }));
    let totals = improvement.totals(&solved.choices, &ends, improvement.allowance, watch)?;
    let totals = Vec::from_iter(totals.into_iter().map(|base| Bound { base, offset: N::zero() }));
    let (round_trip, _) =
        Gains::new(improvement.arena).of(state, solved.choices[state as usize], &totals);
    Ok(if round_trip.is_zero() {
        Failure::Unbounded([vec![state], vec![state]])
    } else {
        Failure::Unchecked
    })
}
