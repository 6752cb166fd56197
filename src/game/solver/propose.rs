//! Makes proposals for an arena until the check passes one: by value iteration and strategy improvement in
//! turns, and then by strategy improvement with more and more digits.

use super::cancellation::with_precise_constants;
use super::check::{
    Bound, Proposal, Rejection, Residuals, Tolerance, Verdict, check, endless_gains,
};
use super::improvement::{Improvement, Solved};
use super::number::{Big, Double, Exact, Number};
use super::potentials::Potentials;
use super::qualitative::{Open, Reduction};
use super::scales::BestActions;
use super::widening::{flatness, widen};
use super::{Arena, Failure, NEGLIGIBLE, Race, Settings, Side, Watch};

/// The work of laying out one outcome in big numbers, in operations on them.
const LAYOUT_WORK: usize = 12;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Precision {
    Float,
    Double,
    Big,
    Exact,
    /// With a discount nearer to 1 than any of the others, for rewards that differ vastly in size.
    ExactDiscounted,
}

impl Precision {
    const ALL: [Self; 5] =
        [Self::Float, Self::Double, Self::Big, Self::Exact, Self::ExactDiscounted];
}

pub(super) fn propose_and_check(
    reduction: &Reduction,
    open: &Open,
    settings: Settings,
    watch: &mut Watch,
) -> Result<Verdict, Failure> {
    let mended = with_precise_constants(&open.arena, || reduction.arena(open));
    let in_floats = mended.as_ref().unwrap_or(&open.arena);
    let plain = Equations { reduction, open, in_floats, potentials: None };
    if !reduction.layout.has_underflowed
        && let Some(potentials) = Potentials::find(reduction, open, watch)?
    {
        let levelled = potentials.level(in_floats);
        let equations = Equations { in_floats: &levelled, potentials: Some(&potentials), ..plain };
        let verdict = match equations.solve(settings, watch) {
            Ok(Verdict::Solved(solution)) => potentials.restore(&open.arena, &levelled, solution),
            Err(Failure::Unchecked) => None,
            other => Some(other?),
        };
        if let Some(verdict) = verdict {
            return Ok(verdict);
        }
    }
    plain.solve(settings, watch)
}

/// The open part of a component, which can be laid out in any kind of number with the same states and actions.
#[derive(Clone, Copy)]
struct Equations<'e> {
    reduction: &'e Reduction<'e>,
    open: &'e Open,
    in_floats: &'e Arena,
    potentials: Option<&'e Potentials>,
}

impl Equations<'_> {
    fn solve(&self, settings: Settings, watch: &mut Watch) -> Result<Verdict, Failure> {
        if self.reduction.layout.has_underflowed {
            return self.improve(self.in_floats.first_actions(), settings, usize::MAX, watch);
        }
        let lay_out_precisely = || self.arena();
        let mut race = Race::new(self.in_floats, &self.open.order, settings, 0, watch)?;
        if settings.tolerance.has_mixed_signs {
            race.iteration.lay_out_precisely = Some(&lay_out_precisely);
        }
        loop {
            if let Some(solution) = race.iterate(watch)? {
                return Ok(Verdict::Solved(solution));
            }
            match self.improve(race.iteration.choices(), settings, race.allowance(), watch) {
                Err(Failure::TooTangled { .. }) if !race.is_last_turn() => {}
                ended => return ended,
            }
            if self.reduction.valued.objective.allows_endless_play()
                && let Some(states) = race.iteration.find_endless_gains(watch)?
            {
                return Ok(Verdict::Unbounded(states));
            }
        }
    }

    /// Strategy improvement from these `choices`, in one precision after another.
    fn improve(
        &self,
        choices: Vec<u32>,
        settings: Settings,
        allowance: usize,
        watch: &mut Watch,
    ) -> Result<Verdict, Failure> {
        let is_levelled = self.potentials.is_some();
        let allows_endless = self.reduction.valued.objective.allows_endless_play() && !is_levelled;
        let mut attempt =
            Attempt { choices, tolerance: settings.tolerance, allows_endless, allowance };
        // Big numbers are kept for the game as it was given, which is tried if the levelled one fails.
        for precision in Precision::ALL
            .into_iter()
            .filter(|&precision| !is_levelled || precision < Precision::Big)
        {
            let slightest =
                || (0..5).fold(Exact::new(1.0), |so_far, _| so_far.scaled(f64::MIN_POSITIVE));
            let ended = match precision {
                Precision::Float if self.reduction.layout.has_underflowed => continue,
                Precision::Float => attempt.run(self.in_floats, slight(), watch),
                Precision::Double => self.attempt::<Double>(&mut attempt, slight(), watch),
                Precision::Big => self.attempt::<Big>(&mut attempt, slight(), watch),
                Precision::Exact => self.attempt(&mut attempt, Exact::zero(), watch),
                Precision::ExactDiscounted => self.attempt(&mut attempt, slightest(), watch),
            };
            if !matches!(ended, Err(Failure::Unchecked | Failure::TooLarge)) {
                return ended;
            }
            attempt.allowance = allowance.saturating_mul(64);
        }
        Err(Failure::Unchecked)
    }

    fn attempt<N: Number>(
        &self,
        attempt: &mut Attempt,
        stopping: N,
        watch: &mut Watch,
    ) -> Result<Verdict, Failure> {
        watch.spend_on::<N>(
            self.in_floats.size().saturating_mul(LAYOUT_WORK * N::new(1.0).work()),
        )?;
        attempt.run(&self.arena().ok_or(Failure::Unchecked)?, stopping, watch)
    }

    fn arena<N: Number>(&self) -> Option<Arena<N>> {
        let arena = self.reduction.arena(self.open)?;
        Some(match self.potentials {
            Some(potentials) => potentials.level(&arena),
            None => arena,
        })
    }
}

