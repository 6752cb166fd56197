//! Lists the loopless paths of a graph with linear delay, by the blocking rule of Johnson,
//! "Finding all the elementary circuits of a directed graph", 1975.
//!
//! A node from which no target could be reached stays blocked until a node that stood in its way
//! is left, so no dead end is walked twice between two paths.

use std::ops::Range;

use crate::collections::rows::Rows;
use crate::engine::graph::network::Link;
use crate::engine::graph::subgraph::LinkId;

/// Yields each path as its first node and its links.
pub(crate) struct Loopless<'a, C> {
    rows: &'a Rows<Link<C, LinkId>>,
    sources: std::slice::Iter<'a, u32>,
    is_target: &'a [bool],
    stack: Vec<Visit>,
    blocked: Vec<bool>,
    /// By node, the links into it whose tails wait for it to be freed.
    waiters: Vec<Vec<Waiter>>,
    /// By link, whether it is in `waiters`.
    is_waiting: Vec<bool>,
}

#[derive(Clone)]
struct Waiter {
    tail: u32,
    link: LinkId,
}

struct Visit {
    node: u32,
    /// The links still to try. The one just before them leads to the next visit.
    untried: Range<usize>,
    reached_target: bool,
}

impl<'a, C: Copy> Loopless<'a, C> {
    pub fn new(rows: &'a Rows<Link<C, LinkId>>, sources: &'a [u32], is_target: &'a [bool]) -> Self {
        Self {
            rows,
            sources: sources.iter(),
            is_target,
            stack: Vec::new(),
            blocked: vec![false; rows.row_count()],
            waiters: vec![Vec::new(); rows.row_count()],
            is_waiting: vec![false; rows.items().len()],
        }
    }

    fn leave(&mut self, visit: &Visit) {
        if !visit.reached_target {
            for link in self.rows.row(visit.node) {
                if !std::mem::replace(&mut self.is_waiting[link.edge.index()], true) {
                    self.waiters[link.neighbour as usize]
                        .push(Waiter { tail: visit.node, link: link.edge });
                }
            }
            return;
        }
        if let Some(caller) = self.stack.last_mut() {
            caller.reached_target = true;
        }
        let mut freed = vec![visit.node];
        while let Some(node) = freed.pop() {
            self.blocked[node as usize] = false;
            for Waiter { tail, link } in self.waiters[node as usize].drain(..) {
                self.is_waiting[link.index()] = false;
                if self.blocked[tail as usize] {
                    freed.push(tail);
                }
            }
        }
    }
}

impl<C: Copy> Iterator for Loopless<'_, C> {
    type Item = (u32, Vec<LinkId>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let node = match self.stack.last_mut().map(|visit| visit.untried.next()) {
                None => *self.sources.next()?,
                Some(Some(link)) => self.rows.items()[link].neighbour,
                Some(None) => {
                    let visit = self.stack.pop()?;
                    self.leave(&visit);
                    continue;
                }
            };
            if std::mem::replace(&mut self.blocked[node as usize], true) {
                continue;
            }
            let reached_target = self.is_target[node as usize];
            self.stack.push(Visit { node, untried: self.rows.span(node), reached_target });
            if reached_target {
                let before = &self.stack[..self.stack.len() - 1];
                let links =
                    before.iter().map(|visit| self.rows.items()[visit.untried.start - 1].edge);
                return Some((self.stack[0].node, links.collect()));
            }
        }
    }
}
