//! The arcs that taking out nodes in order leaves (Liu, "The role of elimination trees in sparse
//! factorization", 1990).
//!
//! A node's parent is the first of its neighbours to be contracted after it. All its arcs lead to its ancestors.

pub(super) const NO_PARENT: u32 = u32::MAX;

/// Nodes are numbered in the order in which they are contracted.
pub(super) struct Elimination {
    pub parents: Vec<u32>,
    /// By node, the upper end of its latest arc.
    latest: Vec<u32>,
}

impl Elimination {
    pub fn new(count: usize) -> Self {
        Self { parents: vec![NO_PARENT; count], latest: vec![NO_PARENT; count] }
    }

    /// Visits the lower end of each new arc that an edge from `low` to `high` causes, for as long as
    /// `visit` holds. The edges must come in the order of their upper ends.
    #[inline]
    pub fn add_edge(&mut self, mut low: u32, high: u32, mut visit: impl FnMut(u32) -> bool) {
        while low < high
            && std::mem::replace(&mut self.latest[low as usize], high) != high
            && visit(low)
        {
            let parent = &mut self.parents[low as usize];
            *parent = high.min(*parent);
            low = *parent;
        }
    }
}
