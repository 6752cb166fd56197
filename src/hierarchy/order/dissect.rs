//! Nested dissection: the few nodes that cut a graph in two go last, and so on within each part.

use super::cut::{Cut, smallest_cut};
use crate::Error;
use crate::collections::rows::Rows;
use crate::hierarchy::threads::{Progress, report, run_all};

/// A task cuts a piece of up to this many nodes all the way down, and a larger one once.
const SMALL: usize = 2000;
/// The threads are given pieces of about this many nodes in all between two reports of progress.
const BATCH: usize = 100_000;

/// A hub has this many times as many neighbours as the mean.
const HUB: usize = 8;

/// Some nodes, and the edges between them by their places in that list.
pub(super) struct Piece {
    pub nodes: Vec<u32>,
    pub graph: Rows<u32>,
}

/// The nodes in order, the last to be contracted first.
pub(super) fn dissect(whole: Piece, widest: usize, progress: Progress) -> Result<Vec<u32>, Error> {
    // Halving a piece takes time in proportion to its size.
    let work = |size: usize| size as f64 * (size.max(1) as f64).ln();
    let (mut order, all, mut share) = (Vec::new(), work(whole.nodes.len()), 0.0_f64);
    let mut pieces = whole.without(&[], &mut order);
    while !pieces.is_empty() {
        share =
            share.max(1.0 - pieces.iter().map(|piece| work(piece.nodes.len())).sum::<f64>() / all);
        report(progress, share)?;
        let mut size = 0;
        let batch = pieces.iter().rev().take_while(|piece| {
            size += piece.nodes.len();
            size < BATCH + piece.nodes.len()
        });
        let mut batch = pieces.split_off(pieces.len() - batch.count());
        for (contracted, parts) in run_all(&mut batch, |piece| piece.cut_up(widest)) {
            order.extend(contracted);
            pieces.extend(parts);
        }
    }
    Ok(order)
}

impl Piece {
    /// The nodes that were put in order, and the parts that are still to do.
    fn cut_up(&self, widest: usize) -> (Vec<u32>, Vec<Self>) {
        let mut order = Vec::new();
        let mut parts = self.halve(widest, &mut order);
        while self.nodes.len() <= SMALL
            && let Some(part) = parts.pop()
        {
            parts.extend(part.halve(widest, &mut order));
        }
        (order, parts)
    }

    /// Tries four directions, and keeps the cut that is smallest for the size of its smaller side.
    fn halve(&self, widest: usize, order: &mut Vec<u32>) -> Vec<Self> {
        let count = self.nodes.len();
        if self.graph.items().len() == count * (count - 1) {
            order.extend(&self.nodes);
            return Vec::new();
        }
        let ([x, y], mut best) = (self.coordinates(), None::<Cut>);
        let mut along = Vec::with_capacity(count);
        for (across, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            along.clear();
            along.extend((0..count).map(|node| (across * x[node] + up * y[node], node as u32)));
            let quarter = (count / 4).max(1);
            let (_, _, rest) = along.select_nth_unstable(quarter - 1);
            rest.select_nth_unstable(rest.len() - quarter);
            let [first, last] = [&along[..quarter], &along[count - quarter..]]
                .map(|end| end.iter().map(|&(_, node)| node));
            let most = best.as_ref().map_or(widest, |best| {
                widest.min(best.nodes.len() * (count / 2 + 1) / (best.smaller_side + 1))
            });
            if let Some(cut) = smallest_cut(&self.graph, first, last, most)
                && best.as_ref().is_none_or(|best| cut.is_better_than(best))
            {
                best = Some(cut);
            }
        }
        match best {
            Some(cut) => self.without(&cut.nodes, order),
            None => self.without_hubs(widest, order),
        }
    }

