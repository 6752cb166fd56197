//! Yen's algorithm ("Finding the K shortest loopless paths in a network", 1971), with Lawler's
//! partition (1972) so that no path is found twice.
//!
//! The paths not yet given out fall into classes: those that follow a given path for so many
//! links and then leave it. The cheapest paths to the end give each class a lower bound, and a
//! class is looked into only when its bound comes to the front. Its best path is then usually its
//! best link followed by the cheapest path on. Only if that makes a loop is A* needed.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use crate::collections::rows::Rows;
use crate::engine::advance::search;
use crate::engine::budget::Budget;
use crate::engine::by_estimate::ByEstimate;
use crate::engine::expand::Expand;
use crate::engine::explore::settle_all;
use crate::engine::graph::network::Link;
use crate::engine::graph::subgraph::{Arc, LinkId, rows_of};
use crate::engine::labels::{Labels, Reached, ancestry};
use crate::engine::open::Open;
use crate::engine::order::{compare, order_from_cmp};
use crate::engine::side::GraphSide;
use crate::{Cost, Error};

const OFF_PATH: u32 = u32::MAX;

/// A path as Yen's algorithm gives it out.
pub(super) struct Route<C> {
    pub source: u32,
    pub links: Vec<LinkId>,
    pub cost: C,
}

/// It adds two nodes to the graph: a start, linked to the sources, and an end, linked from the targets.
#[derive(Clone)]
pub(super) struct Yen<C> {
    graph: Graph<C>,
    budget: Budget<C>,
    side: GraphSide<C, LinkId>,
    open: Open<C>,
    classes: BinaryHeap<Class<C>>,
    /// The paths given out, after a path of no links from which the first one departs.
    given: Vec<Vec<LinkId>>,
    /// The class of the last path given out, which has still to be divided.
    undivided: Option<Fork>,
    /// The path in `given` that `graph.depths` describes.
    marked: usize,
    /// By depth, the cost of that path up to there.
    so_far: Vec<C>,
}

#[derive(Clone)]
struct Graph<C> {
    arcs: Vec<Arc<C, ()>>,
    /// Once a row `is_sorted`, the links with the cheapest paths to the end come first.
    rows: Rows<Link<C, LinkId>>,
    is_sorted: Vec<bool>,
    /// By node, the cost of a cheapest path to the end, and its first link.
    to_end: Vec<Option<C>>,
    onward: Vec<Option<LinkId>>,
    /// By node, how many links lead to it on the marked path.
    depths: Vec<u32>,
}

/// The paths that share `depth` links with `given[path]`, and then take a link that is not among
/// the first `skipped` of its sorted row, nor in `taken`.
#[derive(Clone)]
struct Fork {
    path: usize,
    depth: usize,
    skipped: usize,
    taken: Vec<LinkId>,
}

#[derive(Clone)]
struct Class<C> {
    fork: Fork,
    /// A lower bound until `rest` is known, and then the cost of the best path.
    cost: C,
    /// That path from the fork on.
    rest: Option<Vec<LinkId>>,
}

/// Cheapest first. Among equals, those that need no search, then those with the least left to do.
impl<C: Cost> Ord for Class<C> {
    fn cmp(&self, other: &Self) -> Ordering {
        let readiness = |class: &Self| (class.rest.is_some(), class.fork.depth);
        compare(other.cost, self.cost).then_with(|| readiness(self).cmp(&readiness(other)))
    }
}

order_from_cmp!([C: Cost] Class<C>);

