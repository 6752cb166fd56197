//! Value iteration that proposes bounds, after Hartmanns and Kaminski, "Optimistic value
//! iteration", 2020.
//!
//! It solves two games side by side. In one, every step gives a tiny part of its value, the bias, to the
//! opponent, and in the other to the player. Their values are a low and a high bound on the true
//! ones, with enough to spare that the check can confirm it in spite of rounding. Since nothing rests on
//! the way there, the sweeps may start from a guess and extrapolate.

mod bounds;
mod damping;
mod extrapolation;
mod first_guess;
mod free_components;
mod refinement;
mod scaling;
mod unbounded;

use std::ops::Range;

use self::bounds::Bounds;
use self::damping::{Damping, damp};
use self::extrapolation::Extrapolation;
use self::free_components::FreeComponents;
use self::scaling::Scales;
use super::check::{Bound, Proposal, check};
use super::number::Double;
use super::scales::BestActions;
use super::{Arena, Failure, Number, Side, Solution, Tolerance, Watch};

/// The share of the progress that the first guess stands for.
const GUESS_SHARE: f64 = 0.5;
/// The sweeps have converged if one moves no bound by more than this share of the bias.
const CONVERGED: f64 = 0.3;
/// The check is tried from here on. It can succeed where little of each value comes from later states.
const NEARLY_CONVERGED: f64 = 4.0;

/// Bounds that have converged, and that the check has rejected so often, will not pass.
const MAX_REJECTIONS: usize = 200;

pub(super) struct Iteration<'a> {
    arena: &'a Arena,
    /// Gives the same arena with more digits, for `refine`.
    pub lay_out_precisely: Option<&'a dyn Fn() -> Option<Arena<Double>>>,
    precise: Option<Arena<Double>>,
    /// By state, on its value less its base.
    bounds: Vec<Bounds>,
    /// By action, on its constant.
    constants: Vec<Bounds>,
    /// By state, a value that has been set aside. Empty until `refine` is called.
    base: Vec<f64>,
    tolerance: Tolerance,
    /// The part of a value that each step gives away. The bounds end up about twice this, times the
    /// length of play, apart.
    bias: f64,
    /// The most that rounding can change an action's worth, relative to its state's `scale`.
    rounding: f64,
    /// Whether what is being solved for has both signs.
    has_mixed_signs: bool,
    scales: Scales,
    components: FreeComponents<'a>,
    extrapolation: Extrapolation,
    damping: Damping,
    sweeps: usize,
    /// Play lasts so long that rounding alone keeps the bounds too far apart.
    is_stuck: bool,
    rejections: usize,
}

impl<'a> Iteration<'a> {
    /// Play should last about `depth` steps or more.
    pub fn new(arena: &'a Arena, tolerance: Tolerance, depth: usize) -> Self {
        let has_mixed_signs = arena.gaining_side().is_none();
        // With both signs, a difference can be twice the size of any value.
        let rounding = arena.rounding() * if has_mixed_signs { 4.0 } else { 2.0 };
        // There a smaller bias also keeps the digits of values that are far below the largest.
        let likely_steps = (3 * depth).max(if has_mixed_signs { 100_000 } else { 200 }) as f64;
        let mut iteration = Self {
            arena,
            lay_out_precisely: None,
            precise: None,
            bounds: vec![[0.0; 2]; arena.len()],
            constants: arena.actions.items().iter().map(|action| [action.constant; 2]).collect(),
            base: Vec::new(),
            tolerance,
            bias: 0.0,
            rounding,
            has_mixed_signs,
            scales: Scales::default(),
            components: FreeComponents::new(arena),
            extrapolation: Extrapolation::new(),
            damping: Damping::new(),
            sweeps: 0,
            is_stuck: false,
            rejections: 0,
        };
        iteration.bias = (2.0 * tolerance.relative / likely_steps).max(iteration.least_bias());
        iteration
    }

    pub fn sweeps(&self) -> usize {
        self.sweeps
    }

    /// Whether more sweeps could pass the check.
    pub fn can_go_on(&self) -> bool {
        !self.is_stuck
    }