    /// A hub is next to both ends of every direction, so no flow finds it. This removes the hubs, if that halves the piece.
    fn without_hubs(&self, widest: usize, order: &mut Vec<u32>) -> Vec<Self> {
        let count = self.nodes.len();
        let least_degree = HUB * self.graph.items().len() / count;
        let hubs = Vec::from_iter(
            (0..count as u32).filter(|&node| self.graph.row(node).len() > least_degree),
        );
        if !(1..=widest).contains(&hubs.len()) {
            return Vec::new();
        }
        let mut contracted = Vec::new();
        let parts = self.without(&hubs, &mut contracted);
        if parts.iter().any(|part| part.nodes.len() > count - count / 4) {
            return Vec::new();
        }
        order.extend(contracted);
        parts
    }

    /// Four nodes far apart stand in for a map: each axis is the hops from one less those from another.
    fn coordinates(&self) -> [Vec<i64>; 2] {
        let count = self.nodes.len();
        // The nodes were listed breadth-first, so the last is on the rim.
        let (mut far, mut nearest) = (count as u32 - 1, vec![u32::MAX; count]);
        let [west, east, north, south] = [(); 4].map(|()| {
            let hops = self.hops_from(far);
            nearest
                .iter_mut()
                .zip(&hops)
                .for_each(|(nearest, &hops)| *nearest = hops.min(*nearest));
            far = (0..count as u32).max_by_key(|&node| nearest[node as usize]).unwrap_or(0);
            hops
        });
        [(west, east), (north, south)].map(|(from, to)| {
            from.iter().zip(to).map(|(&from, to)| i64::from(from) - i64::from(to)).collect()
        })
    }

    fn hops_from(&self, start: u32) -> Vec<u32> {
        let mut hops = vec![u32::MAX; self.nodes.len()];
        hops[start as usize] = 0;
        self.flood(
            start,
            |from, to| {
                let is_new = hops[to] == u32::MAX;
                hops[to] = hops[to].min(hops[from] + 1);
                is_new
            },
            &mut vec![0; self.nodes.len() + 1],
        );
        hops
    }

    /// Goes breadth-first along the edges for which `enter` holds. Lists the nodes in `queue`, and counts them.
    fn flood(
        &self,
        start: u32,
        mut enter: impl FnMut(usize, usize) -> bool,
        queue: &mut [u32],
    ) -> usize {
        let (mut next, mut end) = (0, 1);
        queue[0] = start;
        while next < end {
            let from = queue[next];
            for &to in self.graph.row(from) {
                queue[end] = to;
                end += usize::from(enter(from as usize, to as usize));
            }
            next += 1;
        }
        end
    }

    /// The connected parts that are left without some nodes. Those go into `order`, as do parts of one or two.
    fn without(&self, removed: &[u32], order: &mut Vec<u32>) -> Vec<Self> {
        let count = self.nodes.len();
        let (mut is_seen, mut numbers, mut queue) =
            (vec![false; count], vec![u32::MAX; count], vec![0; count + 1]);
        removed.iter().for_each(|&node| is_seen[node as usize] = true);
        order.extend(removed.iter().map(|&node| self.nodes[node as usize]));
        let mut parts = Vec::new();
        for start in 0..count {
            if std::mem::replace(&mut is_seen[start], true) {
                continue;
            }
            let size = self.flood(
                start as u32,
                |_, to| !std::mem::replace(&mut is_seen[to], true),
                &mut queue,
            );
            let members = &queue[..size];
            let nodes = members.iter().map(|&node| self.nodes[node as usize]);
            if size <= 2 {
                order.extend(nodes);
                continue;
            }
            (0..).zip(members).for_each(|(number, &node)| numbers[node as usize] = number);
            let mut graph = Rows::new();
            graph.reserve(size, members.iter().map(|&node| self.graph.row(node).len()).sum());
            for &node in members {
                let row = self.graph.row(node).iter().map(|&other| numbers[other as usize]);
                row.filter(|&number| number != u32::MAX).for_each(|number| graph.push(number));
                graph.end_row();
            }
            parts.push(Self { nodes: nodes.collect(), graph });
        }
        parts
    }
}
