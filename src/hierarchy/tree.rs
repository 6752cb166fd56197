//! Whole trees by one climb and one sweep down (Delling, Goldberg, Nowatzyk and Werneck, "PHAST:
//! hardware-accelerated shortest path trees", 2011).

use std::hash::Hash;

use super::index::{Hierarchy, Scratch, at_no_cost};
use super::shortcut::{Shortcut, Way};
use super::weight::Weight;
use crate::collections::lookup::ABSENT;
use crate::engine::answers::tree::Tree;
use crate::engine::cost::Known;
use crate::engine::graph::nodes::Nodes;
use crate::engine::labels::{Finished, Label, Position, fold_down};
use crate::{Cost, Error};

type Labels<C, E> = Vec<Label<C, u32, E>>;

/// Stands for the last shortcut to a root.
const NO_SHORTCUT: Shortcut = Shortcut(u32::MAX);

impl<C: Cost, N: Copy + Eq + Hash, E: Copy + Eq + Hash> Hierarchy<C, N, E> {
    /// The cheapest path to every node that a source reaches, in time linear in the index.
    ///
    /// The first tree, and the first after a change of costs, takes about as long as changing every cost. It
    /// keeps what makes later ones quick, which adds two fifths to the memory of the index.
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
        let (mut reached, shortcuts) =
            self.with_scratch(|scratch| self.sweep(scratch, roots, way))?;
        let mut by_rank = vec![ABSENT; self.shape.order.len()];
        (0..).zip(&reached).for_each(|(position, label)| by_rank[label.node as usize] = position);
        let outer_links = self.outer_links[way as usize]
            .get_or_init(|| self.metric.outer_links(&self.shape, &self.snapshot, way));
        let mut has_zero_costs = false;
        for (label, shortcut) in reached.iter_mut().zip(shortcuts) {
            label.node = self.shape.order[label.node as usize];
            if shortcut != NO_SHORTCUT {
                let link = outer_links[shortcut.way() as usize][shortcut.arc()];
                has_zero_costs |= link.cost == C::ZERO;
                label.parent = Position::new(by_rank[link.neighbour as usize] as usize);
                label.edge = Some(link.edge);
                // Costs that round are added up again below. A label holds that of its edge until then.
                label.cost = if C::IS_EXACT { label.cost } else { link.cost };
            }
        }
        if !C::IS_EXACT {
            let costs =
                fold_down(&reached, C::ZERO, |so_far, label| so_far.checked_add(label.cost))?;
            reached.iter_mut().zip(costs).for_each(|(label, cost)| label.cost = cost);
        } else if has_zero_costs {
            fold_down(&reached, (), |(), _| Some(()))?;
        }
        let by_index = self.shape.ranks.iter().map(|&rank| by_rank[rank as usize]).collect();
        Some(Tree::new(&&self.snapshot, Finished { reached, by_index: Some(by_index) }))
    }

    /// Goes down the ranks, so that a node's ancestors are the last that it has seen at each depth. Gives
    /// a label with no parent yet for each rank that is reached, and the last shortcut to it.
    fn sweep(
        &self,
        Scratch { for_paths: [climb, _], .. }: &mut Scratch<C>,
        roots: &[u32],
        way: Way,
    ) -> Option<(Labels<C, E>, Vec<Shortcut>)> {
        let shape = &*self.shape;
        climb.run(shape, &self.metric, way, at_no_cost(roots));
        let (mut above, mut visits) =
            (vec![Weight::MISSING; shape.height], climb.visits.iter().rev().peekable());
        let (mut reached, mut shortcuts) =
            (Vec::with_capacity(shape.order.len()), Vec::with_capacity(shape.order.len()));
        for rank in (0..shape.order.len() as u32).rev() {
            let down = self.metric.least_from_above(shape, way.opposite(), rank, &above);
            let best = match visits
                .next_if(|visit| visit.rank == rank)
                .filter(|visit| !down.is_below(visit.weight))
            {
                Some(&visit) => visit.weight.tagged(
                    climb
                        .step_back(shape, way, visit)
                        .map_or(NO_SHORTCUT, |(_, shortcut)| shortcut),
                ),
                None => down.tagged(way.opposite().along(down.tag as usize)),
            };
            above[shape.depth(rank)] = best.tagged(());
            if let Some(cost) = best.cost().ok()? {
                reached.push(Label::source(rank, cost));
                shortcuts.push(best.tag);
            }
        }
        Some((reached, shortcuts))
    }
}
