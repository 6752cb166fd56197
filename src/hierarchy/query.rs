//! From sources to targets: both ends climb, and then cross the core if there is one.

use std::hash::Hash;

use super::index::Hierarchy;
use super::upward::Upward;
use crate::engine::budget::Budget;
use crate::engine::error::Endpoint;
use crate::engine::expand::{Expand, ExpandBack};
use crate::engine::graph::network::{Link, Network};
use crate::engine::graph::nodes::{CostedEnds, Indices, Nodes};
use crate::engine::graph::subgraph::LinkId;
use crate::engine::labels::{Label, Labels, Reached, ancestry};
use crate::engine::meeting::{Halt, Meeting, meet};
use crate::engine::side::GraphSide;
use crate::{Cost, Error, Path};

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
        let (sources, targets) = self.endpoints(from, to)?;
        let found = self.between(at_no_cost(&sources), at_no_cost(&targets), |sides, meeting| {
            self.join(sides, meeting)
        });
        found.map_or_else(|| self.snapshot.search().path_between(&sources, &targets), Ok)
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
        let found =
            self.between(sources.0.iter().copied(), targets.0.iter().copied(), |sides, meeting| {
                self.join(sides, meeting)
            });
        found.map_or_else(|| self.snapshot.search().path_between_costed(&sources, &targets), Ok)
    }

    /// The path from a source through a meeting to a target.
    fn join(
        &self,
        [forward, backward]: &[GraphSide<C, LinkId>; 2],
        meeting: Meeting<C>,
    ) -> Option<Path<C, N, E>> {
        let up = ancestry(&forward.labels.reached, meeting.forward);
        let down = ancestry(&backward.labels.reached, meeting.backward);
        // The links to unpack, the first of them last.
        let mut links = Vec::with_capacity(64);
        links.extend(down.clone().filter_map(|label| label.edge));
        links.reverse();
        links.extend(up.clone().filter_map(|label| label.edge));
        let (source, target) = (up.last()?, down.last()?);
        self.unpack(
            self.layout.order[source.node as usize],
            links,
            [source.cost, target.cost],
            meeting.cost,
        )
    }

    /// The cost of [`path`](Self::path), without the time to list its edges. Floats are added in
    /// another order, so their last digits may differ.
    pub fn cost(&self, from: impl Nodes<N>, to: impl Nodes<N>) -> Result<Option<C>, Error> {
        let (sources, targets) = self.endpoints(from, to)?;
        match self
            .between(at_no_cost(&sources), at_no_cost(&targets), |_, meeting| Some(meeting.cost))
        {
            Some(cost) => Ok(cost),
            None => {
                Ok(self.snapshot.search().path_between(&sources, &targets)?.map(|path| path.cost()))
            }
        }
    }

    pub(super) fn endpoints(
        &self,
        from: impl Nodes<N>,
        to: impl Nodes<N>,
    ) -> Result<(Indices, Indices), Error> {
        Ok((
            Indices::new(&&self.snapshot, from, Endpoint::Source)?,
            Indices::new(&&self.snapshot, to, Endpoint::Target)?,
        ))
    }

    /// The view of a search from the sources, and of one from the targets. Both stop at the core.
    pub(super) fn directions(&self) -> [Upward<'_, C>; 2] {
        [(&self.up, &self.down), (&self.down, &self.up)].map(|(onward, from_above)| Upward {
            onward,
            from_above,
            ceiling: self.layout.core,
        })
    }

    /// What `answer` makes of the best meeting, if there is one. `None` where only a search of the
    /// graph itself can tell, because a sum has overflowed.
    fn between<T>(
        &self,
        sources: impl Iterator<Item = (u32, C)>,
        targets: impl Iterator<Item = (u32, C)>,
        answer: impl FnOnce(&[GraphSide<C, LinkId>; 2], Meeting<C>) -> Option<T>,
    ) -> Option<Option<T>> {
        let mut sides = self.pool.take();
        self.begin(&mut sides[0], sources);
        self.begin(&mut sides[1], targets);
        let found = match self.meeting(&mut sides) {
            Ok(Some(meeting)) if C::OVERFLOW_IS_GREATEST || !self.layout.overflowed => {
                answer(&sides, meeting).map(Some)
            }
            Ok(None) if !self.layout.overflowed => Some(None),
            _ => None,
        };
        self.pool.put_back(sides);
        found
    }

    /// Starts a search from these node indices, each at its own cost.
    fn begin(&self, side: &mut GraphSide<C, LinkId>, ends: impl Iterator<Item = (u32, C)>) {
        side.begin(self.ranks.len(), &Budget::UNLIMITED, &[], C::ZERO);
        for (index, cost) in ends {
            side.offer(Label::source(self.ranks[index as usize], cost));
        }
    }

    pub(super) fn ids_of(&self, indices: &[u32]) -> Vec<N> {
        indices.iter().map(|&index| (&self.snapshot).node(index)).collect()
    }

    pub(super) fn ranks_of(&self, indices: &[u32]) -> Vec<u32> {
        indices.iter().map(|&index| self.ranks[index as usize]).collect()
    }

    fn meeting(
        &self,
        [forward, backward]: &mut [GraphSide<C, LinkId>; 2],
    ) -> Result<Option<Meeting<C>>, Halt> {
        let ([up, down], mut budget, mut best) =
            (self.directions(), Budget::UNLIMITED, None::<Meeting<C>>);
        // The two sides see different graphs, so each must go on until it alone passes the best.
        let mut step = |direction: &Upward<C>,
                        side: &mut GraphSide<_, _>,
                        other: &GraphSide<_, _>,
                        is_forward| {
            let is_useful = |tail: &Reached<C>| best.is_none_or(|best| tail.cost < best.cost);
            let Some(tail) = side.settle().filter(is_useful) else { return Ok::<_, Halt>(false) };
            if let Some(rest) = other.labels.get(tail.node) {
                let cost = tail.cost.checked_add(rest.cost).ok_or(Halt::GoOneWay)?;
                if best.is_none_or(|best| cost < best.cost) {
                    let (forward, backward) = if is_forward { (tail, rest) } else { (rest, tail) };
                    best = Some(Meeting {
                        forward: forward.position,
                        backward: backward.position,
                        cost,
                    });
                }
            }
            direction.climb(side, &mut budget, tail)?;
            Ok(true)
        };
        let (mut forward_goes, mut backward_goes) = (true, true);
        while forward_goes || backward_goes {
            forward_goes = forward_goes && step(&up, forward, backward, true)?;
            backward_goes = backward_goes && step(&down, backward, forward, false)?;
        }
        if budget.overflowed {
            return Err(Halt::GoOneWay);
        }
        if self.layout.core == 0 {
            return Ok(best);
        }
        self.go_on_into_the_core(forward);
        self.go_on_into_the_core(backward);
        meet(&mut Core(up), forward, backward, budget)
    }

    /// Sets a search that has climbed to go on from the nodes of the core at which it stopped.
    pub(super) fn go_on_into_the_core(&self, side: &mut GraphSide<C, LinkId>) {
        side.clear_queue();
        for label in side.labels.reached.iter().filter(|label| label.node < self.layout.core) {
            side.queue.push(label.cost, label.node);
        }
    }
}

fn at_no_cost<C: Cost>(ends: &Indices) -> impl Iterator<Item = (u32, C)> {
    ends.as_slice().iter().map(|&index| (index, C::ZERO))
}

/// The nodes that were never contracted, which are searched from both ends as any graph is.
struct Core<'h, C>(Upward<'h, C>);

impl<C: Cost> Expand for Core<'_, C> {
    type Cost = C;
    type Edge = LinkId;

    fn node_bound(&self) -> usize {
        self.0.onward.row_count()
    }

    #[inline(always)]
    fn expand<Stop: From<Error>>(
        &mut self,
        tail: Reached<C>,
        visit: impl FnMut(Link<C, LinkId>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        self.0.onward.expand(tail, visit)
    }
}

impl<C: Cost> ExpandBack for Core<'_, C> {
    #[inline(always)]
    fn expand_back<Stop: From<Error>>(
        &mut self,
        head: u32,
        visit: impl FnMut(Link<C, LinkId>) -> Result<(), Stop>,
    ) -> Option<Result<(), Stop>> {
        Some(self.0.from_above.row(head).iter().copied().try_for_each(visit))
    }
}
