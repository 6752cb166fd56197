//! Chooses the order in which nodes are contracted, from the graph's shape alone.

mod cut;
mod dissect;
mod peel;

use super::threads::Progress;
use crate::Error;
use crate::collections::rows::Rows;

/// By node, its neighbours either way, each once and without itself.
pub(super) fn neighbours(
    count: usize,
    pairs: impl Iterator<Item = (u32, u32)> + Clone,
) -> Rows<u32> {
    let listed = Rows::group(count, pairs.flat_map(|(a, b)| [(a, b), (b, a)]));
    let (mut rows, mut seen_from) = (Rows::new(), vec![u32::MAX; count]);
    for node in 0..count as u32 {
        seen_from[node as usize] = node;
        for &other in listed.row(node) {
            if std::mem::replace(&mut seen_from[other as usize], node) != node {
                rows.push(other);
            }
        }
        rows.end_row();
    }
    rows
}

/// The nodes to contract, first to last. A part that no `widest` nodes can cut in two is left out.
pub(super) fn order(
    graph: &Rows<u32>,
    widest: usize,
    progress: Progress,
) -> Result<Vec<u32>, Error> {
    let (mut order, rest) = peel::peel(graph, progress)?;
    order.extend(dissect::dissect(rest, widest, progress)?.into_iter().rev());
    Ok(order)
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::*;

    #[test]
    fn cliques_round_a_few_hubs_leave_no_core() {
        for hubs in [1, 3] {
            let members = (hubs..hubs + 3000).flat_map(|node| {
                let clique = node - (node - hubs) % 5..node;
                clique.chain(0..hubs).map(move |other| (node, other))
            });
            let graph = neighbours(hubs as usize + 3000, members);
            assert_eq!(
                order(&graph, 100, &mut |_| ControlFlow::Continue(())).unwrap().len(),
                graph.row_count()
            );
        }
    }
}
