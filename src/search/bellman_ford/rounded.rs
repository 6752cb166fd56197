//! Negative costs in floats, where rounding can both fake a negative cycle and hide one.
//!
//! When the plain run is in doubt, it is made again on a copy whose costs are [`Precise`].

use super::correction::{Halt, Outcome, correct_labels};
use crate::collections::rows::Rows;
use crate::engine::cost::rounding::epsilon;
use crate::engine::cost::{Known, Precise};
use crate::engine::explore::reachable;
use crate::engine::graph::network::{Adjacency, Link};
use crate::engine::graph::subgraph::{LinkId, Subgraph};
use crate::engine::labels::{Label, Labels};
use crate::engine::side::GraphSide;
use crate::{Cost, Error};

/// Looks for a negative cycle by the rule for rounding, and if the plain run was misled, labels the
/// nodes in its place. Says whether a sum overflowed.
#[cold]
pub(super) fn recheck<S: Adjacency>(
    network: &mut S,
    side: &mut GraphSide<S::Cost, S::Edge>,
    sources: &[u32],
    plain: Outcome,
) -> Result<bool, Halt<S::Cost, S::Edge>> {
    let indices = reachable(network, sources)?;
    let graph = Subgraph::new(network, &indices, |tail, _, link| {
        link.check_valid(indices[tail]).map(|()| true)
    })?;
    let in_graph = |halt| match halt {
        Halt::Failed(error) => Halt::Failed(graph.renumber(error)),
        Halt::Cycle(cycle) => {
            let link = |link: &Link<_, LinkId>| {
                let arc = &graph.arcs[link.edge.index()];
                Link { neighbour: indices[arc.head as usize], cost: arc.cost, edge: arc.edge }
            };
            Halt::Cycle(cycle.iter().map(link).collect())
        }
    };
    let rows = graph.rows();
    refuse_cycles(&rows).map_err(in_graph)?;
    if !plain.was_misled {
        return Ok(plain.overflowed);
    }
    // The sources are the first nodes of the copy.
    let (mut precise, sources) = (GraphSide::default(), Vec::from_iter(0..sources.len() as u32));
    let outcome = correct_labels(&mut &at_most(&rows, f64::INFINITY), &mut precise, &sources)
        .map_err(in_graph)?;
    side.labels.begin(network.bound());
    for &Label { node, parent, cost, edge } in &precise.labels.reached {
        let edge = edge.map(|link| graph.arcs[link.index()].edge);
        side.labels.set(Label { node: indices[node as usize], parent, cost: cost.sum, edge });
    }
    Ok(outcome.overflowed)
}

/// Searches from every node at once, so that no positive edge can swamp a small cycle. A large
/// negative one still can, so the search is made again without those, for each scale of cost.
fn refuse_cycles<C: Cost>(rows: &Rows<Link<C, LinkId>>) -> Result<(), Halt<Precise<C>, LinkId>> {
    let (mut side, everywhere) = (GraphSide::default(), Vec::from_iter(0..rows.row_count() as u32));
    let negatives =
        || rows.items().iter().filter(|link| link.cost < C::ZERO).map(|link| depth(link.cost));
    let mut below = f64::INFINITY;
    while let Some(deepest) = negatives().filter(|&depth| depth < below).reduce(f64::max) {
        match correct_labels(&mut &at_most(rows, deepest), &mut side, &everywhere) {
            // These sums are not those of the answer, which may fit all the same.
            Ok(_) | Err(Halt::Failed(Error::Overflow { .. })) => {}
            Err(halt) => return Err(halt),
        }
        below = deepest * epsilon::<C>().sqrt();
    }
    Ok(())
}

/// How far below zero a cost is.
fn depth(cost: impl Cost) -> f64 {
    -cost.approximate().unwrap_or(0.0)
}

/// A copy of the links, less those that cost less than minus `deepest`. Each cost is raised by its
/// uncertainty, so a cycle is negative in the copy only if it is clearly negative.
fn at_most<C: Cost>(rows: &Rows<Link<C, LinkId>>, deepest: f64) -> Rows<Link<Precise<C>, LinkId>> {
    let kept = rows.iter().filter(|(_, link)| depth(link.cost) <= deepest);
    let links = kept.map(|(tail, Link { neighbour, cost, edge })| {
        (tail, Link { neighbour, cost: Precise::at_most(cost), edge })
    });
    Rows::group(rows.row_count(), links)
}
