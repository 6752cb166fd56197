//! Yen's algorithm ("Finding the K shortest loopless paths in a network", 1971), with Lawler's
//! partition (1972) so that no path is found twice.
//!
//! The paths not yet given out fall into classes: those that follow a given path for so many
//! links and then leave it. The cheapest paths to the end give each class a lower bound. A class
//! is searched, by A* with the same bounds, only when its bound comes to the front, and most never do.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use crate::search::algo::astar::astar;
use crate::search::algo::explore::settle_all;
use crate::search::engine::budget::Budget;
use crate::search::engine::order::{compare, order_from_cmp};
use crate::search::engine::{
    expand::Expand,
    labels::{Label, Labels, Reached, ancestry},
};
use crate::search::graph::network::Link;
use crate::search::graph::rows::Rows;
use crate::search::{Cost, Error, Workspace};

const OFF_PATH: u32 = u32::MAX;

/// Ranks the paths from the last node but one to the last.
#[derive(Clone)]
pub(crate) struct Yen<C> {
    rows: Rows<Link<C, u32>>,
    /// By node, the cost of a cheapest path to the end.
    to_end: Vec<Option<C>>,
    budget: Budget<C>,
    workspace: Workspace<C, u32>,
    classes: BinaryHeap<Class<C>>,
    /// The paths given out, after a path of no links from which the first one departs.
    given: Vec<Given<C>>,
    /// How many of those have had their classes queued.
    divided: usize,
    /// By node, how many links lead to it on the path `given[marked]`.
    depths: Vec<u32>,
    marked: usize,
}

#[derive(Clone)]
struct Given<C> {
    /// Each link, with the cost of the whole path up to its head.
    links: Vec<Link<C, u32>>,
    /// The class that it was the best of.
    fork: Fork,
}

/// The paths that share `depth` links with `given[path]`, and not the next.
#[derive(Clone, Copy)]
struct Fork {
    path: usize,
    depth: usize,
}

#[derive(Clone)]
struct Class<C> {
    fork: Fork,
    /// A lower bound until `rest` is known, and then the cost of the best path.
    cost: C,
    /// That path's links from the fork on.
    rest: Option<Vec<Link<C, u32>>>,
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
    pub fn new(rows: Rows<Link<C, u32>>, budget: Budget<C>) -> Result<Self, Error> {
        let (count, mut workspace) = (rows.row_count(), Workspace::new());
        settle_all(
            &mut &rows.reversed(),
            &mut workspace.forward,
            Budget::UNLIMITED,
            &[count as u32 - 1],
        )?;
        let label = |node| workspace.forward.labels.get(node).map(|label| label.cost);
        let root = Given { links: Vec::new(), fork: Fork { path: 0, depth: 0 } };
        Ok(Self {
            to_end: (0..count as u32).map(label).collect(),
            classes: BinaryHeap::from([Class { fork: root.fork, cost: C::ZERO, rest: None }]),
            given: vec![root],
            divided: 1,
            depths: vec![OFF_PATH; count],
            marked: 0,
            rows,
            budget,
            workspace,
        })
    }

    /// The next path's links, each with the cost up to its head.
    pub fn next_path(&mut self) -> Result<Option<&[Link<C, u32>]>, Error> {
        if self.divided < self.given.len() {
            self.divide(self.divided)?;
            self.divided += 1;
        }
        while let Some(Class { fork, rest, .. }) = self.classes.pop() {
            let Some(rest) = rest else {
                self.search(fork)?;
                continue;
            };
            let links = [&self.given[fork.path].links[..fork.depth], &rest].concat();
            self.given.push(Given { links, fork });
            return Ok(self.given.last().map(|given| &given.links[..]));
        }
        Ok(None)
    }

