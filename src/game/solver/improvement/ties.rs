//! Chooses among the actions that seem to tie.

use super::{ASTRONOMIC, Improvement, Solved, TIE};
use crate::game::solver::differences::{Differences, Sum, put_lingering_last};
use crate::game::solver::{Factors, Failure, Side, Watch};

/// Each reordering can reveal a wider set of states among which play lingers, round one that is known.
const MAX_REORDERINGS: usize = 2;

impl Improvement<'_> {
    /// Whether an action is as good for its side as the chosen one, or seems so.
    pub(super) fn rivals(&self, action: u32, solved: &Solved) -> bool {
        let state = self.predecessors.owners[action as usize];
        let gain = self.arena.worth(action, |next| solved.values[next]) / (1.0 + solved.leak)
            - solved.values[state as usize];
        self.arena.side(state).sign() * gain >= -TIE * self.size_of(action, solved)
    }

    /// Better choices by the `Differences`: those of the side that goes `first`, or else the other's.
    pub(super) fn break_ties(
        &self,
        solved: &Solved,
        factors: &Factors,
        first: Side,
        allowance: usize,
        watch: &mut Watch,
    ) -> Result<Option<Vec<u32>>, Failure> {
        let (arena, predecessors) = (self.arena, &self.predecessors);
        let is_chosen = |action| predecessors.is_chosen(action, &solved.choices);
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
            for &action in rivals.iter().filter(|&&action| predecessors.side_of(action) == side) {
                let state = predecessors.owners[action as usize] as usize;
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
    pub(super) fn stall(&self, solved: &Solved, side: Side) -> Option<Vec<u32>> {
        let (arena, predecessors) = (self.arena, &self.predecessors);
        let is_own = |action| predecessors.side_of(action) == side;
        let is_played = |action: u32| {
            predecessors.is_chosen(action, &solved.choices)
                || (is_own(action) || side == Side::Player) && self.rivals(action, solved)
        };
        let ends_stalling = |action: u32| {
            let value = solved.values[predecessors.owners[action as usize] as usize];
            let is_losing = side.sign() * value < -TIE * solved.least_size;
            !(is_losing && arena.action(action).may_circle() && is_played(action))
        };
        let counts = |action| is_own(action) || is_played(action);
        let ended = predecessors.attract(side.other(), ends_stalling, counts);
        let mut choices = solved.choices.clone();
        for state in arena.states().filter(|&state| arena.side(state) == side) {
            let choice = &mut choices[state as usize];
            if ended.leads_in[*choice as usize] {
                *choice = ended.escape(arena, state).unwrap_or(*choice);
            }
        }
        (choices != solved.choices).then_some(choices)
    }
}
