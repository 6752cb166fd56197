//! Eliminates states one by one while few lead to each other, always the one that adds the fewest
//! transitions (Markowitz, "The elimination form of the inverse", 1957).

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::dense::{Dense, can_divide_by};
use super::{Factors, MAX_DENSE};
use crate::collections::rows::Rows;
use crate::game::solver::{Failure, Number, Watch};

/// How many times dearer a multiplication is here than in the dense remainder, in floats.
const DENSE_GAIN: usize = 60;
/// The most multiplications, beyond an allowance for each transition of the chain.
const MAX_WORK: usize = 4_000_000_000;
const WORK_PER_TRANSITION: usize = 200;
/// The most transitions among the remaining states, beyond the number that the chain began with.
const MAX_GROWTH: usize = 30_000_000;

/// A row is indexed once it is this many times longer than what is added to it.
const LONG_ROW: usize = 512;

impl<N: Number> Factors<N> {
    /// Eliminates all the states of a chain, unless that takes more than an `allowance` of
    /// multiplications. `row` gives where a state leads, with the probability; `None` is out of the chain.
    pub fn new<I: Iterator<Item = (Option<u32>, N)>>(
        states: usize,
        row: impl Fn(u32) -> I,
        allowance: usize,
        watch: &mut Watch,
    ) -> Result<Self, Failure> {
        Sparse::new(states, row).eliminate(allowance, watch)
    }
}

struct Sparse<N> {
    /// By state, its transitions to the other states that remain.
    onward: Vec<Vec<(u32, N)>>,
    /// By state, its chance of leaving the chain.
    exits: Vec<N>,
    /// By state, those that lead to it. Eliminated ones are left in, and are not in `in_degrees`.
    inward: Vec<Vec<u32>>,
    in_degrees: Vec<u32>,
    remains: Vec<bool>,
    /// By state, one more than its place in the row being merged, or 0.
    places: Vec<u32>,
    /// For each state with a very long row, where in it each successor is. Without that, a state
    /// that leads to all others would have its row read once for each of them.
    long_rows: HashMap<u32, HashMap<u32, u32>>,
    work_left: usize,
    /// How many more transitions `onward` may hold.
    room_left: usize,
}

impl<N: Number> Sparse<N> {
    fn new<I: Iterator<Item = (Option<u32>, N)>>(count: usize, row: impl Fn(u32) -> I) -> Self {
        let mut sparse = Self {
            onward: vec![Vec::new(); count],
            exits: vec![N::zero(); count],
            inward: vec![Vec::new(); count],
            in_degrees: vec![0; count],
            remains: vec![true; count],
            places: vec![0; count],
            long_rows: HashMap::new(),
            work_left: MAX_WORK,
            room_left: MAX_GROWTH,
        };
        let mut inside = Vec::new();
        for state in 0..count as u32 {
            inside.clear();
            for (to, probability) in row(state) {
                match to {
                    Some(to) => inside.push((to, probability)),
                    None => sparse.exits[state as usize].add(&probability),
                }
            }
            sparse.work_left = sparse.work_left.saturating_add(WORK_PER_TRANSITION * inside.len());
            sparse.room_left += 2 * inside.len();
            sparse.merge(state, &inside, &N::new(1.0));
        }
        sparse
    }

    fn eliminate(mut self, mut allowance: usize, watch: &mut Watch) -> Result<Factors<N>, Failure> {
        let (mut pivots, mut onward, mut inward) = (Vec::new(), Rows::new(), Rows::new());
        let entry = |sparse: &Self, state: u32| (Reverse(sparse.fill(state)), state);
        let dense_gain = DENSE_GAIN.div_ceil(N::zero().work().pow(2));
        let mut queue: BinaryHeap<_> = self.remaining().map(|state| entry(&self, state)).collect();
        // The lowest fill that each state is queued with. One that has risen is queued anew when met.
        let mut queued: Vec<_> =
            (0..self.remains.len() as u32).map(|state| self.fill(state)).collect();
        let mut left = queue.len();
        while let Some((Reverse(fill), state)) = queue.pop() {
            if !self.remains[state as usize] || fill != queued[state as usize] {
                continue;
            }
            if self.fill(state) > fill {
                queued[state as usize] = self.fill(state);
                queue.push(entry(&self, state));
                continue;
            }
            let dense_is_cheaper = fill > left.min(MAX_DENSE).pow(2) / dense_gain;
            if dense_is_cheaper || self.work_left == 0 || fill > self.room_left {
                break;
            }
            // The cheapest step seldom gets cheaper, so half of those to come will cost at least this.
            if fill.saturating_mul(left / 2) > allowance {
                return Err(Failure::TooTangled { states: left });
            }
            let (pivot, work_before) = (pivots.len() as u32, self.work_left);
            let leaving = self.take_out(state, &mut onward, &mut inward)?;
            let shares = onward.row(pivot).iter().map(|share| share.1.work());
            let each = shares.fold(leaving.work(), usize::max);
            pivots.push((state, leaving));
            allowance = allowance.saturating_sub(work_before - self.work_left);
            watch.spend_on::<N>((work_before - self.work_left + 1).saturating_mul(each))?;
            left -= 1;
            for &(neighbour, _) in onward.row(pivot).iter().chain(inward.row(pivot)) {
                if self.fill(neighbour) < queued[neighbour as usize] {
                    queued[neighbour as usize] = self.fill(neighbour);
                    queue.push(entry(&self, neighbour));
                }
            }
        }
        if left > MAX_DENSE || left.pow(2) / dense_gain > allowance / left.max(1) {
            return Err(Failure::TooTangled { states: left });
        }
        let states: Vec<_> = self.remaining().collect();
        let mut dense = self.into_dense(&states);
        pivots.extend(states.into_iter().zip(dense.eliminate(watch)?));
        Ok(Factors { pivots, onward, inward, dense })
    }

