//! The one search loop: take the next node, stop if it is a goal, and otherwise follow its edges.
//!
//! Which node comes next is for an [`Order`] to say, and that is all the difference between BFS,
//! Dijkstra's algorithm and A*. The whole state of a search is in its [`Side`], so the loop can stop
//! after any node and go on later.

use std::task::Poll;

use super::budget::Budget;
use super::expand::Expand;
use super::labels::{Labels, Position, Reached};
use super::side::Side;
use crate::Error;
use crate::collections::prefetch::touch;

/// The order in which a search takes the nodes that it has reached.
pub(crate) trait Order<S: Expand, L: Labels<S::Cost, S::Edge>> {
    /// Whether following an edge reads the cost in its neighbour's label.
    const COMPARES_COSTS: bool = true;

    /// Forgets the last search, and starts from `sources`.
    fn begin(
        &mut self,
        graph: &S,
        side: &mut Side<S::Cost, L>,
        budget: &Budget<S::Cost>,
        sources: &[u32],
    );

    /// Takes the next node, if there is one.
    fn next(
        &mut self,
        graph: &S,
        side: &mut Side<S::Cost, L>,
        budget: &mut Budget<S::Cost>,
    ) -> Result<Option<Reached<S::Cost>>, Error>;

    /// Follows the edges that leave `tail`, and labels the neighbours that they improve.
    fn expand(
        &mut self,
        graph: &mut S,
        side: &mut Side<S::Cost, L>,
        budget: &mut Budget<S::Cost>,
        tail: Reached<S::Cost>,
    ) -> Result<(), Error>;

    /// Lists `tail` and the nodes that will follow it in `side.ahead`, if enough of them are known and
    /// have not been listed before. Says whether it did.
    fn list_upcoming(&mut self, _side: &mut Side<S::Cost, L>, _tail: Reached<S::Cost>) -> bool {
        false
    }
}

/// Goes on with a search until it comes to a goal, has no nodes left, or has expanded as many as its
/// `allowance`. If it is called again after a goal, it goes on past that.
#[inline]
pub(crate) fn advance<S: Expand, L: Labels<S::Cost, S::Edge>, O: Order<S, L>>(
    graph: &mut S,
    side: &mut Side<S::Cost, L>,
    order: &mut O,
    budget: &mut Budget<S::Cost>,
    mut allowance: usize,
    mut is_goal: impl FnMut(&S, u32) -> bool,
) -> Result<Poll<Option<Reached<S::Cost>>>, Error> {
    let mut unexpanded = side.unexpanded.take();
    // The allowance also binds the calls of a space's closure, some of which are made ahead.
    let mut calls_left = allowance;
    loop {
        if let Some(tail) = unexpanded {
            if allowance == 0 || S::GENERATES && calls_left == 0 && !graph.has_generated(tail.node)
            {
                side.unexpanded = unexpanded;
                return Ok(Poll::Pending);
            }
            if graph.reads_ahead() && calls_left > 0 && order.list_upcoming(side, tail) {
                if S::GENERATES {
                    // Reading these calls the user's closure, so it stops where the search will.
                    let ahead = &mut side.ahead;
                    ahead.truncate(allowance.min(calls_left));
                    let first_goal = (1..ahead.len()).find(|&index| is_goal(graph, ahead[index]));
                    ahead.truncate(first_goal.unwrap_or(usize::MAX));
                    calls_left -= ahead.len();
                }
                read_ahead::<S, L, O>(graph, side, tail.cost);
            }
            if S::GENERATES && !graph.has_generated(tail.node) {
                calls_left = calls_left.saturating_sub(1);
            }
            order.expand(graph, side, budget, tail)?;
            allowance -= 1;
        }
        unexpanded = order.next(graph, side, budget)?;
        if unexpanded.is_none_or(|next| is_goal(graph, next.node)) {
            side.unexpanded = unexpanded;
            return Ok(Poll::Ready(unexpanded));
        }
    }
}

/// Goes on with a search to its next goal, however far that is.
#[inline]
pub(crate) fn next_goal<S: Expand, L: Labels<S::Cost, S::Edge>>(
    graph: &mut S,
    side: &mut Side<S::Cost, L>,
    order: &mut impl Order<S, L>,
    budget: &mut Budget<S::Cost>,
    mut is_goal: impl FnMut(&S, u32) -> bool,
) -> Result<Option<Reached<S::Cost>>, Error> {
    loop {
        if let Poll::Ready(found) = advance(graph, side, order, budget, usize::MAX, &mut is_goal)? {
            return Ok(found);
        }
    }
}

/// Goes on with a search by one node. That node is not expanded until the search goes on again.
#[inline]
pub(crate) fn next_node<S: Expand, L: Labels<S::Cost, S::Edge>>(
    graph: &mut S,
    side: &mut Side<S::Cost, L>,
    order: &mut impl Order<S, L>,
    budget: &mut Budget<S::Cost>,
) -> Result<Option<Reached<S::Cost>>, Error> {
    next_goal(graph, side, order, budget, |_, _| true)
}

/// A whole search, from `sources` to the first goal.
#[inline]
pub(crate) fn search<S: Expand, L: Labels<S::Cost, S::Edge>>(
    graph: &mut S,
    side: &mut Side<S::Cost, L>,
    mut order: impl Order<S, L>,
    budget: &mut Budget<S::Cost>,
    sources: &[u32],
    is_goal: impl FnMut(&S, u32) -> bool,
) -> Result<Option<Position>, Error> {
    order.begin(graph, side, budget, sources);
    Ok(next_goal(graph, side, &mut order, budget, is_goal)?.map(|goal| goal.position))
}

/// Has the graph read the edges of the nodes in `side.ahead`, so that their cache misses overlap.
#[inline]
fn read_ahead<S: Expand, L: Labels<S::Cost, S::Edge>, O: Order<S, L>>(
    graph: &mut S,
    Side { labels, ahead, .. }: &Side<S::Cost, L>,
    cost: S::Cost,
) {
    graph.read_ahead(ahead, cost);
    if O::COMPARES_COSTS {
        touch(graph.neighbours_ahead().map(|node| labels.get(node).is_some().into()));
    }
}
