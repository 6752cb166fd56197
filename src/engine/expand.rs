//! What the search loop asks of a graph: the edges that leave a node which they have reached.
//!
//! It is less than [`Adjacency`] offers, so that a graph that is made as it is searched can give it.

use super::budget::Budget;
use super::graph::network::{Adjacency, Link, Network};
use super::labels::Reached;
use crate::collections::prefetch;
use crate::{Cost, Error};

pub(crate) trait Expand {
    type Cost: Cost;
    type Edge: Copy;

    /// Whether `read_ahead` calls the user's successor function. It may then be given only nodes
    /// that the search would expand anyway: none that is a goal, and none out of order.
    const GENERATES: bool = false;

    /// False if the type rules out a [`unit_cost`](Self::unit_cost).
    const MAY_HAVE_UNIT_COST: bool = true;

    /// Every node index is below this.
    fn node_bound(&self) -> usize;

    /// The cost of every edge, if all cost the same.
    fn unit_cost(&self) -> Option<Self::Cost> {
        None
    }

    /// What a path costs before its first edge.
    fn start_cost(&self) -> Self::Cost {
        Self::Cost::ZERO
    }

    /// Visits the edges that leave `tail`, until `visit` stops it.
    fn expand<Stop: From<Error>>(
        &mut self,
        tail: Reached<Self::Cost>,
        visit: impl FnMut(Link<Self::Cost, Self::Edge>) -> Result<(), Stop>,
    ) -> Result<(), Stop>;

    /// The cost of the path that goes on from `tail` by `link`. `None` if it does not fit.
    #[inline(always)]
    fn arrive(
        budget: &mut Budget<Self::Cost>,
        tail: Reached<Self::Cost>,
        link: &Link<Self::Cost, Self::Edge>,
    ) -> Result<Option<Self::Cost>, Error> {
        budget.extend(tail.node, tail.cost, link)
    }

    /// Whether `read_ahead` is worth calling.
    fn reads_ahead(&self) -> bool {
        false
    }

    /// Gets ready to expand `tails`, in that order. The first of them was reached at `cost`.
    fn read_ahead(&mut self, _tails: &[u32], _cost: Self::Cost) {}

    /// Whether `read_ahead` has made the links of `tail`, which is to be expanded next.
    fn has_generated(&self, _tail: u32) -> bool {
        false
    }

    /// The neighbours that `read_ahead` has found, if it keeps them.
    fn neighbours_ahead(&self) -> impl Iterator<Item = u32> {
        std::iter::empty()
    }
}

/// A graph that can be searched backwards too.
pub(crate) trait ExpandBack: Expand {
    /// Visits the edges that enter `head`. Gives `None` if the graph cannot list them.
    fn expand_back<Stop: From<Error>>(
        &mut self,
        head: u32,
        visit: impl FnMut(Link<Self::Cost, Self::Edge>) -> Result<(), Stop>,
    ) -> Option<Result<(), Stop>>;
}

impl<S: Adjacency> Expand for S {
    type Cost = S::Cost;
    type Edge = S::Edge;
    const MAY_HAVE_UNIT_COST: bool = S::MAY_HAVE_UNIT;

    #[inline]
    fn node_bound(&self) -> usize {
        self.bound()
    }

    #[inline]
    fn unit_cost(&self) -> Option<S::Cost> {
        self.unit()
    }

    #[inline(always)]
    fn expand<Stop: From<Error>>(
        &mut self,
        tail: Reached<S::Cost>,
        visit: impl FnMut(Link<S::Cost, S::Edge>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        self.scan(tail.node, visit)
    }

    #[inline]
    fn reads_ahead(&self) -> bool {
        self.bound() >= prefetch::LARGE
    }

    #[inline]
    fn read_ahead(&mut self, tails: &[u32], _cost: S::Cost) {
        self.prefetch(tails);
    }
}

impl<S: Network> ExpandBack for S {
    #[inline(always)]
    fn expand_back<Stop: From<Error>>(
        &mut self,
        head: u32,
        visit: impl FnMut(Link<S::Cost, S::Edge>) -> Result<(), Stop>,
    ) -> Option<Result<(), Stop>> {
        self.scan_back(head, visit)
    }
}
