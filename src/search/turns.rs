//! The cheapest path where turning from one edge into the next has a cost, or is banned.

use super::query::PathOf;
use crate::engine::advance::search;
use crate::engine::budget::Budget;
use crate::engine::by_cost::ByCost;
use crate::engine::cost::Known;
use crate::engine::graph::line_graph::{LineGraph, TurnCost};
use crate::engine::graph::network::Network;
use crate::engine::graph::nodes::{Indices, Nodes};
use crate::engine::labels::Labels;
use crate::engine::numbered_labels::NumberedLabels;
use crate::engine::side::Side;
use crate::{Error, Path, Search};

impl<S: Network> Search<'_, S> {
    /// A cheapest path where each turn has a cost too. `turn_cost` is given the edge that arrives, the
    /// node, and the edge that leaves, and gives `None` to ban that turn.
    ///
    /// The path's cost includes its turns, and it may pass a node twice, as a driver does who goes round
    /// a block. On an undirected graph, turning back is a turn from an edge into itself.
    ///
    /// It takes O(T log E) time for the T turns that it examines. If the cost type can be negative, each
    /// call first looks at every turn of the graph, unless you [vouch](Self::assume_no_negative_costs) for them.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidTurnCost`] if the cost of a turn is negative, NaN or infinite.
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
    /// let streets = DiGraphMap::<_, u32>::from_edges([('a', 'b', 1), ('b', 'z', 1), ('b', 'c', 1), ('c', 'b', 1)]);
    /// // Coming from a, one may not turn towards z. Every other turn costs 2.
    /// let turn = |(from, _), _at, (_, to)| ((from, to) != ('a', 'z')).then_some(2);
    /// let path = Search::weighted(&streets, |e| *e.2).path_with_turns('a', 'z', turn)?.unwrap();
    /// assert_eq!((path.nodes(), path.cost()), (&['a', 'b', 'c', 'b', 'z'][..], 10));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    #[doc(alias("turn_restrictions", "turn_penalties", "edge_based", "line_graph"))]
    pub fn path_with_turns(
        &mut self,
        from: impl Nodes<S::Node>,
        to: impl Nodes<S::Node>,
        turn_cost: impl FnMut(S::Edge, S::Node, S::Edge) -> Option<S::Cost>,
    ) -> Result<Option<PathOf<S>>, Error> {
        let (sources, targets) = self.endpoints(from, to)?;
        let budget = self.budget_without_negatives()?;
        let mut graph = LineGraph::new(&mut self.network, turn_cost, sources.as_slice(), budget);
        if S::Cost::MAY_BE_NEGATIVE && self.options.looks_for_negatives {
            graph.check_every_turn()?;
        }
        let starts = Vec::from_iter(0..sources.as_slice().len() as u32);
        find(&mut graph, budget, &starts, &targets)
            .map_err(|error| error.renumber(|number| graph.head(number as u32)))
    }
}

/// An overflow is reported by its number in the line graph.
fn find<S: Network, F: TurnCost<S>>(
    graph: &mut LineGraph<S, F>,
    mut budget: Budget<S::Cost>,
    starts: &[u32],
    targets: &Indices,
) -> Result<Option<PathOf<S>>, Error> {
    let mut side = Side::<_, NumberedLabels<_>>::default();
    let is_target = |graph: &LineGraph<S, F>, number| targets.contains(graph.head(number));
    if let Some(last) = search(graph, &mut side, ByCost, &mut budget, starts, is_target)? {
        let numbers = side.labels.numbers_to(last);
        let nodes = numbers.iter().map(|&number| graph.node(number)).collect();
        let edges =
            numbers.iter().filter_map(|&number| Some(graph.arrivals[number as usize].by?.0));
        return Ok(Some(Path::new(nodes, edges.collect(), side.labels.at(last).cost)));
    }
    if budget.overflowed || graph.budget.overflowed {
        graph.ignores_costs = true;
        if let Some(last) = search(graph, &mut side, ByCost, &mut budget, starts, is_target)? {
            return Err(Error::overflow(side.labels.at(last).node));
        }
    }
    Ok(None)
}
