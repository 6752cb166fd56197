//! A compact copy of a graph and its costs, for many queries.

use std::hash::Hash;
use std::sync::OnceLock;

use petgraph::graph::{EdgeIndex, NodeIndex};
use petgraph::visit::{EdgeRef, GraphProp, IntoEdges, IntoNodeIdentifiers, NodeIndexable};

use super::listing::list_edges;
use super::lookup::Lookup;
use super::network::{Adjacency, Link, LinkOf};
use super::rows::Rows;
use crate::search::{Cost, Error, Network, Search};

/// A compact copy of a graph with its costs worked out once.
///
/// Searches on it are faster than on the graph, and answer in the graph's own ids. Taking it costs
/// about as much as one search of the whole graph, so it pays from the second query on. It borrows
/// nothing, does not follow later changes to the graph, and can be shared between threads.
///
/// ```
/// use ladderwalk::{Snapshot, petgraph::graphmap::UnGraphMap};
///
/// let roads = UnGraphMap::<_, u32>::from_edges([("Bath", "Wells", 33), ("Wells", "Street", 12)]);
/// let snapshot = Snapshot::new(&roads, |e| *e.2)?;
///
/// let mut search = snapshot.search();
/// assert_eq!(search.path("Bath", "Street")?.unwrap().cost(), 45);
/// assert_eq!(search.path("Street", "Bath")?.unwrap().nodes(), ["Street", "Wells", "Bath"]);
/// # Ok::<(), ladderwalk::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Snapshot<C, N = NodeIndex, E = EdgeIndex> {
    forward: Table<C, E>,
    /// Built by the first bidirectional search.
    backward: OnceLock<Table<C, E>>,
    /// The id at each index. A hole in the graph holds a copy of another node's id.
    nodes: Vec<N>,
    lookup: Lookup,
    /// The refusal owed to calls that cannot handle a negative edge.
    not_negative: Result<(), Error>,
}

impl<C: Cost, N: Copy + Eq + Hash, E: Copy + Eq + Hash> Snapshot<C, N, E> {
    /// Copies a graph, calling `cost` on each edge (from both ends, if it is undirected),
    /// in O(V + E) time.
    ///
    /// Negative costs are kept for the calls that allow them. The others refuse such a snapshot
    /// at once, wherever the edge lies.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidCost`] if any cost is NaN or infinite.
    pub fn new<G>(graph: G, mut cost: impl FnMut(G::EdgeRef) -> C) -> Result<Self, Error>
    where
        G: IntoEdges<NodeId = N, EdgeId = E> + IntoNodeIdentifiers + NodeIndexable + GraphProp,
    {
        let forward =
            list_edges(graph, |head, e| Link { neighbour: head, cost: cost(e), edge: e.id() })?;
        forward.iter().try_for_each(|(tail, link)| link.check_valid(tail))?;
        let not_negative =
            forward.iter().try_for_each(|(tail, link)| link.check_not_negative(tail));
        Ok(Self { not_negative, ..Self::with_edges(graph, Table::Weighted(forward)) })
    }

    /// A snapshot of the graph's nodes, with edges that are taken to cost zero or more.
    fn with_edges<G>(graph: G, forward: Table<C, E>) -> Self
    where
        G: IntoNodeIdentifiers<NodeId = N> + NodeIndexable,
    {
        let ids = graph.node_identifiers().map(|node| (graph.to_index(node) as u32, node));
        let ids: Vec<_> = ids.collect();
        let mut nodes = ids.first().map_or_else(Vec::new, |id| vec![id.1; graph.node_bound()]);
        for &(index, node) in &ids {
            nodes[index as usize] = node;
        }
        let lookup = Lookup::new(ids.iter().copied());
        Self { forward, backward: OnceLock::new(), nodes, lookup, not_negative: Ok(()) }
    }

    /// Starts a search on the copy. Keep it for many queries, or start one for each thread.
    pub fn search(&self) -> Search<'_, &Self> {
        Search::on(self)
    }
}

