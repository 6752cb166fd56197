//! Decides which nodes are worth contracting, and ranks them.
//!
//! On a graph with no small separators the arcs would fill the memory, so they are counted first. The nodes
//! that would have too many stay, as the core. The rest fall into cells: connected parts, each one tree of
//! the hierarchy. Above a cell's own nodes stands a copy of each node of the core that it touches.
//!
//! A node has three numbers: its *index* in the graph, its *place* in the order of contraction, where the core comes last, and
//! its *rank*, in which each cell lies together with its copies. Take the path 0 - 1 - 2 - 3 - 4, contracted in the order 0, 4,
//! 1, 3, with node 2 as the core:
//!
//! | Index | 0 | 1 | 2 | 3 | 4 |
//! |---|---|---|---|---|---|
//! | Place | 0 | 2 | 4 | 3 | 1 |
//! | Rank | 4 | 5 | 0 | 2 | 1 |
//!
//! Ranks are handed out from the last place down. The core's own node has rank 0. The cell of nodes 4 and 3 has ranks 1 and 2,
//! under a copy of node 2 at rank 3; that of nodes 0 and 1 has ranks 4 and 5, under another copy at rank 6.

use super::elimination::{Elimination, NO_PARENT};
use crate::collections::rows::Rows;

/// Depths are held in 16 bits.
const MOST_DEPTH: usize = u16::MAX as usize - 1;

/// How large a hierarchy may grow. A flat graph, even a full grid, stays within this.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    /// The most arcs up from one node. Past that, a climb takes as long as a plain search.
    pub widest: usize,
    arcs: usize,
}

impl Limits {
    pub fn new(graph: &Rows<u32>) -> Self {
        let size = graph.row_count() + graph.items().len();
        Self {
            widest: 100 + 3 * size.isqrt() / 2,
            arcs: size.saturating_mul(12).saturating_add(100_000).min(1 << 29),
        }
    }
}

/// The ranks: each tree in postorder, with its copies at the top.
pub(super) struct Cells {
    /// By rank, the node's index.
    pub order: Vec<u32>,
    /// By index, the node's rank. For a node of the core that is one more copy, which is a tree by itself.
    pub ranks: Vec<u32>,
    /// By index.
    pub is_in_core: Vec<bool>,
    /// By index, the ranks of the copies above the node's cell. They are in the order of their indices.
    copies: Vec<[u32; 2]>,
}

/// The trees of an order. Nodes are numbered by their places in it.
struct Forest {
    parents: Vec<u32>,
    arcs_up: Vec<u32>,
    is_in_core: Vec<bool>,
}

impl Forest {
    /// `places` undoes `order`, whose nodes from `contracted` on are in the core.
    fn new(graph: &Rows<u32>, order: &[u32], places: &[u32], contracted: usize) -> Self {
        let (count, limits, mut arcs) = (order.len(), Limits::new(graph), 0);
        let (mut elimination, mut arcs_up) = (Elimination::new(count), vec![0; count]);
        let mut is_in_core = Vec::from_iter((0..count).map(|place| place >= contracted));
        for (high, &node) in (0..).zip(order) {
            for &other in graph.row(node) {
                elimination.add_edge(places[other as usize], high, |low| {
                    (arcs_up[low as usize], arcs) = (arcs_up[low as usize] + 1, arcs + 1);
                    is_in_core[low as usize] |=
                        arcs_up[low as usize] as usize > limits.widest || arcs > limits.arcs;
                    is_in_core[high as usize] |= is_in_core[low as usize];
                    !is_in_core[low as usize]
                });
            }
        }
        let mut forest = Self { parents: elimination.parents, arcs_up, is_in_core };
        forest.widen_the_core(order.iter().map(|&node| graph.row(node).len()).collect());
        forest
    }

