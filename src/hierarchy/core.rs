//! The nodes that were not contracted, which are searched as any graph is.

use super::shortcut::{Shortcut, Way};
use crate::collections::rows::Rows;
use crate::engine::graph::subgraph::LinkId;

/// A link of the graph, or a path through lower nodes.
#[derive(Clone, Copy, Debug)]
pub(super) enum Hop {
    Link(LinkId),
    Shortcut(Shortcut),
}

/// Nodes are named by index. Two are joined by their own links, and by an arc for each cell that both touch.
#[derive(Debug)]
pub(super) struct Core {
    is_member: Vec<bool>,
    /// The hops that leave each node, and those that enter it, with their other ends.
    pub hops: [Rows<(u32, Hop)>; 2],
    /// Whether it has so many of the graph's links that a search of the graph itself is as quick.
    pub is_most: bool,
}

impl Core {
    /// `None` if every node was contracted.
    pub fn new(
        is_member: Vec<bool>,
        links: &[[u32; 2]],
        order: &[u32],
        heads: &Rows<u32>,
    ) -> Option<Self> {
        if !is_member.contains(&true) {
            return None;
        }
        let own = (0..).zip(links).map(|(id, &ends)| (ends, Hop::Link(LinkId(id))));
        let through_cells = heads.iter().enumerate().flat_map(|(arc, (low, high))| {
            let [low, high] = [low, high].map(|rank| order[rank as usize]);
            [
                ([low, high], Hop::Shortcut(Way::Up.along(arc))),
                ([high, low], Hop::Shortcut(Way::Down.along(arc))),
            ]
        });
        let within = Vec::from_iter(
            own.chain(through_cells)
                .filter(|(ends, _)| ends.iter().all(|&end| is_member[end as usize])),
        );
        let hops = [0, 1].map(|here| {
            Rows::group(
                is_member.len(),
                within.iter().map(|&(ends, hop)| (ends[here], (ends[1 - here], hop))),
            )
        });
        Some(Self { is_member, hops, is_most: 4 * within.len() > links.len() })
    }

    #[inline(always)]
    pub fn has(&self, index: u32) -> bool {
        self.is_member[index as usize]
    }
}
