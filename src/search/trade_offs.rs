//! Two costs: the cheapest path within a budget, and every trade-off between the two.

use std::fmt;
use std::iter::FusedIterator;

use petgraph::graph::{EdgeIndex, NodeIndex};

use super::query::PathOf;
use crate::engine::budget::Budget;
use crate::engine::graph::network::{Link, Network};
use crate::engine::graph::nodes::{Indices, Nodes};
use crate::engine::graph::subgraph::Subgraph;
use crate::engine::pareto::{Limits, Pareto};
use crate::{Cost, Error, Path, Search};

impl<A: Cost, B: Cost, S: Network<Cost = (A, B)>> Search<'_, S> {
    /// Where each edge has a pair of costs: the path with the least first cost, among those whose second is at most
    /// `budget`. A tie goes to the lower second cost.
    ///
    /// It copies the graph and makes two trees from the targets. The rest is usually quick, but can grow
    /// exponentially: see [`max_labels`](Self::max_labels).
    ///
    /// # Errors
    ///
    /// [`Error::NegativeCost`] or [`Error::InvalidCost`] if either part of any edge's cost is such,
    /// [`Error::InvalidMaxCost`] for a budget of NaN, [`Error::Overflow`] and [`Error::TooManyLabels`].
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
    /// // A price, and minutes.
    /// let fares = DiGraphMap::<_, (u32, u32)>::from_edges([('a', 'c', (5, 120)), ('a', 'b', (6, 40)), ('b', 'c', (6, 45))]);
    /// let mut search = Search::weighted(&fares, |e| *e.2);
    /// assert_eq!(search.path_within('a', 'c', 90)?.unwrap().cost(), (12, 85));
    /// assert_eq!(search.path_within('a', 'c', 60)?, None);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    #[doc(alias("constrained_shortest_path", "rcsp"))]
    pub fn path_within(
        &mut self,
        from: impl Nodes<S::Node>,
        to: impl Nodes<S::Node>,
        budget: B,
    ) -> Result<Option<PathOf<S>>, Error> {
        self.begin_trade_offs(from, to, Some(budget))?.next_path()
    }

    /// One path for each pair of costs that no other path beats on both, by rising first cost and so by falling
    /// second. They are worked out as they are asked for. An error is the last item, and the errors are those of
    /// [`path_within`](Self::path_within).
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
    /// let fares = DiGraphMap::<_, (u32, u32)>::from_edges([('a', 'c', (5, 120)), ('a', 'b', (6, 40)), ('b', 'c', (6, 45))]);
    /// let offers = Search::weighted(&fares, |e| *e.2).trade_offs('a', 'c');
    /// let costs: Result<Vec<_>, _> = offers.map(|path| path.map(|path| path.cost())).collect();
    /// assert_eq!(costs?, [(5, 120), (12, 85)]);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    #[doc(alias("pareto", "bicriteria", "multi_objective"))]
    pub fn trade_offs(
        &mut self,
        from: impl Nodes<S::Node>,
        to: impl Nodes<S::Node>,
    ) -> TradeOffs<A, B, S::Node, S::Edge> {
        TradeOffs(Some(self.begin_trade_offs(from, to, None)))
    }

    /// Sets how many partial paths [`path_within`](Self::path_within) and [`trade_offs`](Self::trade_offs) may
    /// hold. Past that they give [`Error::TooManyLabels`]. It is 10⁷ at first, which takes some seconds and about 400 MB.
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
    /// let line = DiGraphMap::<_, ()>::from_edges([(1, 2), (2, 3)]);
    /// assert!(Search::weighted(&line, |_| (1, 1)).max_labels(2).path_within(1, 3, 9).is_err());
    /// ```
    #[must_use]
    pub fn max_labels(mut self, limit: usize) -> Self {
        self.options.max_labels = limit;
        self
    }

    fn begin_trade_offs(
        &mut self,
        from: impl Nodes<S::Node>,
        to: impl Nodes<S::Node>,
        budget: Option<B>,
    ) -> Result<Progress<A, B, S::Node, S::Edge>, Error> {
        let (sources, targets) = self.endpoints(from, to)?;
        let limits = Limits {
            pair: self.budget()?,
            second: Budget::new(budget)?,
            labels: self.options.max_labels,
        };
        let mut indices = Vec::from_iter(self.network.indices());
        indices.sort_unstable();
        let graph = Subgraph::new(
            &mut self.network,
            &indices,
            |tail, _, &Link { neighbour, cost, edge }| {
                Link { neighbour, cost: cost.0, edge }.check_not_negative(indices[tail])?;
                Link { neighbour, cost: cost.1, edge }.check_not_negative(indices[tail])?;
                Ok(true)
            },
        )
        .map_err(Error::of_two_costs)?;
        let numbers = |ends: Indices| {
            Vec::from_iter(
                ends.as_slice()
                    .iter()
                    .map(|&end| indices.partition_point(|&index| index < end) as u32),
            )
        };
        let search = Pareto::new(&graph, &numbers(sources), &numbers(targets), limits)
            .map_err(|error| graph.renumber(error))?;
        Ok(Progress {
            search,
            nodes: indices.iter().map(|&index| self.network.node(index)).collect(),
            graph,
        })
    }
}

/// The iterator of [`Search::trade_offs`]. It has its own copy of the graph.
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct TradeOffs<A, B, N = NodeIndex, E = EdgeIndex>(
    Option<Result<Progress<A, B, N, E>, Error>>,
);

#[derive(Clone)]
struct Progress<A, B, N, E> {
    graph: Subgraph<(A, B), E>,
    nodes: Vec<N>,
    search: Pareto<A, B>,
}

type PairPath<A, B, N, E> = Path<(A, B), N, E>;

impl<A: Cost, B: Cost, N: Clone, E: Clone> Progress<A, B, N, E> {
    fn next_path(&mut self) -> Result<Option<PairPath<A, B, N, E>>, Error> {
        let found = self.search.next_path().map_err(|error| self.graph.renumber(error))?;
        Ok(found.map(|found| {
            self.graph.path(
                &self.nodes,
                found.start,
                &found.links,
                (found.first.sum, found.second.sum),
            )
        }))
    }
}

impl<A: Cost, B: Cost, N: Clone, E: Clone> Iterator for TradeOffs<A, B, N, E> {
    type Item = Result<Path<(A, B), N, E>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let found =
            self.0.as_mut()?.as_mut().map_err(|error| error.clone()).and_then(Progress::next_path);
        if !matches!(found, Ok(Some(_))) {
            self.0 = None;
        }
        found.transpose()
    }
}

impl<A: Cost, B: Cost, N: Clone, E: Clone> FusedIterator for TradeOffs<A, B, N, E> {}

impl<A, B, N, E> fmt::Debug for TradeOffs<A, B, N, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TradeOffs").finish_non_exhaustive()
    }
}
