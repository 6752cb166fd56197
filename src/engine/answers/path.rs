//! The one shape in which every search returns a path.

use petgraph::graph::{EdgeIndex, NodeIndex};

/// A sequence of edges, with the nodes along it and its cost.
///
/// There is always one node more than there are edges. Paths over different parallel edges are
/// different paths. A path owns its data, so it outlives the graph or view that it came from.
///
/// ```
/// use ladderwalk::{Search, petgraph::graph::DiGraph};
///
/// let mut graph = DiGraph::new();
/// let (home, work) = (graph.add_node("home"), graph.add_node("work"));
/// let _bus = graph.add_edge(home, work, 25);
/// let bike = graph.add_edge(home, work, 15);
///
/// let path = Search::weighted(&graph, |e| *e.weight()).path(home, work)?.unwrap();
/// assert_eq!((path.nodes(), path.edges(), path.cost()), (&[home, work][..], &[bike][..], 15));
/// # Ok::<(), ladderwalk::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Path<C, N = NodeIndex, E = EdgeIndex> {
    nodes: Vec<N>,
    edges: Vec<E>,
    cost: C,
}

impl<C: Copy, N, E> Path<C, N, E> {
    pub(crate) fn new(nodes: Vec<N>, edges: Vec<E>, cost: C) -> Self {
        debug_assert_eq!(nodes.len(), edges.len() + 1);
        Self { nodes, edges, cost }
    }

    /// The nodes in order, from the source to the target.
    pub fn nodes(&self) -> &[N] {
        &self.nodes
    }

    /// The edges in order. Edge `i` leads from node `i` to node `i + 1`.
    pub fn edges(&self) -> &[E] {
        &self.edges
    }

    /// The sum of the edges' costs.
    pub fn cost(&self) -> C {
        self.cost
    }

    /// The first node.
    pub fn source(&self) -> N
    where
        N: Clone,
    {
        self.nodes[0].clone()
    }

    /// The last node.
    pub fn target(&self) -> N
    where
        N: Clone,
    {
        self.nodes[self.edges.len()].clone()
    }

    pub(crate) fn with_cost(self, cost: C) -> Self {
        Self { cost, ..self }
    }

    pub(crate) fn reversed(mut self) -> Self {
        self.nodes.reverse();
        self.edges.reverse();
        self
    }

    pub(crate) fn map_nodes<M>(self, id: impl FnMut(N) -> M) -> Path<C, M, E> {
        Path::new(self.nodes.into_iter().map(id).collect(), self.edges, self.cost)
    }

    /// Gives away the nodes and the edges.
    ///
    /// ```
    /// let path = ladderwalk::Space::hops(1, |&n| [2 * n]).path(|&n| n == 4)?.unwrap();
    /// let (nodes, _edges) = path.into_parts();
    /// assert_eq!(nodes, vec![1, 2, 4]);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn into_parts(self) -> (Vec<N>, Vec<E>) {
        (self.nodes, self.edges)
    }
}
