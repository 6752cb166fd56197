//! Strategy improvement (Hoffman and Karp, "On nonterminating stochastic games", 1966).
//!
//! The values of a pair of strategies are solved for by elimination. The opponent improves until it
//! cannot, then the player does, and so on. When no action is plainly better than the chosen one, those
//! that seem to tie are compared again by their `Differences`.

use super::differences::{Differences, NOISE, Sum, put_lingering_last};
use super::{Arena, Factors, Failure, MAX_VALUE, Predecessors, Side, Solution, Watch};

/// A chance that play stops at each step. It gives a finite value to strategies that never end, or
/// take longer than an `f64` can count, so that they can be improved. The answer is solved without it.
const LEAK: f64 = 1e-250;
/// Where play may be endless, the strategies are first improved with this leak. It is large enough to
/// show which of two cycles with the same mean reward is the better to end up in.
const FIRST_LEAK: f64 = 1e-8;
/// Only `LEAK` makes a value as large as this.
const ASTRONOMIC: f64 = 1e200;
/// A round is quiet if it changes no value by this share of the accuracy.
const QUIET: f64 = 1e-3;
/// After so many quiet rounds in a row, the moves that are still being exchanged count as ties.
const PATIENCE: usize = 6;
/// The same where play may be endless, and a quiet round may be a step towards a better cycle.
const ENDLESS_PATIENCE: usize = 100;
/// Actions whose worths are within this share of each other seem to tie.
const TIE: f64 = 1e-12;
/// Each reordering can reveal a wider set of states among which play lingers, round one that is known.
const MAX_REORDERINGS: usize = 2;
/// The most sweeps of value iteration before each elimination. They only choose what to solve.
const MAX_SWEEPS: usize = 40;
/// The sweeps end sooner when so many in a row have changed no choice.
const CALM_SWEEPS: usize = 3;
/// Once the first elimination has kept within its allowance, the others may take this many times more.
const LATER_ALLOWANCE: usize = 8;

pub(crate) struct Improvement<'a> {
    arena: &'a Arena,
    predecessors: Predecessors<'a>,
    accuracy: f64,
    /// Whether either side may choose to play for ever, which is worth the rewards on the way.
    /// If not, the player's choices always lead out of the arena, whatever the opponent does.
    may_be_endless: bool,
    /// Whether values have both signs.
    can_cancel: bool,
}

/// A pair of strategies, solved.
#[derive(Clone)]
struct Solved {
    choices: Vec<u32>,
    values: Vec<f64>,
    leak: f64,
    /// Where values can cancel, a small one may carry the rounding of the largest, which this is.
    least_size: f64,
}

impl<'a> Improvement<'a> {
    /// Unless `allows_endless`, endless play must be the worst that can happen to the player, who
    /// must be able to avoid it.
    pub fn new(arena: &'a Arena, accuracy: f64, allows_endless: bool) -> Self {
        let predecessors = Predecessors::new(arena);
        let may_be_endless = allows_endless && {
            let mut stays =
                Vec::from_iter(arena.actions.items().iter().map(|action| action.exit == 0.0));
            !predecessors.drop_dead_ends(&mut stays).is_empty()
        };
        let can_cancel = arena.gaining_side().is_none();
        Self { arena, predecessors, accuracy, may_be_endless, can_cancel }
    }

    /// Improves the `choices` until neither side can. The first elimination may take this `allowance` of work.
    pub fn solve(
        &self,
        mut choices: Vec<u32>,
        allowance: usize,
        watch: &mut Watch,
    ) -> Result<Solution, Failure> {
        self.undo_circling(&mut choices, None);
        if !self.may_be_endless {
            let solved = self.improve(choices, 0.0, allowance, watch)?;
            if solved.leak == 0.0 {
                return Ok(Solution { values: solved.values, choices: solved.choices });
            }
            return self.solve_without_leak(solved, allowance, watch);
        }
        let rough = self.improve(choices, FIRST_LEAK, allowance, watch)?;
        let fine = self.improve(rough.choices.clone(), LEAK, allowance, watch)?;
        self.solve_without_leak(if fine.is_astronomic() { rough } else { fine }, allowance, watch)
    }

