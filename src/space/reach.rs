//! Everything that a space reaches: one state at a time, or all at once.

use std::fmt;
use std::hash::Hash;
use std::iter::FusedIterator;

use super::generated::{Generated, missing_successor};
use super::query::{PathIn, Space};
use super::successors::Successors;
use crate::Error;
use crate::engine::answers::tree::Tree;
use crate::engine::explore::explore;
use crate::engine::labels::{Label, Labels, Position};
use crate::engine::numbered_labels::NumberedLabels;
use crate::engine::stepper::Stepper;

impl<S: Clone + Eq + Hash, G: Successors<S>> Space<S, G> {
    /// Every state that can be reached, with its cost, cheapest first and worked out as they are
    /// asked for. An error is the last item. All of them take the time of [`path`](Self::path).
    ///
    /// ```
    /// # use ladderwalk::Space;
    /// let smooth = Space::weighted(1, |&n| [2, 3, 5].map(|factor| (n * factor, n * (factor - 1))));
    /// let mut reach = smooth.reach();
    /// let first: Result<Vec<_>, _> = reach.by_ref().take(8).map(|item| item.map(|(n, _)| n)).collect();
    /// assert_eq!(first?, [1, 2, 3, 4, 5, 6, 8, 9]);
    /// assert_eq!(reach.path(&8)?.unwrap().nodes(), [1, 2, 4, 8]);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn reach(mut self) -> ReachedStates<S, G> {
        let begun = self.begin();
        let begun =
            begun.as_ref().map(|(sources, budget)| (&sources[..], *budget)).map_err(Error::clone);
        ReachedStates { stepper: Stepper::new(&self.graph, &mut self.side, begun), space: self }
    }

    /// The cheapest path to every state that can be reached, in the time of [`path`](Self::path).
    ///
    /// ```
    /// # use ladderwalk::Space;
    /// let tree = Space::hops(0, |&n| [(n + 3) % 10]).tree()?;
    /// assert_eq!((tree.cost(2), tree.parent(2)), (Some(4), Some(9)));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn tree(&mut self) -> Result<Tree<G::Cost, S, G::Move>, Error>
    where
        G::Move: Clone,
    {
        let (sources, mut budget) = self.begin()?;
        explore(&mut self.graph, &mut self.side, &mut budget, &sources, |_, _| false)?;
        if budget.overflowed {
            refuse_if_missed(&mut self.graph, &self.side.labels)?;
        }
        let mut moves = self.last_moves()?;
        // The states that were met over the limit have no label, and are left out.
        let labels = &self.side.labels;
        let (mut positions, mut reached) = (vec![Position::new(0); labels.len()], Vec::new());
        let labelled = || (0..labels.len() as u32).filter_map(|node| labels.get(node));
        for (index, label) in labelled().enumerate() {
            positions[label.node as usize] = Position::new(index);
        }
        for label in labelled() {
            let parent = labels.parent(label.position);
            let made = |parent: Position| {
                let made = G::ONLY_MOVE.or_else(|| Some(moves[label.node as usize].take()?.0));
                made.ok_or(missing_successor(parent.index() as u32, label.node))
            };
            reached.push(Label {
                node: self.graph.state(label.node).clone(),
                parent: positions[parent.unwrap_or(label.position).index()],
                cost: label.cost,
                edge: parent.map(made).transpose()?,
            });
        }
        Ok(Tree::from_labels(reached))
    }

    /// By state, the cheapest move from its parent. Empty if there is only one move.
    fn last_moves(&mut self) -> Result<LastMoves<G::Move, G::Cost>, Error> {
        let labels = &self.side.labels;
        let count = if G::ONLY_MOVE.is_some() { 0 } else { labels.len() };
        let mut moves: LastMoves<_, _> = (0..count).map(|_| None).collect();
        for tail in (0..count as u32).filter_map(|node| labels.get(node)) {
            self.graph.successors_of(tail.node, tail.cost, |states, made, next, cost| {
                if let Some(head) = states.find(&next).and_then(|node| labels.get(node))
                    && labels.parent(head.position) == Some(tail.position)
                    && moves[head.node as usize].as_ref().is_none_or(|(_, least)| cost < *least)
                {
                    moves[head.node as usize] = Some((made, cost));
                }
            })?;
        }
        Ok(moves)
    }
}

type LastMoves<M, C> = Vec<Option<(M, C)>>;

/// The iterator of [`Space::reach`].
#[must_use = "iterators are lazy"]
pub struct ReachedStates<S, G: Successors<S>> {
    space: Space<S, G>,
    stepper: Stepper<G::Cost>,
}

impl<S: Clone + Eq + Hash, G: Successors<S>> ReachedStates<S, G> {
    /// A cheapest path to a state that has been yielded, and `None` for any other.
    pub fn path(&mut self, state: &S) -> Result<Option<PathIn<S, G>>, Error> {
        let node = self.space.graph.states.find(state);
        let last = node.and_then(|node| self.stepper.given(&self.space.side.labels, node));
        self.space.path_to(last.map(|last| last.position))
    }

    /// Gives the space back, with all that the search has met.
    pub fn into_space(self) -> Space<S, G> {
        self.space
    }
}

impl<S: Clone + Eq + Hash, G: Successors<S>> Iterator for ReachedStates<S, G> {
    type Item = Result<(S, G::Cost), Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let Space { graph, side, .. } = &mut self.space;
        let next = self.stepper.next(graph, side, refuse_if_missed)?;
        Some(next.map(|reached| (graph.state(reached.node).clone(), reached.cost)))
    }
}

impl<S: Clone + Eq + Hash, G: Successors<S>> FusedIterator for ReachedStates<S, G> {}

impl<S, G: Successors<S>> fmt::Debug for ReachedStates<S, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ReachedStates").field("space", &self.space).finish_non_exhaustive()
    }
}

/// After a search of everything in which a sum overflowed: a state that was met and has no label was
/// too dear to count.
fn refuse_if_missed<S: Clone + Eq + Hash, G: Successors<S>>(
    graph: &mut Generated<S, G>,
    labels: &NumberedLabels<G::Cost>,
) -> Result<(), Error> {
    let missed = (0..graph.states.list.len() as u32).find(|&node| labels.get(node).is_none());
    missed.map_or(Ok(()), |node| Err(Error::overflow(node)))
}
