//! Loopless paths, cheapest first: the public call, and the graph that it hands to Yen's algorithm.

mod yen;

use std::fmt;
use std::iter::FusedIterator;

use self::yen::Yen;
use super::bfs::bfs;
use super::explore::settle_all;
use crate::search::engine::budget::Budget;
use crate::search::graph::network::Link;
use crate::search::graph::rows::Rows;
use crate::search::graph::subgraph::Subgraph;
use crate::search::nodes::Indices;
use crate::search::query::PathOf;
use crate::search::{Cost, Error, Network, Nodes, Path, Search};

impl<'w, S: Network> Search<'w, S> {
    /// Every loopless path from a source to a target, cheapest first, worked out as they are
    /// asked for. Parallel edges give different paths.
    ///
    /// The first item reads all that the sources reach within `max_cost`, so a limit makes it
    /// quick on a large graph. An error is the last item. Float costs that differ only by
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
    pub fn ranked(self, from: impl Nodes<S::Node>, to: impl Nodes<S::Node>) -> Ranked<'w, S> {
        let endpoints = self.endpoints(from, to);
        Ranked { pending: Some((self, endpoints)), running: None }
    }
}

/// The iterator of [`Search::ranked`].
#[must_use = "iterators are lazy"]
pub struct Ranked<'w, S: Network> {
    pending: Option<(Search<'w, S>, Endpoints)>,
    running: Option<Ranking<S::Cost, S::Node, S::Edge>>,
}

type Endpoints = Result<(Indices, Indices), Error>;

impl<S: Network> Iterator for Ranked<'_, S> {
    type Item = Result<PathOf<S>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some((mut search, endpoints)) = self.pending.take() {
            match endpoints.and_then(|ends| Ranking::new(&mut search, &ends.0, &ends.1)) {
                Ok(ranking) => self.running = Some(ranking),
                Err(error) => return Some(Err(error)),
            }
        }
        let item = self.running.as_mut()?.next_path().transpose();
        if !matches!(item, Some(Ok(_))) {
            self.running = None;
        }
        item
    }
}

impl<S: Network> FusedIterator for Ranked<'_, S> {}

impl<S: Network + Clone> Clone for Ranked<'_, S> {
    fn clone(&self) -> Self {
        Self { pending: self.pending.clone(), running: self.running.clone() }
    }
}

impl<S: Network> fmt::Debug for Ranked<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ranked").finish_non_exhaustive()
    }
}

#[derive(Clone)]
struct Ranking<C, N, E> {
    graph: Subgraph<C, N, E>,
    yen: Yen<Capped<C>>,
}

impl<C: Cost, N: Copy, E: Copy> Ranking<C, N, E> {
    fn new<S: Network<Cost = C, Node = N, Edge = E>>(
        search: &mut Search<'_, S>,
        sources: &Indices,
        targets: &Indices,
    ) -> Result<Self, Error> {
        let budget = search.budget_without_negatives()?;
        let (network, workspace) = search.parts();
        if budget.max_cost().is_some() {
            settle_all(network, &mut workspace.forward, budget, sources.as_slice())?;
        } else {
            bfs(network, &mut workspace.forward, C::ZERO, budget, sources.as_slice(), |_, _| {
                false
            })?;
        }
        let indices: Vec<_> =
            workspace.forward.labels.reached.iter().map(|label| label.node).collect();
        let graph = Subgraph::new(network, indices.clone(), |tail, head, link| {
            link.check_not_negative(indices[tail]).map(|()| tail != head)
        })?;
        let rows = between_terminals(&graph, sources, targets);
        let budget = Budget::new(budget.max_cost().map(Capped::Fits))?;
        let yen = Yen::new(rows, budget).map_err(|error| graph.renumber(error))?;
        Ok(Self { graph, yen })
    }

    fn next_path(&mut self) -> Result<Option<Path<C, N, E>>, Error> {
        let found = self.yen.next_path().map_err(|error| self.graph.renumber(error))?;
        let Some(links) = found else { return Ok(None) };
        // The first and last links are those of the terminals.
        let (start, inner) = (links[0].neighbour, &links[1..links.len() - 1]);
        let Capped::Fits(cost) = links[links.len() - 1].cost else {
            return Err(self.graph.renumber(Error::overflow(links[links.len() - 2].neighbour)));
        };
        let numbers: Vec<_> = inner.iter().map(|link| link.edge).collect();
        Ok(Some(self.graph.path(start, &numbers, cost)))
    }
}

/// The graph with two nodes more: a start, linked to the sources, and an end, linked from the
/// targets. The subgraph's links keep their numbers.
fn between_terminals<C: Cost, N, E>(
    graph: &Subgraph<C, N, E>,
    sources: &Indices,
    targets: &Indices,
) -> Rows<Link<Capped<C>, u32>> {
    let (count, end) = (graph.indices.len() as u32, graph.indices.len() as u32 + 1);
    let mut number = graph.links.len() as u32;
    let mut free_link = |head| {
        number += 1;
        Link { neighbour: head, cost: Capped::ZERO, edge: number }
    };
    let mut rows = Rows::new();
    for (node, &index) in (0..count).zip(&graph.indices) {
        for &Link { neighbour: head, cost, edge } in graph.rows.row(node) {
            rows.push(Link { neighbour: head, cost: Capped::Fits(cost), edge });
        }
        if targets.contains(index) {
            rows.push(free_link(end));
        }
        rows.end_row();
    }
    for node in (0..count).filter(|&node| sources.contains(graph.indices[node as usize])) {
        rows.push(free_link(node));
    }
    rows.end_row();
    rows.end_row();
    rows
}

/// A cost with room above it, so that paths too dear to count are ranked last instead of lost.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Capped<C> {
    Fits(C),
    Beyond,
}

impl<C: Cost> Cost for Capped<C> {
    const ZERO: Self = Self::Fits(C::ZERO);
    const EXACT: bool = C::EXACT;

    #[inline]
    fn checked_add(self, other: Self) -> Option<Self> {
        let (Self::Fits(a), Self::Fits(b)) = (self, other) else { return Some(Self::Beyond) };
        a.checked_add(b).map(Self::Fits).or(C::OVERFLOW_IS_GREATEST.then_some(Self::Beyond))
    }
}
