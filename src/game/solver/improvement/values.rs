//! Solves for the values of a pair of strategies.

use super::{ASTRONOMIC, Improvement, LEAK, Solved, TIE};
use crate::game::solver::{Factors, Failure, MAX_VALUE, Side, Solution, Watch};

impl Improvement<'_> {
    /// Solves for the values of these choices. If they are too large without a `leak`, it adds one.
    pub(super) fn evaluate(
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
    pub(super) fn eliminate(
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
    pub(super) fn solve_without_leak(
        &self,
        solved: Solved,
        allowance: usize,
        watch: &mut Watch,
    ) -> Result<Solution, Failure> {
        let (arena, predecessors) = (self.arena, &self.predecessors);
        let is_chosen = |action| predecessors.is_chosen(action, &solved.choices);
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
                    || predecessors.side_of(action) == side && self.rivals(action, &solved)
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