    /// The rounds of improvement, with at least this `leak`.
    fn improve(
        &self,
        choices: Vec<u32>,
        leak: f64,
        allowance: usize,
        watch: &mut Watch,
    ) -> Result<Solved, Failure> {
        let (mut solved, mut factors) = self.evaluate(choices, leak, allowance, watch)?;
        let allowance = allowance.saturating_mul(LATER_ALLOWANCE);
        let patience = if self.may_be_endless { ENDLESS_PATIENCE } else { PATIENCE };
        // What was reached before the quiet rounds. Their gains are not worth a longer game.
        let mut plain = solved.clone();
        let (mut quiet_rounds, mut astronomic_rounds) = (0, 0);
        for _ in self.arena.passes() {
            let mut better =
                if quiet_rounds == 0 { self.improve_plainly(&solved, watch)? } else { None };
            if better.is_none() && quiet_rounds < patience {
                // The sides take turns to go first, so that neither keeps the other waiting with trifles.
                // But a player who may end up in a cycle must see the opponent's best answer first.
                let first =
                    if self.may_be_endless { Side::Opponent } else { Side::BOTH[quiet_rounds % 2] };
                better = self.break_ties(&solved, &factors, first, allowance, watch)?;
            }
            if better.is_none() && self.may_be_endless {
                better = Side::BOTH.into_iter().find_map(|side| self.stall(&solved, side));
            }
            astronomic_rounds += usize::from(self.may_be_endless && solved.is_astronomic());
            let Some(choices) = better.filter(|_| astronomic_rounds < patience) else {
                return Ok(if solved.leak > 0.0 { solved } else { plain });
            };
            (solved, factors) = self.evaluate(choices, leak, allowance, watch)?;
            quiet_rounds += 1;
            if !self.is_quiet(&plain, &solved) {
                (plain, quiet_rounds) = (solved.clone(), 0);
            }
        }
        Err(self.arena.too_slow())
    }

    fn is_quiet(&self, before: &Solved, solved: &Solved) -> bool {
        let change = QUIET * self.accuracy.min(super::ACCURACY);
        before.values.iter().zip(&solved.values).all(|(before, after)| {
            (after - before).abs() <= change * after.abs().max(solved.least_size)
                && after.abs() < ASTRONOMIC
        })
    }

    /// Better choices by the values as they are: the opponent's if it has any, and else the player's.
    fn improve_plainly(
        &self,
        solved: &Solved,
        watch: &mut Watch,
    ) -> Result<Option<Vec<u32>>, Failure> {
        for only in [Some(Side::Opponent), None] {
            if only.is_some_and(|side| !self.arena.sides.contains(&side)) {
                continue;
            }
            let mut trial = solved.clone();
            if !self.sweep(&mut trial, only) {
                continue;
            }
            let mut calm_sweeps = 0;
            for _ in 1..MAX_SWEEPS {
                watch.spend(self.arena.size())?;
                calm_sweeps = if self.sweep(&mut trial, only) { 0 } else { calm_sweeps + 1 };
                if calm_sweeps == CALM_SWEEPS {
                    break;
                }
            }
            self.undo_circling(&mut trial.choices, Some(&solved.choices));
            if trial.choices != solved.choices {
                return Ok(Some(trial.choices));
            }
        }
        Ok(None)
    }

    /// Brings each value up to date with its successors, and switches to any action that is plainly
    /// better. With `only`, just that side switches. Says whether any did.
    fn sweep(&self, trial: &mut Solved, only: Option<Side>) -> bool {
        let (arena, mut has_switched) = (self.arena, false);
        for state in arena.states() {
            let (side, at, value) = (arena.side(state), state as usize, |next| trial.values[next]);
            let mut worth = arena.worth(trial.choices[at], value);
            if arena.actions_of(state).len() > 1 && only.is_none_or(|only| only == side) {
                let (action, best) = arena.best_action(state, value);
                if side.sign() * (best - worth) > NOISE * worth.abs()
                    && side.sign() * (best - worth) > NOISE * self.size_of(action, trial)
                {
                    (trial.choices[at], worth, has_switched) = (action, best, true);
                }
            }
            trial.values[at] = worth / (1.0 + trial.leak);
        }
        has_switched
    }

    /// What the rounding of an action's worth is a share of.
    fn size_of(&self, action: u32, solved: &Solved) -> f64 {
        let outcomes = self.arena.outcomes.row(action).iter();
        let terms = outcomes.map(|&(to, weight)| weight * solved.values[to as usize].abs());
        (self.arena.action(action).constant.abs() + terms.sum::<f64>()).max(solved.least_size)
    }

    /// Whether an action is as good for its side as the chosen one, or seems so.
    fn rivals(&self, action: u32, solved: &Solved) -> bool {
        let state = self.predecessors.owners[action as usize];
        let gain = self.arena.worth(action, |next| solved.values[next]) / (1.0 + solved.leak)
            - solved.values[state as usize];
        self.arena.side(state).sign() * gain >= -TIE * self.size_of(action, solved)
    }

