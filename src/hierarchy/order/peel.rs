//! Contracts nodes with few neighbours, which shrinks a road network to about a quarter.

use super::dissect::Piece;
use super::neighbours;
use crate::Error;
use crate::collections::rows::Rows;
use crate::hierarchy::threads::{Progress, report};

/// Each round adds at most one to the height of the hierarchy.
const ROUNDS: usize = 8;
/// Joining up to this many neighbours adds no more edges than their node takes away.
const FEW: usize = 3;

/// The nodes that were contracted, in order, and the graph that is left.
pub(super) fn peel(graph: &Rows<u32>, progress: Progress) -> Result<(Vec<u32>, Piece), Error> {
    let mut rest = Piece { nodes: (0..graph.row_count() as u32).collect(), graph: graph.clone() };
    let mut order = Vec::new();
    for _ in 0..ROUNDS {
        report(progress, 0.0)?;
        let is_contracted = choose(&rest.graph);
        let (mut nodes, mut numbers) = (Vec::new(), Vec::new());
        for (&node, &is_contracted) in rest.nodes.iter().zip(&is_contracted) {
            numbers.push(nodes.len() as u32);
            if is_contracted { order.push(node) } else { nodes.push(node) }
        }
        if nodes.len() == rest.nodes.len() {
            break;
        }
        let mut pairs = Vec::new();
        for node in 0..rest.nodes.len() as u32 {
            let row = rest.graph.row(node);
            let mut join = |a: u32, b: u32| pairs.push((numbers[a as usize], numbers[b as usize]));
            for (at, &other) in row.iter().enumerate() {
                if is_contracted[node as usize] {
                    row[..at].iter().for_each(|&earlier| join(earlier, other));
                } else if node < other && !is_contracted[other as usize] {
                    join(node, other);
                }
            }
        }
        rest = Piece { graph: neighbours(nodes.len(), pairs.iter().copied()), nodes };
    }
    Ok((order, rest))
}

/// Marks nodes with few neighbours, the fewest first, and no two side by side.
fn choose(graph: &Rows<u32>) -> Vec<bool> {
    let mut is_contracted = vec![false; graph.row_count()];
    for degree in 0..=FEW {
        for node in 0..graph.row_count() as u32 {
            let row = graph.row(node);
            if row.len() == degree {
                is_contracted[node as usize] =
                    !row.iter().any(|&other| is_contracted[other as usize]);
            }
        }
    }
    is_contracted
}
