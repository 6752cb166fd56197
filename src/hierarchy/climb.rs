//! The search from one end of a query. It visits the ancestors of its starts in order, so it needs no queue.

use super::core::Hop;
use super::metric::Metric;
use super::shape::Shape;
use super::shortcut::{Shortcut, Way};
use super::weight::{Overflow, Weight};
use crate::Cost;
use crate::engine::budget::Budget;
use crate::engine::labels::Label;
use crate::engine::side::GraphSide;

/// What a climb remembers of how it reached a node: nothing, or the visit before.
pub(super) trait Trail: Copy {
    const START: Self;
    fn after(visit: usize) -> Self;
}

impl Trail for () {
    const START: Self = ();
    #[inline]
    fn after(_: usize) -> Self {}
}

impl Trail for u32 {
    const START: Self = u32::MAX;
    #[inline]
    fn after(visit: usize) -> Self {
        visit as u32
    }
}

#[derive(Clone, Copy)]
pub(super) struct Visit<C, T> {
    pub rank: u32,
    pub weight: Weight<C, T>,
}

/// From a source it follows the ways up, and from a target it goes against the ways down.
pub(super) struct Climb<C, T> {
    /// The nodes that it has reached, by rank.
    pub visits: Vec<Visit<C, T>>,
    /// By depth, the weights of the ancestors that are still to come.
    above: Vec<Weight<C, T>>,
    /// The starts that are still to come, the next last.
    starts: Vec<(u32, C)>,
    /// The rank to visit next.
    pub next: Option<u32>,
}

impl<C, T> Default for Climb<C, T> {
    fn default() -> Self {
        Self { visits: Vec::new(), above: Vec::new(), starts: Vec::new(), next: None }
    }
}

impl<C: Cost, T: Trail> Climb<C, T> {
    /// Starts from these node indices, each at its own cost.
    pub fn begin(&mut self, shape: &Shape, starts: impl Iterator<Item = (u32, C)>) {
        self.visits.clear();
        self.above.clear();
        self.above.resize(shape.height, Weight::MISSING.tagged(T::START));
        self.starts.clear();
        self.starts.extend(starts.map(|(index, cost)| (shape.ranks[index as usize], cost)));
        self.starts.sort_unstable_by_key(|&(rank, _)| std::cmp::Reverse(rank));
        self.next = self.starts.last().map(|&(rank, _)| rank);
    }

    /// Visits `rank`, which is the next, unless no path to it is below `bound`. Gives its weight if it did.
    #[inline(always)]
    pub fn step(
        &mut self,
        shape: &Shape,
        weights: &[Weight<C, u16>],
        rank: u32,
        bound: Weight<C>,
    ) -> Option<Weight<C>> {
        let mut weight =
            std::mem::replace(&mut self.above[shape.depth(rank)], Weight::MISSING.tagged(T::START))
                .settled();
        while let Some((_, cost)) = self.starts.pop_if(|start| start.0 == rank) {
            let start = Weight::new(Some(cost)).tagged(T::START);
            weight = if weight.is_below(start) { weight } else { start };
        }
        // In postorder, a start that comes before the parent lies below the parent too.
        self.next =
            shape.parent(rank).into_iter().chain(self.starts.last().map(|start| start.0)).min();
        if !weight.is_below(bound) {
            return None;
        }
        let (trail, above) = (T::after(self.visits.len()), &mut self.above[..]);
        for arc in &weights[shape.heads.span(rank)] {
            above[usize::from(arc.tag)].lower_often_to(weight.plus(*arc).tagged(trail));
        }
        self.visits.push(Visit { rank, weight });
        Some(weight.tagged(()))
    }

    /// Climbs all the way.
    pub fn run(
        &mut self,
        shape: &Shape,
        metric: &Metric<C>,
        way: Way,
        starts: impl Iterator<Item = (u32, C)>,
    ) {
        self.begin(shape, starts);
        while let Some(rank) = self.next {
            self.step(shape, &metric.weights[way as usize], rank, Weight::MISSING);
        }
    }

    /// Starts a search of the core from the nodes of it that were reached.
    pub fn enter_the_core(
        &self,
        shape: &Shape,
        side: &mut GraphSide<C, Hop>,
    ) -> Result<(), Overflow> {
        side.begin(shape.ranks.len(), &Budget::UNLIMITED, &[], C::ZERO);
        for visit in &self.visits {
            let index = shape.order[visit.rank as usize];
            if shape.is_in_core(index)
                && let Some(cost) = visit.weight.cost()?
            {
                side.offer(Label::source(index, cost));
            }
        }
        Ok(())
    }
}

impl<C: Cost> Climb<C, u32> {
    /// The visit before, and the shortcut between the two. `None` at a start.
    pub fn step_back(
        &self,
        shape: &Shape,
        way: Way,
        visit: Visit<C, u32>,
    ) -> Option<(Visit<C, u32>, Shortcut)> {
        let before = *self.visits.get(visit.weight.tag as usize)?;
        Some((before, way.along(shape.arc(before.rank, visit.rank))))
    }
}
