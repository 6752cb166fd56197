//! The scratch memory of `costs_to`.

use crate::Cost;
use crate::engine::graph::subgraph::LinkId;
use crate::engine::side::GraphSide;

pub(super) struct Memory<C> {
    /// The search from the targets.
    pub climb: GraphSide<C, LinkId>,
    /// The cost of the node of the core that it settled last. `None` once it has settled all.
    pub radius: Option<C>,
    /// By rank.
    pub costs: Vec<Remembered<C>>,
    /// The ranks to forget before the next use.
    pub remembered: Vec<u32>,
    /// The ranks that wait for those above them.
    pub waiting: Vec<u32>,
}

#[derive(Clone, Copy)]
pub(super) enum Remembered<C> {
    Nothing,
    NoPath,
    Cost(C),
}

impl<C: Cost> Default for Memory<C> {
    fn default() -> Self {
        Self {
            climb: GraphSide::default(),
            radius: None,
            costs: Vec::new(),
            remembered: Vec::new(),
            waiting: Vec::new(),
        }
    }
}
