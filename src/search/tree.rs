//! The cheapest paths from a set of sources to everything that they reach.

use std::hash::Hash;

use petgraph::graph::{EdgeIndex, NodeIndex};

use super::engine::budget::Budget;
use super::engine::labels::{Labels, Step, trace};
use super::graph::lookup::{Lookup, as_number, placed};
use super::{Cost, Network, Path};

/// A cheapest path to every node reached, from [`Search::tree`] or [`Search::bellman_ford`].
///
/// All its costs are final. Its calls give `None` for a node that was not reached, was beyond
/// `max_cost`, or is not in the graph.
///
/// [`Search::tree`]: crate::Search::tree
/// [`Search::bellman_ford`]: crate::Search::bellman_ford
#[derive(Clone, Debug)]
pub struct Tree<C, N = NodeIndex, E = EdgeIndex> {
    trail: Vec<Step<C, N, E>>,
    lookup: Lookup<N>,
    /// With negative costs a path within the limit can pass through a node that is beyond it.
    /// Such nodes stay in the trail, and are hidden on the way out.
    budget: Budget<C>,
}

impl<C: Cost, N: Copy + Eq + Hash, E: Copy> Tree<C, N, E> {
    pub(super) fn new(
        network: &impl Network<Node = N>,
        labels: &mut Labels<C, E>,
        budget: Budget<C>,
    ) -> Self {
        let ((trail, places), mut ids_are_indices) = (labels.take(), true);
        let named = |Step { node: index, parent, cost, edge }| {
            let node = network.node(index);
            ids_are_indices &= as_number(node) == Some(u64::from(index));
            Step { node, parent, cost, edge }
        };
        let trail: Vec<_> = trail.into_iter().map(named).collect();
        let lookup = match places {
            Some(places) if ids_are_indices => Lookup::Numbered(places),
            _ => Lookup::new(placed(trail.iter().map(|step| step.node))),
        };
        Self { trail, lookup, budget }
    }

    /// The cost of a cheapest path to `node`.
    pub fn cost(&self, node: N) -> Option<C> {
        Some(self.step(node)?.cost)
    }

    /// A cheapest path to `node`.
    pub fn path(&self, node: N) -> Option<Path<C, N, E>> {
        Some(trace(&self.trail, self.place(node)?, |node| node))
    }

    /// The node before `node` on its path. `None` where the path is empty.
    pub fn parent(&self, node: N) -> Option<N> {
        let step = self.step(node)?;
        step.edge.map(|_| self.trail[step.parent as usize].node)
    }

    /// The last edge of the path to `node`. `None` where the path is empty.
    pub fn parent_edge(&self, node: N) -> Option<E> {
        self.step(node)?.edge
    }

    /// Every node reached, with its cost. The order is the same on every run, but is not by cost.
    pub fn iter(&self) -> impl Iterator<Item = (N, C)> + Clone {
        let within = self.trail.iter().filter(|step| self.budget.allows(step.cost));
        within.map(|step| (step.node, step.cost))
    }

    fn place(&self, node: N) -> Option<u32> {
        let place = self.lookup.place(node, |place| self.trail[place].node)?;
        self.budget.allows(self.trail[place as usize].cost).then_some(place)
    }

    fn step(&self, node: N) -> Option<&Step<C, N, E>> {
        Some(&self.trail[self.place(node)? as usize])
    }
}
