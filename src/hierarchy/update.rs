//! Partial customisation: works out again the arcs that a few changed links affect, from the lowest up.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::metric::{Metric, Parts};
use super::shape::Shape;
use super::shortcut::Way;
use super::weight::Weight;
use crate::{Cost, Snapshot};

impl<C: Cost> Metric<C> {
    /// `stale` has arcs, each after its lower end. It gives up, and says so, once it has done `most_work`.
    pub fn update<N, E: Copy>(
        &mut self,
        shape: &Shape,
        graph: &Snapshot<C, N, E>,
        stale: impl Iterator<Item = (u32, usize)>,
        most_work: u64,
    ) -> bool {
        let mut queue = BinaryHeap::from_iter(stale.map(Reverse));
        let (mut work, mut last) = (0, None);
        while let Some(Reverse((low, arc))) = queue.pop() {
            if last.replace(arc) == Some(arc) {
                continue;
            }
            let best = self.best_of(shape, graph, low, arc, &mut work);
            let mut has_changed = false;
            for (weights, best) in self.weights.iter_mut().zip(best) {
                let (old, new) = (weights[arc], best.settled());
                has_changed |= new.is_below(old) || old.is_below(new);
                weights[arc] = new.tagged(old.tag);
            }
            self.parts[arc] = best.map(|best| best.tag);
            if has_changed {
                work += 8 * shape.heads.row(low).len() as u64;
                queue.extend(self.affected_by(shape, low, arc).map(Reverse));
            }
            if work > most_work {
                return false;
            }
        }
        true
    }

    #[inline(always)]
    fn triangle(&self, way: Way, to_low: usize, to_high: usize) -> Weight<C, Parts> {
        let [up, down] = &self.weights;
        let sum = if way == Way::Up {
            down[to_low].plus(up[to_high])
        } else {
            down[to_high].plus(up[to_low])
        };
        sum.tagged(Parts::triangle(way, to_low, to_high))
    }

    /// By way, the least of an arc's links and triangles.
    fn best_of<N, E: Copy>(
        &self,
        shape: &Shape,
        graph: &Snapshot<C, N, E>,
        low: u32,
        arc: usize,
        work: &mut u64,
    ) -> [Weight<C, Parts>; 2] {
        let (high, mut best) = (shape.heads.items()[arc], [Weight::MISSING.tagged(Parts::NONE); 2]);
        for &direct in shape
            .directs
            .row(low)
            .iter()
            .filter(|direct| direct.depth == shape.depths[high as usize])
        {
            best[direct.way as usize]
                .lower_to(Weight::new(graph.cost(direct.link)).tagged(Parts::link(direct.link)));
        }
        // Both lists are in the order of the lower ends, which `end` tells apart.
        let (to_low, to_high) = (shape.arrivals.row(low), shape.arrivals.row(high));
        let mut at = to_low
            .first()
            .map_or(0, |first| to_high.partition_point(|other| other.end < first.end));
        let start = at;
        for one in to_low {
            // The arc itself is among those that arrive at `high`, and is later than all of these.
            while to_high[at].end < one.end {
                at += 1;
            }
            if to_high[at].end == one.end {
                for way in Way::BOTH {
                    best[way as usize].lower_to(self.triangle(
                        way,
                        one.arc as usize,
                        to_high[at].arc as usize,
                    ));
                }
            }
        }
        *work += (16 + shape.directs.row(low).len() + to_low.len() + at - start) as u64;
        best
    }

    /// The arcs whose best triangle had a changed arc in it, or now has.
    fn affected_by(
        &self,
        shape: &Shape,
        low: u32,
        changed: usize,
    ) -> impl Iterator<Item = (u32, usize)> {
        shape.heads.span(low).filter(move |&other| other != changed).filter_map(move |other| {
            let (to_low, to_high) = (other.min(changed), other.max(changed));
            let [low, high] = [to_low, to_high].map(|arc| shape.heads.items()[arc]);
            let arc = shape.arc(low, high);
            let is_affected = |way: Way| {
                let triangle = self.triangle(way, to_low, to_high);
                triangle.tag == self.parts[arc][way as usize]
                    || triangle.is_below(self.weights[way as usize][arc])
            };
            Way::BOTH.into_iter().any(is_affected).then_some((low, arc))
        })
    }
}
