//! The part of a hierarchy that no cost changes. Clones share it.

use std::ops::Range;

use super::cells::Cells;
use super::core::Core;
use super::elimination::Elimination;
use super::shortcut::Way;
use crate::collections::rows::Rows;
use crate::engine::graph::subgraph::LinkId;

/// An arc that arrives from below. Each later arc of its lower end makes a triangle with it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arrival {
    pub arc: u32,
    /// Where the arcs of its lower end stop.
    pub end: u32,
}

/// A link of the graph, as the lower of its two ends lists it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Direct {
    pub link: LinkId,
    /// That of the upper end.
    pub depth: u16,
    pub way: Way,
}

/// Nodes are named by rank: each tree is in postorder, so a subtree's ranks and arcs lie together.
#[derive(Debug)]
pub(super) struct Shape {
    /// By rank, the node's index.
    pub order: Vec<u32>,
    /// By index, the node's rank.
    pub ranks: Vec<u32>,
    /// The upper end of each arc, lowest first. An arc is named by its place among all of them.
    pub heads: Rows<u32>,
    /// How many ancestors each node has. Since all its arcs lead to those, a depth tells them apart.
    pub depths: Vec<u16>,
    /// One more than the greatest depth.
    pub height: usize,
    pub arrivals: Rows<Arrival>,
    pub directs: Rows<Direct>,
    /// By rank, the lowest rank in the node's subtree.
    pub firsts: Vec<u32>,
    /// By rank, how many arcs and triangles all lower ranks have to look at.
    pub work_before: Vec<u64>,
    pub core: Option<Core>,
}

impl Shape {
    /// `links` has the tail and the head of each, open or closed, and `graph` is the same as neighbours.
    /// The nodes that are not `contracted` stay as the core, and others join them if the arcs are too many.
    pub fn new(graph: &Rows<u32>, links: &[[u32; 2]], contracted: &[u32]) -> Self {
        let cells = Cells::new(graph, contracted);
        let count = cells.order.len();
        let ranked = Vec::from_iter(
            (0..).zip(links).filter_map(|(id, &ends)| Some((LinkId(id), cells.ranks_of(ends)?))),
        );
        let below = Rows::group(count, ranked.iter().map(|&(_, [a, b])| (a.max(b), a.min(b))));
        let (heads, arrivals) = fill_in(&below);

        let (mut depths, mut firsts) = (vec![0; count], Vec::from_iter(0..count as u32));
        let parent = |rank: usize| heads.row(rank as u32).first().map(|&parent| parent as usize);
        for rank in (0..count).rev() {
            depths[rank] = parent(rank).map_or(0, |parent| depths[parent] + 1);
        }
        let mut work_before = vec![0; count + 1];
        for rank in 0..count {
            if let Some(parent) = parent(rank) {
                firsts[parent] = firsts[parent].min(firsts[rank]);
            }
            let triangles = arrivals
                .row(rank as u32)
                .iter()
                .map(|arrival| u64::from(arrival.end - arrival.arc));
            work_before[rank + 1] = work_before[rank] + 1 + triangles.sum::<u64>();
        }
        let directs = Rows::group(
            count,
            ranked.iter().map(|&(link, [tail, head])| {
                let way = if tail < head { Way::Up } else { Way::Down };
                (tail.min(head), Direct { link, depth: depths[tail.max(head) as usize], way })
            }),
        );
        let height = depths.iter().max().map_or(0, |&depth| usize::from(depth) + 1);
        let Cells { order, ranks, is_in_core, .. } = cells;
        let core = Core::new(is_in_core, links, &order, &heads);
        Self { order, ranks, heads, depths, height, arrivals, directs, firsts, work_before, core }
    }

    #[inline(always)]
    pub fn parent(&self, rank: u32) -> Option<u32> {
        self.heads.row(rank).first().copied()
    }

    #[inline(always)]
    pub fn depth(&self, rank: u32) -> usize {
        self.depths[rank as usize].into()
    }

    /// The arc between two nodes that have one.
    #[inline]
    pub fn arc(&self, low: u32, high: u32) -> usize {
        self.heads.span(low).start + self.heads.row(low).partition_point(|&head| head < high)
    }

    pub fn arcs_of(&self, ranks: &Range<u32>) -> Range<usize> {
        self.heads.span(ranks.start).start..self.heads.span(ranks.end - 1).end
    }

    /// The lower end and the arc on which a link lies, given the indices of its ends. `None` for a loop, and
    /// within the core.
    pub fn arc_of_link(&self, [a, b]: [u32; 2]) -> Option<(u32, usize)> {
        let rank =
            |node: u32| if self.is_in_core(node) { u32::MAX } else { self.ranks[node as usize] };
        let (low, other) = if rank(a) < rank(b) { (rank(a), b) } else { (rank(b), a) };
        let mut arcs = (low != u32::MAX).then(|| self.heads.span(low))?;
        Some((low, arcs.find(|&arc| self.order[self.heads.items()[arc] as usize] == other)?))
    }

    #[inline(always)]
    pub fn is_in_core(&self, index: u32) -> bool {
        self.core.as_ref().is_some_and(|core| core.has(index))
    }
}

/// The arcs by their lower ends and by their upper ends, given each node's neighbours of lower rank.
fn fill_in(below: &Rows<u32>) -> (Rows<u32>, Rows<Arrival>) {
    let count = below.row_count();
    let (mut elimination, mut arcs) = (Elimination::new(count), Vec::new());
    for (high, low) in below.iter() {
        elimination.add_edge(low, high, |low| {
            arcs.push((low, high));
            true
        });
    }
    let heads = Rows::group(count, arcs.iter().copied());
    drop(arcs);
    let arrivals = (0..count as u32).flat_map(|low| {
        let (span, heads) = (heads.span(low), heads.items());
        let end = span.end as u32;
        span.map(move |arc| (heads[arc], Arrival { arc: arc as u32, end }))
    });
    let arrivals = Rows::group(count, arrivals);
    (heads, arrivals)
}
