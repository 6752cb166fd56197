//! The scratch memory of a search, kept from one query to the next.

use std::fmt;

use petgraph::graph::EdgeIndex;

use super::open::Open;
use super::side::GraphSide;
use crate::Cost;

/// Scratch memory that a series of searches can share.
///
/// A kept [`Search`](crate::Search) reuses its own. Lend it a `Workspace` when the search cannot
/// be kept, because the graph or the costs change between queries. A short query then costs the
/// same on a large graph as on a small one. With floats or signed costs each new search still looks at
/// every edge, unless you call [`assume_no_negative_costs`](crate::Search::assume_no_negative_costs).
///
/// It serves any graph with the same cost and edge id
/// types, and no error leaves it unfit for use.
///
/// ```
/// use ladderwalk::{Search, Workspace, petgraph::graph::DiGraph};
///
/// let mut graph = DiGraph::<(), u32>::new();
/// let (a, b) = (graph.add_node(()), graph.add_node(()));
/// let mut workspace = Workspace::new();
/// for toll in [9, 4] {
///     graph.add_edge(a, b, toll);
///     let path = Search::weighted(&graph, |e| *e.weight()).workspace(&mut workspace).path(a, b)?;
///     assert_eq!(path.unwrap().cost(), toll);
/// }
/// # Ok::<(), ladderwalk::Error>(())
/// ```
#[derive(Clone)]
pub struct Workspace<C, E = EdgeIndex> {
    pub(crate) forward: GraphSide<C, E>,
    /// What only some calls need, made by the first of them.
    pub(crate) backward: Option<Box<GraphSide<C, E>>>,
    pub(crate) open: Option<Box<Open<C>>>,
}

impl<C: Cost, E: Copy> Workspace<C, E> {
    /// An empty workspace. It takes memory when it is first used.
    pub fn new() -> Self {
        Self { forward: GraphSide::default(), backward: None, open: None }
    }
}

impl<C: Cost, E: Copy> Default for Workspace<C, E> {
    fn default() -> Self {
        Self::new()
    }
}

impl<C, E> fmt::Debug for Workspace<C, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Workspace").finish_non_exhaustive()
    }
}
