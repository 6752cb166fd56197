//! The sources and targets of a query: how callers give them, and their dense indices.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashSet};

use super::network::Network;
use crate::Cost;
use crate::Error;
use crate::collections::lookup::as_number;
use crate::engine::error::Endpoint;
use crate::engine::order::compare;

/// One node or several: a node id or a reference to one, or an array, slice, `Vec`, `HashSet` or `BTreeSet` of them.
///
/// This trait is sealed.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a node of this graph, nor a list or set of them",
    note = "give a `{N}`, or an array, slice, `Vec`, `HashSet` or `BTreeSet` of them; collect an iterator first"
)]
pub trait Nodes<N>: AsNodes<N> {}

#[diagnostic::do_not_recommend]
impl<N, T: AsNodes<N>> Nodes<N> for T {}

#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a node of this graph, nor a list or set of them"
)]
pub trait AsNodes<N> {
    fn as_nodes(&self) -> Cow<'_, [N]>
    where
        N: Clone;
}

impl<N> AsNodes<N> for N {
    fn as_nodes(&self) -> Cow<'_, [N]>
    where
        N: Clone,
    {
        std::slice::from_ref(self).into()
    }
}

macro_rules! collections {
    (|$nodes:ident| $listed:expr; $([$($generics:tt)*] $collection:ty),*) => {$(
        impl<N, $($generics)*> AsNodes<N> for $collection {
            fn as_nodes(&self) -> Cow<'_, [N]> where N: Clone {
                let $nodes = self;
                $listed
            }
        }
    )*};
}
collections!(|node| std::slice::from_ref(*node).into(); [] &N);
collections!(|list| list[..].into(); [const K: usize] [N; K], [const K: usize] &[N; K], [] &[N], [] Vec<N>, [] &Vec<N>);
collections!(|set| set.iter().cloned().collect(); [H] HashSet<N, H>, [H] &HashSet<N, H>, [] BTreeSet<N>, [] &BTreeSet<N>);

/// The index of the node at a `position` in the list of sources or targets.
#[inline]
pub(crate) fn index_of<S: Network>(
    network: &S,
    node: S::Node,
    endpoint: Endpoint,
    position: usize,
) -> Result<u32, Error> {
    network.index(node).ok_or_else(|| Error::UnknownNode {
        endpoint,
        position,
        id: as_number(node),
    })
}

/// A set of node indices, sorted and distinct. One node, the usual case, takes no allocation.
#[derive(Clone, Debug)]
pub(crate) enum Indices {
    One(u32),
    Many(Vec<u32>),
}

impl Indices {
    pub fn new<S: Network>(
        network: &S,
        nodes: impl Nodes<S::Node>,
        endpoint: Endpoint,
    ) -> Result<Self, Error> {
        let nodes = nodes.as_nodes();
        if let [only] = *nodes {
            return index_of(network, only, endpoint, 0).map(Self::One);
        }
        let mut indices = Vec::with_capacity(nodes.len());
        for (position, &node) in nodes.iter().enumerate() {
            indices.push(index_of(network, node, endpoint, position)?);
        }
        indices.sort_unstable();
        indices.dedup();
        Ok(Self::Many(indices))
    }

    pub fn as_slice(&self) -> &[u32] {
        match self {
            Self::One(index) => std::slice::from_ref(index),
            Self::Many(indices) => indices,
        }
    }

    #[inline]
    pub fn contains(&self, index: u32) -> bool {
        match self {
            Self::One(only) => *only == index,
            Self::Many(indices) => indices.binary_search(&index).is_ok(),
        }
    }
}

/// Node indices in rising order, each with the least cost that it was given.
pub(crate) struct CostedEnds<C>(pub Vec<(u32, C)>);

impl<C: Cost> CostedEnds<C> {
    pub fn new<S: Network>(
        network: &S,
        given: impl IntoIterator<Item = (S::Node, C)>,
        endpoint: Endpoint,
    ) -> Result<Self, Error> {
        Error::check_size(network.bound())?;
        let mut ends = Vec::new();
        for (position, (node, cost)) in given.into_iter().enumerate() {
            ends.push((index_of(network, node, endpoint, position)?, cost));
            if !(cost.is_valid() && cost >= C::ZERO) {
                return Err(Error::InvalidEndCost { endpoint, position });
            }
        }
        ends.sort_by(|a, b| a.0.cmp(&b.0).then(compare(a.1, b.1)));
        ends.dedup_by_key(|end| end.0);
        Ok(Self(ends))
    }

    pub fn cost(&self, node: u32) -> Option<C> {
        Some(self.0[self.0.binary_search_by_key(&node, |end| end.0).ok()?].1)
    }
}
