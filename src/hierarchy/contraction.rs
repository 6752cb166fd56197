//! Chooses the order in which nodes are contracted, and when to stop.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;

use super::index::Layout;
use super::remaining::{Edge, Remaining};
use super::witness::{Needed, WitnessSearch};
use crate::engine::graph::subgraph::LinkId;
use crate::{Cost, Error};

/// The most nodes that a witness search settles: for a first estimate, and for the real thing.
const ESTIMATE_NODES: usize = 20;
const WITNESS_NODES: usize = 300;
/// A node with more pairs of an incoming and an outgoing edge waits until it has fewer.
const MAX_PAIRS: usize = 20_000;
/// The witness searches may scan this many edges for each node and edge of the graph.
const WORK_PER_ITEM: usize = 3000;
/// Progress is reported each time that they have scanned this many.
const REPORT_EVERY: usize = 200_000;
/// The share of the progress that the first estimates stand for.
const ESTIMATES_SHARE: f64 = 0.1;

/// Lower goes first. It holds the bits of a float that is not negative, which are in the same order.
type Priority = u32;
const WAITING: Priority = Priority::MAX;

struct Contraction<C, F> {
    graph: Remaining<C>,
    witness: WitnessSearch<C>,
    /// By node, one more than the highest level among its contracted neighbours.
    levels: Vec<u32>,
    /// The id of the first shortcut.
    link_count: usize,
    shortcuts: Vec<[LinkId; 2]>,
    kept: Vec<LinkId>,
    overflowed: bool,
    progress: F,
    next_report: usize,
}

/// Contracts as much of the graph as pays. Gives the layout, and the links that queries need.
pub(super) fn contract<C: Cost>(
    graph: Remaining<C>,
    link_count: usize,
    progress: impl FnMut(f64) -> ControlFlow<()>,
) -> Result<(Layout, Vec<LinkId>), Error> {
    let mut contraction = Contraction {
        levels: vec![0; graph.outgoing.len()],
        graph,
        witness: WitnessSearch::new(),
        link_count,
        shortcuts: Vec::new(),
        kept: Vec::new(),
        overflowed: false,
        progress,
        next_report: 0,
    };
    contraction.run()?;
    contraction.next_report = 0;
    contraction.report(1.0)?;
    Ok(contraction.finish())
}

impl<C: Cost, F: FnMut(f64) -> ControlFlow<()>> Contraction<C, F> {
    fn run(&mut self) -> Result<(), Error> {
        let (count, first_edges) = (self.levels.len(), self.graph.edge_count);
        let max_work = WORK_PER_ITEM.saturating_mul(count + first_edges);
        let mut queue = Vec::with_capacity(count);
        for node in 0..count as u32 {
            self.report(ESTIMATES_SHARE * f64::from(node) / count as f64)?;
            let priority = if self.witness.work < max_work / 2 {
                self.priority(node, ESTIMATE_NODES)
            } else {
                WAITING
            };
            queue.push(Reverse((priority, node)));
        }
        let (mut queue, mut fewest_edges) = (BinaryHeap::from(queue), first_edges);
        // A priority is brought up to date only when its node comes to the front.
        while let Some(Reverse((queued, node))) = queue.pop() {
            self.report(1.0 - (1.0 - ESTIMATES_SHARE) * (queue.len() + 1) as f64 / count as f64)?;
            let priority = self.priority(node, WITNESS_NODES);
            if priority == WAITING && queued == WAITING {
                continue;
            }
            if priority == WAITING
                || queue.peek().is_some_and(|&Reverse((next, _))| next < priority)
            {
                queue.push(Reverse((priority, node)));
                continue;
            }
            self.contract(node)?;
            // On a graph with a hierarchy to find, the edges go down as the nodes do.
            let edges = self.graph.edge_count;
            fewest_edges = fewest_edges.min(edges);
            let is_filling_up =
                edges > fewest_edges + fewest_edges / 8 + 100 && edges > first_edges / 4;
            if is_filling_up || self.witness.work > max_work {
                break;
            }
        }
        Ok(())
    }

    fn report(&mut self, share: f64) -> Result<(), Error> {
        self.witness.work += 1;
        if self.witness.work >= self.next_report {
            self.next_report = self.witness.work + REPORT_EVERY;
            if (self.progress)(share).is_break() {
                return Err(Error::Cancelled);
            }
        }
        Ok(())
    }

    /// A node goes early if it adds few shortcuts for the edges that it takes away, if those stand
    /// for few of the graph's own, and if little has been contracted below it.
    fn priority(&mut self, node: u32, witness_nodes: usize) -> Priority {
        self.graph.tidy(node);
        let (incoming, outgoing) =
            (&self.graph.incoming[node as usize], &self.graph.outgoing[node as usize]);
        if incoming.len().saturating_mul(outgoing.len()) > MAX_PAIRS {
            return WAITING;
        }
        self.witness.find_shortcuts(&self.graph, node, witness_nodes);
        let (added, removed) = (self.witness.needed.iter(), incoming.iter().chain(outgoing));
        let by_count = added.len() as f32 / (incoming.len() + outgoing.len()).max(1) as f32;
        let by_hops =
            added.map(|path| path.first.hops as f32 + path.second.hops as f32).sum::<f32>()
                / removed.map(|edge| edge.hops as f32).sum::<f32>().max(1.0);
        (0.5 * self.levels[node as usize] as f32 + 2.0 * by_count + by_hops).to_bits()
    }

    /// Takes out a node, and adds the shortcuts that `priority` has just found for it.
    fn contract(&mut self, node: u32) -> Result<(), Error> {
        let above = self.levels[node as usize] + 1;
        self.graph.remove(node, |edge| {
            self.kept.push(edge.id);
            let level = &mut self.levels[edge.neighbour as usize];
            *level = above.max(*level);
        });
        for &Needed { first, second, cost } in &self.witness.needed {
            self.overflowed |= cost.is_none();
            if let Some(cost) = cost {
                let id = LinkId((self.link_count + self.shortcuts.len()) as u32);
                self.shortcuts.push([first.id, second.id]);
                let hops = first.hops.saturating_add(second.hops);
                self.graph
                    .add(first.neighbour, Edge { neighbour: second.neighbour, cost, id, hops });
            }
        }
        Error::check_size(self.link_count + self.shortcuts.len())
    }

    /// Ranks the nodes by level, the core first. Those that queries meet most then lie together.
    fn finish(mut self) -> (Layout, Vec<LinkId>) {
        let (mut order, mut core): (Vec<_>, _) = ((0..self.levels.len() as u32).collect(), 0);
        for &node in &order {
            if !self.graph.is_contracted[node as usize] {
                self.graph.tidy(node);
                self.kept.extend(self.graph.outgoing[node as usize].iter().map(|edge| edge.id));
                self.levels[node as usize] = u32::MAX;
                core += 1;
            }
        }
        order.sort_by_key(|&node| Reverse(self.levels[node as usize]));
        self.shortcuts.shrink_to_fit();
        (Layout { order, core, shortcuts: self.shortcuts, overflowed: self.overflowed }, self.kept)
    }
}
