//! Breadth-first search (Moore, "The shortest path through a maze", 1959).

use crate::search::cost::Cost;
use crate::search::engine::budget::Budget;
use crate::search::engine::expand::Expand;
use crate::search::engine::labels::{Label, Labels, Position};
use crate::search::engine::prefetch;
use crate::search::engine::side::Side;
use crate::search::error::Error;

/// Labels the nodes level by level, every edge costing `unit`, until one is a goal.
pub(crate) fn bfs<S: Expand, L: Labels<S::Cost, S::Edge>>(
    network: &mut S,
    Side { labels, ahead, .. }: &mut Side<S::Cost, L>,
    unit: S::Cost,
    budget: Budget<S::Cost>,
    sources: &[u32],
    mut is_goal: impl FnMut(&S, u32) -> bool,
) -> Result<Option<Position>, Error> {
    labels.begin_unweighted(network.node_bound());
    for &source in sources.iter().filter(|_| budget.allows(S::Cost::ZERO)) {
        labels.discover(Label::source(source, S::Cost::ZERO));
    }
    // The labels are the queue. Those below `tested` are known not to be goals.
    let (mut next, mut tested) = (0, 0);
    while next < labels.len() {
        let tail = labels.at(Position::new(next));
        if next >= tested {
            let waiting = labels.len() - next;
            if network.reads_ahead() && waiting >= prefetch::FEWEST {
                tested = next + waiting.min(prefetch::MOST);
                ahead.clear();
                ahead.extend((next..tested).map(|index| labels.at(Position::new(index)).node));
                if let Some(offset) = ahead.iter().position(|&node| is_goal(network, node)) {
                    return Ok(Some(Position::new(next + offset)));
                }
                network.read_ahead(ahead, tail.cost);
            } else if is_goal(network, tail.node) {
                return Ok(Some(tail.position));
            }
        }
        next += 1;
        if let Some(cost) = tail.cost.checked_add(unit).filter(|&cost| budget.allows(cost)) {
            network.expand(
                tail,
                #[inline(always)]
                |link| {
                    labels.discover(Label::along(link, tail.position, cost));
                    Ok::<(), Error>(())
                },
            )?;
        }
    }
    Ok(None)
}
