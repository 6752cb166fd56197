//! The sources and targets of a query: how callers give them, and their dense indices.

use super::graph::lookup::as_number;
use super::{Endpoint, Error, Network};

/// One node or several: a node id, or an array, slice or `Vec` of them.
///
/// This trait is sealed.
pub trait Nodes<N>: AsNodes<N> {}

impl<N, T: AsNodes<N>> Nodes<N> for T {}

pub trait AsNodes<N> {
    fn as_nodes(&self) -> &[N];
}

impl<N> AsNodes<N> for N {
    fn as_nodes(&self) -> &[N] {
        std::slice::from_ref(self)
    }
}

macro_rules! lists {
    ($([$($generics:tt)*] $list:ty),*) => {$(
        impl<N, $($generics)*> AsNodes<N> for $list {
            fn as_nodes(&self) -> &[N] {
                &self[..]
            }
        }
    )*};
}
lists!([const K: usize] [N; K], [const K: usize] &[N; K], [] &[N], [] Vec<N>, [] &Vec<N>);

/// A set of node indices, sorted and distinct. One node, the usual case, takes no allocation.
#[derive(Clone, Debug)]
pub(super) enum Indices {
    One(u32),
    Many(Vec<u32>),
}

impl Indices {
    pub fn new<S: Network>(
        network: &S,
        nodes: impl Nodes<S::Node>,
        endpoint: Endpoint,
    ) -> Result<Self, Error> {
        let index = |(position, &node): (usize, &S::Node)| {
            network.index(node).ok_or_else(|| Error::UnknownNode {
                endpoint,
                position,
                id: as_number(node),
            })
        };
        match nodes.as_nodes() {
            [node] => index((0, node)).map(Self::One),
            nodes => {
                let indices = nodes.iter().enumerate().map(index);
                let mut indices = indices.collect::<Result<Vec<_>, _>>()?;
                indices.sort_unstable();
                indices.dedup();
                Ok(Self::Many(indices))
            }
        }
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
