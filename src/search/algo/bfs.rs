//! Breadth-first search (Moore, "The shortest path through a maze", 1959).

use crate::search::Cost;
use crate::search::engine::budget::Budget;
use crate::search::engine::labels::Step;
use crate::search::engine::prefetch;
use crate::search::engine::workspace::Workspace;
use crate::search::graph::network::Adjacency;

/// Labels the nodes level by level, every edge costing `unit`, until one is a goal. Gives that
/// node's place in the trail. The sources must be distinct.
pub(crate) fn bfs<S: Adjacency>(
    network: &mut S,
    workspace: &mut Workspace<S::Cost, S::Edge>,
    unit: S::Cost,
    budget: Budget<S::Cost>,
    sources: &[u32],
    mut is_goal: impl FnMut(&S, u32) -> bool,
) -> Option<u32> {
    let (trail, seen) = workspace.forward.labels.begin_unweighted(network.bound());
    let (ahead, reads_ahead) = (&mut workspace.ahead, prefetch::pays(network));
    for &source in sources.iter().filter(|_| budget.allows(S::Cost::ZERO)) {
        seen[source as usize] = true;
        trail.push(Step::source(source));
    }
    // The trail is the queue. Its nodes up to `previewed` have been read ahead.
    let (mut place, mut previewed) = (0, 0);
    while let Some(&Step { node, cost, .. }) = trail.get(place) {
        if is_goal(network, node) {
            return Some(place as u32);
        }
        let Some(cost) = cost.checked_add(unit).filter(|&cost| budget.allows(cost)) else {
            place += 1;
            continue;
        };
        if reads_ahead && place >= previewed && trail.len() - place >= prefetch::FEWEST {
            ahead.clear();
            ahead.extend(trail[place..].iter().take(prefetch::MOST).map(|step| step.node));
            network.prefetch(ahead);
            previewed = place + ahead.len();
        }

        network.scan_all(
            node,
            #[inline(always)]
            |link| {
                if !seen[link.head as usize] {
                    seen[link.head as usize] = true;
                    trail.push(Step::along(link, place as u32, cost));
                }
            },
        );
        place += 1;
    }
    None
}