    /// Better choices by the `Differences`: those of the side that goes `first`, or else the other's.
    fn break_ties(
        &self,
        solved: &Solved,
        factors: &Factors,
        first: Side,
        allowance: usize,
        watch: &mut Watch,
    ) -> Result<Option<Vec<u32>>, Failure> {
        let (arena, owners) = (self.arena, &self.predecessors.owners);
        let is_chosen = |action: u32| solved.choices[owners[action as usize] as usize] == action;
        let actions = 0..arena.action_count() as u32;
        let rivals = Vec::from_iter(
            actions.filter(|&action| !is_chosen(action) && self.rivals(action, solved)),
        );
        if rivals.is_empty() {
            return Ok(None);
        }
        let (mut ranks, mut reordered) = (vec![0; arena.len()], None);
        for _ in 0..MAX_REORDERINGS {
            if put_lingering_last(reordered.as_ref().unwrap_or(factors), &mut ranks) {
                let choice = |state: u32| Some(solved.choices[state as usize]);
                reordered = Some(self.eliminate(choice, solved.leak, &ranks, allowance, watch)?);
            }
        }
        let factors = reordered.as_ref().unwrap_or(factors);
        let chosen = || solved.choices.iter().map(|&action| arena.action(action));
        let constants = chosen().map(|action| action.constant).collect();
        let exits = chosen().map(|action| action.exit + solved.leak).collect();
        let differences = Differences::new(factors, constants, exits, &solved.values);
        // A gain that comes from `LEAK` alone is lost among the rest. `stall` does what it would show.
        let least_gain =
            |value: &f64| if self.may_be_endless { value.abs() / ASTRONOMIC } else { 0.0 };
        Ok([first, first.other()].into_iter().find_map(|side| {
            let mut choices = solved.choices.clone();
            let mut best_gains = Vec::from_iter(solved.values.iter().map(least_gain));
            for &action in
                rivals.iter().filter(|&&action| arena.side(owners[action as usize]) == side)
            {
                let state = owners[action as usize] as usize;
                let difference = |next| differences.between(next, state);
                let gain = Sum::gain(arena, action, solved.values[state], solved.leak, difference);
                if side.sign() * gain.significant() > best_gains[state] {
                    (choices[state], best_gains[state]) =
                        (action, side.sign() * gain.significant());
                }
            }
            self.undo_circling(&mut choices, Some(&solved.choices));
            (choices != solved.choices).then_some(choices)
        }))
    }

    /// Better choices for a side that is losing, and can keep play going for ever by free moves that tie.
    /// The player must do so against any move that ties, and the opponent only against those chosen.
    fn stall(&self, solved: &Solved, side: Side) -> Option<Vec<u32>> {
        let (arena, owners) = (self.arena, &self.predecessors.owners);
        let is_own = |action: u32| arena.side(owners[action as usize]) == side;
        let is_played = |action: u32| {
            solved.choices[owners[action as usize] as usize] == action
                || (is_own(action) || side == Side::Player) && self.rivals(action, solved)
        };
        let ends_stalling = |action: u32| {
            let value = solved.values[owners[action as usize] as usize];
            let is_losing = side.sign() * value < -TIE * solved.least_size;
            !(is_losing && arena.action(action).may_circle() && is_played(action))
        };
        let counts = |action| is_own(action) || is_played(action);
        let ended = self.predecessors.attract(side.other(), ends_stalling, counts);
        let mut choices = solved.choices.clone();
        for state in arena.states().filter(|&state| arena.side(state) == side) {
            let choice = &mut choices[state as usize];
            if ended.leads_in[*choice as usize] {
                *choice = ended.escape(arena, state).unwrap_or(*choice);
            }
        }
        (choices != solved.choices).then_some(choices)
    }

    /// Where the player's `choices` would let play circle for ever, and it may not, puts back `safe`
    /// ones. With none given, it takes those that may lead out in the fewest steps.
    fn undo_circling(&self, choices: &mut [u32], safe: Option<&[u32]>) {
        if self.may_be_endless {
            return;
        }
        let (arena, predecessors) = (self.arena, &self.predecessors);
        let is_played = |choices: &[u32], action: u32| {
            let state = predecessors.owners[action as usize];
            arena.side(state) == Side::Opponent || choices[state as usize] == action
        };
        let Some(safe) = safe else {
            let leaves = |action| arena.action(action).exit > 0.0;
            let sound =
                predecessors.attract(Side::Player, leaves, |action| is_played(choices, action));
            let is_sound = |action: u32| sound.contains(predecessors.owners[action as usize]);
            let nearest = predecessors.attract(
                Side::Player,
                |action| leaves(action) || is_sound(action),
                |_| true,
            );
            for state in (0..arena.len()).filter(|&state| sound.joined_by[state].is_none()) {
                choices[state] = nearest.joined_by[state].unwrap_or(choices[state]);
            }
            return;
        };
        loop {
            let circles = predecessors.end_components(|action| is_played(choices, action));
            let mut has_undone = false;
            for state in circles.states.items().iter().map(|&state| state as usize) {
                has_undone |= std::mem::replace(&mut choices[state], safe[state]) != safe[state];
            }
            if !has_undone {
                return;
            }
        }
    }

