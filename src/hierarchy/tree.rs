//! Whole trees by one climb and one sweep down (Delling, Goldberg, Nowatzyk and Werneck, "PHAST:
//! hardware-accelerated shortest path trees", 2011).

use std::hash::Hash;

use super::index::{Hierarchy, Scratch, at_no_cost};
use super::metric::Unpacked;
use super::shape::{Shortcut, Way};
use super::weight::Weight;
use crate::collections::lookup::ABSENT;
use crate::engine::answers::tree::Tree;
use crate::engine::cost::Known;
use crate::engine::graph::network::Link;
use crate::engine::graph::nodes::Nodes;
use crate::engine::labels::{Finished, Label, Position, fold_down};
use crate::{Cost, Error};

/// A node that is reached, by its index, and the last shortcut to it. A root has none.
struct Reach<C> {
    index: u32,
    cost: C,
    by: Option<Shortcut>,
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
        let tree = self.whole_tree(sources.as_slice(), Way::Up);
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
        let tree = self.whole_tree(targets.as_slice(), Way::Down).map(Tree::leading_inwards);
        tree.map_or_else(|| self.snapshot.search().tree_to(self.ids_of(targets.as_slice())), Ok)
    }

    /// The roots climb by `way`. `None` where the graph itself must be searched: if there is a core, if a
    /// sum overflows, or if edges that cost nothing make the parents lead round in a circle.
    fn whole_tree(&self, roots: &[u32], way: Way) -> Option<Tree<C, N, E>> {
        if self.shape.core.is_some() {
            return None;
        }
        let reaches = self.with_scratch(|scratch| self.sweep(scratch, roots, way))?;
        let mut positions = vec![ABSENT; self.shape.ranks.len()];
        (0..)
            .zip(&reaches)
            .for_each(|(position, reach)| positions[reach.index as usize] = position);
        let mut has_zero_costs = false;
        let label = |&Reach { index, cost, by }: &Reach<C>| {
            let Some(last) = by.map(|shortcut| self.parent_edge(shortcut, way)) else {
                return Label::source(index, cost);
            };
            has_zero_costs |= last.cost == C::ZERO;
            let parent = Position::new(positions[last.neighbour as usize] as usize);
            // Costs that round are added up again below. A label holds that of its edge until then.
            Label {
                node: index,
                parent,
                cost: if C::IS_EXACT { cost } else { last.cost },
                edge: Some(last.edge),
            }
        };
        let mut reached = Vec::from_iter(reaches.iter().map(label));
        if !C::IS_EXACT {
            let costs =
                fold_down(&reached, C::ZERO, |so_far, label| so_far.checked_add(label.cost))?;
            reached.iter_mut().zip(costs).for_each(|(label, cost)| label.cost = cost);
        } else if has_zero_costs {
            fold_down(&reached, (), |(), _| Some(()))?;
        }
        Some(Tree::new(&&self.snapshot, Finished { reached, by_index: Some(positions) }))
    }

    /// Goes down the ranks, so that a node's ancestors are the last that it has seen at each depth.
    fn sweep(
        &self,
        Scratch { for_paths: [climb, _], .. }: &mut Scratch<C>,
        roots: &[u32],
        way: Way,
    ) -> Option<Vec<Reach<C>>> {
        let shape = &*self.shape;
        climb.run(shape, &self.metric, way, at_no_cost(roots));
        let (mut above, mut visits) =
            (vec![Weight::MISSING; shape.height], climb.visits.iter().rev().peekable());
        let mut reaches = Vec::with_capacity(shape.order.len());
        for rank in (0..shape.order.len() as u32).rev() {
            let down = self.metric.least_from_above(shape, way.opposite(), rank, &above);
            let best = match visits
                .next_if(|visit| visit.rank == rank)
                .filter(|visit| !down.is_below(visit.weight))
            {
                Some(&visit) => visit
                    .weight
                    .tagged(climb.step_back(shape, way, visit).map(|(_, shortcut)| shortcut)),
                None => down.tagged(Some(way.opposite().along(down.tag as usize))),
            };
            above[shape.depth(rank)] = best.tagged(());
            if let Some(cost) = best.cost().ok()? {
                reaches.push(Reach { index: shape.order[rank as usize], cost, by: best.tag });
            }
        }
        Some(reaches)
    }

    /// Of the edges that a shortcut stands for, the one furthest from the roots, with the index of its nearer end.
    #[inline]
    fn parent_edge(&self, mut shortcut: Shortcut, way: Way) -> Link<C, E> {
        loop {
            match self.metric.parts(shortcut).unpack() {
                Unpacked::Halves(halves) => shortcut = halves[way.opposite() as usize],
                Unpacked::Link { link, tail } => {
                    let link = self.snapshot.link(link);
                    return if way == Way::Up { Link { neighbour: tail, ..link } } else { link };
                }
            }
        }
    }
}