    fn remaining(&self) -> impl Iterator<Item = u32> {
        (0..self.remains.len() as u32).filter(|&state| self.remains[state as usize])
    }

    /// The most transitions that eliminating `state` can add.
    fn fill(&self, state: u32) -> usize {
        self.onward[state as usize].len().saturating_mul(self.in_degrees[state as usize] as usize)
    }

    /// Removes a state: each transition into it is replaced by transitions to its successors.
    /// Gives its chance of leaving for another state.
    fn take_out(
        &mut self,
        state: u32,
        onward: &mut Rows<(u32, N)>,
        inward: &mut Rows<(u32, N)>,
    ) -> Result<N, Failure> {
        self.remains[state as usize] = false;
        if !self.long_rows.is_empty() {
            self.long_rows.remove(&state);
        }
        let mut shares = std::mem::take(&mut self.onward[state as usize]);
        let leaving =
            shares.iter().fold(self.exits[state as usize].clone(), |sum, share| sum.plus(&share.1));
        if !can_divide_by(&leaving) {
            return Err(Failure::TooLarge);
        }
        self.room_left += shares.len() + self.in_degrees[state as usize] as usize;
        for (to, share) in &mut shares {
            *share = share.over(&leaving);
            self.in_degrees[*to as usize] -= 1;
            onward.push((*to, share.clone()));
        }
        let exit_share = self.exits[state as usize].over(&leaving);
        for from in std::mem::take(&mut self.inward[state as usize]) {
            let Some(chance) = self.remove(from, state) else { continue };
            self.exits[from as usize].add(&chance.times(&exit_share));
            self.merge(from, &shares, &chance);
            inward.push((from, chance));
        }
        onward.end_row();
        inward.end_row();
        Ok(leaving)
    }

    /// Takes a transition out of a state's row, and gives its chance.
    fn remove(&mut self, state: u32, to: u32) -> Option<N> {
        let row = &mut self.onward[state as usize];
        let index = if self.long_rows.is_empty() { None } else { self.long_rows.get_mut(&state) };
        let Some(index) = index else {
            let place = row.iter().rposition(|entry| entry.0 == to)?;
            return Some(row.swap_remove(place).1);
        };
        let place = index.remove(&to)?;
        let (_, chance) = row.swap_remove(place as usize - 1);
        index.extend(row.get(place as usize - 1).map(|moved| (moved.0, place)));
        Some(chance)
    }

    /// Adds `factor` times `entries` to a state's row. What returns to the state itself is dropped.
    fn merge(&mut self, state: u32, entries: &[(u32, N)], factor: &N) {
        let row = &mut self.onward[state as usize];
        let is_indexed = row.len() > LONG_ROW * (entries.len() + 1)
            || (!self.long_rows.is_empty() && self.long_rows.contains_key(&state));
        let mut index = is_indexed.then(|| {
            self.long_rows
                .entry(state)
                .or_insert_with(|| row.iter().map(|entry| entry.0).zip(1..).collect())
        });
        if entries.iter().all(|entry| entry.0 == state) {
            return;
        }
        let scanned = if is_indexed { 0 } else { row.len() };
        self.work_left = self.work_left.saturating_sub(scanned + entries.len());
        (1..).zip(&row[..scanned]).for_each(|(place, entry)| self.places[entry.0 as usize] = place);
        for &(to, ref value) in entries.iter().filter(|entry| entry.0 != state) {
            let place = match &mut index {
                Some(index) => index.entry(to).or_insert(0),
                None => &mut self.places[to as usize],
            };
            if *place == 0 {
                row.push((to, N::zero()));
                *place = row.len() as u32;
                self.inward[to as usize].push(state);
                self.in_degrees[to as usize] += 1;
                self.room_left = self.room_left.saturating_sub(1);
            }
            row[*place as usize - 1].1.add(&factor.times(value));
        }
        if !is_indexed {
            row.iter().for_each(|entry| self.places[entry.0 as usize] = 0);
        }
    }

    fn into_dense(mut self, states: &[u32]) -> Dense<N> {
        (0..).zip(states).for_each(|(place, &state)| self.places[state as usize] = place);
        let mut dense = Dense::new(states.len());
        for (row, &state) in dense.rows_mut().zip(states) {
            row[states.len()] = self.exits[state as usize].clone();
            for (to, chance) in std::mem::take(&mut self.onward[state as usize]) {
                row[self.places[to as usize] as usize] = chance;
            }
        }
        dense
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each state leads to the next, the last to a win, and all but the first back by one.
    fn walk(states: u32) -> Sparse<f64> {
        Sparse::new(states as usize, |state| {
            let next = Some(state + 1).filter(|&next| next < states);
            [(Some(state.saturating_sub(1)), 0.5), (next, 0.5)].into_iter()
        })
    }

    #[test]
    fn past_a_limit_the_rest_is_solved_densely_if_it_fits() {
        let spend: [fn(Sparse<f64>) -> Sparse<f64>; 2] = [
            |sparse| Sparse { work_left: 0, ..sparse },
            |sparse| Sparse { room_left: 0, ..sparse },
        ];
        for spend in spend {
            let means = spend(walk(100))
                .eliminate(usize::MAX, &mut Watch::new(None))
                .unwrap()
                .totals(vec![1.0; 100]);
            assert!((means[0] - 100.0 * 101.0).abs() < 1e-6, "{}", means[0]);
            let refusal =
                spend(walk(20_000)).eliminate(usize::MAX, &mut Watch::new(None)).unwrap_err();
            assert_eq!(refusal, Failure::TooTangled { states: 20_000 });
        }
    }
}