    /// Makes up to this many more sweeps, and gives the solution if it has passed the check.
    pub fn run(&mut self, sweeps: usize, watch: &mut Watch) -> Result<Option<Solution>, Failure> {
        for _ in 0..sweeps {
            if !self.can_go_on() {
                break;
            }
            watch.spend(self.arena.size())?;
            if self.scales.are_due(self.sweeps) {
                self.rescale();
            }
            if self.base.is_empty() {
                self.components.update(&mut self.bounds, self.sweeps);
            }
            let before = self.damping.is_due(self.sweeps).then(|| self.bounds.clone());
            let mut change = 0.0;
            self.sweep(self.arena.states(), &mut change);
            self.sweep_components(&mut change);
            self.sweeps += 1;
            let share_of_digits = change.ln() / (CONVERGED * self.bias).ln();
            watch.reach(GUESS_SHARE + (1.0 - GUESS_SHARE) * share_of_digits);
            let (has_converged, has_nearly_converged) =
                (change <= CONVERGED * self.bias, change <= NEARLY_CONVERGED * self.bias);
            if has_nearly_converged && let Some(solution) = self.conclude(has_converged) {
                return Ok(Some(solution));
            }
            self.damping.observe(change, self.sweeps);
            if !has_nearly_converged && let Some(before) = before {
                damp(&mut self.bounds, &before);
                self.extrapolation = Extrapolation::new();
            } else if !has_converged {
                self.extrapolation.observe(&mut self.bounds, &self.scales, self.sweeps);
            }
        }
        Ok(None)
    }

    /// Brings the scales up to date with the bounds, and says whether that made much difference.
    fn rescale(&mut self) -> bool {
        if !self.has_mixed_signs {
            return false;
        }
        let (arena, largest) = (self.arena, |[low, high]: Bounds| low.abs().max(high.abs()));
        let size = |action: u32| {
            let own = match self.base.is_empty() {
                true => arena.action(action).magnitude.max(arena.action(action).reward_scale),
                false => largest(self.constants[action as usize]),
            };
            own + arena.mean(action, |next| largest(self.bounds[next]))
        };
        // What each state's own side can be sure of, by its successors' bounds.
        let sure = Vec::from_iter(arena.states().map(|state| {
            let (side, against) = (arena.side(state), arena.side(state).other() as usize);
            let best = arena.best_by(state, |action| self.worth(action)[against]).1;
            side.other().better(best, self.bounds[state as usize][against])
        }));
        let best = BestActions::new(arena, |state, action| {
            let side = arena.side(state);
            let loss = side.sign() * (sure[state as usize] - self.worth(action)[side as usize]);
            loss <= self.bias * size(action).min(f64::MAX)
        });
        let rewards =
            if self.tolerance.has_mixed_signs { best.reward_scales() } else { Vec::new() };
        let sizes = best.largest(|_, action| size(action));
        self.scales.set(sizes, rewards, self.sweeps)
    }

    /// By state, the action that is best by the low bounds. They favour a player who makes progress.
    pub fn choices(&self) -> Vec<u32> {
        self.arena
            .states()
            .map(|state| self.arena.best_by(state, |action| self.worth(action)[0]).0)
            .collect()
    }

    /// The bounds, with the actions by which each side makes sure of the bound that is against it.
    fn proposal<N: Number>(&self) -> Proposal<N> {
        let (arena, count) = (self.arena, self.arena.len());
        let choice = |state| {
            let against = arena.side(state).other() as usize;
            arena.best_by(state, |action| self.worth(action)[against]).0
        };
        let mut choices = Vec::from_iter(arena.states().map(choice));
        for (side, found) in Side::BOTH.into_iter().zip(&self.components.found) {
            for &(state, staying) in
                found.members.items().iter().filter(|member| arena.side(member.0) != side)
            {
                choices[state as usize] = staying;
            }
        }
        let bound = |state: usize, side: Side| Bound {
            base: N::new(*self.base.get(state).unwrap_or(&0.0)),
            offset: N::new(self.bounds[state][side as usize]),
        };
        Proposal {
            values: (0..count).map(|state| self.value_and_error(state).0).collect(),
            choices,
            bounds: Side::BOTH.map(|side| (0..count).map(|state| bound(state, side)).collect()),
        }
    }

    fn low(&self, state: usize) -> f64 {
        self.base.get(state).unwrap_or(&0.0) + self.bounds[state][0]
    }

    fn least_bias(&self) -> f64 {
        2.0 * self.rounding
    }

    /// What an action is worth by each of the bounds.
    #[inline(always)]
    fn worth(&self, action: u32) -> Bounds {
        let mut worth = self.constants[action as usize];
        for &(to, weight) in self.arena.outcomes.row(action) {
            let [low, high] = self.bounds[to as usize];
            worth = [worth[0] + weight * low, worth[1] + weight * high];
        }
        worth
    }

