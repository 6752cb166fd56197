//! The cheapest paths from a set of sources to everything that they reach.

use std::hash::Hash;

use petgraph::graph::{EdgeIndex, NodeIndex};

use super::field::Field;
use crate::collections::lookup::{ABSENT, Lookup, as_number, with_positions};
use crate::engine::budget::Budget;
use crate::engine::graph::network::Network;
use crate::engine::labels::{Finished, Label, Position, trace};
use crate::{Cost, Path};

/// A cheapest path to every node reached, from [`Search::tree`] or [`Search::bellman_ford`].
///
/// All its costs are final. Its calls give `None` for a node that was not reached, was beyond
/// `max_cost`, or is not in the graph. Each takes constant time, and `path` the length of its path.
///
/// In a tree from [`tree_to`](crate::Search::tree_to) the paths run the other way, from each node to a target.
///
/// [`Search::tree`]: crate::Search::tree
/// [`Search::bellman_ford`]: crate::Search::bellman_ford
#[derive(Clone, Debug)]
pub struct Tree<C, N = NodeIndex, E = EdgeIndex> {
    store: Store<C, N, E>,
    /// Whether the paths lead to the roots, and not from them.
    leads_inwards: bool,
}

#[derive(Clone, Debug)]
enum Store<C, N, E> {
    List(List<C, N, E>),
    Field(Field<C, N, E>),
}

/// A label for each node that was reached.
#[derive(Clone, Debug)]
struct List<C, N, E> {
    reached: Vec<Label<C, N, E>>,
    lookup: Lookup,
    /// With negative costs a path within the limit can pass through a node that is beyond it.
    /// Such nodes keep their labels, and are hidden on the way out.
    budget: Budget<C>,
}

impl<C: Cost, N: Eq + Hash, E> List<C, N, E> {
    fn position(&self, node: N) -> Option<Position> {
        let position =
            self.lookup.position(&node, |position| self.reached[position].node == node)?;
        self.budget
            .allows(self.reached[position as usize].cost)
            .then_some(Position::new(position as usize))
    }

    fn label(&self, node: N) -> Option<&Label<C, N, E>> {
        Some(&self.reached[self.position(node)?.index()])
    }
}

impl<C: Cost, N: Copy + Eq + Hash, E: Copy> Tree<C, N, E> {
    pub(crate) fn new(
        network: &impl Network<Node = N>,
        Finished { reached, by_index }: Finished<C, E>,
    ) -> Self {
        let mut ids_are_indices = true;
        // If most nodes were reached and their ids are their indices, an array by index finds them.
        let is_large = reached.len() >= network.bound() / 4;
        let mut positions =
            vec![ABSENT; if is_large && by_index.is_none() { network.bound() } else { 0 }];
        let named =
            |(position, Label { node: index, parent, cost, edge }): (usize, Label<C, u32, E>)| {
                let node = network.node(index);
                ids_are_indices &= as_number(node) == Some(u64::from(index));
                if let Some(slot) = positions.get_mut(index as usize) {
                    *slot = position as u32;
                }
                Label { node, parent, cost, edge }
            };
        let reached: Vec<_> = reached.into_iter().enumerate().map(named).collect();
        match is_large && ids_are_indices {
            true => Self::with_lookup(reached, Lookup::Numbered(by_index.unwrap_or(positions))),
            false => Self::from_labels(reached),
        }
    }
}

impl<C: Cost, N: Clone + Eq + Hash, E: Clone> Tree<C, N, E> {
    pub(crate) fn from_labels(reached: Vec<Label<C, N, E>>) -> Self {
        let lookup = Lookup::new(with_positions(reached.iter().map(|label| &label.node)));
        Self::with_lookup(reached, lookup)
    }

    fn with_lookup(reached: Vec<Label<C, N, E>>, lookup: Lookup) -> Self {
        let list = List { reached, lookup, budget: Budget::UNLIMITED };
        Self { store: Store::List(list), leads_inwards: false }
    }