impl<C: Cost> Yen<C> {
    pub fn new<E>(
        nodes: usize,
        arcs: &[Arc<C, E>],
        sources: impl Iterator<Item = u32>,
        targets: &[u32],
        budget: Budget<C>,
    ) -> Result<Self, Error> {
        let (start, end, count) = (nodes as u32, nodes as u32 + 1, nodes + 2);
        let arc = |tail, head, cost| Arc { tail, head, cost, edge: () };
        let mut arcs: Vec<_> = arcs.iter().map(|old| arc(old.tail, old.head, old.cost)).collect();
        arcs.extend(sources.map(|source| arc(start, source, C::ZERO)));
        arcs.extend(targets.iter().map(|&target| arc(target, end, C::ZERO)));
        let (rows, mut side) = (rows_of(count, &arcs), GraphSide::default());
        settle_all(&mut &rows.reversed(), &mut side, Budget::UNLIMITED, &[end])?;
        let (mut to_end, mut onward) = (vec![None; count], vec![None; count]);
        for label in &side.labels.reached {
            (to_end[label.node as usize], onward[label.node as usize]) =
                (Some(label.cost), label.edge);
        }
        let (is_sorted, depths) = (vec![false; count], vec![OFF_PATH; count]);
        let mut yen = Self {
            graph: Graph { arcs, rows, is_sorted, to_end, onward, depths },
            budget,
            side,
            open: Open::default(),
            classes: BinaryHeap::new(),
            given: vec![Vec::new()],
            undivided: None,
            marked: 0,
            so_far: vec![C::ZERO],
        };
        yen.queue(Fork { path: 0, depth: 0, skipped: 0, taken: Vec::new() })?;
        Ok(yen)
    }

    pub fn next_route(&mut self) -> Result<Option<Route<C>>, Error> {
        if let Some(fork) = self.undivided.take() {
            self.divide(fork)?;
        }
        while let Some(Class { fork, rest, .. }) = self.classes.pop() {
            self.mark(fork.path);
            // A path that meets its class's bound goes out at once. Were it queued at its own sum,
            // every bound that rounding has put a little lower would be looked into first.
            let Some(rest) = rest.or_else(|| self.follow_cheapest(&fork)) else {
                self.search(fork)?;
                continue;
            };
            let links = [&self.given[fork.path][..fork.depth], &rest].concat();
            let (source, inner) =
                (self.graph.arcs[links[0].index()].head, links[1..links.len() - 1].to_vec());
            self.given.push(links);
            self.mark(self.given.len() - 1);
            self.undivided = Some(fork);
            return Ok(Some(Route {
                source,
                links: inner,
                cost: self.so_far[self.so_far.len() - 1],
            }));
        }
        Ok(None)
    }

    /// Queues what is left of the last path's class, as one class for each place to leave that path.
    fn divide(&mut self, mut fork: Fork) -> Result<(), Error> {
        let path = self.given.len() - 1;
        self.mark(path);
        for depth in fork.depth..self.given[path].len() {
            fork.taken.push(self.given[path][depth]);
            self.queue(Fork { path, depth, ..fork })?;
            fork = Fork { path, depth, skipped: 0, taken: Vec::new() };
        }
        Ok(())
    }

    /// Queues a class of the marked path at its lower bound, unless it is empty.
    fn queue(&mut self, mut fork: Fork) -> Result<(), Error> {
        let (node, so_far) = self.start_of(&fork);
        self.graph.sort_row(node);
        let is_open = |link: &Link<C, LinkId>| {
            self.graph.is_free(link.neighbour, fork.depth) && !fork.taken.contains(&link.edge)
        };
        let untried = &self.graph.rows.row(node)[fork.skipped..];
        let Some(first) = untried.iter().position(is_open) else { return Ok(()) };
        fork.taken.retain(|&taken| untried[..first].iter().all(|link| link.edge != taken));
        fork.skipped += first;
        let bound = self.graph.cost_by(&untried[first]).and_then(|rest| so_far.checked_add(rest));
        let cost = bound.ok_or(Error::overflow(untried[first].neighbour))?;
        if self.budget.may_allow(cost) {
            self.classes.push(Class { fork, cost, rest: None });
        }
        Ok(())
    }

    /// The node at a fork of the marked path, and the cost of the path up to it.
    fn start_of(&self, fork: &Fork) -> (u32, C) {
        match self.given[fork.path][..fork.depth].last() {
            Some(link) => (self.graph.arcs[link.index()].head, self.so_far[fork.depth]),
            None => (self.graph.rows.row_count() as u32 - 2, C::ZERO),
        }
    }

    /// The class's best link and the cheapest path on from there, unless that makes a loop.
    fn follow_cheapest(&self, fork: &Fork) -> Option<Vec<LinkId>> {
        let (node, mut so_far) = self.start_of(fork);
        let (mut next, mut rest) = (Some(self.graph.rows.row(node)[fork.skipped].edge), Vec::new());
        while let Some(link) = next {
            let Arc { head, cost, .. } = self.graph.arcs[link.index()];
            so_far = so_far.checked_add(cost).filter(|_| self.graph.is_free(head, fork.depth))?;
            rest.push(link);
            next = self.graph.onward[head as usize];
        }
        self.budget.allows(so_far).then_some(rest)
    }

