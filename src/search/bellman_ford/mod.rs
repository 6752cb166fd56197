//! The calls that allow negative costs.

mod correction;
mod limit;
mod preorder;
mod rounded;

use self::correction::{Halt, correct_labels, total};
pub(crate) use self::limit::keep_within_limit;
use self::rounded::recheck;
use super::query::{PathOf, TreeOf};
use crate::engine::answers::tree::Tree;
use crate::engine::budget::Budget;
use crate::engine::cost::Known;
use crate::engine::explore::reachable;
use crate::engine::graph::network::{Adjacency, Network};
use crate::engine::graph::nodes::Nodes;
use crate::engine::labels::Labels;
use crate::engine::side::GraphSide;
use crate::{Error, Path, Search};

impl<S: Network> Search<'_, S> {
    /// Like [`tree`](Self::tree), but edges may cost less than zero. It takes O(VE) time at
    /// worst, and often little more than O(E).
    ///
    /// A path may then pass `max_cost` on its way and end within it, so the limit trims the
    /// answer but not the work.
    ///
    /// # Errors
    ///
    /// [`Error::NegativeCycle`] if a source reaches a cycle of negative cost. A negative edge in
    /// an undirected graph is such a cycle. A cycle of floats that is negative only by their rounding
    /// is not.
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
    /// let graph = DiGraphMap::<_, i32>::from_edges([(0, 1, 2), (0, 2, 3), (2, 1, -2)]);
    /// assert_eq!(Search::weighted(&graph, |e| *e.2).bellman_ford(0)?.cost(1), Some(1));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    #[doc(alias("spfa", "negative_weights"))]
    pub fn bellman_ford(&mut self, from: impl Nodes<S::Node>) -> Result<TreeOf<S>, Error> {
        let (sources, budget) = (self.sources(from)?, self.budget()?);
        self.with_workspace(|network, workspace| {
            bellman_ford(network, &mut workspace.forward, budget, sources.as_slice())?;
            Ok(Tree::new(network, workspace.forward.labels.take()).within(budget))
        })
    }

    /// A cycle of negative cost that a source reaches, as a path that ends where it starts.
    ///
    /// Enough turns of such a cycle bring it within any `max_cost`, so no limit hides one.
    /// It takes the time of [`bellman_ford`](Self::bellman_ford).
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
    /// let graph = DiGraphMap::<_, i32>::from_edges([(0, 1, 5), (1, 2, 2), (2, 1, -3)]);
    /// let cycle = Search::weighted(&graph, |e| *e.2).negative_cycle(0)?.unwrap();
    /// assert_eq!((cycle.nodes(), cycle.cost()), (&[1, 2, 1][..], -1));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    #[doc(alias("find_negative_cycle", "arbitrage"))]
    pub fn negative_cycle(
        &mut self,
        from: impl Nodes<S::Node>,
    ) -> Result<Option<PathOf<S>>, Error> {
        let sources = self.sources(from)?;
        self.budget()?;
        let found = self.with_workspace(|network, workspace| {
            let mut outcome = label_all(network, &mut workspace.forward, sources.as_slice());
            if matches!(outcome, Ok(true) | Err(Halt::Failed(Error::Overflow { .. }))) {
                // From every node at once no cost rises above zero, and the cycles are the same.
                let everywhere = reachable(network, sources.as_slice())?;
                let is_missed = |&node: &u32| workspace.forward.labels.get(node).is_none();
                if outcome.is_err() || everywhere.iter().any(is_missed) {
                    outcome = label_all(network, &mut workspace.forward, &everywhere);
                }
            }
            match outcome {
                Ok(_) => Ok(None),
                Err(Halt::Cycle(cycle)) => Ok(Some(cycle)),
                Err(Halt::Failed(error)) => Err(error),
            }
        })?;
        let Some(cycle) = found else { return Ok(None) };
        let first = cycle.last().map_or(0, |link| link.neighbour);
        let cost = total(&cycle).ok_or(Error::overflow(first))?;
        let indices = std::iter::once(first).chain(cycle.iter().map(|link| link.neighbour));
        let nodes = indices.map(|index| self.network.node(index)).collect();
        Ok(Some(Path::new(nodes, cycle.iter().map(|link| link.edge).collect(), cost)))
    }
}

/// Labels every node that a source reaches with its final cost.
pub(crate) fn bellman_ford<S: Adjacency>(
    network: &mut S,
    side: &mut GraphSide<S::Cost, S::Edge>,
    budget: Budget<S::Cost>,
    sources: &[u32],
) -> Result<(), Error> {
    let overflowed = label_all(network, side, sources).map_err(|halt| match halt {
        Halt::Cycle(cycle) => Error::NegativeCycle { node: cycle[0].neighbour as usize },
        Halt::Failed(error) => error,
    })?;
    if overflowed {
        // A node that was missed costs more than fits. That is over any limit, so it can be left
        // out, unless a negative edge might bring a path from it back within.
        for node in
            reachable(network, sources)?.into_iter().filter(|&node| side.labels.get(node).is_none())
        {
            let may_matter = budget.max_cost().is_none()
                || network.scan(node, |link| link.check_not_negative(node)).is_err();
            if may_matter {
                return Err(Error::overflow(node));
            }
        }
    }
    keep_within_limit(&mut side.labels.reached, budget);
    Ok(())
}

/// Labels what the sources reach, or halts at a negative cycle. Says whether a sum overflowed.
fn label_all<S: Adjacency>(
    network: &mut S,
    side: &mut GraphSide<S::Cost, S::Edge>,
    sources: &[u32],
) -> Result<bool, Halt<S::Cost, S::Edge>> {
    let outcome = correct_labels(network, side, sources)?;
    // Only costs that round are ever in doubt. To say so here keeps `recheck` out of other builds.
    if S::Cost::ROUNDS && outcome.is_in_doubt {
        recheck(network, side, sources, outcome)
    } else {
        Ok(outcome.overflowed)
    }
}
