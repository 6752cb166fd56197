//! Breadth-first search (Moore, "The shortest path through a maze", 1959).

use super::Cost;
use super::budget::Budget;
use super::labels::Step;
use super::network::Adjacency;
use super::prefetch;
use super::workspace::Workspace;

/// Labels the nodes level by level, every edge costing `unit`, until one is a goal. Gives that
/// node's place in the trail.
pub(super) fn bfs<S: Adjacency>(
    network: &mut S,
    workspace: &mut Workspace<S::Cost, S::Edge>,
    unit: S::Cost,
    budget: Budget<S::Cost>,
    sources: &[u32],
    mut is_goal: impl FnMut(&S, u32) -> bool,
) -> Option<u32> {
    let (labels, ahead) = (&mut workspace.forward.labels, &mut workspace.ahead);
    labels.begin_unweighted(network.bound());
    if !budget.allows(S::Cost::ZERO) {
        return None;
    }
    for &source in sources {
        labels.discover(Step::source(source));
    }
    let (mut level, mut cost) = (0..0, S::Cost::ZERO);
    loop {
        level = level.end..labels.trail.len();
        if level.is_empty() {
            return None;
        }
        if let Some(place) = level.clone().find(|&at| is_goal(network, labels.trail[at].node)) {
            return Some(place as u32);
        }
        cost = cost.checked_add(unit).filter(|&cost| budget.allows(cost))?;
        let reads_ahead = level.len() >= prefetch::FEWEST && prefetch::pays(network);
        for place in level.clone() {
            if reads_ahead && (place - level.start).is_multiple_of(prefetch::MOST) {
                ahead.clear();
                ahead.extend(
                    labels.trail[place..].iter().take(prefetch::MOST).map(|step| step.node),
                );
                network.prefetch(ahead);
            }
            network.scan_all(labels.trail[place].node, |link| {
                labels.discover(Step::along(link, place as u32, cost));
            });
        }
    }
}
