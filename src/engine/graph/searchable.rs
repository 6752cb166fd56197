//! What a search must know about a graph type and petgraph's traits do not say.

use std::hash::{BuildHasher, Hash};

use petgraph::acyclic::Acyclic;
use petgraph::csr::Csr;
use petgraph::graph::{Graph, IndexType};
use petgraph::graphmap::{GraphMap, NodeTrait};
use petgraph::matrix_graph::{MatrixGraph, Nullable};
use petgraph::stable_graph::StableGraph;
use petgraph::visit::{
    EdgeFiltered, EdgeRef, FilterEdge, FilterNode, GraphBase, GraphProp, IntoEdges,
    IntoEdgesDirected, IntoNodeIdentifiers, NodeFiltered, NodeIndexable, Reversed,
    UndirectedAdaptor,
};
use petgraph::{Directed, EdgeType, Incoming, adj};

/// A reference to a graph that can say whether it has a node.
///
/// No petgraph trait can: `to_index` accepts removed and hidden nodes, and panics on a missing
/// `GraphMap` key. This trait is implemented for references to all of petgraph's graph types and
/// for its adaptors. For a graph type of your own, implement it for `&YourGraph`, or search a
/// [`Snapshot`](crate::Snapshot), which needs petgraph's traits only.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a graph that can be searched where it lies",
    note = "pass a reference, as in `&graph`; for a graph type of your own, take a `Snapshot` or implement `Searchable`"
)]
pub trait Searchable:
    GraphBase<NodeId: Eq + Hash, EdgeId: Eq + Hash>
    + IntoEdges
    + IntoNodeIdentifiers
    + NodeIndexable
    + GraphProp
{
    /// Whether `node` is in the graph. It must not panic, whatever the id.
    fn has_node(self, node: Self::NodeId) -> bool;

    /// The edges that enter `node`, if the graph keeps them.
    ///
    /// Without them, [`bidirectional`](crate::Search::bidirectional) searches from one end only.
    fn incoming(self, _node: Self::NodeId) -> Option<impl Iterator<Item = Self::EdgeRef>> {
        None::<std::iter::Empty<_>>
    }

    #[doc(hidden)]
    const QUIRKS: Quirks = Quirks::NONE;
}

/// How a graph type departs from the plain case.
#[derive(Clone, Copy, Debug)]
pub struct Quirks {
    /// Edges lie in linked lists, so walking several lists in lock-step pays.
    pub(crate) linked: bool,
    /// An edge may lead to a node that the graph does not have.
    pub(crate) may_dangle: bool,
    /// Outgoing edges come with their ends swapped.
    bad_outgoing: bool,
    /// Incoming edges come with their ends swapped, in their ids too, which also misleads filters.
    bad_incoming: bool,
    /// Under an `UndirectedAdaptor`: whether the graph inside is directed. If it is not, every
    /// edge is listed twice. A function, because petgraph does not have this as a constant.
    adapts_directed: Option<fn() -> bool>,
}

impl Quirks {
    const NONE: Self = Self {
        linked: false,
        may_dangle: false,
        bad_outgoing: false,
        bad_incoming: false,
        adapts_directed: None,
    };
    const LINKED: Self = Self { linked: true, ..Self::NONE };

    /// Whether `edges` lists each edge that leaves a node once, and the right way round.
    #[inline]
    pub(crate) fn lists_edges_well(self) -> bool {
        !self.bad_outgoing && self.adapts_directed.is_none_or(|is_directed| is_directed())
    }

    /// Whether that is known when compiling, so that a user's build can leave out the other way to list them.
    pub(crate) const fn surely_lists_edges_well(self) -> bool {
        !self.bad_outgoing && self.adapts_directed.is_none()
    }
}

macro_rules! incoming_from_petgraph {
    () => {
        fn incoming(self, node: Self::NodeId) -> Option<impl Iterator<Item = Self::EdgeRef>> {
            (!Self::QUIRKS.bad_incoming).then(|| self.edges_directed(node, Incoming))
        }
    };
}

impl<N, E, Ty: EdgeType, Ix: IndexType> Searchable for &Graph<N, E, Ty, Ix> {
    const QUIRKS: Quirks = Quirks::LINKED;

    fn has_node(self, node: Self::NodeId) -> bool {
        node.index() < self.node_count()
    }

    incoming_from_petgraph!();
}

