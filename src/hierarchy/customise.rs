//! Gives every arc its costs. Each node in turn, from the lowest, takes for each of its arcs the least of
//! the graph's own links and of the triangles below it.

use std::ops::Range;

use super::metric::{Metric, Parts};
use super::shape::{Arrival, Shape};
use super::shortcut::Way;
use super::threads::{Progress, report, run_all};
use super::weight::Weight;
use crate::engine::graph::subgraph::LinkId;
use crate::{Cost, Error, Snapshot};

/// Subtrees are shared out with at most this much work each, and then with ever more.
const FIRST_TASK: u64 = 50_000;
/// The work between two reports of progress.
const BATCH: u64 = 50_000_000;

/// Whole subtrees side by side. They need nothing from outside, so each task can have a thread.
struct Task<'m, C> {
    /// The runs of ranks that are still to do, the next last. None is empty.
    runs: Vec<Range<u32>>,
    /// The arc at which the slices begin.
    first_arc: usize,
    weights: [&'m mut [Weight<C, u16>]; 2],
    parts: &'m mut [[Parts; 2]],
}

impl Shape {
    pub(super) fn work(&self) -> u64 {
        self.work_in(0..self.order.len() as u32)
    }

    #[inline]
    fn work_in(&self, ranks: Range<u32>) -> u64 {
        self.work_before[ranks.end as usize] - self.work_before[ranks.start as usize]
    }

    #[inline]
    fn subtree(&self, rank: u32) -> Range<u32> {
        self.firsts[rank as usize]..rank + 1
    }

    /// The largest subtrees with at most `most` work, joined where they are small; the last first.
    fn share_out(&self, most: u64) -> Vec<Range<u32>> {
        let (mut shares, mut end) = (Vec::<Range<u32>>::new(), self.order.len() as u32);
        while end > 0 {
            let subtree = self.subtree(end - 1);
            if self.work_in(subtree.clone()) > most {
                end -= 1;
                continue;
            }
            end = subtree.start;
            match shares.last_mut() {
                Some(last) if last.start == subtree.end && self.work_in(end..last.end) <= most => {
                    last.start = end
                }
                _ => shares.push(subtree),
            }
        }
        shares
    }
}

impl<C: Cost> Metric<C> {
    pub fn customise<N, E: Copy>(
        &mut self,
        shape: &Shape,
        graph: &Snapshot<C, N, E>,
        progress: Progress,
    ) -> Result<(), Error> {
        // The threads get a copy of the costs, since the graph's ids may not be shared with them.
        let links = &Vec::from_iter(
            (0..graph.link_count() as u32).map(|link| Weight::new(graph.cost(LinkId(link)))),
        );
        let (mut earlier, mut most, mut done) = (Vec::new(), FIRST_TASK.max(shape.work() / 16), 0);
        while done < shape.work() {
            let Self { weights: [up, down], parts } = self;
            let (mut up, mut down, mut parts) = (&mut up[..], &mut down[..], &mut parts[..]);
            let shares = shape.share_out(most);
            let mut tasks = Vec::from_iter(shares.iter().map(|ranks| {
                let first_arc = shape.arcs_of(ranks).start;
                Task {
                    runs: without(ranks.clone(), &earlier),
                    first_arc,
                    weights: [take_from(&mut up, first_arc), take_from(&mut down, first_arc)],
                    parts: take_from(&mut parts, first_arc),
                }
            }));
            tasks.retain(|task| !task.runs.is_empty());
            while !tasks.is_empty() {
                report(progress, done as f64 / shape.work() as f64)?;
                let quota = BATCH.div_ceil(tasks.len() as u64);
                let work = run_all(&mut tasks, |task| task.advance(shape, links, quota));
                done += work.iter().sum::<u64>();
                tasks.retain(|task| !task.runs.is_empty());
            }
            (earlier, most) = (shares, 3 * most);
        }
        Ok(())
    }
}

/// The runs of `ranks` that lie in none of the `shares`. Both lists have the last first.
fn without(mut ranks: Range<u32>, shares: &[Range<u32>]) -> Vec<Range<u32>> {
    let [from, to] = [
        shares.partition_point(|share| share.start >= ranks.end),
        shares.partition_point(|share| share.end > ranks.start),
    ];
    let mut runs = Vec::new();
    for share in &shares[from..to] {
        runs.push(share.end..ranks.end);
        ranks.end = share.start;
    }
    runs.push(ranks);
    runs.retain(|run| !run.is_empty());
    runs
}

/// Splits off the end of a slice.
fn take_from<'m, T>(slice: &mut &'m mut [T], start: usize) -> &'m mut [T] {
    let (before, after) = std::mem::take(slice).split_at_mut(start);
    *slice = before;
    after
}

impl<C: Cost> Task<'_, C> {
    /// Does about `quota` of work, and says how much.
    fn advance(&mut self, shape: &Shape, links: &[Weight<C>], quota: u64) -> u64 {
        let (mut best, mut work) =
            (vec![[Weight::MISSING.tagged(Parts::NONE); 2]; shape.height], 0);
        while work < quota
            && let Some(rank) = self.runs.last_mut().and_then(Range::next)
        {
            self.runs.pop_if(|run| Range::is_empty(run));
            self.customise_node(shape, links, rank, &mut best);
            work += shape.work_in(rank..rank + 1);
        }
        work
    }

    /// `best` is by depth and by way. It is empty before and after.
    fn customise_node(
        &mut self,
        shape: &Shape,
        links: &[Weight<C>],
        rank: u32,
        best: &mut [[Weight<C, Parts>; 2]],
    ) {
        let (span, first) = (shape.heads.span(rank), self.first_arc);
        let own = span.start - first..span.end - first;
        for &direct in shape.directs.row(rank) {
            best[usize::from(direct.depth)][direct.way as usize]
                .lower_often_to(links[direct.link.index()].tagged(Parts::link(direct.link)));
        }
        let [ups, downs] = self.weights.each_ref().map(|weights| &**weights);
        for &Arrival { arc, end } in shape.arrivals.row(rank) {
            let (arc, end) = (arc as usize, end as usize);
            let (up, down) = (&ups[arc - first..end - first], &downs[arc - first..end - first]);
            let (from_below, to_below) = (up[0], down[0]);
            for later in 1..up.len() {
                let parts = |way| Parts::triangle(way, arc, arc + later);
                let [best_up, best_down] = &mut best[usize::from(up[later].tag)];
                best_up.lower_to(to_below.plus(up[later]).tagged(parts(Way::Up)));
                best_down.lower_to(down[later].plus(from_below).tagged(parts(Way::Down)));
            }
        }
        for arc in own {
            let depth = self.weights[0][arc].tag;
            let found = std::mem::replace(
                &mut best[usize::from(depth)],
                [Weight::MISSING.tagged(Parts::NONE); 2],
            );
            (0..2).for_each(|way| self.weights[way][arc] = found[way].settled().tagged(depth));
            self.parts[arc] = found.map(|found| found.tag);
        }
    }
}
