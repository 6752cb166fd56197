//! [`Limited`]: a hierarchy's queries under the limits that a `Search` has.

use std::hash::Hash;

use petgraph::graph::{EdgeIndex, NodeIndex};

use super::index::Hierarchy;
use crate::engine::answers::table::{MAX_PAIRS, Table};
use crate::engine::answers::tree::Tree;
use crate::engine::budget::Budget;
use crate::engine::cost::rounding::is_above_in_any_order;
use crate::engine::graph::nodes::Nodes;
use crate::{Cost, Error, Path, Search, Snapshot};

/// A [`Hierarchy`] with limits on its answers, from [`Hierarchy::max_cost`] or [`Hierarchy::max_pairs`].
/// It only borrows the index, so each query can have limits of its own.
#[derive(Debug)]
#[must_use]
pub struct Limited<'h, C, N = NodeIndex, E = EdgeIndex> {
    index: &'h Hierarchy<C, N, E>,
    max_cost: Option<C>,
    max_pairs: usize,
}

impl<C: Copy, N, E> Copy for Limited<'_, C, N, E> {}

impl<C: Copy, N, E> Clone for Limited<'_, C, N, E> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<C: Cost, N: Copy + Eq + Hash, E: Copy + Eq + Hash> Hierarchy<C, N, E> {
    /// Leaves out every path that costs more than `limit`, as [`Search::max_cost`] does.
    ///
    /// ```
    /// # use ladderwalk::{Hierarchy, petgraph::graphmap::UnGraphMap};
    /// let line = UnGraphMap::<u32, ()>::from_edges((0..100).map(|n| (n, n + 1)));
    /// let index = Hierarchy::new(&line, |_| 1)?;
    /// assert_eq!((index.max_cost(5).cost(10, 15)?, index.max_cost(5).cost(10, 16)?), (Some(5), None));
    /// assert_eq!(index.max_cost(5).tree(10)?.len(), 11);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn max_cost(&self, limit: C) -> Limited<'_, C, N, E> {
        self.max_pairs(MAX_PAIRS).max_cost(limit)
    }

    /// Sets the largest table, as [`Search::max_pairs`] does.
    ///
    /// ```
    /// # use ladderwalk::{Hierarchy, petgraph::graphmap::UnGraphMap};
    /// let index = Hierarchy::new(&UnGraphMap::<u32, ()>::from_edges([(1, 2)]), |_| 1)?;
    /// assert!(index.max_pairs(3).table([1, 2], [1, 2]).is_err());
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn max_pairs(&self, limit: usize) -> Limited<'_, C, N, E> {
        Limited { index: self, max_cost: None, max_pairs: limit }
    }
}

/// Only a search of the graph itself can tell on which side of the limit a cost is.
struct InDoubt;

impl<'h, C: Cost, N: Copy + Eq + Hash, E: Copy + Eq + Hash> Limited<'h, C, N, E> {
    /// Sets the limit of [`Hierarchy::max_cost`].
    pub fn max_cost(self, limit: C) -> Self {
        Self { max_cost: Some(limit), ..self }
    }

    /// Sets the limit of [`Hierarchy::max_pairs`].
    pub fn max_pairs(self, limit: usize) -> Self {
        Self { max_pairs: limit, ..self }
    }

    /// [`Hierarchy::path`], within the limit.
    pub fn path(
        &self,
        from: impl Nodes<N>,
        to: impl Nodes<N>,
    ) -> Result<Option<Path<C, N, E>>, Error> {
        let (from, to) = (&from.as_nodes()[..], &to.as_nodes()[..]);
        self.within(self.index.path(from, to), Path::cost)?
            .or_else(|InDoubt| self.search().path(from, to))
    }

    /// [`Hierarchy::cost`], within the limit.
    pub fn cost(&self, from: impl Nodes<N>, to: impl Nodes<N>) -> Result<Option<C>, Error> {
        let (from, to) = (&from.as_nodes()[..], &to.as_nodes()[..]);
        let plainly = |InDoubt| Ok(self.search().path(from, to)?.map(|path| path.cost()));
        self.within(self.index.cost(from, to), |&cost| cost)?.or_else(plainly)
    }

    /// [`Hierarchy::path_with_costs`], within the limit.
    pub fn path_with_costs(
        &self,
        from: impl IntoIterator<Item = (N, C)>,
        to: impl IntoIterator<Item = (N, C)>,
    ) -> Result<Option<Path<C, N, E>>, Error> {
        let (from, to) = (Vec::from_iter(from), Vec::from_iter(to));
        let found = self.index.path_with_costs(from.clone(), to.clone());
        self.within(found, Path::cost)?.or_else(|InDoubt| self.search().path_with_costs(from, to))
    }

    /// [`Hierarchy::table`], within the limits.
    pub fn table(&self, from: impl Nodes<N>, to: impl Nodes<N>) -> Result<Table<C, N>, Error> {
        let (from, to, budget) =
            (&from.as_nodes()[..], &to.as_nodes()[..], Budget::new(self.max_cost)?);
        let mut table = match self.index.table_of_at_most(from, to, self.max_pairs) {
            Err(Error::Overflow { .. }) if self.max_cost.is_some() => {
                return self.search().table(from, to);
            }
            other => other?,
        };
        for cell in &mut table.costs {
            match cell.map_or(Ok(false), |cost| self.allows(budget, cost)) {
                Ok(is_allowed) => *cell = cell.filter(|_| is_allowed),
                Err(InDoubt) => return self.search().table(from, to),
            }
        }
        Ok(table)
    }

    /// [`Hierarchy::tree`], within the limit. It is a plain search then, whose time is that of the part
    /// within the limit.
    pub fn tree(&self, from: impl Nodes<N>) -> Result<Tree<C, N, E>, Error> {
        if self.max_cost.is_some() { self.search().tree(from) } else { self.index.tree(from) }
    }

    /// The same for [`Hierarchy::tree_to`].
    pub fn tree_to(&self, to: impl Nodes<N>) -> Result<Tree<C, N, E>, Error> {
        if self.max_cost.is_some() { self.search().tree_to(to) } else { self.index.tree_to(to) }
    }

    fn search(&self) -> Search<'h, &'h Snapshot<C, N, E>> {
        let search = self.index.snapshot.search().max_pairs(self.max_pairs);
        self.max_cost.into_iter().fold(search, Search::max_cost)
    }

    /// An answer of the index, if its `cost` is within the limit.
    fn within<T>(
        &self,
        answer: Result<Option<T>, Error>,
        cost: impl Fn(&T) -> C,
    ) -> Result<Result<Option<T>, InDoubt>, Error> {
        let budget = Budget::new(self.max_cost)?;
        match answer {
            Ok(Some(found)) => {
                Ok(self.allows(budget, cost(&found)).map(|is_allowed| is_allowed.then_some(found)))
            }
            Err(Error::Overflow { .. }) if self.max_cost.is_some() => Ok(Err(InDoubt)),
            other => other.map(Ok),
        }
    }

    /// The index adds floats in another order than a search does, and may find another of the paths that tie.
    fn allows(&self, budget: Budget<C>, cost: C) -> Result<bool, InDoubt> {
        match budget.max_cost().filter(|_| !budget.allows(cost)) {
            None => Ok(true),
            Some(limit) if is_above_in_any_order(cost, limit, self.index.shape.ranks.len()) => {
                Ok(false)
            }
            Some(_) => Err(InDoubt),
        }
    }
}
