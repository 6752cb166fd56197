//! The one shape in which every search returns a path.

use petgraph::graph::{EdgeIndex, NodeIndex};

use crate::engine::cost::Cost;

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

    /// This path and then another, at the sum of their costs. `None` if the other does not begin where this one
    /// ends, or if the sum does not fit. It takes time in proportion to the other's length.
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::UnGraphMap};
    /// let line = UnGraphMap::<_, ()>::from_edges([(1, 2), (2, 3)]);
    /// let mut search = Search::hops(&line);
    /// let mut trip = search.path(2, 2)?.unwrap();
    /// for stop in [3, 1] {
    ///     let leg = search.path(trip.target(), stop)?.unwrap();
    ///     trip = trip.join(leg).unwrap();
    /// }
    /// assert_eq!((trip.nodes(), trip.cost()), (&[2, 3, 2, 1][..], 3));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn join(mut self, next: Self) -> Option<Self>
    where
        C: Cost,
        N: PartialEq,
    {
        self.cost =
            self.cost.checked_add(next.cost).filter(|_| self.nodes.last() == next.nodes.first())?;
        self.nodes.extend(next.nodes.into_iter().skip(1));
        self.edges.extend(next.edges);
        Some(self)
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