    /// The ancestors of the core join it. So does the top of a cell that is too deep, or that would put more
    /// links into the core than it hides. `hidden` begins as each node's count of links.
    fn widen_the_core(&mut self, mut hidden: Vec<usize>) {
        let mut heights = vec![0; hidden.len()];
        for node in 0..hidden.len() {
            self.is_in_core[node] |= heights[node] + self.arcs_up[node] as usize > MOST_DEPTH;
            if let Some(parent) = self.parent(node) {
                self.is_in_core[parent] |= self.is_in_core[node];
                heights[parent] = heights[parent].max(heights[node] + 1);
                hidden[parent] += hidden[node];
            }
        }
        for node in (0..hidden.len()).rev() {
            let border = self.arcs_up[node] as usize;
            self.is_in_core[node] |= self.is_top(node)
                && border.saturating_mul(border.saturating_sub(1)) > 2 * hidden[node];
        }
    }

    fn parent(&self, node: usize) -> Option<usize> {
        (self.parents[node] != NO_PARENT).then_some(self.parents[node] as usize)
    }

    fn is_top(&self, node: usize) -> bool {
        self.parent(node).is_none_or(|parent| self.is_in_core[parent])
    }
}

impl Cells {
    /// `contracted` lists distinct nodes, in the order in which they should be contracted.
    pub fn new(graph: &Rows<u32>, contracted: &[u32]) -> Self {
        let count = graph.row_count();
        let mut places = vec![u32::MAX; count];
        (0..).zip(contracted).for_each(|(place, &node)| places[node as usize] = place);
        let mut nodes = contracted.to_vec();
        nodes.extend((0..count as u32).filter(|&node| places[node as usize] == u32::MAX));
        (0..).zip(&nodes).for_each(|(place, &node)| places[node as usize] = place);
        let forest = Forest::new(graph, &nodes, &places, contracted.len());
        let is_in_core =
            Vec::from_iter(places.iter().map(|&place| forest.is_in_core[place as usize]));

        let mut sizes = vec![1; count];
        for place in (0..count).filter(|&place| !forest.is_top(place)) {
            sizes[forest.parents[place] as usize] += sizes[place];
        }
        let mut cells = Self {
            order: Vec::new(),
            ranks: vec![0; count],
            is_in_core,
            copies: vec![[0; 2]; count],
        };
        // By place, one more than the highest rank that is still free for the node's descendants.
        let mut ends = vec![0; count];
        for (place, &node) in nodes.iter().enumerate().rev() {
            let (rank, copies) = if forest.is_top(place) {
                let first_copy = cells.order.len() as u32 + sizes[place];
                let end =
                    first_copy + if forest.is_in_core[place] { 0 } else { forest.arcs_up[place] };
                cells.order.resize(end as usize, 0);
                (first_copy - 1, [first_copy, end])
            } else {
                let parent = forest.parents[place] as usize;
                ends[parent] -= sizes[place];
                (ends[parent] + sizes[place] - 1, cells.copies[nodes[parent] as usize])
            };
            (ends[place], cells.order[rank as usize]) = (rank, node);
            (cells.ranks[node as usize], cells.copies[node as usize]) = (rank, copies);
        }
        cells.name_the_copies(graph);
        cells
    }

    fn name_the_copies(&mut self, graph: &Rows<u32>) {
        let crosses = |&(inner, outer): &(u32, u32)| {
            !self.is_in_core[inner as usize] && self.is_in_core[outer as usize]
        };
        let mut borders = Vec::from_iter(
            graph
                .iter()
                .filter(crosses)
                .map(|(inner, outer)| (self.copies[inner as usize][0], outer)),
        );
        borders.sort_unstable();
        borders.dedup();
        for border in borders.chunk_by(|a, b| a.0 == b.0) {
            (0..)
                .zip(border)
                .for_each(|(at, &(first, node))| self.order[first as usize + at] = node);
        }
    }

    /// The ranks that stand for the two ends of an edge. `None` for a loop, and within the core.
    pub fn ranks_of(&self, [a, b]: [u32; 2]) -> Option<[u32; 2]> {
        let rank = |node: u32, other: u32| {
            if !self.is_in_core[node as usize] {
                return Some(self.ranks[node as usize]);
            }
            let [first, end] = self.copies[other as usize];
            Some(first + self.order[first as usize..end as usize].binary_search(&node).ok()? as u32)
        };
        Some([rank(a, b)?, rank(b, a)?]).filter(|_| a != b)
    }
}