    /// Finds the best path of a class, if it has any, and queues the class again at that cost.
    fn search(&mut self, fork: Fork) -> Result<(), Error> {
        let ((node, so_far), end) = (self.start_of(&fork), self.graph.rows.row_count() as u32 - 1);
        let mut spur = Spur { graph: &self.graph, fork: &fork, node, so_far };
        let is_end = |_: &Spur<C>, node| node == end;
        let estimate =
            |spur: &Spur<C>, node: u32| Ok(spur.graph.to_end[node as usize].unwrap_or(C::ZERO));
        let (side, open, budget) = (&mut self.side, &mut self.open, &mut self.budget);
        if let Some(last) =
            search(&mut spur, side, ByEstimate { open, estimate }, budget, &[node], is_end)?
        {
            let labels = ancestry(&side.labels.reached, last);
            let mut rest: Vec<_> = labels.filter_map(|label| label.edge).collect();
            rest.reverse();
            self.classes.push(Class { fork, cost: side.labels.at(last).cost, rest: Some(rest) });
        }
        Ok(())
    }

    fn mark(&mut self, path: usize) {
        if self.marked == path {
            return;
        }
        let Graph { arcs, depths, .. } = &mut self.graph;
        for link in &self.given[self.marked] {
            depths[arcs[link.index()].head as usize] = OFF_PATH;
        }
        self.so_far.truncate(1);
        for (depth, link) in (1..).zip(&self.given[path]) {
            // The same sums fitted when the path was found.
            let before = self.so_far[depth as usize - 1];
            self.so_far.push(before.checked_add(arcs[link.index()].cost).unwrap_or(before));
            depths[arcs[link.index()].head as usize] = depth;
        }
        self.marked = path;
    }
}

impl<C: Cost> Graph<C> {
    /// Whether a path that leaves the marked one after `depth` links may go to `node`.
    #[inline]
    fn is_free(&self, node: u32, depth: usize) -> bool {
        self.depths[node as usize] as usize > depth && self.to_end[node as usize].is_some()
    }

    /// The cost of a cheapest path to the end that begins with `link`.
    fn cost_by(&self, link: &Link<C, LinkId>) -> Option<C> {
        link.cost.checked_add(self.to_end[link.neighbour as usize]?)
    }

    fn sort_row(&mut self, node: u32) {
        if std::mem::replace(&mut self.is_sorted[node as usize], true) {
            return;
        }
        // A sum that overflows comes first, so that it is reported.
        let mut row = self.rows.row(node).to_vec();
        row.sort_by(|a, b| {
            self.cost_by(a).partial_cmp(&self.cost_by(b)).unwrap_or(Ordering::Equal)
        });
        self.rows.row_mut(node).copy_from_slice(&row);
    }
}

/// The graph as one class sees it from its fork: without the nodes before, the links already
/// taken from there, and the nodes that cannot reach the end.
struct Spur<'a, C> {
    graph: &'a Graph<C>,
    fork: &'a Fork,
    node: u32,
    so_far: C,
}

impl<C: Cost> Expand for Spur<'_, C> {
    type Cost = C;
    type Edge = LinkId;

    fn node_bound(&self) -> usize {
        self.graph.rows.row_count()
    }

    fn start_cost(&self) -> C {
        self.so_far
    }

    #[inline]
    fn expand<Stop: From<Error>>(
        &mut self,
        tail: Reached<C>,
        visit: impl FnMut(Link<C, LinkId>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let (skipped, taken) = if tail.node == self.node {
            (self.fork.skipped, &self.fork.taken[..])
        } else {
            (0, &[][..])
        };
        let is_open = |link: &Link<C, LinkId>| {
            self.graph.is_free(link.neighbour, self.fork.depth) && !taken.contains(&link.edge)
        };
        self.graph.rows.row(tail.node)[skipped..]
            .iter()
            .copied()
            .filter(is_open)
            .try_for_each(visit)
    }
}
