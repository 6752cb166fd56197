//! Whole trees by one climb and one sweep down (Delling, Goldberg, Nowatzyk and Werneck, "PHAST:
//! hardware-accelerated shortest path trees", 2011).

use std::hash::Hash;
use std::hint::select_unpredictable;

use super::index::Hierarchy;
use super::upward::Upward;
use crate::engine::answers::tree::Tree;
use crate::engine::cost::Known;
use crate::engine::graph::network::Link;
use crate::engine::graph::nodes::Nodes;
use crate::engine::graph::subgraph::LinkId;
use crate::engine::labels::{Finished, Label, Labels, Position, fold_down};
use crate::engine::side::GraphSide;
use crate::{Cost, Error};

const UNREACHED: u32 = u32::MAX;
const CLIMBED: u32 = u32::MAX - 1;

/// Which way the paths of a tree lead, in the order of `directions`.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Outwards,
    Inwards,
}

/// A node's cost, and the index of the link by which the sweep came down to it, or one of the two marks.
#[derive(Clone, Copy)]
struct Arrival<C> {
    cost: C,
    by: u32,
}

impl<C: Cost, N: Copy + Eq + Hash, E: Copy + Eq + Hash> Hierarchy<C, N, E> {
    /// The cheapest path to every node that a source reaches, in time linear in the index.
    ///
    /// ```
    /// # use ladderwalk::{Hierarchy, petgraph::graphmap::DiGraphMap};
    /// let graph = DiGraphMap::<_, u32>::from_edges([('a', 'b', 2), ('b', 'c', 3), ('d', 'a', 1)]);
    /// let tree = Hierarchy::new(&graph, |e| *e.2)?.tree('a')?;
    /// assert_eq!((tree.cost('c'), tree.parent('c'), tree.cost('d')), (Some(5), Some('b'), None));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn tree(&self, from: impl Nodes<N>) -> Result<Tree<C, N, E>, Error> {
        let (sources, _) = self.endpoints(from, Vec::<N>::new())?;
        let tree = self.whole_tree(sources.as_slice(), Way::Outwards);
        tree.map_or_else(|| self.snapshot.search().tree(self.ids_of(sources.as_slice())), Ok)
    }

    /// The cheapest path from every node that reaches a target, as [`Search::tree_to`](crate::Search::tree_to)
    /// gives it, in time linear in the index.
    ///
    /// ```
    /// # use ladderwalk::{Hierarchy, petgraph::graphmap::DiGraphMap};
    /// let graph = DiGraphMap::<_, u32>::from_edges([('a', 'b', 2), ('b', 'c', 3), ('c', 'd', 1)]);
    /// let field = Hierarchy::new(&graph, |e| *e.2)?.tree_to('c')?;
    /// assert_eq!((field.cost('a'), field.parent('a'), field.cost('d')), (Some(5), Some('b'), None));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn tree_to(&self, to: impl Nodes<N>) -> Result<Tree<C, N, E>, Error> {
        let (_, targets) = self.endpoints(Vec::<N>::new(), to)?;
        let tree = self.whole_tree(targets.as_slice(), Way::Inwards).map(Tree::leading_inwards);
        tree.map_or_else(|| self.snapshot.search().tree_to(self.ids_of(targets.as_slice())), Ok)
    }

    /// `None` where only a search of the graph itself can tell.
    fn whole_tree(&self, roots: &[u32], way: Way) -> Option<Tree<C, N, E>> {
        let mut sides = self.pool.take();
        let arrivals = self.sweep(&mut sides[0], &self.ranks_of(roots), way);
        let labels = arrivals.and_then(|arrivals| self.label(&sides[0], &arrivals, way));
        self.pool.put_back(sides);
        let reached = labels.filter(|labels| !self.may_miss(labels.len() < self.ranks.len()))?;
        Some(Tree::new(&&self.snapshot, Finished { reached, by_index: None }))
    }

    /// By rank, how each node is best reached. `None` if a sum overflows.
    fn sweep(
        &self,
        side: &mut GraphSide<C, LinkId>,
        roots: &[u32],
        way: Way,
    ) -> Option<Vec<Arrival<C>>> {
        let mut arrivals = vec![Arrival { cost: C::ZERO, by: UNREACHED }; self.ranks.len()];
        let direction = self.directions()[way as usize];
        Upward { ceiling: 0, ..direction }.climb_all(side, roots, |top| {
            arrivals[top.node as usize] = Arrival { cost: top.cost, by: CLIMBED };
        })?;
        for rank in self.layout.core..arrivals.len() as u32 {
            let (mut best, span) = (arrivals[rank as usize], direction.from_above.span(rank));
            for (link, by) in direction.from_above.row(rank).iter().zip(span.start as u32..) {
                let above = arrivals[link.neighbour as usize];
                let cost = above.cost.checked_add(link.cost)?;
                let is_better =
                    (above.by != UNREACHED) & ((best.by == UNREACHED) | (cost < best.cost));
                best.cost = select_unpredictable(is_better, cost, best.cost);
                best.by = select_unpredictable(is_better, by, best.by);
            }
            arrivals[rank as usize] = best;
        }
        Some(arrivals)
    }

    /// Gives each node that is reached the graph's own edge to its parent. `None` if
    /// edges that cost nothing make those lead round in a circle, or if a sum overflows.
    fn label(
        &self,
        side: &GraphSide<C, LinkId>,
        arrivals: &[Arrival<C>],
        way: Way,
    ) -> Option<Vec<Label<C, u32, E>>> {
        let mut count = 0;
        let position = |arrival: &Arrival<C>| {
            count += usize::from(arrival.by != UNREACHED);
            Position::new(count.saturating_sub(1))
        };
        let positions: Vec<_> = arrivals.iter().map(position).collect();
        // Where costs are added up again below, a label holds the cost of its edge until then.
        let adds_again = self.has_zero_costs || !C::IS_EXACT;
        let parent_edges = match way {
            Way::Outwards => &self.last_edges,
            Way::Inwards => self.first_edges.get_or_init(|| {
                self.up.items().iter().map(|link| self.parent_edge(link.edge, way)).collect()
            }),
        };
        let mut labels = Vec::with_capacity(count);
        for ((rank, arrival), &node) in (0..).zip(arrivals).zip(&self.layout.order) {
            let last = match arrival.by {
                UNREACHED => continue,
                CLIMBED => side.labels.reached[side.labels.get(rank)?.position.index()]
                    .edge
                    .map(|link| self.parent_edge(link, way)),
                by => Some(parent_edges[by as usize]),
            };
            labels.push(last.map_or(Label::source(node, C::ZERO), |last| Label {
                node,
                parent: positions[last.neighbour as usize],
                cost: if adds_again { last.cost } else { arrival.cost },
                edge: Some(last.edge),
            }));
        }
        if adds_again {
            let costs =
                fold_down(&labels, C::ZERO, |so_far, label| so_far.checked_add(label.cost))?;
            labels.iter_mut().zip(costs).for_each(|(label, cost)| label.cost = cost);
        }
        Some(labels)
    }

    /// Of the edges that a link stands for, the one furthest from the roots, with the rank of its
    /// nearer end.
    fn parent_edge(&self, mut link: LinkId, way: Way) -> Link<C, E> {
        while let Some([first, second]) = self.halves(link) {
            link = if way == Way::Outwards { second } else { first };
        }
        let edge = self.snapshot.link(link);
        let parent =
            if way == Way::Outwards { self.snapshot.tail_of(link) } else { edge.neighbour };
        Link { neighbour: self.ranks[parent as usize], ..edge }
    }
}
