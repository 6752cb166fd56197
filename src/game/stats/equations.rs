//! A chain's linear equations, solved by whichever method suits it.

use super::chain::Chain;
use super::sweepable::Sweepable;
use crate::game::solver::{Factors, Failure, Race, Settings, Watch};

/// Iteration finds the visits to this share of themselves. Rounding leaves no room for more in a long game.
const ACCURACY_OF_VISITS: f64 = 1e-6;

pub(in crate::game) struct Equations<'c, 'w> {
    pub watch: &'c mut Watch<'w>,
    chain: &'c Chain,
    settings: Settings,
    /// The sweeps that iteration gets before elimination is tried.
    head_start: usize,
    /// Once elimination has won a race, it answers all the later questions.
    factors: Option<Factors>,
    /// Made for the first race, and kept for the others.
    forwards: Option<Sweepable>,
}

impl<'c, 'w> Equations<'c, 'w> {
    /// Elimination is tried first, with so much work for each transition, unless that is 0.
    pub fn new(
        chain: &'c Chain,
        settings: Settings,
        first_try: usize,
        watch: &'c mut Watch<'w>,
    ) -> Result<Self, Failure> {
        let allowance = first_try.saturating_mul(chain.rows.items().len());
        let factors = match (allowance > 0).then(|| chain.eliminate(|_| true, allowance, watch)) {
            Some(Err(Failure::TooTangled { .. })) | None => None,
            Some(other) => Some(other?),
        };
        Ok(Self { watch, chain, settings, head_start: first_try, factors, forwards: None })
    }

    /// Whether the answers so far have all their digits.
    pub fn are_exact(&self) -> bool {
        self.factors.is_some()
    }

    /// By state, the total collected from there until the game is won or trapped, given what one step
    /// from each state collects on average.
    pub fn totals(&mut self, steps: Vec<f64>) -> Result<Vec<f64>, Failure> {
        self.totals_at(steps, |_| true)
    }

    /// The same for just the states that are `wanted`, which must lead to no other open ones.
    pub fn totals_at(
        &mut self,
        steps: Vec<f64>,
        is_wanted: impl Fn(u32) -> bool,
    ) -> Result<Vec<f64>, Failure> {
        if self.factors.is_none() {
            let mut forwards =
                self.forwards.take().unwrap_or_else(|| Sweepable::forwards(self.chain));
            if let Some(totals) = self.race(&mut forwards, &steps, is_wanted)? {
                self.forwards = Some(forwards);
                return Ok(totals);
            }
        }
        Ok(self.factors.as_ref().expect("elimination has won").totals(steps))
    }

    /// By state, the number of moves made from it, on average, until the game is won or trapped.
    pub fn visits(&mut self) -> Result<Vec<f64>, Failure> {
        let chain = self.chain;
        self.settings.tolerance.relative = ACCURACY_OF_VISITS / 2.0;
        let mut tokens = chain.at_start();
        tokens[chain.start] = f64::from(chain.fates[chain.start].is_open());
        if self.factors.is_none()
            && let Some(visits) = self.race(&mut Sweepable::backwards(chain), &tokens, |_| true)?
        {
            return Ok(visits);
        }
        self.factors.as_ref().expect("elimination has won").visits(&mut tokens);
        if tokens.iter().all(|visits| visits.is_finite()) {
            Ok(tokens)
        } else {
            Err(Failure::TooLarge)
        }
    }

    /// Gives the values if iteration wins. If elimination does, it keeps the factors.
    fn race(
        &mut self,
        sweepable: &mut Sweepable,
        constants: &[f64],
        is_wanted: impl Fn(u32) -> bool,
    ) -> Result<Option<Vec<f64>>, Failure> {
        let (part, open) = sweepable.part(constants, is_wanted);
        if open.is_empty() {
            return Ok(Some(sweepable.all_values(constants, [])));
        }
        let mut race =
            Race::new(&part, &sweepable.order, self.settings, self.head_start, self.watch)?;
        loop {
            if let Some(found) = race.iterate(self.watch)? {
                self.head_start = self.head_start.max(race.head_start());
                return Ok(Some(
                    sweepable.all_values(constants, open.into_iter().zip(found.values)),
                ));
            }
            match self.chain.eliminate(|_| true, race.allowance(), self.watch) {
                Err(Failure::TooTangled { .. }) if !race.is_last_turn() => {}
                factors => {
                    self.factors = Some(factors?);
                    return Ok(None);
                }
            }
        }
    }
}