/// What one attempt at strategy improvement hands on to the next.
struct Attempt {
    choices: Vec<u32>,
    tolerance: Tolerance,
    /// Whether the rewards of endless play count.
    allows_endless: bool,
    /// The most work for a first elimination.
    allowance: usize,
}

impl Attempt {
    /// Where play may be endless, the choices are first improved with this chance of `stopping` at each step.
    fn run<N: Number>(
        &mut self,
        arena: &Arena<N>,
        stopping: N,
        watch: &mut Watch,
    ) -> Result<Verdict, Failure> {
        let mut improvement = Improvement::new(arena, self.allows_endless, self.allowance);
        if improvement.may_be_endless && !stopping.is_zero() {
            // With a discount next to 1, every pair of strategies has values. The best pair then shows
            // where a side gains without end, and where it does best to stall.
            improvement.stopping = stopping;
            if let Some(states) = endless_gains(arena, &self.improve(&improvement, watch)?.values) {
                return Ok(Verdict::Unbounded(states));
            }
            improvement.stopping = N::zero();
        }
        let solved = self.improve(&improvement, watch)?;
        let pays = |&state: &u32| !arena.action(solved.choices[state as usize]).is_free_to_repeat();
        if let Some(&state) = solved.recurrent.iter().find(|state| pays(state)) {
            return judge_cycle(&improvement, &solved, state, watch);
        }
        let scales = self.scales(arena, &solved);
        let mut bound = |side| {
            widen(&improvement, &solved, side, &scales, self.tolerance.relative / 2.0, watch)?
                .ok_or(Failure::Unchecked)
        };
        let bounds = [bound(Side::Opponent)?, bound(Side::Player)?];
        let values = solved.values.iter().map(N::to_f64).collect();
        match check(arena, Proposal { values, choices: solved.choices, bounds }, self.tolerance) {
            Ok(solution) => Ok(Verdict::Solved(solution)),
            // The values solve the equations exactly, and a side can at times do better in a cycle whose
            // rewards cancel.
            Err(Rejection::Endless(states)) if N::BITS.is_none() && has_rewards(arena, &states) => {
                Ok(Verdict::Unbounded([states.clone(), states]))
            }
            Err(_) => Err(Failure::Unchecked),
        }
    }

    /// By state, what the check is likely to measure its error against.
    fn scales<N: Number>(
        &self,
        arena: &Arena<N>,
        Solved { choices, values, .. }: &Solved<N>,
    ) -> Vec<N> {
        if !self.tolerance.has_mixed_signs {
            return values.iter().map(|value| value.abs().plus(&N::new(NEGLIGIBLE))).collect();
        }
        let chosen = BestActions::new(arena, |state, action| choices[state as usize] == action)
            .reward_scales();
        let flatness = flatness::<N>();
        let ties = |state: u32, action: u32| {
            let loss = values[state as usize]
                .minus(&arena.worth(action, |next| values[next].clone()))
                .abs();
            let size =
                arena.action(action).reward_scale.max(arena.mean(action, |next| chosen[next]));
            choices[state as usize] == action || loss <= flatness.scaled(size.min(f64::MAX))
        };
        let rewards = BestActions::new(arena, ties).reward_scales();
        let scale = |(state, (value, reward)): (usize, (&N, f64))| {
            let whole = value.plus(&N::new(*arena.potentials.get(state).unwrap_or(&0.0))).abs();
            let least = N::new(reward.max(NEGLIGIBLE));
            if whole > least { whole } else { least }
        };
        values.iter().zip(rewards).enumerate().map(scale).collect()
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

/// The verdict on choices that return to `state` for ever, with rewards on the way. If those cancel
/// exactly, the total has no limit. If not, the choices or the precision are at fault.
fn judge_cycle<N: Number>(
    improvement: &Improvement<N>,
    solved: &Solved<N>,
    state: u32,
    watch: &mut Watch,
) -> Result<Verdict, Failure> {
    if N::BITS.is_some() {
        return Err(Failure::Unchecked);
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
        Residuals::new(improvement.arena).of(state, solved.choices[state as usize], &totals);
    round_trip
        .is_zero()
        .then(|| Verdict::Unbounded([vec![state], vec![state]]))
        .ok_or(Failure::Unchecked)
}
