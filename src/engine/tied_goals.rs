//! A* that goes on past its first goal, until it has taken every node that is on a tied path.

use super::advance::{Order, next_node};
use super::budget::{Budget, Tolerance};
use super::by_estimate::ByEstimate;
use super::cost::Known;
use super::cost::rounding::is_above_in_any_order;
use super::expand::Expand;
use super::labels::{Labels, Reached};
use super::side::Side;
use crate::Error;

/// The goals that tie for the cheapest.
pub(crate) struct TiedGoals<C> {
    pub cost: C,
    /// In rising order.
    pub nodes: Vec<u32>,
}

pub(crate) fn find_tied_goals<S: Expand, L: Labels<S::Cost, S::Edge>>(
    graph: &mut S,
    side: &mut Side<S::Cost, L>,
    mut order: ByEstimate<S::Cost, impl FnMut(&S, u32) -> Result<S::Cost, Error>>,
    (budget, tolerance): (&mut Budget<S::Cost>, Tolerance<S::Cost>),
    sources: &[u32],
    mut is_goal: impl FnMut(&S, u32) -> bool,
) -> Result<Option<TiedGoals<S::Cost>>, Error> {
    order.begin(graph, side, budget, sources);
    let (mut nodes, mut best) = (Vec::new(), None::<Reached<S::Cost>>);
    // The highest total on a tied path, and the most edges that such a path is taken to have.
    let mut limit = None;
    while let Some(next) = next_node(graph, side, &mut order, budget)? {
        if limit.is_some_and(|(limit, edges)| {
            is_above_in_any_order(order.highest_total(next), limit, edges)
        }) {
            break;
        }
        if !is_goal(graph, next.node) {
            continue;
        }
        nodes.push(next.node);
        if best.is_none_or(|best| next.cost < best.cost) {
            // With floats, each edge of a path may use up the tolerance anew.
            let uses =
                if S::Cost::IS_EXACT { 1 } else { side.labels.ancestry(next.position).count() };
            let highest = (0..uses).try_fold(next.cost, |highest, _| tolerance.above(highest));
            (best, limit) = (Some(next), highest.map(|highest| (highest, side.labels.len())));
        }
    }
    // A* may have improved labels since their uncertainties were found.
    side.uncertainties.clear();
    Ok(best.map(|best| {
        let least = side.uncertain(best);
        nodes.retain(|&goal| {
            side.labels.get(goal).is_some_and(|label| tolerance.ties(side.uncertain(label), least))
        });
        nodes.sort_unstable();
        TiedGoals { cost: best.cost, nodes }
    }))
}
