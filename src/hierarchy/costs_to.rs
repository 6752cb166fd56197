//! The cost from any node to a set of targets, found when it is asked for (Strasser and Zeitz, "A fast
//! and tight heuristic for A* in road networks", 2021).
//!
//! The targets climb once. A cheapest path from a node then either comes down from where they climbed
//! to, or first goes up one arc. So a node's cost follows from those of its ancestors, which are
//! worked out first and remembered. The targets cross the core only as far as is asked.

use std::fmt;
use std::hash::Hash;

use petgraph::graph::{EdgeIndex, NodeIndex};

use super::index::{Hierarchy, Scratch, at_no_cost};
use super::shortcut::Way;
use super::weight::{Overflow, Weight};
use crate::engine::advance::next_node;
use crate::engine::answers::tree::Tree;
use crate::engine::budget::Budget;
use crate::engine::by_cost::ByCost;
use crate::engine::cost::Known;
use crate::engine::graph::network::Network;
use crate::engine::graph::nodes::{Indices, Nodes};
use crate::engine::labels::Labels;
use crate::{Cost, Error, Search};

/// The costs from every node to some targets, from [`Hierarchy::costs_to`].
pub struct CostsTo<'h, C: Cost, N = NodeIndex, E = EdgeIndex> {
    index: &'h Hierarchy<C, N, E>,
    targets: Indices,
    /// It goes back to the index when this is dropped, and is `None` only then.
    scratch: Option<Box<Scratch<C>>>,
    /// How far the search of the core has come: missing once it has settled all, and `None` after an overflow.
    radius: Option<Weight<C>>,
    /// Where a sum overflows, a search of the graph itself answers. It has no tree if that overflows too.
    plain: Option<Option<Tree<C, N, E>>>,
}

impl<C: Cost, N: Copy + Eq + Hash, E: Copy + Eq + Hash> Hierarchy<C, N, E> {
    /// The cost from any node to the nearest of some targets, worked out as it is asked for. That is an
    /// estimate for A* under rules that can only add to the costs, such as banned turns or a timetable.
    ///
    /// It takes about half the time of a query. The first use on each thread also takes memory for every node.
    ///
    /// ```
    /// use ladderwalk::{Hierarchy, Space, petgraph::graphmap::DiGraphMap};
    ///
    /// let lines = DiGraphMap::<_, u32>::from_edges([(1, 2, 4), (2, 3, 4), (1, 3, 10)]);
    /// let index = Hierarchy::new(&lines, |e| *e.2)?;
    /// let mut left = index.costs_to(3)?;
    /// assert_eq!(left.cost(1), Some(8));
    ///
    /// // Each train leaves on the quarter of an hour.
    /// let mut trains = Space::accumulating(1, 0, |&at, now: u32| {
    ///     lines.edges(at).map(move |(_, to, minutes)| ((), to, now.next_multiple_of(15) + minutes))
    /// });
    /// let trip = trains.astar(|&at| at == 3, |&at| left.cost(at).unwrap_or(0))?;
    /// assert_eq!(trip.unwrap().cost(), 10);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn costs_to(&self, to: impl Nodes<N>) -> Result<CostsTo<'_, C, N, E>, Error> {
        let (_, targets) = self.endpoints(Vec::<N>::new(), to)?;
        let mut scratch = self.pool.take();
        let Scratch { for_costs: [climb, _], in_core: [in_core, _], known, known_ranks, .. } =
            &mut *scratch;
        known_ranks.drain(..).for_each(|rank| known[rank as usize] = None);
        known.resize(self.shape.order.len(), None);
        climb.run(&self.shape, &self.metric, Way::Down, at_no_cost(targets.as_slice()));
        let is_sound =
            self.shape.core.is_none() || climb.enter_the_core(&self.shape, in_core).is_ok();
        let radius = is_sound.then(|| Weight::new(Some(C::ZERO)));
        Ok(CostsTo { index: self, targets, scratch: Some(scratch), radius, plain: None })
    }
}

impl<C: Cost, N: Copy + Eq + Hash, E: Copy + Eq + Hash> CostsTo<'_, C, N, E> {
    /// The cost of a cheapest path from a node to a target. `None` if there is no path, if its cost does not
    /// fit its type, or if the index has no such node.
    ///
    /// The first call takes about as long as a query, and those for nodes nearby far less. Floats are added
    /// in another order than along the path, so their last digits may differ.
    #[inline]
    pub fn cost(&mut self, from: N) -> Option<C> {
        let rank = self.index.shape.ranks[(&self.index.snapshot).index(from)? as usize];
        self.work_out(rank)
            .and_then(Weight::cost)
            .unwrap_or_else(|Overflow| self.search_plainly(from))
    }

    #[inline]
    fn work_out(&mut self, rank: u32) -> Result<Weight<C>, Overflow> {
        let (index, shape) = (self.index, &*self.index.shape);
        let scratch = self.scratch.as_mut().ok_or(Overflow)?;
        let (known, first) = (&mut scratch.known, scratch.known_ranks.len());
        let ancestry = std::iter::successors(Some(rank), |&rank| shape.parent(rank));
        scratch.known_ranks.extend(ancestry.take_while(|&rank| known[rank as usize].is_none()));
        for &rank in scratch.known_ranks[first..].iter().rev() {
            let (node, visits) = (shape.order[rank as usize], &scratch.for_costs[0].visits);
            let mut best = visits
                .binary_search_by_key(&rank, |visit| visit.rank)
                .map_or(Weight::MISSING, |at| visits[at].weight);
            if let Some(mut core) = index.crossing(Way::Down).filter(|_| shape.is_in_core(node)) {
                let (side, mut budget) = (&mut scratch.in_core[0], Budget::UNLIMITED);
                loop {
                    let radius = self.radius.ok_or(Overflow)?;
                    best = Weight::new(side.labels.get(node).map(|label| label.cost));
                    if !radius.is_below(best) {
                        break;
                    }
                    let next = next_node(&mut core, side, &mut ByCost, &mut budget)
                        .ok()
                        .filter(|_| !budget.overflowed);
                    self.radius = next.map(|next| Weight::new(next.map(|next| next.cost)));
                }
            } else {
                let weights = &index.metric.weights[Way::Up as usize][shape.heads.span(rank)];
                for (&head, weight) in shape.heads.row(rank).iter().zip(weights) {
                    best.lower_often_to(
                        weight.plus(known[head as usize].unwrap_or(Weight::MISSING)),
                    );
                }
            }
            known[rank as usize] = Some(best.settled());
        }
        known[rank as usize].ok_or(Overflow)
    }

    #[cold]
    fn search_plainly(&mut self, from: N) -> Option<C> {
        // Under a limit, a sum that is too great to fit is passed over.
        let search = || {
            C::CEILING
                .map(|ceiling| ceiling.greatest)
                .into_iter()
                .fold(self.index.snapshot.search(), Search::max_cost)
        };
        let targets = || self.index.ids_of(self.targets.as_slice());
        match self.plain.get_or_insert_with(|| search().tree_to(targets()).ok()) {
            Some(tree) => tree.cost(from),
            None => Some(search().path(from, targets()).ok()??.cost()),
        }
    }
}

impl<C: Cost, N, E> Drop for CostsTo<'_, C, N, E> {
    fn drop(&mut self) {
        self.scratch.take().into_iter().for_each(|scratch| self.index.pool.put_back(scratch));
    }
}

impl<C: Cost, N, E> fmt::Debug for CostsTo<'_, C, N, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CostsTo").finish_non_exhaustive()
    }
}
