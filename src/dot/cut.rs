//! The part of a graph that lies near what is highlighted.

use std::collections::{BTreeMap, HashSet};

use petgraph::graphmap::UnGraphMap;

use super::Attrs;
use super::palette::{FONT, SOFT_INK};
use crate::Search;

/// Nodes are named by their indices.
pub(super) struct Cut {
    pub kept: HashSet<usize>,
    /// By kept node, the number of its edges that lead to or from a node that is not, and the first such node.
    pub severed: BTreeMap<usize, (usize, usize)>,
}

impl Cut {
    pub fn new(
        seeds: Vec<usize>,
        edges: &[(usize, usize)],
        hops: usize,
    ) -> Result<Self, crate::Error> {
        let mut graph = UnGraphMap::<_, ()>::from_edges(edges);
        for &seed in &seeds {
            graph.add_node(seed);
        }
        let near = Search::hops(&graph).max_cost(hops).tree(seeds)?;
        let (kept, mut severed) =
            (HashSet::from_iter(near.iter().map(|(node, _)| node)), BTreeMap::new());
        for (inside, outside) in edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
            if kept.contains(&inside) && !kept.contains(&outside) {
                severed.entry(inside).or_insert((0, outside)).0 += 1;
            }
        }
        Ok(Self { kept, severed })
    }
}

/// The node and the edge that stand for so many edges left out.
pub(super) fn stub(count: usize) -> [Attrs; 2] {
    let text = Attrs::new()
        .label(format_args!("{count} more"))
        .set("fontname", FONT)
        .set("fontsize", 9)
        .set("fontcolor", SOFT_INK);
    let bare = text.set("shape", "plain").set("style", "").set("fixedsize", false);
    [
        bare,
        Attrs::new()
            .label("")
            .set("style", "dotted")
            .set("dir", "none")
            .set("color", SOFT_INK)
            .set("len", 0.5),
    ]
}
