//! A chain's linear equations: by one elimination if that is cheap, and otherwise a strongly connected
//! component at a time.

use super::block::Block;
use super::chain::Chain;
use crate::collections::rows::Rows;
use crate::game::solver::{Factors, Failure, Method, Outcome, Settings, Watch, components};

/// Iteration finds the visits to this share of themselves. Rounding leaves no room for more in a long game.
const ACCURACY_OF_VISITS: f64 = 1e-6;

/// Where iteration has won before, it gets this many sweeps before elimination is tried.
const HEAD_START_OF_A_WINNER: usize = 2000;

#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    /// One elimination of the whole chain is tried first, with so much work for each transition, unless that is 0.
    pub first_try: usize,
    /// The sweeps that iteration then gets in a component before elimination is tried there.
    pub head_start: usize,
}

pub(in crate::game) struct Equations<'c, 'w> {
    pub watch: &'c mut Watch<'w>,
    chain: &'c Chain,
    form: Form,
}

enum Form {
    Eliminated(Factors),
    Split(Split),
}

/// The equations in block triangular form.
struct Split {
    /// By state, its chance of leaving for another. Its equation has been divided by that.
    leavings: Vec<f64>,
    /// By state, the other states in its equation, with their weights.
    terms: Rows<Outcome>,
    /// The components, each after those that it leads to.
    parts: Rows<u32>,
    /// One for each component of several states, in that order.
    blocks: Vec<Block>,
    settings: Settings,
    /// The most blocks on one path. Each inherits the errors of the others, so they divide the tolerance.
    depth: f64,
}

impl<'c, 'w> Equations<'c, 'w> {
    pub(super) fn new(
        chain: &'c Chain,
        settings: Settings,
        plan: Plan,
        watch: &'c mut Watch<'w>,
    ) -> Result<Self, Failure> {
        let allowance = match settings.method {
            Method::Elimination => usize::MAX,
            _ => plan.first_try.saturating_mul(chain.rows.items().len()),
        };
        let form = match (allowance > 0).then(|| chain.eliminate(|_| true, allowance, watch)) {
            Some(Err(Failure::TooTangled { .. })) | None => {
                Form::Split(Split::new(chain, settings, plan.head_start))
            }
            Some(factors) => Form::Eliminated(factors?),
        };
        Ok(Self { watch, chain, form })
    }

    /// The plan that the answers so far suggest for the same chain.
    pub(super) fn plan(&self) -> Plan {
        let first_try = if matches!(self.form, Form::Eliminated(_)) { usize::MAX } else { 0 };
        Plan { first_try, head_start: if self.are_exact() { 0 } else { HEAD_START_OF_A_WINNER } }
    }

    /// Whether the answers so far have all their digits.
    pub fn are_exact(&self) -> bool {
        match &self.form {
            Form::Eliminated(_) => true,
            Form::Split(split) => split.blocks.iter().all(Block::is_exact),
        }
    }

    /// By state, the total collected from there until the game ends or no longer can, given what one step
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
        match &mut self.form {
            Form::Eliminated(factors) => Ok(factors.totals(steps)),
            Form::Split(split) => split.totals(steps, is_wanted, self.watch),
        }
    }

    /// By state, the number of moves made from it, on average, until the game ends or no longer can.
    pub fn visits(&mut self) -> Result<Vec<f64>, Failure> {
        let mut tokens = self.chain.at_start();
        match &mut self.form {
            Form::Eliminated(factors) => factors.visits(&mut tokens),
            Form::Split(split) => split.visits(&mut tokens, self.watch)?,
        }
        for (visits, fate) in tokens.iter_mut().zip(&self.chain.fates) {
            *visits = if fate.is_open() { *visits } else { 0.0 };
        }
        tokens.iter().all(|visits| visits.is_finite()).then_some(tokens).ok_or(Failure::TooLarge)
    }
}

impl Split {
    fn new(chain: &Chain, settings: Settings, head_start: usize) -> Self {
        let count = chain.fates.len();
        let (mut leavings, mut terms) = (Vec::with_capacity(count), Rows::new());
        terms.reserve(count, chain.rows.items().len());
        for (state, fate) in (0..).zip(&chain.fates) {
            let others = chain.rows.row(state).iter().filter(|next| next.to != state);
            let leaving = if fate.is_open() {
                others.clone().map(|next| next.probability).sum()
            } else {
                1.0
            };
            others.for_each(|next| terms.push((next.to, next.probability / leaving)));
            terms.end_row();
            leavings.push(leaving);
        }
        let found = components(count, (0..count as u32).rev(), |state| {
            terms.row(state).iter().map(|term| term.0)
        });
        let (parts, mut places) = (found.rows, vec![None; count]);
        let cycles = (0..parts.row_count() as u32)
            .map(|part| parts.row(part))
            .filter(|states| states.len() > 1);
        let blocks =
            cycles.map(|states| Block::new(states, &terms, &mut places, head_start)).collect();
        Self { leavings, terms, parts, blocks, settings, depth: found.most_in_a_row.max(1).into() }
    }

    fn settings(&self, relative: f64) -> Settings {
        let mut settings = self.settings;
        settings.tolerance.relative = relative / self.depth;
        settings
    }

    fn totals(
        &mut self,
        steps: Vec<f64>,
        is_wanted: impl Fn(u32) -> bool,
        watch: &mut Watch,
    ) -> Result<Vec<f64>, Failure> {
        let (settings, mut totals) =
            (self.settings(self.settings.tolerance.relative), vec![0.0; steps.len()]);
        let mut blocks = self.blocks.iter_mut();
        for states in (0..self.parts.row_count() as u32).map(|part| self.parts.row(part)) {
            // The states of its own block still have the total 0.
            let known = |state: u32, totals: &[f64]| {
                let onward = self
                    .terms
                    .row(state)
                    .iter()
                    .map(|&(next, weight)| weight * totals[next as usize]);
                steps[state as usize] / self.leavings[state as usize] + onward.sum::<f64>()
            };
            match (states.len() > 1).then(|| blocks.next()).flatten() {
                _ if !is_wanted(states[0]) => {}
                None => totals[states[0] as usize] = known(states[0], &totals),
                Some(block) => {
                    let constants =
                        block.states.iter().map(|&state| known(state, &totals)).collect();
                    let found = block.totals(constants, settings, watch)?;
                    block
                        .states
                        .iter()
                        .zip(found)
                        .for_each(|(&state, total)| totals[state as usize] = total);
                }
            }
        }
        Ok(totals)
    }

    /// Turns the tokens on each state into the number of steps that they take from each.
    fn visits(&mut self, tokens: &mut [f64], watch: &mut Watch) -> Result<(), Failure> {
        let settings = self.settings(ACCURACY_OF_VISITS / 2.0);
        let mut blocks = self.blocks.iter_mut().rev();
        for states in (0..self.parts.row_count() as u32).rev().map(|part| self.parts.row(part)) {
            let (states, departures) = match (states.len() > 1).then(|| blocks.next()).flatten() {
                None => (states, vec![tokens[states[0] as usize]]),
                Some(block) => {
                    let entering =
                        block.states.iter().map(|&state| tokens[state as usize]).collect();
                    let departures = block.departures(entering, settings, watch)?;
                    (&block.states[..], departures)
                }
            };
            for (&state, departures) in states.iter().zip(&departures) {
                self.terms
                    .row(state)
                    .iter()
                    .for_each(|&(next, weight)| tokens[next as usize] += weight * departures);
            }
            for (&state, departures) in states.iter().zip(departures) {
                tokens[state as usize] = departures / self.leavings[state as usize];
            }
        }
        Ok(())
    }
}
