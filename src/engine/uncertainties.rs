//! The uncertainty of each label's cost, worked out when the rule for rounding needs it.

use super::cost::Known;
use super::cost::rounding::Uncertain;
use super::labels::{Labels, Position};
use crate::Cost;

/// By position. They are remembered, so that the paths to many labels are walked only once.
#[derive(Clone, Debug)]
pub(crate) struct Uncertainties<C>(Vec<Option<C>>);

impl<C> Default for Uncertainties<C> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<C: Cost> Uncertainties<C> {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// The cost of the label at `last`, with the uncertainty of its path.
    pub fn of<E>(&mut self, labels: &impl Labels<C, E>, last: Position) -> Uncertain<C> {
        if !C::ROUNDS {
            return Uncertain::new(labels.at(last).cost);
        }
        self.0.resize(labels.len(), None);
        let (mut unknown, mut so_far) = (Vec::new(), None);
        for position in labels.ancestry(last) {
            if let Some(uncertainty) = self.0[position.index()] {
                so_far = Some(Uncertain { sum: labels.at(position).cost, uncertainty });
                break;
            }
            unknown.push(position);
        }
        for position in unknown.into_iter().rev() {
            let cost = labels.at(position).cost;
            so_far = Some(so_far.map_or(Uncertain::new(cost), |before| before.then(cost)));
            self.0[position.index()] = so_far.map(|known| known.uncertainty);
        }
        so_far.expect("a path has at least one label")
    }
}