    /// Queues what is left of a given path's class, as one class for each position to leave it.
    fn divide(&mut self, path: usize) -> Result<(), Error> {
        self.mark(path);
        for depth in self.given[path].fork.depth..self.given[path].links.len() {
            let fork = Fork { path, depth };
            let mut spur = Spur::new(&self.rows, &self.to_end, &self.depths, &self.given, fork);
            let (start, mut least) = (spur.start, None);
            spur.expand::<Error>(
                Reached { node: start.node, position: start.parent, cost: start.cost },
                |link| {
                    let rest = self.to_end[link.neighbour as usize];
                    let bound =
                        rest.and_then(|rest| start.cost.checked_add(link.cost)?.checked_add(rest));
                    let bound = bound.ok_or_else(|| Error::overflow(link.neighbour))?;
                    if least.is_none_or(|least| bound < least) {
                        least = Some(bound);
                    }
                    Ok(())
                },
            )?;
            if let Some(cost) = least.filter(|&cost| self.budget.may_allow(cost)) {
                self.classes.push(Class { fork, cost, rest: None });
            }
        }
        Ok(())
    }

    /// Finds the best path of a class, if it has any, and queues the class again at that cost.
    fn search(&mut self, fork: Fork) -> Result<(), Error> {
        self.mark(fork.path);
        let mut spur = Spur::new(&self.rows, &self.to_end, &self.depths, &self.given, fork);
        let (start, end) = ([spur.start.node], self.rows.row_count() as u32 - 1);
        let estimate = |_: &Spur<C>, node| Ok(self.to_end[node as usize].unwrap_or(C::ZERO));
        let (workspace, budget) = (&mut self.workspace, &mut self.budget);
        if let Some(position) = astar(
            &mut spur,
            &mut workspace.forward,
            workspace.open.get_or_insert_default(),
            budget,
            &start,
            |_, node| node == end,
            estimate,
        )? {
            let reached = &workspace.forward.labels.reached;
            let link = |label: &Label<C, u32, u32>| {
                Some(Link { neighbour: label.node, cost: label.cost, edge: label.edge? })
            };
            let mut rest: Vec<_> = ancestry(reached, position).filter_map(link).collect();
            rest.reverse();
            self.classes.push(Class {
                fork,
                cost: reached[position.index()].cost,
                rest: Some(rest),
            });
        }
        Ok(())
    }

    fn mark(&mut self, path: usize) {
        if self.marked == path {
            return;
        }
        for link in &self.given[self.marked].links {
            self.depths[link.neighbour as usize] = OFF_PATH;
        }
        for (depth, link) in (1..).zip(&self.given[path].links) {
            self.depths[link.neighbour as usize] = depth;
        }
        self.marked = path;
    }
}

/// The graph as one class sees it from its fork: without the nodes before, the links already
/// taken from there, and the nodes that cannot reach the end.
struct Spur<'a, C> {
    rows: &'a Rows<Link<C, u32>>,
    to_end: &'a [Option<C>],
    depths: &'a [u32],
    depth: u32,
    start: Label<C, u32, u32>,
    /// Link numbers, sorted.
    taken: Vec<u32>,
}

impl<'a, C: Cost> Spur<'a, C> {
    fn new(
        rows: &'a Rows<Link<C, u32>>,
        to_end: &'a [Option<C>],
        depths: &'a [u32],
        given: &[Given<C>],
        Fork { mut path, depth }: Fork,
    ) -> Self {
        let start = match given[path].links[..depth].last() {
            Some(link) => Label::source(link.neighbour, link.cost),
            None => Label::source(rows.row_count() as u32 - 2, C::ZERO),
        };
        // A path that itself forked here inherits what its own class could not take.
        let mut taken = Vec::new();
        while let Some(link) = given[path].links.get(depth) {
            taken.push(link.edge);
            if given[path].fork.depth != depth {
                break;
            }
            path = given[path].fork.path;
        }
        taken.sort_unstable();
        Self { rows, to_end, depths, depth: depth as u32, start, taken }
    }
}

impl<C: Cost> Expand for Spur<'_, C> {
    type Cost = C;
    type Edge = u32;

    fn start_cost(&self) -> C {
        self.start.cost
    }

    fn node_bound(&self) -> usize {
        self.rows.row_count()
    }

    #[inline]
    fn expand<Stop: From<Error>>(
        &mut self,
        Reached { node: tail, .. }: Reached<C>,
        visit: impl FnMut(Link<C, u32>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let is_open = |link: &Link<C, u32>| {
            self.depths[link.neighbour as usize] > self.depth
                && self.to_end[link.neighbour as usize].is_some()
                && (tail != self.start.node || self.taken.binary_search(&link.edge).is_err())
        };
        self.rows.row(tail).iter().copied().filter(is_open).try_for_each(visit)
    }
}
