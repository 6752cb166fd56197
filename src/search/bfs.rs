//! Breadth-first search (Moore, "The shortest path through a maze", 1959).

use super::Cost;
use super::batch;
use super::budget::Budget;
use super::labels::{Labels, Step};
use super::network::{Adjacency, LinkOf};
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
    let (labels, batch) = (&mut workspace.forward.labels, &mut workspace.batch);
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
        let follow = |labels: &mut Labels<_, _>, parent, link: LinkOf<S>| {
            labels.discover(Step::along(link, parent, cost));
        };
        if level.len() >= batch::FEWEST && batch::suits(network) {
            for first in level.clone().step_by(batch::MOST) {
                batch.clear();
                for place in (first..level.end).take(batch::MOST) {
                    batch.push(labels.trail[place].node, place as u32);
                }
                batch.links(network).for_each(|(_, parent, link)| follow(labels, parent, link));
            }
        } else {
            for place in level.clone() {
                let tail = labels.trail[place].node;
                network.scan_all(tail, |link| follow(labels, place as u32, link));
            }
        }
    }
}
