//! The part of a graph through which some path from a source to a target is within a limit, with
//! its trees of cheapest paths from the sources and to the targets.

use std::collections::HashMap;

use foldhash::fast::FixedState;

use crate::engine::advance::search;
use crate::engine::budget::Budget;
use crate::engine::by_cost::ByCost;
use crate::engine::cost::rounding::Uncertain;
use crate::engine::expand::Expand;
use crate::engine::explore::settle_all_by_cost;
use crate::engine::graph::backwards::Backwards;
use crate::engine::graph::network::{Adjacency, Link, LinkOf, Network};
use crate::engine::graph::nodes::Indices;
use crate::engine::graph_labels::GraphLabels;
use crate::engine::labels::{Label, Labels, Position, Reached};
use crate::engine::workspace::Workspace;
use crate::{Cost, Error, Path};

/// Its nodes are called junctions, and are numbered by their positions in the search backwards.
#[derive(Clone)]
pub(super) struct Corridor<C, E> {
    /// From the sources, and to the targets.
    pub trees: [Tree<C>; 2],
    pub edges: Vec<Edge<C, E, Position>>,
}

#[derive(Clone, Copy)]
pub(super) struct Edge<C, E, N> {
    pub tail: N,
    pub head: N,
    pub cost: C,
    pub id: E,
}

#[derive(Clone)]
pub(super) struct Tree<C> {
    /// By junction. The edge of a label is a number in the corridor's list.
    pub labels: Vec<Label<C, u32, u32>>,
}

impl<C: Cost> Tree<C> {
    pub fn cost(&self, junction: Position) -> C {
        self.labels[junction.index()].cost
    }

    /// Whether a step from `near` to `far` ties with this tree's own way to `far`.
    pub fn is_tight(&self, near: Position, step: C, far: Position) -> bool {
        let cost = self.cost(near).checked_add(step);
        cost.is_some_and(|cost| {
            !Uncertain::new(cost).is_clearly_above(Uncertain::new(self.cost(far)))
        })
    }

    /// Gives, for a junction, the fold of the edges from its root to it. Each is worked out once, when it is first needed.
    pub fn fold<T: Copy>(
        &self,
        at_root: T,
        extend: impl Fn(T, u32) -> T,
    ) -> impl FnMut(Position) -> T {
        let (mut known, mut pending) = (vec![None; self.labels.len()], Vec::new());
        move |mut junction| {
            while let (None, Some(edge)) =
                (known[junction.index()], self.labels[junction.index()].edge)
            {
                pending.push((junction, edge));
                junction = self.labels[junction.index()].parent;
            }
            let value = known[junction.index()].unwrap_or(at_root);
            pending.drain(..).rfold(value, |value, (junction, edge)| {
                *known[junction.index()].insert(extend(value, edge))
            })
        }
    }
}

impl<C: Cost, E: Copy + Eq> Corridor<C, E> {
    pub fn new<S: Network<Cost = C, Edge = E>>(
        network: &mut S,
        Workspace { forward, backward, .. }: &mut Workspace<C, E>,
        [sources, targets]: &[Indices; 2],
        budget: Budget<C>,
    ) -> Result<Self, Error> {
        settle_all_by_cost(network, forward, budget, sources.as_slice())?;
        let (forward, backward) = (&forward.labels, &mut **backward.get_or_insert_default());
        let near_targets = Vec::from_iter(
            targets.as_slice().iter().copied().filter(|&node| forward.get(node).is_some()),
        );
        let mut pruned =
            Pruned { graph: Backwards::new(network), forward, budget, edges: Vec::new() };
        search(
            &mut pruned,
            backward,
            ByCost,
            &mut Budget::UNLIMITED.clone(),
            &near_targets,
            |_, _| false,
        )
        .map_err(Error::turned_round)?;

        let backward = &backward.labels;
        let mut trees = [forward, backward].map(|labels| Tree {
            labels: Vec::from_iter(
                backward
                    .reached
                    .iter()
                    .map(|label| Label::source(label.node, labels.cost(label.node))),
            ),
        });
        let mut edges = Vec::with_capacity(pruned.edges.len());
        for Edge { tail, head, cost, id } in pruned.edges {
            let [Some(tail), Some(head)] = [tail, head].map(|node| backward.get(node)) else {
                continue;
            };
            let sides = [(forward, tail, head), (backward, head, tail)];
            for (tree, (labels, parent, child)) in trees.iter_mut().zip(sides) {
                if is_tree_edge(labels, parent.node, id, child.node) {
                    let label = &mut tree.labels[child.position.index()];
                    (label.parent, label.edge) = (parent.position, Some(edges.len() as u32));
                }
            }
            edges.push(Edge { tail: tail.position, head: head.position, cost, id });
        }
        Ok(Self { trees, edges })
    }

    /// Marks the edges of a route, and those that lead back along it.
    pub fn mark(&self, route: &Path<C, u32, E>, marks: &mut [bool]) {
        let places: HashMap<u32, usize, FixedState> =
            route.nodes().iter().copied().zip(0..).collect();
        let places = Vec::from_iter(
            self.trees[0].labels.iter().map(|label| places.get(&label.node).copied()),
        );
        for (edge, mark) in self.edges.iter().zip(marks) {
            if let (Some(tail), Some(head)) = (places[edge.tail.index()], places[edge.head.index()])
            {
                *mark |= tail == head + 1 || head == tail + 1 && route.edges()[tail] == edge.id;
            }
        }
    }
}

fn is_tree_edge<C: Cost, E: Copy + Eq>(
    labels: &GraphLabels<C, E>,
    parent: u32,
    edge: E,
    child: u32,
) -> bool {
    let label = labels.get(child).map(|child| &labels.reached[child.position.index()]);
    label.is_some_and(|label| label.edge == Some(edge) && labels.at(label.parent).node == parent)
}

/// The graph turned round, with only the edges that lie on a path within the limit. It lists them as they are met.
struct Pruned<'a, S: Network> {
    graph: Backwards<'a, S>,
    forward: &'a GraphLabels<S::Cost, S::Edge>,
    budget: Budget<S::Cost>,
    edges: Vec<Edge<S::Cost, S::Edge, u32>>,
}

impl<S: Network> Expand for Pruned<'_, S> {
    type Cost = S::Cost;
    type Edge = S::Edge;

    fn node_bound(&self) -> usize {
        self.graph.bound()
    }

    #[inline]
    fn expand<Stop: From<Error>>(
        &mut self,
        head: Reached<S::Cost>,
        mut visit: impl FnMut(LinkOf<S>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let Self { graph, forward, budget, edges } = self;
        graph.scan(head.node, |link| {
            let Link { neighbour: tail, cost, edge: id } = link;
            let total = forward
                .get(tail)
                .and_then(|tail| tail.cost.checked_add(cost)?.checked_add(head.cost));
            if !total.is_some_and(|total| {
                budget.allows(total) || budget.is_in_doubt(total, forward.len())
            }) {
                return Ok(());
            }
            edges.push(Edge { tail, head: head.node, cost, id });
            visit(link)
        })
    }
}
