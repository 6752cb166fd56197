//! From sources to targets: both ends climb, and then cross the core if there is one.

use std::hash::Hash;

use super::climb::{Climb, Trail, Visit};
use super::core::Hop;
use super::index::{Hierarchy, Scratch, at_no_cost};
use super::shortcut::Way;
use super::weight::{Overflow, Weight};
use crate::engine::budget::Budget;
use crate::engine::error::Endpoint;
use crate::engine::graph::nodes::{CostedEnds, Nodes};
use crate::engine::labels::{Position, ancestry};
use crate::engine::meeting::meet;
use crate::engine::side::GraphSide;
use crate::{Cost, Error, Path};

/// Where the two ends of a query met.
#[derive(Clone, Copy)]
enum Top {
    /// At this visit of each climb.
    Climbed([usize; 2]),
    /// At this label of each search of the core.
    Crossed([Position; 2]),
}

impl<C: Cost, N: Copy + Eq + Hash, E: Copy + Eq + Hash> Hierarchy<C, N, E> {
    /// A cheapest path from a source to a target, or `None` if there is no path.
    ///
    /// On a road network it examines some hundreds of nodes, whatever the distance, and then takes
    /// time linear in the path. At worst it takes the time of [`Search::path`](crate::Search::path).
    pub fn path(
        &self,
        from: impl Nodes<N>,
        to: impl Nodes<N>,
    ) -> Result<Option<Path<C, N, E>>, Error> {
        if self.is_mostly_core() {
            return self.snapshot.search().bidirectional(from, to);
        }
        let (sources, targets) = self.endpoints(from, to)?;
        self.path_between(at_no_cost(sources.as_slice()), at_no_cost(targets.as_slice()))
            .or_else(|Overflow| self.snapshot.search().path_between(&sources, &targets))
    }

    /// [`path`](Self::path), where each source and each target comes with a cost of its own, as in
    /// [`Search::path_with_costs`](crate::Search::path_with_costs).
    ///
    /// ```
    /// # use ladderwalk::{Hierarchy, petgraph::graphmap::UnGraphMap};
    /// let roads = UnGraphMap::<_, u32>::from_edges([('a', 'b', 10), ('a', 'c', 5), ('b', 'c', 1)]);
    /// let path = Hierarchy::new(&roads, |e| *e.2)?.path_with_costs([('a', 2), ('b', 8)], [('c', 1)])?;
    /// assert_eq!(path.unwrap().cost(), 8);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn path_with_costs(
        &self,
        from: impl IntoIterator<Item = (N, C)>,
        to: impl IntoIterator<Item = (N, C)>,
    ) -> Result<Option<Path<C, N, E>>, Error> {
        let sources = CostedEnds::new(&&self.snapshot, from, Endpoint::Source)?;
        let targets = CostedEnds::new(&&self.snapshot, to, Endpoint::Target)?;
        self.path_between(sources.0.iter().copied(), targets.0.iter().copied())
            .or_else(|Overflow| self.snapshot.search().path_between_costed(&sources, &targets))
    }

    /// The cost of [`path`](Self::path), without the time to list its edges. Floats are added in
    /// another order, so their last digits may differ.
    pub fn cost(&self, from: impl Nodes<N>, to: impl Nodes<N>) -> Result<Option<C>, Error> {
        if self.is_mostly_core() {
            return Ok(self.path(from, to)?.map(|path| path.cost()));
        }
        let (sources, targets) = self.endpoints(from, to)?;
        let found = self.with_scratch(|Scratch { for_costs: climbs, in_core, .. }| {
            climbs[0].begin(&self.shape, at_no_cost(sources.as_slice()));
            climbs[1].begin(&self.shape, at_no_cost(targets.as_slice()));
            self.meeting(climbs, in_core)?.cost()
        });
        found.or_else(|Overflow| {
            Ok(self.snapshot.search().path_between(&sources, &targets)?.map(|path| path.cost()))
        })
    }

    fn path_between(
        &self,
        sources: impl Iterator<Item = (u32, C)>,
        targets: impl Iterator<Item = (u32, C)>,
    ) -> Result<Option<Path<C, N, E>>, Overflow> {
        self.with_scratch(|Scratch { for_paths: climbs, in_core, .. }| {
            climbs[0].begin(&self.shape, sources);
            climbs[1].begin(&self.shape, targets);
            let meeting = self.meeting(climbs, in_core)?;
            let Some(cost) = meeting.cost()? else { return Ok(None) };
            let [(source, mut hops), (target, rest)] = Way::BOTH.map(|way| {
                self.retrace(&climbs[way as usize], &in_core[way as usize], way, meeting.tag)
            });
            hops.reverse();
            hops.extend(rest);
            let ends =
                [source.weight.cost()?, target.weight.cost()?].map(|cost| cost.unwrap_or(C::ZERO));
            self.unpack(self.shape.order[source.rank as usize], &hops, ends, cost)
                .map(Some)
                .ok_or(Overflow)
        })
    }

    /// Runs two climbs that have begun, and gives the least weight at which they meet.
    fn meeting<T: Trail>(
        &self,
        [forward, backward]: &mut [Climb<C, T>; 2],
        [ahead, behind]: &mut [GraphSide<C, Hop>; 2],
    ) -> Result<Weight<C, Top>, Overflow> {
        let ([up, down], shape) = (&self.metric.weights, &*self.shape);
        let mut best = Weight::MISSING.tagged(Top::Climbed([0; 2]));
        while let Some(rank) = forward.next.into_iter().chain(backward.next).min() {
            let (bound, top) =
                (best.tagged(()), Top::Climbed([forward.visits.len(), backward.visits.len()]));
            let there = if forward.next == Some(rank) {
                forward.step(shape, up, rank, bound)
            } else {
                None
            };
            let back = if backward.next == Some(rank) {
                backward.step(shape, down, rank, bound)
            } else {
                None
            };
            if let Some((there, back)) = there.zip(back) {
                best.lower_to(there.plus(back).settled().tagged(top));
            }
        }
        if let Some(mut core) = self.crossing(Way::Up) {
            forward.enter_the_core(shape, ahead)?;
            backward.enter_the_core(shape, behind)?;
            if let Some(meeting) =
                meet(&mut core, ahead, behind, Budget::UNLIMITED).map_err(|_| Overflow)?
            {
                best.lower_to(
                    Weight::new(Some(meeting.cost))
                        .tagged(Top::Crossed([meeting.forward, meeting.backward])),
                );
            }
        }
        Ok(best)
    }

    /// Where one end of the query started, and its hops from the top back to there.
    fn retrace(
        &self,
        climb: &Climb<C, u32>,
        in_core: &GraphSide<C, Hop>,
        way: Way,
        top: Top,
    ) -> (Visit<C, u32>, Vec<Hop>) {
        let mut hops = Vec::with_capacity(32);
        let mut visit = match top {
            Top::Climbed(visits) => climb.visits[visits[way as usize]],
            Top::Crossed(labels) => {
                let labels = ancestry(&in_core.labels.reached, labels[way as usize]);
                let entrance =
                    labels.inspect(|label| hops.extend(label.edge)).last().map(|label| label.node);
                let copies = climb
                    .visits
                    .iter()
                    .filter(|visit| Some(self.shape.order[visit.rank as usize]) == entrance);
                *copies
                    .reduce(|a, b| if b.weight.is_below(a.weight) { b } else { a })
                    .expect("a search of the core starts at visits")
            }
        };
        while let Some((before, shortcut)) = climb.step_back(&self.shape, way, visit) {
            hops.push(Hop::Shortcut(shortcut));
            visit = before;
        }
        (visit, hops)
    }
}
