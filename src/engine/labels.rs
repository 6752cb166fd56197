//! What a search knows about the nodes that it has reached.
//!
//! A node's label is the cost of the best path to it so far, and the node before it on that path.
//! Labels are listed in the order in which their nodes were first reached.

use super::graph::network::Link;
use crate::{Cost, Path};

/// Where a label is in the list of labels. It has a type of its own, so that it is not taken for a
/// node's index in the graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position(u32);

impl Position {
    #[inline(always)]
    pub fn new(index: usize) -> Self {
        Self(index as u32)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A reached node, and the last edge of the best path to it so far.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Label<C, N, E> {
    pub node: N,
    /// The label of the node before. It means nothing at a source.
    pub parent: Position,
    pub cost: C,
    /// `None` at a source.
    pub edge: Option<E>,
}

impl<C, E> Label<C, u32, E> {
    pub fn source(node: u32, cost: C) -> Self {
        Self { node, parent: Position(0), cost, edge: None }
    }

    /// The label that `link` gives to its neighbour, at a total of `cost`.
    #[inline(always)]
    pub fn along(link: Link<C, E>, parent: Position, cost: C) -> Self {
        Self { node: link.neighbour, parent, cost, edge: Some(link.edge) }
    }
}

/// A node that has a label, with that label's position and cost.
#[derive(Clone, Copy, Debug)]
pub struct Reached<C> {
    pub node: u32,
    pub position: Position,
    pub cost: C,
}

/// The labels of a search that has ended.
pub(crate) struct Finished<C, E> {
    pub reached: Vec<Label<C, u32, E>>,
    /// By node, its position or `u32::MAX`, if the search has that at hand.
    pub by_index: Option<Vec<u32>>,
}

/// A store of labels.
///
/// A search cleans the store when it begins and not when it ends, so that neither an error nor a
/// panic in the caller's closure can spoil the next search.
pub(crate) trait Labels<C: Cost, E> {
    /// Prepares for a search that compares costs, on a graph with node indices below `bound`.
    fn begin(&mut self, bound: usize);

    /// Prepares for a breadth-first search, which adds labels by `discover` and never calls `get`.
    fn begin_unweighted(&mut self, bound: usize);

    /// One more than the last position.
    fn len(&self) -> usize;

    fn at(&self, position: Position) -> Reached<C>;

    /// `None` at a source.
    fn parent(&self, position: Position) -> Option<Position>;

    fn get(&self, node: u32) -> Option<Reached<C>>;

    /// The cost of a node that has been reached.
    fn cost(&self, node: u32) -> C;

    /// Records a label if it is its node's first.
    fn discover(&mut self, label: Label<C, u32, E>);

    /// Records a label if it is its node's first or its cheapest.
    fn improve(&mut self, label: Label<C, u32, E>) -> Option<Position>;

    /// The positions from `last` back to its source.
    fn ancestry(&self, last: Position) -> impl Iterator<Item = Position> {
        std::iter::successors(Some(last), |&position| self.parent(position))
    }
}

/// The labels from the one at `last` back to its source.
pub(crate) fn ancestry<C, N, E>(
    labels: &[Label<C, N, E>],
    last: Position,
) -> impl Iterator<Item = &Label<C, N, E>> + Clone {
    let parent =
        |label: &&Label<C, N, E>| label.edge.as_ref().map(|_| &labels[label.parent.index()]);
    std::iter::successors(Some(&labels[last.index()]), parent)
}

/// The node of each label.
pub(crate) fn nodes_of<C, E>(labels: &[Label<C, u32, E>]) -> Vec<u32> {
    labels.iter().map(|label| label.node).collect()
}

/// A value for each label: `at_source`, or what `extend` makes of its parent's value. `None` if
/// `extend` fails, or if the parents lead round in a circle.
pub(crate) fn fold_down<C, N, E, T: Copy>(
    labels: &[Label<C, N, E>],
    at_source: T,
    mut extend: impl FnMut(T, &Label<C, N, E>) -> Option<T>,
) -> Option<Vec<T>> {
    let mut is_known: Vec<_> = labels.iter().map(|label| label.edge.is_none()).collect();
    let (mut values, mut pending) = (vec![at_source; labels.len()], Vec::new());
    for mut index in 0..labels.len() {
        while !is_known[index] {
            if pending.len() == labels.len() {
                return None;
            }
            pending.push(index);
            index = labels[index].parent.index();
        }
        let mut value = values[index];
        while let Some(index) = pending.pop() {
            value = extend(value, &labels[index])?;
            (values[index], is_known[index]) = (value, true);
        }
    }
    Some(values)
}

/// The path that ends with the label at `last`, with its nodes translated by `id`.
pub(crate) fn trace<C: Copy, M, N, E: Clone>(
    labels: &[Label<C, M, E>],
    last: Position,
    id: impl Fn(&M) -> N,
) -> Path<C, N, E> {
    // Room for a short path, to spare it the smallest reallocations.
    let (mut nodes, mut edges) = (Vec::with_capacity(32), Vec::with_capacity(32));
    for label in ancestry(labels, last) {
        nodes.push(id(&label.node));
        edges.extend(label.edge.clone());
    }
    nodes.reverse();
    edges.reverse();
    Path::new(nodes, edges, labels[last.index()].cost)
}