impl<N: Copy + Eq + Hash, E: Copy + Eq + Hash> Snapshot<usize, N, E> {
    /// Copies a graph with every edge at cost 1. Searches on it run breadth-first.
    ///
    /// ```
    /// use ladderwalk::{Snapshot, petgraph::graphmap::DiGraphMap};
    ///
    /// let links = DiGraphMap::<_, ()>::from_edges([('a', 'b'), ('b', 'c')]);
    /// assert_eq!(Snapshot::hops(&links)?.search().tree('a')?.cost('c'), Some(2));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn hops<G>(graph: G) -> Result<Self, Error>
    where
        G: IntoEdges<NodeId = N, EdgeId = E> + IntoNodeIdentifiers + NodeIndexable + GraphProp,
    {
        let rows = list_edges(graph, |head, e| Link { neighbour: head, cost: (), edge: e.id() })?;
        Ok(Self::with_edges(graph, Table::Unit(rows, 1)))
    }
}

impl<C: Cost, N, E: Copy + Eq + Hash> Adjacency for &Snapshot<C, N, E> {
    type Cost = C;
    type Edge = E;

    fn bound(&self) -> usize {
        self.nodes.len()
    }

    fn unit(&self) -> Option<C> {
        match self.forward {
            Table::Weighted(_) => None,
            Table::Unit(_, unit) => Some(unit),
        }
    }

    #[inline(always)]
    fn scan<Stop>(
        &mut self,
        tail: u32,
        visit: impl FnMut(LinkOf<Self>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        self.forward.scan(tail, visit)
    }

    #[inline]
    fn prefetch(&mut self, tails: &[u32]) {
        match &self.forward {
            Table::Weighted(rows) => rows.read_ahead(tails),
            Table::Unit(rows, _) => rows.read_ahead(tails),
        }
    }
}

impl<C: Cost, N: Copy + Eq + Hash, E: Copy + Eq + Hash> Network for &Snapshot<C, N, E> {
    type Node = N;

    fn index(&self, node: N) -> Option<u32> {
        self.lookup.position(&node, |index| self.nodes[index] == node)
    }

    #[inline]
    fn node(&self, index: u32) -> N {
        self.nodes[index as usize]
    }

    fn indices(&self) -> impl Iterator<Item = u32> {
        (0..self.nodes.len() as u32).filter(|&index| self.index(self.node(index)) == Some(index))
    }

    fn check_not_negative(&self) -> Result<(), Error> {
        self.not_negative.clone()
    }

    #[inline]
    fn scan_back<Stop>(
        &mut self,
        head: u32,
        visit: impl FnMut(LinkOf<Self>) -> Result<(), Stop>,
    ) -> Option<Result<(), Stop>> {
        Some(self.backward.get_or_init(|| self.forward.reversed()).scan(head, visit))
    }
}

/// A snapshot's edges. Where all cost the same, leaving the cost out halves what BFS must read.
#[derive(Clone, Debug)]
enum Table<C, E> {
    Weighted(Rows<Link<C, E>>),
    Unit(Rows<Link<(), E>>, C),
}

impl<C: Copy, E: Copy> Table<C, E> {
    fn reversed(&self) -> Self {
        match self {
            Self::Weighted(rows) => Self::Weighted(rows.reversed()),
            Self::Unit(rows, unit) => Self::Unit(rows.reversed(), *unit),
        }
    }

    #[inline(always)]
    fn scan<Stop>(
        &self,
        tail: u32,
        mut visit: impl FnMut(Link<C, E>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        match self {
            Self::Weighted(rows) => {
                for &link in rows.row(tail) {
                    visit(link)?;
                }
            }
            Self::Unit(rows, unit) => {
                for &Link { neighbour: head, edge, .. } in rows.row(tail) {
                    visit(Link { neighbour: head, cost: *unit, edge })?;
                }
            }
        }
        Ok(())
    }
}
