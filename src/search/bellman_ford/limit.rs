//! `max_cost` on a tree of floats with negative costs, whose sums can lose their last digits.

use crate::Cost;
use crate::engine::budget::Budget;
use crate::engine::cost::Known;
use crate::engine::cost::rounding::Uncertain;
use crate::engine::labels::{Label, fold_down};

/// Sets a cost to the limit if it is over by no more than the uncertainty of its own path.
pub(crate) fn keep_within_limit<C: Cost, E>(labels: &mut [Label<C, u32, E>], budget: Budget<C>) {
    let Some(limit) = budget.max_cost().filter(|_| C::ROUNDS) else { return };
    let add = |before: Uncertain<C>, label: &Label<C, u32, E>| Some(before.then(label.cost));
    let sums = fold_down(labels, Uncertain::new(C::ZERO), add).unwrap_or_default();
    for (label, sum) in labels.iter_mut().zip(sums) {
        if label.cost > limit && budget.allows_uncertain(sum) {
            label.cost = limit;
        }
    }
}
