//! How far the costs in a tree of floats may be from those of other paths that tie with them.
//!
//! With negative costs, which of several tied paths is found depends on the call, and their sums
//! differ by rounding.

use std::convert::Infallible;

use petgraph::Incoming;
use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, node_index};
use petgraph::visit::EdgeRef;

use crate::search::cost::rounding::{is_clearly_below, uncertainty};
use crate::search::cost::{Cost, Known};
use crate::search::engine::budget::Budget;
use crate::search::engine::graph_labels::GraphLabels;
use crate::search::engine::labels::{Label, Labels, fold_down};
use crate::search::engine::order::compare;
use crate::search::graph::network::Adjacency;

/// How many edges of a path through tied cycles are counted. A path could wind through all their
/// nodes, but errors mostly cancel, and so wide a margin would blur the limit.
const MOST_AMONG_CYCLES: usize = 64;

/// By position, the uncertainty of each label's cost along its own path.
pub(crate) fn uncertainties<C: Cost, E>(labels: &[Label<C, u32, E>]) -> Vec<C> {
    // An edge is no larger than the costs at its two ends together.
    let add = |before: C, label: &Label<C, u32, E>| {
        let ends = [labels[label.parent.index()].cost, label.cost].map(uncertainty);
        Some(sum(before, ends))
    };
    fold_down(labels, C::ZERO, add).unwrap_or_default()
}

/// Sets a cost to the limit if it is over by no more than the rounding of the paths that tie for it.
/// So a limit taken from any of them keeps the node.
pub(crate) fn keep_within_limit<S: Adjacency>(
    network: &mut S,
    labels: &mut GraphLabels<S::Cost, S::Edge>,
    budget: Budget<S::Cost>,
) {
    let Some(limit) = budget.max_cost().filter(|_| S::Cost::ROUNDS) else { return };
    if labels.reached.iter().all(|label| label.cost <= limit) {
        return;
    }
    let own = uncertainties(&labels.reached);
    let of_rivals = margins(&tied_edges(network, labels, &own));
    for ((label, own), of_rivals) in labels.reached.iter_mut().zip(own).zip(of_rivals) {
        if label.cost > limit && !is_clearly_below(limit, label.cost, sum(own, [of_rivals])) {
            label.cost = limit;
        }
    }
}

/// The graph, by position, of the edges that are as good as the best way to their heads. Each
/// holds the uncertainty that it adds to a path. `own` has the labels' [`uncertainties`].
fn tied_edges<S: Adjacency>(
    network: &mut S,
    labels: &GraphLabels<S::Cost, S::Edge>,
    own: &[S::Cost],
) -> DiGraph<(), S::Cost> {
    let mut tied = DiGraph::new();
    labels.reached.iter().for_each(|_| _ = tied.add_node(()));
    for (from, tail) in labels.reached.iter().enumerate() {
        let Ok(()) = network.scan(tail.node, |link| {
            if let Some(to) = labels.get(link.neighbour).map(|head| head.position.index())
                && let Some(cost) = tail.cost.checked_add(link.cost)
            {
                let head = &labels.reached[to];
                let added = sum(uncertainty(link.cost), [uncertainty(head.cost)]);
                if !is_clearly_below(head.cost, cost, sum(added, [own[from], own[to]])) {
                    tied.add_edge(node_index(from), node_index(to), added);
                }
            }
            Ok::<(), Infallible>(())
        });
    }
    tied
}

/// By node, the greatest uncertainty of a path to it. Among tied edges that form cycles, a path is
/// taken to enter the most uncertain nodes, each once.
fn margins<C: Cost>(tied: &DiGraph<(), C>) -> Vec<C> {
    let greater = |a: C, b: C| if b > a { b } else { a };
    let mut margins = vec![C::ZERO; tied.node_count()];
    // The components come last first.
    for component in kosaraju_scc(tied).into_iter().rev() {
        let entering = |&node| tied.edges_directed(node, Incoming);
        let tails = component.iter().flat_map(entering).map(|edge| edge.source());
        let before = tails.map(|tail| margins[tail.index()]).fold(C::ZERO, greater);
        let dearest_entry = |node| entering(node).map(|edge| *edge.weight()).fold(C::ZERO, greater);
        let mut entries: Vec<_> = component.iter().map(dearest_entry).collect();
        entries.sort_by(|&a, &b| compare(b, a));
        let margin = sum(before, entries.into_iter().take(MOST_AMONG_CYCLES));
        component.iter().for_each(|node| margins[node.index()] = margin);
    }
    margins
}

/// Uncertainties are far too small to overflow.
fn sum<C: Cost>(first: C, others: impl IntoIterator<Item = C>) -> C {
    others.into_iter().try_fold(first, C::checked_add).unwrap_or(first)
}
