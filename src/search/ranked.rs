//! Loopless paths, cheapest first: the public call.

use std::fmt;
use std::iter::FusedIterator;

use super::query::PathOf;
use crate::engine::graph::network::Network;
use crate::engine::graph::nodes::{Indices, Nodes};
use crate::engine::ranking::ball::Ranking;
use crate::{Error, Search};

impl<'w, S: Network> Search<'w, S> {
    /// Every loopless path from a source to a target, cheapest first, worked out as they are
    /// asked for. Parallel edges give different paths.
    ///
    /// A path ends at the first target on it; in [`ranked_through`](Self::ranked_through) it may go on.
    ///
    /// It reads the graph outwards from the sources, no more than about twice as far as the paths
    /// asked for need. An error is the last item. Float costs that differ only by
    /// rounding may come in either order. The first path takes O(E log V) time. Each later one usually
    /// takes time in proportion to its length, and V searches at worst.
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
    /// let graph = DiGraphMap::<_, u32>::from_edges([(0, 1, 1), (1, 0, 1), (1, 2, 1), (0, 2, 5)]);
    /// let ranked = Search::weighted(&graph, |e| *e.2).ranked(0, 2);
    /// let costs: Result<Vec<_>, _> = ranked.take(10).map(|path| path.map(|p| p.cost())).collect();
    /// assert_eq!(costs?, [2, 5]);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    #[doc(alias("yen", "k_shortest_path", "k_shortest_paths"))]
    pub fn ranked(self, from: impl Nodes<S::Node>, to: impl Nodes<S::Node>) -> Ranked<'w, S> {
        self.rank(from, to, false)
    }

    /// [`ranked`](Self::ranked), where a path may pass through one target on its way to another.
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
    /// let line = DiGraphMap::<_, ()>::from_edges([(0, 1), (1, 2)]);
    /// assert_eq!(Search::hops(&line).ranked(0, [1, 2]).count(), 1);
    /// assert_eq!(Search::hops(&line).ranked_through(0, [1, 2]).count(), 2);
    /// ```
    pub fn ranked_through(
        self,
        from: impl Nodes<S::Node>,
        to: impl Nodes<S::Node>,
    ) -> Ranked<'w, S> {
        self.rank(from, to, true)
    }

    fn rank(
        mut self,
        from: impl Nodes<S::Node>,
        to: impl Nodes<S::Node>,
        passes_targets: bool,
    ) -> Ranked<'w, S> {
        let ends = self.endpoints(from, to);
        let begin = |(sources, targets): (Indices, Indices)| {
            let budget = self.budget_without_negatives()?;
            Ok((Ranking::new(&self.network, budget, sources.as_slice(), passes_targets)?, targets))
        };
        Ranked { progress: Some(ends.and_then(begin)), search: self }
    }
}

/// The iterator of [`Search::ranked`].
#[must_use = "iterators are lazy"]
pub struct Ranked<'w, S: Network> {
    search: Search<'w, S>,
    /// `None` once it has ended.
    progress: Option<Progress<S::Cost, S::Edge>>,
}

/// The ranking and its targets, or the error that is the only item.
type Progress<C, E> = Result<(Ranking<C, E>, Indices), Error>;

impl<S: Network> Iterator for Ranked<'_, S> {
    type Item = Result<PathOf<S>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let network = &mut self.search.network;
        let found = match self.progress.as_mut()? {
            Ok((ranking, targets)) => ranking.next_path(network, |_, node| targets.contains(node)),
            Err(error) => Err(error.clone()),
        };
        if !matches!(found, Ok(Some(_))) {
            self.progress = None;
        }
        Some(found.transpose()?.map(|path| path.map_nodes(|index| network.node(index))))
    }
}

impl<S: Network> FusedIterator for Ranked<'_, S> {}

impl<S: Network + Clone> Clone for Ranked<'_, S> {
    fn clone(&self) -> Self {
        Self { search: self.search.clone(), progress: self.progress.clone() }
    }
}

impl<S: Network> fmt::Debug for Ranked<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ranked").finish_non_exhaustive()
    }
}
