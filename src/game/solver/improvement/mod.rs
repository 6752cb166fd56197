//! Strategy improvement (Hoffman and Karp, "On nonterminating stochastic games", 1966).
//!
//! The values of a pair of strategies are solved for by elimination. The opponent improves until it
//! cannot, then the player does, and so on. When no action is plainly better than the chosen one, those
//! that seem to tie are compared again by their `Differences`.

mod circling;
mod sweeps;
mod ties;
mod values;

use super::{Arena, Failure, Predecessors, Side, Solution, Watch};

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

    /// What the rounding of an action's worth is a share of.
    fn size_of(&self, action: u32, solved: &Solved) -> f64 {
        let outcomes = self.arena.outcomes.row(action).iter();
        let terms = outcomes.map(|&(to, weight)| weight * solved.values[to as usize].abs());
        (self.arena.action(action).constant.abs() + terms.sum::<f64>()).max(solved.least_size)
    }
}

impl Solved {
    fn is_astronomic(&self) -> bool {
        self.values.iter().any(|value| value.abs() > ASTRONOMIC)
    }
}
