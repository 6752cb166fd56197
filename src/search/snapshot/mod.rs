//! A compact copy of a graph and its costs, for many queries.

mod change;
mod links;
#[cfg(feature = "rayon")]
mod parallel;

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, OnceLock};

use petgraph::graph::{EdgeIndex, NodeIndex};
use petgraph::visit::{EdgeRef, GraphProp, IntoEdges, IntoNodeIdentifiers, NodeIndexable};

use self::links::{CLOSED, EdgeIndexer, Links, on_rows};
use crate::collections::lookup::Lookup;
use crate::collections::pool::Pool;
use crate::engine::graph::listing::list_edges;
use crate::engine::graph::network::{Adjacency, Link, LinkOf, Network};
use crate::engine::graph::subgraph::LinkId;
use crate::{Cost, Error, Search, Workspace};

/// A compact copy of a graph with its costs worked out once.
///
/// Searches on it are faster than on the graph, and answer in the graph's own ids. Taking it costs
/// about as much as one search of the whole graph, so it pays from the second query on. It borrows
/// nothing, and can be shared between threads. It does not follow later changes to the graph, but
/// [`set_cost`](Self::set_cost) and [`close`](Self::close) change it in place.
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
    forward: Links<C, E>,
    /// Built by the first bidirectional search.
    backward: OnceLock<Links<C, E>>,
    /// The id at each index. A hole in the graph holds a copy of another node's id.
    nodes: Vec<N>,
    lookup: Lookup,
    is_directed: bool,
    /// The number of open links that cost less than zero.
    negatives: usize,
    /// By index in `forward`, the head of each closed link.
    closed: HashMap<usize, u32>,
    /// Built by the first change to this snapshot or to a clone of it.
    edge_index: Arc<OnceLock<EdgeIndexer>>,
    pool: Pool<Workspace<C, E>>,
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
        Self::filtered(graph, |edge| Some(cost(edge)))
    }

    /// Like [`new`](Self::new), but an edge for which `cost` gives `None` is closed.
    /// [`set_cost`](Self::set_cost) can open it later.
    ///
    /// ```
    /// # use ladderwalk::{Snapshot, petgraph::graphmap::DiGraphMap};
    /// let graph = DiGraphMap::<_, u32>::from_edges([(1, 2, 4), (2, 3, 4), (1, 3, 7)]);
    /// let short_legs = Snapshot::filtered(&graph, |(_, _, &km)| (km < 5).then_some(km))?;
    /// assert_eq!(short_legs.search().path(1, 3)?.unwrap().cost(), 8);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn filtered<G>(
        graph: G,
        mut cost: impl FnMut(G::EdgeRef) -> Option<C>,
    ) -> Result<Self, Error>
    where
        G: IntoEdges<NodeId = N, EdgeId = E> + IntoNodeIdentifiers + NodeIndexable + GraphProp,
    {
        // The head of a closed link waits here until the link has a place in the rows.
        let mut heads = HashMap::new();
        let rows = list_edges(graph, |head, edge| match cost(edge) {
            Some(cost) => Link { neighbour: head, cost, edge: edge.id() },
            None => {
                heads.entry(edge.id()).or_insert([head; 2])[1] = head;
                Link { neighbour: CLOSED, cost: C::ZERO, edge: edge.id() }
            }
        })?;
        let (mut closed, mut negatives) = (HashMap::new(), 0);
        for (index, (tail, link)) in rows.iter().enumerate() {
            link.check_valid(tail)?;
            negatives += usize::from(link.cost < C::ZERO);
            if link.neighbour == CLOSED {
                // An undirected edge that is closed both ways has two heads, and one is this tail.
                let [one, other] = heads[&link.edge];
                closed.insert(index, if one == tail { other } else { one });
            }
        }
        Ok(Self { negatives, closed, ..Self::with_edges(graph, Links::Weighted(rows)) })
    }

    /// A snapshot of the graph's nodes, with edges that are taken to cost zero or more.
    fn with_edges<G>(graph: G, forward: Links<C, E>) -> Self
    where
        G: IntoNodeIdentifiers<NodeId = N> + NodeIndexable + GraphProp,
    {
        let ids = graph.node_identifiers().map(|node| (graph.to_index(node) as u32, node));
        Self::from_parts(&ids.collect::<Vec<_>>(), graph.node_bound(), graph.is_directed(), forward)
    }

    /// `ids` holds each node after its index.
    fn from_parts(ids: &[(u32, N)], bound: usize, is_directed: bool, forward: Links<C, E>) -> Self {
        let mut nodes = ids.first().map_or_else(Vec::new, |id| vec![id.1; bound]);
        for &(index, node) in ids {
            nodes[index as usize] = node;
        }
        Self {
            forward,
            backward: OnceLock::new(),
            nodes,
            lookup: Lookup::new(ids.iter().copied()),
            is_directed,
            negatives: 0,
            closed: HashMap::new(),
            edge_index: Arc::default(),
            pool: Pool::default(),
        }
    }

    /// A snapshot of these nodes, by index, and of what [`links`](Self::links) gave, with no cost below zero.
    #[cfg(feature = "serde")]
    pub(crate) fn from_links(
        nodes: &[Option<N>],
        is_directed: bool,
        links: &[([u32; 2], Option<C>, E)],
    ) -> Self {
        let ids: Vec<_> =
            (0..).zip(nodes).filter_map(|(index, &node)| Some((index, node?))).collect();
        let closed = links
            .iter()
            .enumerate()
            .filter(|(_, link)| link.1.is_none())
            .map(|(index, link)| (index, link.0[1]))
            .collect();
        let links = links.iter().map(|&([tail, head], cost, edge)| {
            (
                tail,
                Link {
                    neighbour: cost.map_or(CLOSED, |_| head),
                    cost: cost.unwrap_or(C::ZERO),
                    edge,
                },
            )
        });
        let forward = Links::Weighted(crate::collections::rows::Rows::group(nodes.len(), links));
        Self { closed, ..Self::from_parts(&ids, nodes.len(), is_directed, forward) }
    }

    #[cfg(feature = "serde")]
    pub(crate) fn is_directed(&self) -> bool {
        self.is_directed
    }

    /// Starts a search on the copy. The snapshot keeps the scratch memory, so a new search for each
    /// query, on any thread, is as quick as a kept one.
    pub fn search(&self) -> Search<'_, &Self> {
        let mut search = Search::on(self);
        search.pool = Some(&self.pool);
        search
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
        Ok(Self::with_edges(graph, Links::Unit(rows, 1)))
    }
}

