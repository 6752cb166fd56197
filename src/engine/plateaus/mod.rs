//! Alternative routes by the plateau method (Abraham, Delling, Goldberg and Werneck, "Alternative routes in
//! road networks", 2013).
//!
//! Take a tree of cheapest paths from the sources, and one to the targets. A candidate follows the first
//! tree, leaves it by one edge, and follows the second from there. Up to its first edge that lies on no
//! cheapest path from the sources, it is a cheapest path. So it is after its last edge that lies on no
//! cheapest path to the targets. A part that is a detour must therefore span both of those edges, and the
//! plateau between them. If that span is long, no short part is a detour.

mod corridor;

use corridor::{Corridor, Tree};

use super::budget::Budget;
use super::cost::rounding::Uncertain;
use super::graph::network::Network;
use super::graph::nodes::Indices;
use super::labels::{Position, ancestry};
use super::order::compare;
use super::workspace::Workspace;
use crate::{Cost, Error, Path};

/// What a route must keep to, as costs.
#[derive(Clone, Copy)]
pub(crate) struct Limits<C> {
    /// On its whole cost.
    pub budget: Budget<C>,
    /// The most that it may share with the earlier routes.
    pub shared: C,
    /// Each part of it that costs no more than this must be a cheapest path.
    pub local: C,
}

/// The route through one edge of the corridor or, with no `edge`, the first tree's path to a target.
#[derive(Clone, Copy)]
struct Candidate<C> {
    cost: C,
    tail: Position,
    edge: Option<u32>,
    head: Position,
}

#[derive(Clone)]
pub(crate) struct Plateaus<C, E> {
    corridor: Corridor<C, E>,
    limits: Limits<C>,
    /// Those that have no short detour, the cheapest last.
    candidates: Vec<Candidate<C>>,
    /// By edge of the corridor, whether an earlier route takes it, in either direction.
    is_taken: Vec<bool>,
    best: Path<C, u32, E>,
    ends: [Indices; 2],
}

impl<C: Cost, E: Copy + Eq> Plateaus<C, E> {
    /// Prepares the routes that follow `best`. The `ends` are the sources and the targets.
    pub fn new<S: Network<Cost = C, Edge = E>>(
        network: &mut S,
        workspace: &mut Workspace<C, E>,
        ends: [Indices; 2],
        best: Path<C, u32, E>,
        limits: Limits<C>,
    ) -> Result<Self, Error> {
        let corridor = Corridor::new(network, workspace, &ends, limits.budget)?;
        let mut candidates = list_candidates(&corridor, limits.local);
        candidates.sort_by(|a, b| compare(a.cost, b.cost));
        candidates.reverse();
        let mut is_taken = vec![false; corridor.edges.len()];
        corridor.mark(&best, &mut is_taken);
        Ok(Self { corridor, limits, candidates, is_taken, best, ends })
    }

    pub fn next_route(&mut self) -> Option<Path<C, u32, E>> {
        let mut candidates = std::mem::take(&mut self.candidates);
        let route = self.first_that_fits(std::iter::from_fn(|| candidates.pop()))?;
        self.candidates = candidates;
        self.corridor.mark(&route, &mut self.is_taken);
        Some(route)
    }

    /// What a candidate shares can only grow, so one that does not fit now never will.
    fn first_that_fits(
        &self,
        candidates: impl Iterator<Item = Candidate<C>>,
    ) -> Option<Path<C, u32, E>> {
        let shared = |edge: u32| match self.is_taken[edge as usize] {
            true => self.corridor.edges[edge as usize].cost,
            false => C::ZERO,
        };
        let [mut before, mut after] = self
            .corridor
            .trees
            .each_ref()
            .map(|tree| tree.fold(Some(C::ZERO), |sum, edge| sum?.checked_add(shared(edge))));
        let shares_little = |candidate: &Candidate<C>| {
            let parts = [
                before(candidate.tail),
                Some(candidate.edge.map_or(C::ZERO, shared)),
                after(candidate.head),
            ];
            sum(parts).is_some_and(|shared| shared <= self.limits.shared)
        };
        candidates
            .filter(shares_little)
            .filter_map(|candidate| self.trace(candidate))
            .find(|route| self.is_simple_and_new(route))
    }

