//! The cost from any node to a set of targets, found when it is asked for (Strasser and Zeitz, "A fast
//! and tight heuristic for A* in road networks", 2021).
//!
//! The targets climb once. A cheapest path from a node then either comes down from where they climbed
//! to, or first goes up one link. So a node's cost follows from those of the nodes above it, which are
//! worked out first and remembered. The targets cross the core only as far as is asked.

use std::fmt;
use std::hash::Hash;

use petgraph::graph::{EdgeIndex, NodeIndex};

use super::index::Hierarchy;
use super::memory::{Memory, Remembered};
use crate::engine::advance::next_node;
use crate::engine::answers::tree::Tree;
use crate::engine::budget::Budget;
use crate::engine::by_cost::ByCost;
use crate::engine::graph::network::Network;
use crate::engine::graph::nodes::{Indices, Nodes};
use crate::engine::labels::Labels;
use crate::{Cost, Error};

/// The costs from every node to some targets, from [`Hierarchy::costs_to`].
pub struct CostsTo<'h, C: Cost, N = NodeIndex, E = EdgeIndex> {
    index: &'h Hierarchy<C, N, E>,
    targets: Indices,
    /// It goes back to the index when this is dropped, and is `None` only then.
    memory: Option<Box<Memory<C>>>,
    /// Where an overflow may have hidden the best path, a search of the graph itself answers. It has
    /// no tree if that overflows too.
    plain: Option<Option<Tree<C, N, E>>>,
}

impl<C: Cost, N: Copy + Eq + Hash, E: Copy + Eq + Hash> Hierarchy<C, N, E> {
    /// The cost from any node to the nearest of some targets, worked out as it is asked for. That is an
    /// estimate for A* on any graph whose costs are no lower than the indexed ones: with traffic, closed
    /// roads, turn restrictions or a timetable.
    ///
    /// **If a cost has fallen, or an edge is new, the estimate can be too high.** A* then still finds a
    /// true path with its true cost, but perhaps not the cheapest, and gives no error.
    /// [`check_lower_bounds`](Self::check_lower_bounds) tells whether that can happen.
    ///
    /// It takes about half the time of a query. The first use on each thread also takes memory for every node.
    ///
    /// ```
    /// use ladderwalk::{Hierarchy, Snapshot, petgraph::graphmap::UnGraphMap};
    ///
    /// let roads = UnGraphMap::<_, u32>::from_edges([(1, 2, 4), (2, 3, 4), (1, 3, 7)]);
    /// let (index, mut live) = (Hierarchy::new(&roads, |e| *e.2)?, Snapshot::new(&roads, |e| *e.2)?);
    /// live.close((1, 3))?;
    ///
    /// let mut left = index.costs_to(3)?;
    /// assert_eq!(left.cost(1), Some(7));
    /// assert_eq!(live.search().astar(1, 3, |n| left.cost(n).unwrap_or(0))?.unwrap().cost(), 8);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn costs_to(&self, to: impl Nodes<N>) -> Result<CostsTo<'_, C, N, E>, Error> {
        let (_, targets) = self.endpoints(Vec::<N>::new(), to)?;
        let mut memory = self.memories.take();
        memory
            .remembered
            .drain(..)
            .for_each(|rank| memory.costs[rank as usize] = Remembered::Nothing);
        memory.costs.resize(self.ranks.len(), Remembered::Nothing);
        memory.radius = Some(C::ZERO);
        let [_, down] = self.directions();
        let is_sound =
            down.climb_all(&mut memory.climb, &self.ranks_of(targets.as_slice()), |_| {}).is_some();
        self.go_on_into_the_core(&mut memory.climb);
        let mut costs = CostsTo { index: self, targets, memory: Some(memory), plain: None };
        // A sum that is too great to fit is on no path whose cost does fit.
        if !C::OVERFLOW_IS_GREATEST && (!is_sound || self.may_miss(false)) {
            costs.search_plainly();
        }
        Ok(costs)
    }
}

