//! The graph of the nodes that are not yet contracted.

use crate::Cost;
use crate::engine::graph::subgraph::{Arc, LinkId};

/// A list longer than this is not searched or tidied at every change, since that would make a hub
/// quadratic. It may hold parallel edges, and edges to contracted nodes.
const LONG: usize = 256;

/// An edge or a shortcut, as one of its ends lists it.
#[derive(Clone, Copy)]
pub(super) struct Edge<C> {
    pub neighbour: u32,
    pub cost: C,
    pub id: LinkId,
    /// The number of the graph's own edges that it stands for.
    pub hops: u32,
}

pub(super) struct Remaining<C> {
    pub outgoing: Vec<Vec<Edge<C>>>,
    pub incoming: Vec<Vec<Edge<C>>>,
    pub is_contracted: Vec<bool>,
    pub edge_count: usize,
    /// By node, how many neighbours have been contracted since its lists were tidied.
    stale: Vec<u32>,
}

impl<C: Cost> Remaining<C> {
    /// Keeps the cheapest of parallel edges, and no loop.
    pub fn new<E>(nodes: usize, arcs: impl Iterator<Item = Option<Arc<C, E>>>) -> Self {
        let mut graph = Self {
            outgoing: vec![Vec::new(); nodes],
            incoming: vec![Vec::new(); nodes],
            is_contracted: vec![false; nodes],
            edge_count: 0,
            stale: vec![0; nodes],
        };
        for (id, arc) in (0..).zip(arcs) {
            if let Some(Arc { tail, head, cost, .. }) = arc.filter(|arc| arc.tail != arc.head) {
                graph.add(tail, Edge { neighbour: head, cost, id: LinkId(id), hops: 1 });
            }
        }
        graph
    }

    /// Adds an edge from `tail`, or if there is one to the same head, keeps the cheaper.
    pub fn add(&mut self, tail: u32, edge: Edge<C>) {
        let (leaving, entering) =
            (&mut self.outgoing[tail as usize], &mut self.incoming[edge.neighbour as usize]);
        let back = Edge { neighbour: tail, ..edge };
        let old = match leaving.len() <= entering.len() {
            true => leaving.iter().take(LONG).find(|old| old.neighbour == edge.neighbour),
            false => entering.iter().take(LONG).find(|old| old.neighbour == tail),
        };
        match old.copied() {
            Some(old) if old.cost <= edge.cost => {}
            Some(old) if leaving.len().max(entering.len()) <= LONG => {
                for (list, new) in [(leaving, edge), (entering, back)] {
                    list.iter_mut()
                        .filter(|listed| listed.id == old.id)
                        .for_each(|listed| *listed = new);
                }
            }
            _ => {
                leaving.push(edge);
                entering.push(back);
                self.edge_count += 1;
            }
        }
    }

    /// Drops a node's edges to contracted nodes.
    pub fn tidy(&mut self, node: u32) {
        if std::mem::take(&mut self.stale[node as usize]) > 0 {
            for lists in [&mut self.outgoing, &mut self.incoming] {
                lists[node as usize].retain(|edge| !self.is_contracted[edge.neighbour as usize]);
            }
        }
    }

    /// Takes out a node whose lists are tidy, and visits each of its edges.
    pub fn remove(&mut self, node: u32, mut visit: impl FnMut(&Edge<C>)) {
        self.is_contracted[node as usize] = true;
        let lists = [&mut self.outgoing, &mut self.incoming]
            .map(|lists| std::mem::take(&mut lists[node as usize]));
        for edge in lists.iter().flatten() {
            self.stale[edge.neighbour as usize] += 1;
            self.edge_count -= 1;
            visit(edge);
        }
        for edge in lists.iter().flatten() {
            let other = edge.neighbour as usize;
            let length = self.outgoing[other].len() + self.incoming[other].len();
            if length <= LONG || 4 * self.stale[other] as usize >= length {
                self.tidy(edge.neighbour);
            }
        }
    }
}