    /// A candidate's path, if it is within the limit. Its cost is added up from the source on, as `path` does it.
    fn trace(&self, candidate: Candidate<C>) -> Option<Path<C, u32, E>> {
        let Corridor { trees: [outward, inward], edges, .. } = &self.corridor;
        let to_root = |tree: &Tree<C>, from| {
            Vec::from_iter(ancestry(&tree.labels, from).filter_map(|label| label.edge))
        };
        let numbers = to_root(outward, candidate.tail).into_iter().rev().chain(candidate.edge);
        let steps = Vec::from_iter(
            numbers.chain(to_root(inward, candidate.head)).map(|edge| edges[edge as usize]),
        );
        let cost = steps.iter().try_fold(Uncertain::new(C::ZERO), |cost, step| {
            Some(cost.then(cost.sum.checked_add(step.cost)?))
        })?;
        let junctions = steps.iter().map(|step| step.tail).chain([steps.last()?.head]);
        let nodes = junctions.map(|junction| inward.labels[junction.index()].node).collect();
        let route = Path::new(nodes, steps.iter().map(|step| step.id).collect(), cost.sum);
        self.limits.budget.allows_uncertain(cost).then_some(route)
    }

    /// Whether a route meets no node twice, meets sources and targets only at its ends, and is not the best again.
    fn is_simple_and_new(&self, route: &Path<C, u32, E>) -> bool {
        let ([sources, targets], last) = (&self.ends, route.edges().len());
        let mut nodes = route.nodes().to_vec();
        let keeps_to_its_ends = nodes.iter().enumerate().all(|(place, &node)| {
            sources.contains(node) == (place == 0) && targets.contains(node) == (place == last)
        });
        nodes.sort_unstable();
        keeps_to_its_ends
            && nodes.windows(2).all(|pair| pair[0] != pair[1])
            && (route.nodes(), route.edges()) != (self.best.nodes(), self.best.edges())
    }
}

/// The candidates in which a detour would cost more than `local`.
fn list_candidates<C: Cost, E: Copy + Eq>(
    corridor: &Corridor<C, E>,
    local: C,
) -> Vec<Candidate<C>> {
    let Corridor { trees: [outward, inward], edges, .. } = corridor;
    let leads_out = |edge: u32| {
        let edge = &edges[edge as usize];
        outward.is_tight(edge.tail, edge.cost, edge.head)
    };
    let leads_in = |edge: u32| {
        let edge = &edges[edge as usize];
        inward.is_tight(edge.head, edge.cost, edge.tail)
    };
    // By junction: the cost along one tree to the far end of the nearest edge that is not tight in the other.
    let extend = |span: Option<C>, edge: u32, is_tight: bool| {
        let cost = edges[edge as usize].cost;
        if is_tight { span?.checked_add(cost) } else { Some(cost) }
    };
    let mut before = outward.fold(None, |span, edge| extend(span, edge, leads_in(edge)));
    let mut after = inward.fold(None, |span, edge| extend(span, edge, leads_out(edge)));

    let mut candidates = Vec::new();
    for (number, edge) in (0..).zip(edges) {
        let (tail, head) = (edge.tail, edge.head);
        if outward.labels[head.index()].edge == Some(number) {
            continue;
        }
        let span = sum([
            if leads_in(number) { before(tail) } else { Some(C::ZERO) },
            Some(edge.cost),
            if leads_out(number) { after(head) } else { Some(C::ZERO) },
        ]);
        let cost = sum([Some(outward.cost(tail)), Some(edge.cost), Some(inward.cost(head))]);
        // With no span, the whole route is a cheapest path between its ends.
        if let Some(cost) = cost
            && span.is_none_or(|span| Uncertain::new(span).is_clearly_above(Uncertain::new(local)))
        {
            candidates.push(Candidate { cost, tail, edge: Some(number), head });
        }
    }
    let targets = (0..inward.labels.len()).filter(|&index| inward.labels[index].edge.is_none());
    candidates.extend(targets.map(Position::new).map(|target| Candidate {
        cost: outward.cost(target),
        tail: target,
        edge: None,
        head: target,
    }));
    candidates
}

fn sum<C: Cost>(parts: [Option<C>; 3]) -> Option<C> {
    parts.into_iter().try_fold(C::ZERO, |sum, part| sum.checked_add(part?))
}