impl<C: Cost, N: Copy + Eq + Hash, E: Copy + Eq + Hash> CostsTo<'_, C, N, E> {
    /// The cost of a cheapest path from a node to a target, by the costs that were indexed. `None` if
    /// there is no path, if its cost does not fit its type, or if the index has no such node.
    ///
    /// The first call takes about as long as a query, and those for nodes nearby far less. Floats are added
    /// in another order than along the path, so their last digits may differ.
    #[inline]
    pub fn cost(&mut self, from: N) -> Option<C> {
        let rank = self.index.ranks[(&self.index.snapshot).index(from)? as usize];
        let memory = self.memory.as_mut()?;
        if self.plain.is_none() && memory.work_out(self.index, rank).is_ok() {
            return memory.remembered(rank);
        }
        self.search_plainly()?.cost(from)
    }

    #[cold]
    fn search_plainly(&mut self) -> Option<&Tree<C, N, E>> {
        let search = || {
            self.index.snapshot.search().tree_to(self.index.ids_of(self.targets.as_slice())).ok()
        };
        self.plain.get_or_insert_with(search).as_ref()
    }
}

impl<C: Cost> Memory<C> {
    #[inline(always)]
    fn remembered(&self, rank: u32) -> Option<C> {
        if let Remembered::Cost(cost) = self.costs[rank as usize] { Some(cost) } else { None }
    }

    /// Makes sure that the cost of a rank is remembered. It fails on an overflow that might hide the best path.
    #[inline]
    fn work_out<N, E>(&mut self, index: &Hierarchy<C, N, E>, rank: u32) -> Result<(), Error> {
        let mut budget = Budget::UNLIMITED;
        self.waiting.clear();
        self.waiting.push(rank);
        while let Some(&rank) = self.waiting.last() {
            if !matches!(self.costs[rank as usize], Remembered::Nothing) {
                self.waiting.pop();
                continue;
            }
            let (mut best, waiting_before) = (None, self.waiting.len());
            if rank < index.layout.core {
                self.cross_the_core(index, rank)?;
            } else {
                for link in index.up.row(rank) {
                    match self.costs[link.neighbour as usize] {
                        Remembered::Cost(rest) => {
                            best = least(best, budget.add(link.cost, rest, rank)?)
                        }
                        Remembered::NoPath => {}
                        Remembered::Nothing => self.waiting.push(link.neighbour),
                    }
                }
            }
            if self.waiting.len() == waiting_before {
                let best = least(best, self.climb.labels.get(rank).map(|label| label.cost));
                self.costs[rank as usize] = best.map_or(Remembered::NoPath, Remembered::Cost);
                self.remembered.push(rank);
                self.waiting.pop();
            }
        }
        Ok(())
    }

    /// Goes on with the search from the targets until a node of the core has its final label.
    fn cross_the_core<N, E>(&mut self, index: &Hierarchy<C, N, E>, rank: u32) -> Result<(), Error> {
        let mut budget = Budget::UNLIMITED;
        while let Some(radius) = self.radius
            && self.climb.labels.get(rank).is_none_or(|label| label.cost > radius)
        {
            self.radius = next_node(&mut &index.down, &mut self.climb, &mut ByCost, &mut budget)?
                .map(|next| next.cost);
        }
        Ok(())
    }
}

#[inline(always)]
fn least<C: Cost>(a: Option<C>, b: Option<C>) -> Option<C> {
    a.zip(b).map(|(a, b)| if b < a { b } else { a }).or(a).or(b)
}

impl<C: Cost, N, E> Drop for CostsTo<'_, C, N, E> {
    fn drop(&mut self) {
        self.memory.take().into_iter().for_each(|memory| self.index.memories.put_back(memory));
    }
}

impl<C: Cost, N, E> fmt::Debug for CostsTo<'_, C, N, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CostsTo").finish_non_exhaustive()
    }
}
