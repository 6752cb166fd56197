//! Eliminates the states that remain once nearly all lead to one another.

use crate::game::solver::{Failure, Number, Watch};

/// This many states are eliminated from a row while it is in the cache.
const PANEL: usize = 32;
/// Of those, this many are eliminated in one pass along the row, to spare loads and stores.
const SWEEP: usize = 8;

/// A row of chances for each state. One more column holds the chance of leaving the chain.
#[derive(Clone, Debug)]
pub(super) struct Dense<N> {
    width: usize,
    cells: Vec<N>,
}

impl<N: Number> Dense<N> {
    pub fn new(states: usize) -> Self {
        Self { width: states + 1, cells: vec![N::zero(); states * (states + 1)] }
    }

    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [N]> {
        self.cells.chunks_exact_mut(self.width)
    }

    #[inline]
    pub fn get(&self, from: usize, to: usize) -> &N {
        &self.cells[from * self.width + to]
    }

    /// Eliminates the states in order, and gives each one's chance of leaving for a later state or out
    /// of the chain.
    ///
    /// Afterwards the cells record the elimination. For a state and a later one, the cell from the first
    /// to the second holds the share of the first's leaving that goes there. The cell from the second
    /// to the first holds the chance of that step at the time when the first was eliminated.
    pub fn eliminate(&mut self, watch: &mut Watch) -> Result<Vec<N>, Failure> {
        let (width, mut leavings) = (self.width, Vec::new());
        for first in (0..width - 1).step_by(PANEL) {
            let rows = &mut self.cells[first * width..];
            let (panel, below) = rows.split_at_mut(rows.len().min(PANEL * width));
            for place in 0..panel.len() / width {
                let (done, rest) = panel.split_at_mut(place * width);
                let row = &mut rest[..width];
                apply(done, first, row);
                let onward = &mut row[first + place + 1..];
                let leaving = onward.iter().fold(N::zero(), |sum, chance| sum.plus(chance));
                if !can_divide_by(&leaving) {
                    return Err(Failure::TooLarge);
                }
                watch.spend_on::<N>((width * place).saturating_mul(leaving.work()))?;
                onward.iter_mut().for_each(|chance| *chance = chance.over(&leaving));
                leavings.push(leaving);
            }
            for row in below.chunks_exact_mut(width) {
                // Floats are worked on many at a time.
                let each = row[first].work().max(leavings[first].work());
                watch.spend_on::<N>((width - first).saturating_mul(if each > 1 {
                    PANEL * each
                } else {
                    1
                }))?;
                apply(panel, first, row);
            }
        }
        Ok(leavings)
    }
}

/// Whether a chance of leaving is above 0, and has kept its digits.
pub(super) fn can_divide_by<N: Number>(leaving: &N) -> bool {
    if N::UNDERFLOW > 0.0 { leaving.to_f64().is_normal() } else { !leaving.is_zero() }
}

/// Eliminates some states from `row`: its chance of entering each is shared out among that state's
/// successors. `pivots` holds the finished rows of those states, which are numbered from `first`.
fn apply<N: Number>(pivots: &[N], first: usize, row: &mut [N]) {
    let width = row.len();
    let end = first + pivots.len() / width;
    for (state, pivot) in (first..).zip(pivots.chunks_exact(width)) {
        let chance = row[state].clone();
        add(&mut row[state + 1..end], [(chance, &pivot[state + 1..end])]);
    }
    let mut sweeps = pivots.chunks_exact(SWEEP * width);
    let (chances, rest) = row[first..].split_at_mut(end - first);
    for (chances, pivots) in chances.chunks(SWEEP).zip(&mut sweeps) {
        let terms =
            std::array::from_fn(|at| (chances[at].clone(), &pivots[at * width..][end..width]));
        add::<N, SWEEP>(rest, terms);
    }
    let odd = sweeps.remainder().chunks_exact(width);
    for (chance, pivot) in chances[chances.len() - odd.len()..].iter().zip(odd) {
        add(rest, [(chance.clone(), &pivot[end..])]);
    }
}

/// Adds multiples of some rows to another.
#[inline]
fn add<N: Number, const COUNT: usize>(row: &mut [N], terms: [(N, &[N]); COUNT]) {
    if terms.iter().all(|term| term.0.is_zero()) {
        return;
    }
    let terms = terms.map(|(factor, values)| (factor, &values[..row.len()]));
    for (at, cell) in row.iter_mut().enumerate() {
        *cell = terms
            .iter()
            .fold(cell.clone(), |sum, (factor, values)| sum.plus(&factor.times(&values[at])));
    }
}