impl<C: Cost, N, E: Copy> Snapshot<C, N, E> {
    #[inline(always)]
    pub(crate) fn link_count(&self) -> usize {
        on_rows!(&self.forward, |rows| rows.items().len())
    }

    /// A link, by its index among all. Its neighbour and cost mean nothing if it is closed.
    #[inline(always)]
    pub(crate) fn link(&self, id: LinkId) -> Link<C, E> {
        match &self.forward {
            Links::Weighted(rows) => rows.items()[id.index()],
            Links::Unit(rows, unit) => {
                let Link { neighbour, edge, .. } = rows.items()[id.index()];
                Link { neighbour, cost: *unit, edge }
            }
        }
    }

    /// `None` if the link is closed.
    #[inline(always)]
    pub(crate) fn cost(&self, id: LinkId) -> Option<C> {
        let link = self.link(id);
        (link.neighbour != CLOSED).then_some(link.cost)
    }

    /// The indices of a link's tail and head, whether it is open or closed.
    pub(crate) fn ends(&self, id: LinkId) -> [u32; 2] {
        [on_rows!(&self.forward, |rows| rows.row_of(id.index())), self.head(id)]
    }

    #[inline(always)]
    fn head(&self, id: LinkId) -> u32 {
        match self.link(id).neighbour {
            CLOSED => self.closed[&id.index()],
            head => head,
        }
    }

    /// Every link in the order of its index: its tail and head, its cost unless it is closed, and its id.
    pub(crate) fn links(&self) -> impl Iterator<Item = ([u32; 2], Option<C>, E)> {
        (0..self.nodes.len() as u32).flat_map(move |tail| {
            on_rows!(&self.forward, |rows| rows.span(tail)).map(move |index| {
                let id = LinkId(index as u32);
                ([tail, self.head(id)], self.cost(id), self.link(id).edge)
            })
        })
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
            Links::Weighted(_) => None,
            Links::Unit(_, unit) => Some(unit),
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
        on_rows!(&self.forward, |rows| rows.read_ahead(tails));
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

    fn check_not_negative(&mut self) -> Result<(), Error> {
        match &self.forward {
            Links::Weighted(rows) if self.negatives > 0 => {
                let mut open = rows.iter().filter(|(_, link)| link.neighbour != CLOSED);
                open.try_for_each(|(tail, link)| link.check_not_negative(tail))
            }
            _ => Ok(()),
        }
    }

    #[inline]
    fn scan_back<Stop>(
        &mut self,
        head: u32,
        visit: impl FnMut(LinkOf<Self>) -> Result<(), Stop>,
    ) -> Option<Result<(), Stop>> {
        Some(self.backward.get_or_init(|| self.forward.reversed(&self.closed)).scan(head, visit))
    }
}
