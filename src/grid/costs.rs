//! The costs of a map's cells.

use std::collections::BTreeMap;

/// With no cell dearer than this, no path's cost can overflow.
pub(super) const MAX_COST: f64 = 1e290;

/// Every cell costs 1 until one is given another cost. Only then is memory taken.
#[derive(Clone, Debug, Default)]
pub(super) struct Costs {
    /// By place.
    by_place: Vec<f64>,
    /// How many open cells have each cost. Its key is the cost's bits, which are in the same order.
    counts: BTreeMap<u64, usize>,
}

impl Costs {
    #[inline(always)]
    pub fn at(&self, place: usize) -> f64 {
        self.by_place.get(place).copied().unwrap_or(1.0)
    }

    /// The least cost of an open cell.
    pub fn least(&self) -> f64 {
        self.counts.first_key_value().map_or(1.0, |(&bits, _)| f64::from_bits(bits))
    }

    /// The greatest cost of an open cell.
    pub fn most(&self) -> f64 {
        self.counts.last_key_value().map_or(1.0, |(&bits, _)| f64::from_bits(bits))
    }

    /// Each cost that an open cell has, in rising order.
    pub fn distinct(&self) -> impl Iterator<Item = f64> {
        self.counts.keys().map(|&bits| f64::from_bits(bits))
    }

    /// Whether all the open cells cost the same.
    pub fn are_equal(&self) -> bool {
        self.counts.len() <= 1
    }

    /// Counts so many more open cells with the cost of this place.
    pub fn count_open(&mut self, place: usize, cells: usize) {
        if cells > 0 {
            *self.counts.entry(self.at(place).to_bits()).or_default() += cells;
        }
    }

    /// Counts one fewer.
    pub fn count_closed(&mut self, place: usize) {
        let bits = self.at(place).to_bits();
        if let Some(count) = self.counts.get_mut(&bits).filter(|count| **count > 1) {
            *count -= 1;
        } else {
            self.counts.remove(&bits);
        }
    }

    /// Sets the cost of a place that is not counted. All places are below `bound`.
    pub fn set(&mut self, place: usize, cost: f64, bound: usize) {
        self.by_place.resize(bound, 1.0);
        // Adding 0 turns −0 into 0, whose bits are the least.
        self.by_place[place] = cost + 0.0;
    }
}
