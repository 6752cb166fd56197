//! Ranks the paths of a graph that is read only as far as it must be.
//!
//! Dijkstra's algorithm copies out a ball round the sources. A path that leaves the ball costs at
//! least its radius, so Yen's algorithm on the copy is right up to that cost. When a dearer path
//! is wanted, the ball is doubled and Yen's algorithm starts again, passing over the paths given.

use std::collections::HashSet;

use super::yen::{Route, Yen};
use crate::engine::budget::Budget;
use crate::engine::cost::Known;
use crate::engine::cost::capped::Capped;
use crate::engine::cost::rounding::Uncertain;
use crate::engine::expand::Expand;
use crate::engine::graph::network::Link;
use crate::engine::graph::subgraph::{Arc, LinkId};
use crate::engine::labels::{Labels, Position, Reached, ancestry};
use crate::engine::side::GraphSide;
use crate::{Cost, Error, Path};

/// The size of the first ball, even if a target is nearer.
const FIRST_BALL: usize = 32;

#[derive(Clone)]
pub(crate) struct Ranking<C, E> {
    side: GraphSide<Capped<C>, LinkId>,
    budget: Budget<Capped<C>>,
    /// Whether a path may go on from one target to another.
    passes_targets: bool,
    /// The next node to join the ball, whose cost is the radius. `None` if the ball is everything.
    next: Option<Reached<Capped<C>>>,
    settled: usize,
    /// The ball. Its nodes are numbered by their positions, so the sources come first.
    arcs: Vec<Arc<Capped<C>, E>>,
    source_count: u32,
    targets: Vec<u32>,
    yen: Option<Yen<Capped<C>>>,
    /// Each path given out, as its source and its links.
    given: HashSet<(u32, Vec<LinkId>), foldhash::fast::FixedState>,
}

impl<C: Cost, E: Copy> Ranking<C, E> {
    pub fn new(
        network: &impl Expand,
        budget: Budget<C>,
        sources: &[u32],
        passes_targets: bool,
    ) -> Result<Self, Error> {
        let (budget, mut side) =
            (Budget::new(budget.max_cost().map(Capped::Fits))?, GraphSide::default());
        side.begin(network.node_bound(), &budget, sources, Capped::ZERO);
        Ok(Self {
            source_count: side.labels.len() as u32,
            next: side.settle(),
            side,
            budget,
            passes_targets,
            settled: 0,
            arcs: Vec::new(),
            targets: Vec::new(),
            yen: None,
            given: HashSet::default(),
        })
    }

    /// The next path, with its nodes as indices.
    pub fn next_path<S: Expand<Cost = C, Edge = E>>(
        &mut self,
        network: &mut S,
        mut is_target: impl FnMut(&S, u32) -> bool,
    ) -> Result<Option<Path<C, u32, E>>, Error> {
        loop {
            let found = match &mut self.yen {
                Some(yen) => yen.next_route().map_err(|error| self.renumber(error))?,
                None if self.given.is_empty() => self.first_route(),
                None => None,
            };
            match (found, self.next) {
                (Some(route), next) if next.is_none_or(|next| route.cost <= next.cost) => {
                    if !self.is_within_limit(&route) {
                        return Ok(None);
                    }
                    if self.given.insert((route.source, route.links.clone())) {
                        return self.path(&route).map(Some);
                    }
                }
                (_, None) if self.yen.is_some() || self.targets.is_empty() => return Ok(None),
                _ => {
                    self.grow(network, &mut is_target)?;
                    self.yen = (!self.given.is_empty()).then(|| self.start_yen()).transpose()?;
                }
            }
        }
    }

    fn is_within_limit(&self, route: &Route<Capped<C>>) -> bool {
        let sums = route.links.iter().scan(Capped::ZERO, |sum: &mut Capped<C>, link| {
            *sum = sum.checked_add(self.arcs[link.index()].cost)?;
            Some(*sum)
        });
        self.budget.allows(route.cost)
            || C::ROUNDS && self.budget.allows_uncertain(Uncertain::along(sums))
    }

