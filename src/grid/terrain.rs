//! What a unit makes of a map's costs.

use super::costs::{Costs, MAX_COST};

#[derive(Clone, Debug)]
pub(super) struct Terrain {
    /// Each cost of the map in rising order, and what it is to the unit. Empty if they are the same.
    meanings: Vec<(f64, Option<f64>)>,
    pub least: f64,
    pub most: f64,
    /// Whether every open cell costs the least.
    pub is_even: bool,
    pub bars_any: bool,
}

impl Terrain {
    pub fn as_on_the_map(costs: &Costs) -> Self {
        Self {
            meanings: Vec::new(),
            least: costs.least(),
            most: costs.most(),
            is_even: costs.are_equal(),
            bars_any: false,
        }
    }

    /// The error is a cost of the map for which `meaning` gave one that is not valid.
    pub fn new(costs: &Costs, mut meaning: impl FnMut(f64) -> Option<f64>) -> Result<Self, f64> {
        let checked = costs.distinct().map(|cost| match meaning(cost) {
            Some(own) if !(0.0..=MAX_COST).contains(&own) => Err(cost),
            own => Ok((cost, own.map(|own| own + 0.0))),
        });
        let meanings = checked.collect::<Result<Vec<_>, _>>()?;
        let own = || meanings.iter().map(|&(_, own)| own);
        let least = own().flatten().reduce(f64::min).unwrap_or(1.0);
        Ok(Self {
            least,
            most: own().flatten().fold(least, f64::max),
            is_even: own().all(|own| own == Some(least)),
            bars_any: own().any(|own| own.is_none()),
            meanings,
        })
    }

    /// `cost` is that of an open cell.
    #[inline(always)]
    pub fn meaning(&self, cost: f64) -> Option<f64> {
        if self.meanings.is_empty() {
            return Some(cost);
        }
        self.meanings.get(self.meanings.partition_point(|&(lower, _)| lower < cost))?.1
    }
}
