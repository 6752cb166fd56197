//! Eliminates the states that remain once nearly all lead to one another.

use crate::game::solver::{Failure, Watch};

/// This many states are eliminated from a row while it is in the cache.
const PANEL: usize = 32;
/// Of those, this many are eliminated in one pass along the row, to spare loads and stores.
const SWEEP: usize = 8;

/// A row of chances for each state. One more column holds the chance of leaving the chain.
#[derive(Clone, Debug)]
pub(super) struct Dense {
    width: usize,
    cells: Vec<f64>,
}

impl Dense {
    pub fn new(states: usize) -> Self {
        Self { width: states + 1, cells: vec![0.0; states * (states + 1)] }
    }

    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f64]> {
        self.cells.chunks_exact_mut(self.width)
    }

    #[inline]
    pub fn get(&self, from: usize, to: usize) -> f64 {
        self.cells[from * self.width + to]
    }

    /// Eliminates the states in order, and gives each one's chance of leaving for a later state or out
    /// of the chain.
    ///
    /// Afterwards the cells record the elimination. For a state and a later one, the cell from the first
    /// to the second holds the share of the first's leaving that goes there. The cell from the second
    /// to the first holds the chance of that step at the time when the first was eliminated.
    pub fn eliminate(&mut self, watch: &mut Watch) -> Result<Vec<f64>, Failure> {
        let (width, mut leavings) = (self.width, Vec::new());
        for first in (0..width - 1).step_by(PANEL) {
            let rows = &mut self.cells[first * width..];
            let (panel, below) = rows.split_at_mut(rows.len().min(PANEL * width));
            for place in 0..panel.len() / width {
                let (done, rest) = panel.split_at_mut(place * width);
                let row = &mut rest[..width];
                apply(done, first, row);
                let onward = &mut row[first + place + 1..];
                let leaving: f64 = onward.iter().sum();
                onward.iter_mut().for_each(|chance| *chance /= leaving);
                leavings.push(leaving);
            }
            for row in below.chunks_exact_mut(width) {
                watch.spend(width - first)?;
                apply(panel, first, row);
            }
        }
        Ok(leavings)
    }
}

/// Eliminates some states from `row`: its chance of entering each is shared out among that state's
/// successors. `pivots` holds the finished rows of those states, which are numbered from `first`.
fn apply(pivots: &[f64], first: usize, row: &mut [f64]) {
    let width = row.len();
    let end = first + pivots.len() / width;
    for (state, pivot) in (first..).zip(pivots.chunks_exact(width)) {
        let chance = row[state];
        add(&mut row[state + 1..end], [(chance, &pivot[state + 1..end])]);
    }
    let mut sweeps = pivots.chunks_exact(SWEEP * width);
    let (chances, rest) = row[first..].split_at_mut(end - first);
    for (chances, pivots) in chances.chunks(SWEEP).zip(&mut sweeps) {
        let terms = std::array::from_fn(|at| (chances[at], &pivots[at * width..][end..width]));
        add::<SWEEP>(rest, terms);
    }
    let odd = sweeps.remainder().chunks_exact(width);
    for (&chance, pivot) in chances[chances.len() - odd.len()..].iter().zip(odd) {
        add(rest, [(chance, &pivot[end..])]);
    }
}

/// Adds multiples of some rows to another.
#[inline]
fn add<const N: usize>(row: &mut [f64], terms: [(f64, &[f64]); N]) {
    if terms.iter().all(|term| term.0 == 0.0) {
        return;
    }
    let terms = terms.map(|(factor, values)| (factor, &values[..row.len()]));
    for (at, cell) in row.iter_mut().enumerate() {
        *cell = terms.iter().fold(*cell, |sum, (factor, values)| sum + factor * values[at]);
    }
}
