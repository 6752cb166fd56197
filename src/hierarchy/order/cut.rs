//! The fewest nodes that part two sets of nodes. By Menger's theorem they are as many as the most
//! paths between the sets that share no node, which are found as a flow.
//!
//! A search enters a node and then leaves it. Where a path already uses the node, it leaves instead
//! from the node before on that path, and so takes over the rest of that path.

use crate::collections::rows::Rows;

const NONE: u32 = u32::MAX;
/// Stands before the first node of a path.
const START: u32 = u32::MAX - 1;

pub(super) struct Cut {
    pub nodes: Vec<u32>,
    pub smaller_side: usize,
}

impl Cut {
    pub fn is_better_than(&self, other: &Self) -> bool {
        self.nodes.len() as u64 * (other.smaller_side as u64 + 1)
            < other.nodes.len() as u64 * (self.smaller_side as u64 + 1)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Source,
    Between,
    Sink,
}

/// A node that the search leaves.
#[derive(Clone, Copy)]
struct Exit {
    node: u32,
    /// The node that it entered to get here.
    entered: u32,
    /// The exit before, or `START`, and the first on its way.
    parent: u32,
    root: u32,
}

struct Flow<'g> {
    graph: &'g Rows<u32>,
    roles: Vec<Role>,
    /// The sources that have a neighbour which is no source. Only they begin paths.
    rim: Vec<u32>,
    /// By node, the one before it on its path, or `START`, or `NONE`.
    before: Vec<u32>,
    /// By node, the last search that entered it. No search enters a source.
    entered_by: Vec<u32>,
    exits: Vec<Exit>,
}

/// `None` if it takes more than `most` nodes. The cut may hold sources and sinks.
pub(super) fn smallest_cut(
    graph: &Rows<u32>,
    sources: impl Iterator<Item = u32> + Clone,
    sinks: impl Iterator<Item = u32>,
    most: usize,
) -> Option<Cut> {
    let count = graph.row_count();
    let (mut roles, mut entered_by) = (vec![Role::Between; count], vec![0; count]);
    sinks.for_each(|node| roles[node as usize] = Role::Sink);
    for node in sources.clone() {
        (roles[node as usize], entered_by[node as usize]) = (Role::Source, u32::MAX);
    }
    let is_on_rim =
        |&node: &u32| graph.row(node).iter().any(|&other| roles[other as usize] != Role::Source);
    let rim = sources.filter(is_on_rim).collect();
    let mut flow = Flow {
        graph,
        roles,
        rim,
        before: vec![NONE; count],
        entered_by,
        exits: Vec::with_capacity(count),
    };
    let (mut paths, mut search) = (0, 1);
    while let found @ 1.. = flow.add_paths(search) {
        (paths, search) = (paths + found, search + 1);
        if paths > most {
            return None;
        }
    }
    // The last search found no path. The cut is the nodes that it entered and could not leave.
    let mut is_left = vec![false; count];
    flow.exits.iter().for_each(|exit| is_left[exit.node as usize] = true);
    let is_entered = |node: usize| flow.entered_by[node] >= search;
    let nodes =
        (0..count).filter(|&node| flow.before[node] != NONE && is_entered(node) && !is_left[node]);
    let nodes = Vec::from_iter(nodes.map(|node| node as u32));
    let far_side = (0..count).filter(|&node| !is_entered(node)).count();
    Some(Cut { smaller_side: far_side.min(count - far_side - nodes.len()), nodes })
}

impl Flow<'_> {
    /// Grows a tree from each free source at once, and adds a path for each tree that finds a sink.
    fn add_paths(&mut self, search: u32) -> usize {
        self.exits.clear();
        let free = self.rim.iter().filter(|&&node| self.before[node as usize] == NONE);
        self.exits.extend((0..).zip(free).map(|(root, &node)| Exit {
            node,
            entered: node,
            parent: START,
            root,
        }));
        let (mut ends, mut next) = (vec![NONE; self.exits.len()], 0);
        while let Some(&Exit { node, root, .. }) = self.exits.get(next as usize) {
            if ends[root as usize] == NONE {
                if self.roles[node as usize] == Role::Sink {
                    ends[root as usize] = next;
                } else {
                    // Entering the node itself goes back along its own path.
                    for &entered in self.graph.row(node).iter().chain([&node]) {
                        if self.entered_by[entered as usize] < search {
                            self.entered_by[entered as usize] = search;
                            let before = self.before[entered as usize];
                            let node = if before == NONE { entered } else { before };
                            self.exits.push(Exit { node, entered, parent: next, root });
                        }
                    }
                }
            }
            next += 1;
        }
        ends.retain(|&end| end != NONE);
        ends.iter().for_each(|&end| self.add_path(end));
        ends.len()
    }

    fn add_path(&mut self, mut at: u32) {
        while at != START {
            let Exit { entered, parent, .. } = self.exits[at as usize];
            let from = if parent == START { START } else { self.exits[parent as usize].node };
            self.before[entered as usize] = if from == entered { NONE } else { from };
            at = parent;
        }
    }
}
