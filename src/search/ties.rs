//! The calls that give all the cheapest paths at once.

use crate::engine::answers::ties::Ties;

use crate::collections::lookup::{Lookup, with_positions};
use crate::engine::budget::{Budget, Tolerance};
use crate::engine::by_estimate::{ByEstimate, check_estimate};
use crate::engine::explore::{find, refuse_if_reachable, settle_all};
use crate::engine::graph::network::{Adjacency, Network};
use crate::engine::graph::nodes::{Indices, Nodes};
use crate::engine::graph::subgraph::Subgraph;
use crate::engine::labels::{Labels, Position, nodes_of};
use crate::engine::side::GraphSide;
use crate::engine::tied_goals::find_tied_goals;
use crate::{Cost, Error, Search, Workspace};

type TiesOf<S> = Ties<<S as Adjacency>::Cost, <S as Network>::Node, <S as Adjacency>::Edge>;

impl<S: Network> Search<'_, S> {
    /// Lets [`ties`](Self::ties) count costs as equal if they differ by up to `tolerance`. Floats that
    /// differ only by rounding tie without it.
    ///
    /// Each edge is judged by itself, so make it far smaller than any difference that matters.
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
    /// let graph = DiGraphMap::<_, f64>::from_edges([(0, 1, 0.1), (1, 2, 0.2), (0, 2, 0.3001)]);
    /// let ties = Search::weighted(&graph, |e| *e.2).tolerance(0.001).ties(0, 2)?.unwrap();
    /// assert_eq!(ties.count()?, 2);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    #[must_use]
    pub fn tolerance(mut self, tolerance: S::Cost) -> Self {
        self.options.tolerance = tolerance;
        self
    }

    /// Every cheapest path from a source to a target, or `None` if there is no path.
    ///
    /// Two paths tie if they have the same cost at every node that they share. Floats count
    /// as the same if only rounding parts them. It takes O(E log V) time.
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
    /// let diamond = DiGraphMap::<_, ()>::from_edges([(1, 2), (1, 3), (2, 4), (3, 4), (3, 5)]);
    /// let ties = Search::hops(&diamond).ties(1, 4)?.unwrap();
    /// assert_eq!((ties.cost(), ties.count()?, ties.edges().len()), (2, 2, 4));
    /// assert!(ties.paths().any(|path| path.nodes() == [1, 3, 4]));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    #[doc(alias("all_shortest_paths", "astar_bag", "count_paths"))]
    pub fn ties(
        &mut self,
        from: impl Nodes<S::Node>,
        to: impl Nodes<S::Node>,
    ) -> Result<Option<TiesOf<S>>, Error> {
        let (sources, targets) = self.endpoints(from, to)?;
        let tolerance = Tolerance::new(self.options.tolerance)?;
        let budget = self.budget_without_negatives()?;
        self.with_workspace(|network, Workspace { forward: side, .. }| {
            let is_target = |_: &S, node| targets.contains(node);
            let Some(last) = find(network, side, budget, sources.as_slice(), is_target)? else {
                return Ok(None);
            };
            // A pair of floats can be higher on the way than at the end.
            let on_path = side.labels.ancestry(last).map(|position| side.labels.at(position).cost);
            let highest = on_path
                .fold(Cost::ZERO, |highest, cost| if cost > highest { cost } else { highest });
            let best = side.uncertain(side.labels.at(last));
            let limit =
                tolerance.above(highest).and_then(|limit| limit.checked_add(best.uncertainty));
            settle_all(network, side, Budget::new(limit)?, sources.as_slice())?;
            let mut goals = targets.as_slice().to_vec();
            let positions =
                Lookup::new(with_positions(side.labels.reached.iter().map(|label| label.node)));
            goals.retain(|&goal| {
                let position = positions.position(&goal, |at| side.labels.reached[at].node == goal);
                position.is_some_and(|at| {
                    tolerance.ties(side.uncertain(side.labels.at(Position::new(at as usize))), best)
                })
            });
            collect(network, side, tolerance, best.sum, &sources, &goals).map(Some)
        })
    }

    /// [`ties`](Self::ties), found sooner with an `estimate` as [`astar`](Self::astar) takes it.
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
    /// let graph = DiGraphMap::<i32, ()>::from_edges((0..50).flat_map(|n| [(n, n + 1), (n, n + 2)]));
    /// let ties = Search::hops(&graph).astar_ties(0, 9, |n| n.abs_diff(9) as usize / 2)?.unwrap();
    /// assert_eq!(ties.count()?, 5);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn astar_ties(
        &mut self,
        from: impl Nodes<S::Node>,
        to: impl Nodes<S::Node>,
        mut estimate: impl FnMut(S::Node) -> S::Cost,
    ) -> Result<Option<TiesOf<S>>, Error> {
        let (sources, targets) = self.endpoints(from, to)?;
        let tolerance = Tolerance::new(self.options.tolerance)?;
        let mut budget = self.budget_without_negatives()?;
        self.with_workspace(|network, Workspace { forward: side, open, .. }| {
            let mut is_target = |_: &S, node| targets.contains(node);
            let estimate = |network: &S, node| {
                check_estimate(estimate(network.node(node)), node, targets.contains(node))
            };
            let order = ByEstimate { open: open.get_or_insert_default(), estimate };
            let limits = (&mut budget, tolerance);
            let Some(goals) =
                find_tied_goals(network, side, order, limits, sources.as_slice(), is_target)?
            else {
                if budget.overflowed {
                    refuse_if_reachable(network, sources.as_slice(), &mut is_target)?;
                }
                return Ok(None);
            };
            collect(network, side, tolerance, goals.cost, &sources, &goals.nodes).map(Some)
        })
    }
}

/// The ties among the nodes that a search has labelled, where the cheapest path costs `best`.
/// The `goals` are in rising order.
fn collect<S: Network>(
    network: &mut S,
    side: &mut GraphSide<S::Cost, S::Edge>,
    tolerance: Tolerance<S::Cost>,
    best: S::Cost,
    sources: &Indices,
    goals: &[u32],
) -> Result<TiesOf<S>, Error> {
    let is_target = &|node| goals.binary_search(&node).is_ok();
    let indices = nodes_of(&side.labels.reached);
    let mut sum_at = |at| side.uncertainties.of(&side.labels, Position::new(at));
    let tight = Subgraph::new(network, &indices, |tail, head, link| {
        // The edges of a node that was reached and not expanded may not have been checked.
        Ok(link.cost >= Cost::ZERO && tolerance.is_tight(sum_at(tail), link.cost, sum_at(head)))
    })?;
    let mut ties = Ties::new(tight, best, &|node| sources.contains(node), is_target, &|node| {
        network.node(node)
    })?;
    ties.remove_repeated_edges();
    Ok(ties)
}
