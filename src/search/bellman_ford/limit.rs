//! `max_cost` on a tree of floats with negative costs, whose sums can lose their last digits.

use crate::Cost;
use crate::engine::budget::Budget;
use crate::engine::cost::Known;
use crate::engine::cost::rounding::{is_clearly_below, uncertainty};
use crate::engine::labels::{Label, fold_down};

/// Sets a cost to the limit if it is over by no more than the uncertainty of its own path.
pub(crate) fn keep_within_limit<C: Cost, E>(labels: &mut [Label<C, u32, E>], budget: Budget<C>) {
    let Some(limit) = budget.max_cost().filter(|_| C::ROUNDS) else { return };
    // An edge is no larger than the costs at its two ends together.
    let add = |before: C, label: &Label<C, u32, E>| {
        let ends = [labels[label.parent.index()].cost, label.cost].map(uncertainty);
        ends.into_iter().try_fold(before, C::checked_add)
    };
    let uncertainties = fold_down(labels, C::ZERO, add).unwrap_or_default();
    for (label, uncertainty) in labels.iter_mut().zip(uncertainties) {
        if label.cost > limit && !is_clearly_below(limit, label.cost, uncertainty) {
            label.cost = limit;
        }
    }
}
