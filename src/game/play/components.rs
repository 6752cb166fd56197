//! Strongly connected components (Tarjan, "Depth-first search and linear graph algorithms", 1972).
//!
//! petgraph's version recurses with the depth of the graph, which a long game would overflow.

const UNSEEN: u32 = 0;
const DONE: u32 = u32::MAX;

/// Visits each component after all those that it leads to.
pub(super) fn each_component<I: Iterator<Item = u32>, Stop>(
    nodes: usize,
    successors: impl Fn(u32) -> I,
    mut visit: impl FnMut(&[u32]) -> Result<(), Stop>,
) -> Result<(), Stop> {
    // By node, one more than the lowest height in `waiting` that it is known to reach.
    let mut lowest = vec![UNSEEN; nodes];
    let (mut waiting, mut calls) = (Vec::new(), Vec::new());
    for root in (0..nodes as u32).rev() {
        let mut entered = (lowest[root as usize] == UNSEEN).then_some(root);
        loop {
            if let Some(node) = entered.take() {
                waiting.push(node);
                lowest[node as usize] = waiting.len() as u32;
                calls.push((node, waiting.len() as u32, successors(node)));
            }
            let Some((node, height, untried)) = calls.last_mut() else { break };
            let (node, height) = (*node as usize, *height);
            entered = untried.find(|&next| {
                let reaches = lowest[next as usize];
                if reaches != UNSEEN {
                    lowest[node] = lowest[node].min(reaches);
                }
                reaches == UNSEEN
            });
            if entered.is_some() {
                continue;
            }
            calls.pop();
            if lowest[node] == height {
                visit(&waiting[height as usize - 1..])?;
                waiting
                    .drain(height as usize - 1..)
                    .for_each(|member| lowest[member as usize] = DONE);
            } else if let Some(&(caller, ..)) = calls.last() {
                lowest[caller as usize] = lowest[caller as usize].min(lowest[node]);
            }
        }
    }
    Ok(())
}