    /// Brings these states up to date with their successors, and raises `change` to the largest
    /// relative change.
    fn sweep(&mut self, states: Range<u32>, change: &mut f64) {
        let mut largest = *change;
        for state in states {
            // Signs spare the inner loop a branch on the side.
            let (sign, mut best) = (self.arena.side(state).sign(), [f64::NEG_INFINITY; 2]);
            for action in self.arena.actions_of(state) {
                let [low, high] = self.worth(action);
                best = [greater(best[0], sign * low), greater(best[1], sign * high)];
            }
            let is_held = self.components.holds(state);
            for towards in Side::BOTH {
                if !is_held[towards as usize] {
                    self.set_bound(state, towards, sign * best[towards as usize], &mut largest);
                }
            }
        }
        *change = largest;
    }

    /// Sets a bound to a value with its bias, and raises `change` to cover that.
    #[inline(always)]
    fn set_bound(&mut self, state: u32, towards: Side, value: f64, change: &mut f64) {
        let scale = self.scales.of_bias(state as usize, value);
        let new = value + towards.sign() * self.bias * scale;
        let old = std::mem::replace(&mut self.bounds[state as usize][towards as usize], new);
        if (new - old).abs() > *change * scale {
            *change = (new - old).abs() / scale;
        }
    }

    /// A state's value, and half the gap between its bounds, relative to its scale.
    fn value_and_error(&self, state: usize) -> (f64, f64) {
        let [low, high] = self.bounds[state];
        let middle = low.midpoint(high);
        let base = self.base.get(state).copied().unwrap_or(0.0);
        let scale = self.scales.of_error(state, self.arena.size_of_value(state, base + middle));
        // Any value between the bounds is accurate enough, and a draw should read as 0.
        let value = if (low..=high).contains(&-base) { 0.0 } else { base + middle };
        (
            value,
            ((high - low) / 2.0 + if value == 0.0 { (base + middle).abs() } else { 0.0 }) / scale,
        )
    }

    /// Gives the solution if it passes the check. If not, and the sweeps have converged, deals with what keeps
    /// the bounds apart.
    fn conclude(&mut self, has_converged: bool) -> Option<Solution> {
        let answers = || (0..self.arena.len()).map(|state| self.value_and_error(state));
        let error = answers().map(|(_, error)| error).fold(0.0, f64::max);
        if !answers().all(|(value, _)| value.is_finite()) {
            self.is_stuck = true;
            return None;
        }
        let allowed = 0.99 * self.tolerance.relative / (1.0 + self.tolerance.relative);
        if error <= allowed {
            let checked = match &self.precise {
                Some(precise) => check(precise, self.proposal(), self.tolerance),
                None => check(self.arena, self.proposal(), self.tolerance),
            };
            self.rejections += usize::from(has_converged && checked.is_err());
            self.is_stuck = self.rejections > MAX_REJECTIONS;
            if checked.is_err() && self.rejections.is_power_of_two() && has_converged {
                self.rescale();
            }
            return checked.ok();
        }
        if !has_converged
            || self.rescale()
            || self.base.is_empty() && self.components.find_anew(&mut self.bounds)
        {
            return None;
        }
        let bias = self.bias * allowed / error / 2.0;
        if bias >= self.least_bias() || !self.refine(error) {
            self.is_stuck = self.bias == self.least_bias();
            self.lower_bias(bias.max(self.least_bias()));
        }
        None
    }

    /// Draws the bounds together as far as the new bias should.
    fn lower_bias(&mut self, bias: f64) {
        for bounds in &mut self.bounds {
            let middle = bounds[0].midpoint(bounds[1]);
            *bounds = bounds.map(|bound| middle + (bound - middle) * (bias / self.bias));
        }
        (self.bias, self.extrapolation) = (bias, Extrapolation::new());
    }
}

/// It is one instruction, which `f64::max` is not.
#[inline(always)]
fn greater(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

impl Iteration<'_> {
    /// What a component of `side` is worth to it, by each of the bounds.
    pub(super) fn component_worth(&self, side: Side, component: u32) -> Bounds {
        let ways_out = self.components.found[side as usize].ways_out.row(component).iter();
        ways_out.fold([self.components.endless; 2], |best, &action| {
            let worth = self.worth(action);
            [side.better(best[0], worth[0]), side.better(best[1], worth[1])]
        })
    }

    pub(super) fn sweep_components(&mut self, change: &mut f64) {
        for side in Side::BOTH {
            for component in 0..self.components.found[side as usize].members.row_count() as u32 {
                let (worth, other) = (self.component_worth(side, component), side.other());
                for place in self.components.found[side as usize].members.span(component) {
                    let (state, _) = self.components.found[side as usize].members.items()[place];
                    self.set_bound(state, side, worth[side as usize], change);
                    // The opposite bound cannot be better than the best way out. Left alone, it would come down
                    // by only the bias in each sweep.
                    let bound = &mut self.bounds[state as usize][other as usize];
                    *bound = other.better(*bound, worth[other as usize]);
                }
            }
        }
    }
}
