//! The part of a graph that a picture has room for.

use std::collections::{BTreeMap, BTreeSet};

use crate::Path;
use crate::graph_file::draft::Draft;

/// Up to this size a graph is drawn whole.
const MOST_NODES: usize = 150;
const MOST_EDGES: usize = 300;
/// In a larger one, paths of up to so many nodes are shown with up to so many edges to their neighbours.
const LONGEST_WITH_NEIGHBOURS: usize = 24;
const MOST_SIDE_EDGES: usize = 40;
const MOST_AT_A_NODE: usize = 6;

/// The numbers in the file of the nodes and edges that are drawn, both in order.
pub(super) struct View {
    pub nodes: Vec<u32>,
    pub edges: Vec<usize>,
    /// The edges that the paths take.
    pub taken: BTreeSet<usize>,
    /// Whether the paths are so long that nothing else is drawn.
    pub is_bare: bool,
}

impl View {
    pub fn new(draft: &Draft, arcs: &[(usize, [u32; 2])], paths: &[&Path<f64>]) -> Self {
        let taken = BTreeSet::from_iter(
            paths.iter().flat_map(|path| path.edges()).map(|edge| arcs[edge.index()].0),
        );
        if draft.nodes.len() <= MOST_NODES && draft.edges.len() <= MOST_EDGES {
            let (nodes, edges) =
                ((0..draft.nodes.len() as u32).collect(), (0..draft.edges.len()).collect());
            return Self { nodes, edges, taken, is_bare: false };
        }
        let mut nodes = BTreeSet::from_iter(
            paths.iter().flat_map(|path| path.nodes()).map(|node| node.index() as u32),
        );
        let (mut edges, is_bare) = (taken.clone(), nodes.len() > LONGEST_WITH_NEIGHBOURS);
        // Each node of the paths gets a first side edge before any gets a second, so that a hub cannot take them all.
        let (mut counts, mut sides) =
            (BTreeMap::from_iter(nodes.iter().map(|&node| (node, 0))), Vec::new());
        for (number, edge) in
            draft.edges.iter().enumerate().filter(|(number, _)| !is_bare && !taken.contains(number))
        {
            match edge
                .ends
                .iter()
                .find(|end| nodes.contains(end))
                .and_then(|end| counts.get_mut(end))
            {
                Some(count) => sides.push((std::mem::replace(count, *count + 1), number)),
                None if paths.is_empty() && number < MOST_SIDE_EDGES => sides.push((0, number)),
                None => {}
            }
        }
        sides.sort_unstable();
        for &(_, number) in
            sides.iter().filter(|side| side.0 < MOST_AT_A_NODE).take(MOST_SIDE_EDGES)
        {
            edges.insert(number);
            nodes.extend(draft.edges[number].ends);
        }
        Self {
            nodes: nodes.into_iter().collect(),
            edges: edges.into_iter().collect(),
            taken,
            is_bare,
        }
    }

    pub fn place_of(&self, node: u32) -> Option<usize> {
        self.nodes.binary_search(&node).ok()
    }
}
