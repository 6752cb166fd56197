//! Solves a chain's linear equations by eliminating states, without a single subtraction
//! (Grassmann, Taksar and Heyman, "Regenerative analysis and steady state distributions for Markov
//! chains", 1985).
//!
//! Ordinary elimination divides by one minus the chance of staying, and loses every digit when that
//! chance is near 1. Here the divisor is the sum of the chances of leaving, so each result keeps its
//! relative accuracy however long the game.

use super::dense::Dense;
use crate::collections::rows::Rows;

/// The record of an elimination: first the states taken out one by one, then a dense remainder.
#[derive(Clone, Debug)]
pub(crate) struct Factors {
    /// In order: each state, and its chance of leaving for a later state or out of the chain.
    pub(super) pivots: Vec<(u32, f64)>,
    /// By pivot, the later states that it leaves for, and each one's share of its leaving.
    pub(super) onward: Rows<(u32, f64)>,
    /// By pivot, the later states that enter it, and their chances of doing so.
    pub(super) inward: Rows<(u32, f64)>,
    /// The same for the pivots that those rows do not cover.
    pub(super) dense: Dense,
}

impl Factors {
    /// The states, in the order of their elimination.
    pub fn states(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator {
        self.pivots.iter().map(|pivot| pivot.0 as usize)
    }

    /// Each state with its chance of leaving for a later state, or out of the chain, before it returns.
    pub fn leavings(&self) -> &[(u32, f64)] {
        &self.pivots
    }

    /// By state, the total collected from there until play comes to a later state or leaves the
    /// chain, given what one step from each state collects on average.
    pub fn gather(&self, mut values: Vec<f64>) -> Vec<f64> {
        for (place, &(state, leaving)) in self.pivots.iter().enumerate() {
            let value = values[state as usize] / leaving;
            values[state as usize] = value;
            self.visit_inward(place, |from, chance| values[from] += chance * value);
        }
        values
    }

    /// The same until play leaves the chain.
    pub fn totals(&self, values: Vec<f64>) -> Vec<f64> {
        let mut values = self.gather(values);
        for (place, &(state, _)) in self.pivots.iter().enumerate().rev() {
            let mut total = values[state as usize];
            self.visit_onward(place, |to, share| total += share * values[to]);
            values[state as usize] = total;
        }
        values
    }

    /// Turns the tokens on each state into the number of steps that they take from each.
    pub fn visits(&self, tokens: &mut [f64]) {
        for (place, &(state, _)) in self.pivots.iter().enumerate() {
            let here = tokens[state as usize];
            self.visit_onward(place, |to, share| tokens[to] += share * here);
        }
        for (place, &(state, leaving)) in self.pivots.iter().enumerate().rev() {
            let mut arrivals = tokens[state as usize];
            self.visit_inward(place, |from, chance| arrivals += chance * tokens[from]);
            tokens[state as usize] = arrivals / leaving;
        }
    }

    /// Visits the later states that the one at `place` leaves for, each with its share of that.
    pub fn visit_onward(&self, place: usize, visit: impl FnMut(usize, f64)) {
        self.visit(&self.onward, place, |pivot, later| self.dense.get(pivot, later), visit);
    }

    fn visit_inward(&self, place: usize, visit: impl FnMut(usize, f64)) {
        self.visit(&self.inward, place, |pivot, later| self.dense.get(later, pivot), visit);
    }

    fn visit(
        &self,
        sparse: &Rows<(u32, f64)>,
        place: usize,
        dense: impl Fn(usize, usize) -> f64,
        mut visit: impl FnMut(usize, f64),
    ) {
        let Some(pivot) = place.checked_sub(sparse.row_count()) else {
            return sparse
                .row(place as u32)
                .iter()
                .for_each(|&(state, value)| visit(state as usize, value));
        };
        for (later, &(state, _)) in (pivot + 1..).zip(&self.pivots[place + 1..]) {
            visit(state as usize, dense(pivot, later));
        }
    }
}
