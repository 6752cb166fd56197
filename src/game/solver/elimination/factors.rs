//! Solves a chain's linear equations by eliminating states, without a single subtraction
//! (Grassmann, Taksar and Heyman, "Regenerative analysis and steady state distributions for Markov
//! chains", 1985).
//!
//! Ordinary elimination divides by one minus the chance of staying, and loses every digit when that
//! chance is near 1. Here the divisor is the sum of the chances of leaving, so each result keeps its
//! relative accuracy however long the game.

use super::dense::Dense;
use crate::collections::rows::Rows;
use crate::game::solver::Number;

/// The record of an elimination: first the states taken out one by one, then a dense remainder.
#[derive(Clone, Debug)]
pub(crate) struct Factors<N = f64> {
    /// In order: each state, and its chance of leaving for a later state or out of the chain.
    pub(super) pivots: Vec<(u32, N)>,
    /// By pivot, the later states that it leaves for, and each one's share of its leaving.
    pub(super) onward: Rows<(u32, N)>,
    /// By pivot, the later states that enter it, and their chances of doing so.
    pub(super) inward: Rows<(u32, N)>,
    /// The same for the pivots that those rows do not cover.
    pub(super) dense: Dense<N>,
}

impl<N: Number> Factors<N> {
    /// By state, the total collected from there until play comes to a later state or leaves the
    /// chain, given what one step from each state collects on average.
    fn gather(&self, mut values: Vec<N>) -> Vec<N> {
        for (place, (state, leaving)) in self.pivots.iter().enumerate() {
            let value = values[*state as usize].over(leaving);
            self.visit_inward(place, |from, chance| values[from].add(&chance.times(&value)));
            values[*state as usize] = value;
        }
        values
    }

    /// The same until play leaves the chain.
    pub fn totals(&self, values: Vec<N>) -> Vec<N> {
        let mut values = self.gather(values);
        for (place, &(state, _)) in self.pivots.iter().enumerate().rev() {
            let mut total = values[state as usize].clone();
            self.visit_onward(place, |to, share| total.add(&share.times(&values[to])));
            values[state as usize] = total;
        }
        values
    }

    /// Turns the tokens on each state into the number of steps that they take from each.
    pub fn visits(&self, tokens: &mut [N]) {
        for (place, &(state, _)) in self.pivots.iter().enumerate() {
            let here = tokens[state as usize].clone();
            self.visit_onward(place, |to, share| tokens[to].add(&share.times(&here)));
        }
        for (place, (state, leaving)) in self.pivots.iter().enumerate().rev() {
            let mut arrivals = tokens[*state as usize].clone();
            self.visit_inward(place, |from, chance| arrivals.add(&chance.times(&tokens[from])));
            tokens[*state as usize] = arrivals.over(leaving);
        }
    }

    /// Visits the later states that the one at `place` leaves for, each with its share of that.
    fn visit_onward(&self, place: usize, visit: impl FnMut(usize, &N)) {
        self.visit(&self.onward, place, |pivot, later| self.dense.get(pivot, later), visit);
    }

    fn visit_inward(&self, place: usize, visit: impl FnMut(usize, &N)) {
        self.visit(&self.inward, place, |pivot, later| self.dense.get(later, pivot), visit);
    }

    fn visit<'f>(
        &'f self,
        sparse: &Rows<(u32, N)>,
        place: usize,
        dense: impl Fn(usize, usize) -> &'f N,
        mut visit: impl FnMut(usize, &N),
    ) {
        let Some(pivot) = place.checked_sub(sparse.row_count()) else {
            return sparse
                .row(place as u32)
                .iter()
                .for_each(|(state, value)| visit(*state as usize, value));
        };
        for (later, &(state, _)) in (pivot + 1..).zip(&self.pivots[place + 1..]) {
            visit(state as usize, dense(pivot, later));
        }
    }
}