    /// The best path is Dijkstra's own, so that its cost is the one that `path` gives.
    fn first_route(&self) -> Option<Route<Capped<C>>> {
        let labels = &self.side.labels.reached;
        let last = Position::new(*self.targets.first()? as usize);
        let mut links: Vec<_> = ancestry(labels, last).filter_map(|label| label.edge).collect();
        links.reverse();
        let source = links.first().map_or(last.index() as u32, |link| self.arcs[link.index()].tail);
        Some(Route { source, links, cost: labels[last.index()].cost })
    }

    /// Grows the ball to its first target, or if it has one, to twice its size.
    fn grow<S: Expand<Cost = C, Edge = E>>(
        &mut self,
        network: &mut S,
        mut is_target: impl FnMut(&S, u32) -> bool,
    ) -> Result<(), Error> {
        // Yen's algorithm is first tried on a ball only a little larger than the best path needs.
        let more = if self.yen.is_some() { self.settled } else { self.settled / 4 };
        let size = if self.targets.is_empty() { 0 } else { self.settled + more };
        while let Some(tail) = self.next
            && (self.targets.is_empty() || self.settled < size.max(FIRST_BALL))
        {
            let is_target = is_target(network, tail.node);
            if is_target {
                self.targets.push(tail.position.index() as u32);
            }
            if self.passes_targets || !is_target {
                self.copy_links(network, tail)?;
            }
            self.settled += 1;
            self.next = self.side.settle();
        }
        Error::check_size(self.arcs.len() + 2 * self.side.labels.len())
    }

    fn copy_links<S: Expand<Cost = C, Edge = E>>(
        &mut self,
        network: &mut S,
        tail: Reached<Capped<C>>,
    ) -> Result<(), Error> {
        network.expand(
            Reached { node: tail.node, position: tail.position, cost: C::ZERO },
            |link| {
                link.check_not_negative(tail.node)?;
                let (cost, id) = (Capped::Fits(link.cost), LinkId(self.arcs.len() as u32));
                self.side.relax(
                    &mut self.budget,
                    tail,
                    Link { neighbour: link.neighbour, cost, edge: id },
                )?;
                // A neighbour with no label is over the limit by this link, so no path takes it.
                if let Some(head) =
                    self.side.labels.get(link.neighbour).filter(|head| head.node != tail.node)
                {
                    let (tail, head) = (tail.position.index() as u32, head.position.index() as u32);
                    self.arcs.push(Arc { tail, head, cost, edge: link.edge });
                }
                Ok(())
            },
        )
    }

    fn start_yen(&self) -> Result<Yen<Capped<C>>, Error> {
        let (nodes, sources) = (self.side.labels.len(), 0..self.source_count);
        // Only a whole route shows how uncertain its sum is.
        let budget = if C::ROUNDS { Budget::UNLIMITED } else { self.budget };
        Yen::new(nodes, &self.arcs, sources, &self.targets, budget)
            .map_err(|error| self.renumber(error))
    }

    fn index_of(&self, node: u32) -> u32 {
        self.side.labels.reached[node as usize].node
    }

    /// Yen's own two nodes have no index, so an error there names the last node reached.
    fn renumber(&self, error: Error) -> Error {
        error.renumber(|node| self.index_of(node.min(self.side.labels.len() - 1) as u32))
    }

    fn path(&self, route: &Route<Capped<C>>) -> Result<Path<C, u32, E>, Error> {
        let arcs = || route.links.iter().map(|link| &self.arcs[link.index()]);
        let nodes = std::iter::once(route.source).chain(arcs().map(|arc| arc.head));
        let nodes: Vec<_> = nodes.map(|node| self.index_of(node)).collect();
        match route.cost {
            Capped::Fits(cost) => Ok(Path::new(nodes, arcs().map(|arc| arc.edge).collect(), cost)),
            Capped::Beyond => Err(Error::overflow(nodes[route.links.len()])),
        }
    }
}