impl<N, E, Ty: EdgeType, Ix: IndexType> Searchable for &StableGraph<N, E, Ty, Ix> {
    const QUIRKS: Quirks = Quirks::LINKED;

    fn has_node(self, node: Self::NodeId) -> bool {
        self.contains_node(node)
    }

    incoming_from_petgraph!();
}

impl<N: NodeTrait, E, Ty: EdgeType, S: BuildHasher> Searchable for &GraphMap<N, E, Ty, S> {
    fn has_node(self, node: N) -> bool {
        self.contains_node(node)
    }

    incoming_from_petgraph!();
}

impl<N, E, S, Ty, Null, Ix> Searchable for &MatrixGraph<N, E, S, Ty, Null, Ix>
where
    S: BuildHasher,
    Ty: EdgeType,
    Null: Nullable<Wrapped = E>,
    Ix: IndexType,
{
    const QUIRKS: Quirks = Quirks { bad_incoming: true, may_dangle: true, ..Quirks::NONE };

    fn has_node(self, node: Self::NodeId) -> bool {
        self.get_node_weight(node).is_some()
    }
}

impl<N, E, Ty: EdgeType, Ix: IndexType> Searchable for &Csr<N, E, Ty, Ix> {
    fn has_node(self, node: Ix) -> bool {
        node.index() < self.node_count()
    }
}

impl<E, Ix: IndexType> Searchable for &adj::List<E, Ix> {
    const QUIRKS: Quirks = Quirks { may_dangle: true, ..Quirks::NONE };

    fn has_node(self, node: Ix) -> bool {
        node.index() < self.node_bound()
    }
}

macro_rules! acyclic {
    ($($graph:ident),*) => {$(
        impl<N, E, Ix: IndexType> Searchable for &Acyclic<$graph<N, E, Directed, Ix>> {
            const QUIRKS: Quirks = Quirks::LINKED;

            fn has_node(self, node: Self::NodeId) -> bool {
                self.inner().has_node(node)
            }

            incoming_from_petgraph!();
        }
    )*};
}
acyclic!(Graph, StableGraph);

impl<G: Searchable> Searchable for &G {
    const QUIRKS: Quirks = G::QUIRKS;

    fn has_node(self, node: G::NodeId) -> bool {
        G::has_node(*self, node)
    }

    fn incoming(self, node: G::NodeId) -> Option<impl Iterator<Item = G::EdgeRef>> {
        G::incoming(*self, node)
    }
}

impl<G: Searchable + IntoEdgesDirected> Searchable for Reversed<G> {
    const QUIRKS: Quirks = Quirks {
        bad_outgoing: G::QUIRKS.bad_incoming,
        bad_incoming: G::QUIRKS.bad_outgoing,
        ..G::QUIRKS
    };

    fn has_node(self, node: G::NodeId) -> bool {
        self.0.has_node(node)
    }

    incoming_from_petgraph!();
}

impl<G: Searchable + IntoEdgesDirected> Searchable for UndirectedAdaptor<G> {
    const QUIRKS: Quirks = Quirks {
        bad_outgoing: G::QUIRKS.bad_outgoing || G::QUIRKS.bad_incoming,
        adapts_directed: Some(<G::EdgeType as EdgeType>::is_directed),
        ..G::QUIRKS
    };

    fn has_node(self, node: G::NodeId) -> bool {
        self.0.has_node(node)
    }
}

impl<G: Searchable, F: FilterNode<G::NodeId>> Searchable for &NodeFiltered<G, F> {
    const QUIRKS: Quirks = G::QUIRKS;

    fn has_node(self, node: G::NodeId) -> bool {
        self.0.has_node(node) && self.1.include_node(node)
    }

    fn incoming(self, node: G::NodeId) -> Option<impl Iterator<Item = G::EdgeRef>> {
        Some(self.0.incoming(node)?.filter(move |edge| self.1.include_node(edge.source())))
    }
}

impl<G: Searchable, F: FilterEdge<G::EdgeRef>> Searchable for &EdgeFiltered<G, F> {
    const QUIRKS: Quirks = G::QUIRKS;

    fn has_node(self, node: G::NodeId) -> bool {
        self.0.has_node(node)
    }

    fn incoming(self, node: G::NodeId) -> Option<impl Iterator<Item = G::EdgeRef>> {
        Some(self.0.incoming(node)?.filter(move |&edge| self.1.include_edge(edge)))
    }
}
