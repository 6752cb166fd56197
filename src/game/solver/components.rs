//! Strongly connected components (Tarjan, "Depth-first search and linear graph algorithms", 1972).
//!
//! petgraph's version recurses with the depth of the graph, which a long game would overflow.

use crate::collections::rows::Rows;

const UNSEEN: u32 = 0;
/// A finished node is marked with this number minus its depth: the most components of several nodes
/// that lie on one path from it.
const DONE: u32 = u32::MAX;

pub(crate) struct Components {
    /// A row for each, after all those that it leads to.
    pub rows: Rows<u32>,
    /// The most components of several nodes that lie on one path.
    pub most_in_a_row: u32,
}

/// The components that the `roots` lead to.
pub(crate) fn components<I: Iterator<Item = u32>>(
    nodes: usize,
    roots: impl Iterator<Item = u32>,
    successors: impl Fn(u32) -> I,
) -> Components {
    let (mut rows, mut most_in_a_row) = (Rows::new(), 0);
    // By node, one more than the lowest height in `waiting` that it is known to reach, or its mark.
    let mut lowest = vec![UNSEEN; nodes];
    let (mut waiting, mut calls) = (Vec::new(), Vec::<Call<I>>::new());
    for root in roots {
        let mut entered = (lowest[root as usize] == UNSEEN).then_some(root);
        loop {
            if let Some(node) = entered.take() {
                waiting.push(node);
                let height = waiting.len() as u32;
                lowest[node as usize] = height;
                calls.push(Call {
                    node,
                    height,
                    reach: Reach { lowest: height, mark: DONE },
                    untried: successors(node),
                });
            }
            let Some(call) = calls.last_mut() else { break };
            for next in &mut call.untried {
                match lowest[next as usize] {
                    UNSEEN => {
                        entered = Some(next);
                        break;
                    }
                    mark if mark as usize > nodes => call.reach.mark = call.reach.mark.min(mark),
                    height => call.reach.lowest = call.reach.lowest.min(height),
                }
            }
            if entered.is_some() {
                continue;
            }
            let Call { node, height, mut reach, .. } = *call;
            calls.pop();
            lowest[node as usize] = reach.lowest;
            if reach.lowest == height {
                reach.mark -= u32::from(waiting.len() > height as usize);
                most_in_a_row = most_in_a_row.max(DONE - reach.mark);
                for member in waiting.drain(height as usize - 1..) {
                    lowest[member as usize] = reach.mark;
                    rows.push(member);
                }
                rows.end_row();
            }
            if let Some(caller) = calls.last_mut() {
                caller.reach.lowest = caller.reach.lowest.min(reach.lowest);
                caller.reach.mark = caller.reach.mark.min(reach.mark);
            }
        }
    }
    Components { rows, most_in_a_row }
}

/// A node whose successors are being visited.
struct Call<I> {
    node: u32,
    height: u32,
    reach: Reach,
    untried: I,
}

/// The lowest height, and the lowest mark, among the nodes that a node is known to reach.
#[derive(Clone, Copy)]
struct Reach {
    lowest: u32,
    mark: u32,
}
