//! The paths that no other beats on both of two costs, by rising first cost (BOA*: Hernández and others, "Simple
//! and efficient bi-objective search algorithms via fast dominance checks", 2023).
//!
//! It is A* in which a node may have many labels. They are taken in the order of their first costs, so a label is
//! beaten just when one with no greater second cost was taken at its node before.

use super::advance::next_goal;
use super::budget::Budget;
use super::by_cost::ByCost;
use super::cost::Known;
use super::cost::capped::Capped;
use super::cost::rounding::{Uncertain, is_above_in_any_order};
use super::graph::network::Link;
use super::graph::subgraph::{LinkId, Subgraph};
use super::labels::{Label, Labels, Position, ancestry};
use super::queue::Queue;
use super::side::GraphSide;
use crate::collections::rows::Rows;
use crate::{Cost, Error};

/// The most labels, unless the caller says otherwise.
pub(crate) const MAX_LABELS: usize = 10_000_000;

type Pair<A, B> = (Capped<A>, Capped<B>);

#[derive(Clone, Copy)]
pub(crate) struct Limits<A, B> {
    /// On the pair, compared in order.
    pub pair: Budget<(A, B)>,
    pub second: Budget<B>,
    pub labels: usize,
}

/// A path to a target.
#[derive(Clone)]
pub(crate) struct Found<A, B> {
    pub start: u32,
    pub links: Vec<LinkId>,
    pub first: Uncertain<A>,
    pub second: Uncertain<B>,
}

#[derive(Clone)]
struct Node<A, B> {
    /// The least of each cost from here to a target, if one can be reached.
    rest: Option<Pair<A, B>>,
    /// The second cost of the label that was last taken here.
    least_second: Option<B>,
    is_target: bool,
}

#[derive(Clone)]
pub(crate) struct Pareto<A, B> {
    links: Rows<Link<(A, B), LinkId>>,
    nodes: Vec<Node<A, B>>,
    labels: Vec<Label<(A, B), u32, LinkId>>,
    queue: Queue<Pair<A, B>>,
    limits: Limits<A, B>,
    /// The second cost of the last path that was found.
    best: Option<Uncertain<B>>,
    /// That path, if it has not been given out. One that ties with it by rounding may yet beat it.
    waiting: Option<Found<A, B>>,
}

/// By node, the least of one of the costs from there to a target.
fn least_to<C: Copy, P: Cost, E>(
    graph: &Subgraph<C, E>,
    targets: &[u32],
    part: fn(C) -> P,
) -> Result<Vec<Option<Capped<P>>>, Error> {
    let count = graph.indices.len();
    let turned = graph.arcs.iter().map(|arc| {
        (arc.head, Link { neighbour: arc.tail, cost: Capped::Fits(part(arc.cost)), edge: () })
    });
    let (mut side, mut budget) = (GraphSide::default(), Budget::UNLIMITED);
    side.begin(count, &budget, targets, Cost::ZERO);
    next_goal(&mut &Rows::group(count, turned), &mut side, &mut ByCost, &mut budget, |_, _| false)?;
    Ok((0..count as u32).map(|node| Some(side.labels.get(node)?.cost)).collect())
}

impl<A: Cost, B: Cost> Pareto<A, B> {
    /// No part of a cost in `graph` is negative.
    pub fn new<E>(
        graph: &Subgraph<(A, B), E>,
        sources: &[u32],
        targets: &[u32],
        limits: Limits<A, B>,
    ) -> Result<Self, Error> {
        let rests = least_to(graph, targets, |cost| cost.0)?.into_iter().zip(least_to(
            graph,
            targets,
            |cost| cost.1,
        )?);
        let mut nodes = Vec::from_iter(rests.map(|(first, second)| Node {
            rest: first.zip(second),
            least_second: None,
            is_target: false,
        }));
        targets.iter().for_each(|&target| nodes[target as usize].is_target = true);
        let mut search = Self {
            links: graph.rows(),
            nodes,
            labels: Vec::new(),
            queue: Queue::new(),
            limits,
            best: None,
            waiting: None,
        };
        for &source in sources {
            search.offer(Label::source(source, Cost::ZERO), Cost::ZERO)?;
        }
        Ok(search)
    }

