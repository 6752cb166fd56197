//! [`Hierarchy`]: what it holds, and how that is laid out for queries.

use std::hash::Hash;
use std::sync::OnceLock;

use petgraph::graph::{EdgeIndex, NodeIndex};

use super::memory::Memory;
use crate::collections::pool::Pool;
use crate::collections::rows::Rows;
use crate::engine::graph::network::{Adjacency, Link};
use crate::engine::graph::subgraph::{Arc, LinkId};
use crate::engine::side::GraphSide;
use crate::{Cost, Snapshot};

/// An index of a graph that answers in microseconds, if the graph is like a road network.
///
/// Preparing it takes as long as some hundreds of whole searches. It answers in the graph's own
/// ids, borrows nothing, and can be shared between threads. When costs rise or roads close, it can
/// still guide a search: see [`costs_to`](Self::costs_to).
///
/// ```
/// use ladderwalk::{Hierarchy, petgraph::graphmap::UnGraphMap};
///
/// let roads = UnGraphMap::<_, u32>::from_edges([("Bath", "Wells", 33), ("Wells", "Street", 12)]);
/// let index = Hierarchy::new(&roads, |e| *e.2)?;
/// assert_eq!(index.cost("Bath", "Street")?, Some(45));
/// assert_eq!(index.path("Street", "Bath")?.unwrap().nodes(), ["Street", "Wells", "Bath"]);
/// # Ok::<(), ladderwalk::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Hierarchy<C, N = NodeIndex, E = EdgeIndex> {
    /// The graph itself. It also answers where a sum overflows, so that means what it does there.
    pub(super) snapshot: Snapshot<C, N, E>,
    pub(super) layout: Layout,
    /// By node index. The links below name nodes by rank.
    pub(super) ranks: Vec<u32>,
    /// By rank, the links that leave a node for a more important one, and those that enter it from
    /// one. A node of the core has all its links within the core.
    pub(super) up: Rows<Link<C, LinkId>>,
    pub(super) down: Rows<Link<C, LinkId>>,
    /// For each item of `down`, the last edge that it stands for, from the rank of its tail.
    pub(super) last_edges: Vec<Link<C, E>>,
    /// For each item of `up`, the first edge that it stands for, to the rank of its head. The first
    /// `tree_to` makes it.
    pub(super) first_edges: OnceLock<Vec<Link<C, E>>>,
    pub(super) has_zero_costs: bool,
    pub(super) pool: Pool<[GraphSide<C, LinkId>; 2]>,
    pub(super) memories: Pool<Memory<C>>,
}

/// What contraction decides. A [`LinkId`] is the index of a link in the snapshot or, past those, of
/// a shortcut.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    /// By rank, the node's index. The most important come first.
    pub order: Vec<u32>,
    /// So many of them were never contracted.
    pub core: u32,
    /// The two halves of each shortcut.
    pub shortcuts: Vec<[LinkId; 2]>,
    /// Whether a shortcut was left out because its cost did not fit.
    pub overflowed: bool,
}

impl<C: Cost, N, E: Copy + Eq + Hash> Hierarchy<C, N, E> {
    /// Lays out the links that are `kept`. `None` if the parts do not fit together, as they might
    /// not in a stored hierarchy.
    pub(super) fn assemble(
        snapshot: Snapshot<C, N, E>,
        layout: Layout,
        kept: &[LinkId],
    ) -> Option<Self> {
        let count = (&snapshot).bound();
        let mut ranks = vec![u32::MAX; count];
        for (rank, &index) in (0..).zip(&layout.order) {
            *ranks.get_mut(index as usize)? = rank;
        }
        if layout.order.len() != count || ranks.contains(&u32::MAX) || layout.core as usize > count
        {
            return None;
        }
        // By id: the ends as ranks, the cost, and the last edge's id. A closed link has none.
        let by_rank = |(id, arc): (u32, Option<Arc<C, E>>)| {
            let Arc { tail, head, cost, .. } = arc?;
            Some(Arc {
                tail: ranks[tail as usize],
                head: ranks[head as usize],
                cost,
                edge: LinkId(id),
            })
        };
        let mut arcs: Vec<_> = (0..).zip(snapshot.arcs()).map(by_rank).collect();
        let has_zero_costs =
            arcs.iter().flatten().any(|arc| arc.cost == C::ZERO && arc.tail != arc.head);
        for &halves in &layout.shortcuts {
            let [first, second] = halves.map(|half| *arcs.get(half.index())?);
            let (first, second) =
                first.zip(second).filter(|(first, second)| first.head == second.tail)?;
            arcs.push(Some(Arc {
                tail: first.tail,
                cost: first.cost.checked_add(second.cost)?,
                ..second
            }));
        }
        let kept = kept.iter().map(|&id| Some((id, (*arcs.get(id.index())?)?)));
        let mut kept = kept.collect::<Option<Vec<_>>>()?;
        let last_edge = |id: LinkId| arcs[arcs[id.index()]?.edge.index()];
        // A tree takes the first of tied links, and last edges that cost nothing could make a circle.
        if has_zero_costs {
            kept.sort_by_key(|&(id, _)| last_edge(id).is_some_and(|last| last.cost == C::ZERO));
        }
        let rows = |ends: fn(&Arc<C, LinkId>) -> (u32, u32)| {
            let links = kept.iter().filter_map(|(id, arc)| {
                let (here, neighbour) = ends(arc);
                (neighbour < here.max(layout.core))
                    .then_some((here, Link { neighbour, cost: arc.cost, edge: *id }))
            });
            Rows::group(count, links)
        };
        let (up, down) = (rows(|arc| (arc.tail, arc.head)), rows(|arc| (arc.head, arc.tail)));
        let last_edges = down.items().iter().map(|link| {
            let last = last_edge(link.edge)?;
            Some(Link { neighbour: last.tail, ..snapshot.link(last.edge) })
        });
        let last_edges = last_edges.collect::<Option<_>>()?;
        Some(Self {
            snapshot,
            layout,
            ranks,
            up,
            down,
            last_edges,
            first_edges: OnceLock::new(),
            has_zero_costs,
            pool: Pool::default(),
            memories: Pool::default(),
        })
    }

    /// The two halves of a shortcut. `None` for an edge of the graph.
    #[inline(always)]
    pub(super) fn halves(&self, link: LinkId) -> Option<[LinkId; 2]> {
        Some(self.layout.shortcuts[link.index().checked_sub(self.snapshot.link_count())?])
    }
}