    /// Solves for the values of these choices. If they are too large without a `leak`, it adds one.
    fn evaluate(
        &self,
        choices: Vec<u32>,
        leak: f64,
        allowance: usize,
        watch: &mut Watch,
    ) -> Result<(Solved, Factors), Failure> {
        match self.totals(|state| Some(choices[state as usize]), leak, allowance, watch) {
            Err(Failure::TooLarge) if leak == 0.0 => self.evaluate(choices, LEAK, allowance, watch),
            Err(failure) => Err(failure),
            Ok((factors, values)) => {
                let sizes = values.iter().map(|value| value.abs());
                let least_size =
                    sizes.filter(|&size| self.can_cancel && size < ASTRONOMIC).fold(0.0, f64::max);
                Ok((Solved { choices, values, leak, least_size }, factors))
            }
        }
    }

    /// Eliminates the chain in which each state takes its `choice`. Play ends at a state with none.
    fn eliminate(
        &self,
        choice: impl Fn(u32) -> Option<u32>,
        leak: f64,
        ranks: &[u8],
        allowance: usize,
        watch: &mut Watch,
    ) -> Result<Factors, Failure> {
        let arena = self.arena;
        let row = |state| {
            let (exit, outcomes) = choice(state).map_or((1.0, &[][..]), |action| {
                (arena.action(action).exit + leak, arena.outcomes.row(action))
            });
            outcomes.iter().map(|&(to, weight)| (Some(to), weight)).chain([(None, exit)])
        };
        Factors::new(arena.len(), row, ranks, allowance, watch)
    }

    /// That elimination, and the values that it gives.
    fn totals(
        &self,
        choice: impl Fn(u32) -> Option<u32>,
        leak: f64,
        allowance: usize,
        watch: &mut Watch,
    ) -> Result<(Factors, Vec<f64>), Failure> {
        let (arena, factors) = (self.arena, self.eliminate(&choice, leak, &[], allowance, watch)?);
        let constant = |state| choice(state).map_or(0.0, |action| arena.action(action).constant);
        let values = factors.totals(arena.states().map(constant).collect());
        let fits = values.iter().all(|value| value.abs() <= MAX_VALUE);
        if fits { Ok((factors, values)) } else { Err(Failure::TooLarge) }
    }

    /// The true values of the final choices. Cycles that they never leave must be free, and are worth 0.
    fn solve_without_leak(
        &self,
        solved: Solved,
        allowance: usize,
        watch: &mut Watch,
    ) -> Result<Solution, Failure> {
        let (arena, predecessors) = (self.arena, &self.predecessors);
        let owner = |action: u32| predecessors.owners[action as usize];
        let is_chosen = |action| solved.choices[owner(action) as usize] == action;
        let mut is_endless = vec![false; arena.len()];
        for &state in predecessors.end_components(is_chosen).states.items() {
            if !arena.action(solved.choices[state as usize]).is_free {
                return Err(Failure::Unbounded { state });
            }
            is_endless[state as usize] = true;
        }
        // A cycle whose rewards cancel ties with leaving it. A side that stays in it has, at each state,
        // its value less the value there: a total with no limit, and at times a better one.
        for side in Side::BOTH.into_iter().filter(|_| self.may_be_endless) {
            let ties = |action| {
                is_chosen(action)
                    || arena.side(owner(action)) == side && self.rivals(action, &solved)
            };
            let cycles = predecessors.end_components(ties);
            let pays = |action: u32| cycles.stays[action as usize] && !arena.action(action).is_free;
            for states in
                (0..cycles.states.row_count() as u32).map(|cycle| cycles.states.row(cycle))
            {
                let values =
                    || states.iter().map(|&state| side.sign() * solved.values[state as usize]);
                let largest = values().fold(0.0, |most: f64, value| most.max(value.abs()));
                if values().any(|value| value < -TIE * largest)
                    && let Some(&state) =
                        states.iter().find(|&&state| arena.actions_of(state).any(pays))
                {
                    return Err(Failure::Unbounded { state });
                }
            }
        }
        let choice =
            |state: u32| (!is_endless[state as usize]).then(|| solved.choices[state as usize]);
        let (_, values) = self.totals(choice, 0.0, allowance, watch)?;
        Ok(Solution { values, choices: solved.choices })
    }
}

impl Solved {
    fn is_astronomic(&self) -> bool {
        self.values.iter().any(|value| value.abs() > ASTRONOMIC)
    }
}