    pub(crate) fn from_field(field: Field<C, N, E>) -> Self {
        Self { store: Store::Field(field), leads_inwards: false }
    }

    /// Hides the labels that are beyond a limit. A field never has any.
    pub(crate) fn within(mut self, budget: Budget<C>) -> Self {
        if let Store::List(list) = &mut self.store {
            list.budget = budget;
        }
        self
    }

    /// The same labels, as found by a search along the edges backwards.
    pub(crate) fn leading_inwards(self) -> Self {
        Self { leads_inwards: true, ..self }
    }

    /// The cost of a cheapest path to `node`.
    pub fn cost(&self, node: N) -> Option<C> {
        match &self.store {
            Store::List(list) => Some(list.label(node)?.cost),
            Store::Field(field) => field.cost(&node),
        }
    }

    /// A cheapest path to `node`.
    pub fn path(&self, node: N) -> Option<Path<C, N, E>> {
        let path = match &self.store {
            Store::List(list) => trace(&list.reached, list.position(node)?, N::clone),
            Store::Field(field) => field.path(node)?,
        };
        Some(if self.leads_inwards { path.reversed() } else { path })
    }

    /// The node before `node` on its path or, after `tree_to`, its next step. `None` where the path is empty.
    pub fn parent(&self, node: N) -> Option<N> {
        match &self.store {
            Store::List(list) => {
                let label = list.label(node)?;
                label.edge.as_ref().map(|_| list.reached[label.parent.index()].node.clone())
            }
            Store::Field(field) => Some(field.last_step(&node)?.0),
        }
    }

    /// The edge between `node` and its [`parent`](Self::parent). `None` where the path is empty.
    pub fn parent_edge(&self, node: N) -> Option<E> {
        match &self.store {
            Store::List(list) => list.label(node)?.edge.clone(),
            Store::Field(field) => Some(field.last_step(&node)?.1),
        }
    }

    /// Every node reached, with its cost. The order is the same on every run, but is not by cost.
    pub fn iter(&self) -> TreeIter<'_, C, N, E> {
        TreeIter(match &self.store {
            Store::List(list) => Cursor::List(list.reached.iter(), list.budget),
            Store::Field(field) => Cursor::Field(field, 0),
        })
    }

    /// The number of nodes reached, the sources included. After `bellman_ford` with `max_cost`, it counts them.
    pub fn len(&self) -> usize {
        match &self.store {
            Store::List(list) if list.budget.max_cost().is_some() => self.iter().count(),
            Store::List(list) => list.reached.len(),
            Store::Field(field) => field.len(),
        }
    }

    /// Whether no node was reached, as when there was no source.
    pub fn is_empty(&self) -> bool {
        self.iter().next().is_none()
    }
}

impl<'t, C: Cost, N: Clone + Eq + Hash, E: Clone> IntoIterator for &'t Tree<C, N, E> {
    type Item = (N, C);
    type IntoIter = TreeIter<'t, C, N, E>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// The iterator of [`Tree::iter`].
#[derive(Clone, Debug)]
pub struct TreeIter<'t, C, N, E>(Cursor<'t, C, N, E>);

#[derive(Clone, Debug)]
enum Cursor<'t, C, N, E> {
    List(std::slice::Iter<'t, Label<C, N, E>>, Budget<C>),
    Field(&'t Field<C, N, E>, usize),
}

impl<C: Cost, N: Clone, E> Iterator for TreeIter<'_, C, N, E> {
    type Item = (N, C);

    fn next(&mut self) -> Option<(N, C)> {
        match &mut self.0 {
            Cursor::List(labels, budget) => {
                let label = labels.find(|label| budget.allows(label.cost))?;
                Some((label.node.clone(), label.cost))
            }
            Cursor::Field(field, cursor) => field.next_reached(cursor),
        }
    }
}