    /// Queues a label whose true cost is `cost`, if it may lead to a new trade-off.
    #[inline(always)]
    fn offer(&mut self, label: Label<(A, B), u32, LinkId>, cost: Pair<A, B>) -> Result<(), Error> {
        let Some(rest) = self.nodes[label.node as usize].rest else { return Ok(()) };
        let total = cost.checked_add(rest).ok_or(Error::overflow(label.node))?;
        if self.is_hopeless(label.node, cost.1, total.1) {
            return Ok(());
        }
        if self.labels.len() >= self.limits.labels.min(u32::MAX as usize) {
            return Err(Error::TooManyLabels { limit: self.limits.labels });
        }
        self.queue.push(total, self.labels.len() as u32);
        self.labels.push(label);
        Ok(())
    }

    /// `so_far` is a label's second cost, and `total` the least that this can come to at a target.
    #[inline(always)]
    fn is_hopeless(&self, node: u32, so_far: Capped<B>, total: Capped<B>) -> bool {
        self.nodes[node as usize].least_second.is_some_and(|least| so_far >= Capped::Fits(least))
            || self.best.is_some_and(|best| total >= Capped::Fits(best.sum))
            || self.limits.second.max_cost().is_some_and(|limit| self.is_past(total, limit))
    }

    #[inline(always)]
    fn is_past<C: Cost>(&self, total: Capped<C>, limit: C) -> bool {
        match total {
            Capped::Fits(total) => {
                total > limit && is_above_in_any_order(total, limit, self.nodes.len())
            }
            Capped::Beyond => true,
        }
    }

    pub fn next_path(&mut self) -> Result<Option<Found<A, B>>, Error> {
        while let Some(entry) = self.queue.pop() {
            let (total, Label { node, cost, .. }) = (entry.cost, self.labels[entry.item as usize]);
            if self
                .waiting
                .as_ref()
                .is_some_and(|found| !A::ROUNDS || self.is_past(total.0, found.first.sum))
            {
                self.queue.push(total, entry.item);
                break;
            }
            if self.limits.pair.max_cost().is_some_and(|limit| self.is_past(total.0, limit.0)) {
                break;
            }
            let fits = total.0 != Capped::Beyond && total.1 != Capped::Beyond;
            if self.is_hopeless(node, Capped::Fits(cost.1), total.1) {
                continue;
            } else if !fits {
                return Err(Error::overflow(node));
            }
            let position = Position::new(entry.item as usize);
            if self.nodes[node as usize].is_target {
                match self.arrive(position) {
                    Some(earlier) => return Ok(Some(earlier)),
                    None => continue,
                }
            }
            self.nodes[node as usize].least_second = Some(cost.1);
            for at in self.links.span(node) {
                let link = self.links.items()[at];
                let capped = |(first, second)| (Capped::Fits(first), Capped::Fits(second));
                let sum: Pair<A, B> = capped(cost)
                    .checked_add(capped(link.cost))
                    .ok_or(Error::overflow(link.neighbour))?;
                self.offer(Label::along(link, position, (sum.0.or_zero(), sum.1.or_zero())), sum)?;
            }
        }
        Ok(self.waiting.take())
    }

    /// Takes in a path to a target. Gives the one that was waiting, if this is clearly dearer.
    fn arrive(&mut self, last: Position) -> Option<Found<A, B>> {
        let mut labels = Vec::from_iter(ancestry(&self.labels, last));
        labels.reverse();
        let Uncertain { sum, uncertainty } =
            Uncertain::along(labels.iter().map(|label| label.cost));
        let (first, second) = (
            Uncertain { sum: sum.0, uncertainty: uncertainty.0 },
            Uncertain { sum: sum.1, uncertainty: uncertainty.1 },
        );
        let is_allowed = self.limits.second.allows_uncertain(second)
            && self.limits.pair.allows_uncertain(Uncertain { sum, uncertainty });
        if !is_allowed || self.best.is_some_and(|best| !best.is_clearly_above(second)) {
            return None;
        }
        self.best = Some(second);
        let found = Found {
            start: labels[0].node,
            links: labels.iter().filter_map(|label| label.edge).collect(),
            first,
            second,
        };
        self.waiting.replace(found).filter(|earlier| first.is_clearly_above(earlier.first))
    }
}
