//! Bellman-Ford with a FIFO queue and Tarjan's subtree disassembly, as in Cherkassky and
//! Goldberg, "Negative-cycle detection algorithms", 1999.
//!
//! When a node improves, all below it in the tree will too, so they are cut off and not scanned
//! until then. If the node that improves it is among them, the two close a negative cycle.

use std::collections::VecDeque;

use super::preorder::Preorder;
use crate::collections::prefetch;
use crate::engine::cost::Known;
use crate::engine::cost::rounding::{epsilon, is_negative_sum, uncertainty};
use crate::engine::expand::Expand;
use crate::engine::graph::network::{Adjacency, Link};
use crate::engine::graph_labels::GraphLabels;
use crate::engine::labels::{Label, Labels, Position, Reached};
use crate::engine::side::GraphSide;
use crate::{Cost, Error};

pub(super) enum Halt<C, E> {
    Cycle(Vec<Link<C, E>>),
    Failed(Error),
}

impl<C, E> From<Error> for Halt<C, E> {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Outcome {
    /// Whether a path was dropped because its cost was too great to fit.
    pub overflowed: bool,
    /// Whether rounding may have hidden a negative cycle.
    pub is_in_doubt: bool,
    /// Whether the run was given up, because rounding made a cycle seem negative.
    pub was_misled: bool,
}

pub(super) fn correct_labels<S: Adjacency>(
    network: &mut S,
    GraphSide { labels, ahead, .. }: &mut GraphSide<S::Cost, S::Edge>,
    sources: &[u32],
) -> Result<Outcome, Halt<S::Cost, S::Edge>> {
    labels.begin(network.bound());
    let mut state = Correction {
        labels,
        tree: Preorder::new(),
        queue: VecDeque::new(),
        extras: Vec::new(),
        overflowed: false,
        underflow: None,
        was_misled: false,
        has_uncertain_tie: false,
        closest_call: f64::INFINITY,
    };
    for &source in sources {
        state.adopt(Label::source(source, S::Cost::ZERO), S::Cost::ZERO);
    }
    while !state.queue.is_empty() && !state.was_misled {
        let batch = state.queue.len().min(prefetch::MOST);
        if network.reads_ahead() && batch >= prefetch::FEWEST {
            let positions =
                state.queue.range(..batch).filter(|&&position| state.tree.contains(position));
            ahead.clear();
            ahead.extend(positions.map(|&position| state.labels.at(position).node));
            network.prefetch(ahead);
        }
        for _ in 0..batch {
            if let Some(tail) = state.pop() {
                network.scan(
                    tail.node,
                    #[inline(always)]
                    |link| state.relax(tail, link),
                )?;
            }
        }
    }
    if let Some(node) = state.underflow.filter(|_| !state.was_misled) {
        return Err(Error::overflow(node).into());
    }
    let Correction { overflowed, was_misled, .. } = state;
    Ok(Outcome { overflowed, was_misled, is_in_doubt: was_misled || state.may_hide_a_cycle() })
}

struct Correction<'a, C, E> {
    labels: &'a mut GraphLabels<C, E>,
    tree: Preorder,
    queue: VecDeque<Position>,
    /// By position.
    extras: Vec<Extra<C>>,
    overflowed: bool,
    /// A node whose cost is too far below zero to fit. A negative cycle, if one turns up, is the
    /// better explanation.
    underflow: Option<u32>,
    was_misled: bool,
    /// Whether an edge of uncertain cost may have tied with its head's label by rounding.
    has_uncertain_tie: bool,
    /// The least difference between two costs for one node.
    closest_call: f64,
}

/// What this algorithm adds to a label.
struct Extra<C> {
    is_queued: bool,
    /// The cost of the edge from the parent.
    edge_cost: C,
}

impl<C: Cost, E: Copy + Eq> Correction<'_, C, E> {
    /// Takes the next node off the queue. `None` if it has been cut off meanwhile.
    #[inline]
    fn pop(&mut self) -> Option<Reached<C>> {
        let position = self.queue.pop_front()?;
        self.extras[position.index()].is_queued = false;
        self.tree.contains(position).then(|| self.labels.at(position))
    }

    #[inline(always)]
    fn relax(&mut self, tail: Reached<C>, link: Link<C, E>) -> Result<(), Halt<C, E>> {
        link.check_valid(tail.node)?;
        let Some(cost) = tail.cost.checked_add(link.cost) else {
            return self.pass_over_overflow(tail.position, link);
        };
        if let Some(Reached { position, cost: known, .. }) = self.labels.get(link.neighbour) {
            if C::ROUNDS {
                let gap =
                    cost.approximate().zip(known.approximate()).map_or(0.0, |(a, b)| (a - b).abs());
                self.closest_call = if gap < self.closest_call { gap } else { self.closest_call };
            }
            // Rounding can make a plain number equal to what it was, and a tuple even greater.
            let may_be_rounded = !C::IS_EXACT && (!C::HAS_KEY || cost == known);
            if C::ROUNDS && may_be_rounded {
                self.has_uncertain_tie |= uncertainty(link.cost) != C::ZERO;
            }
            if cost >= known && !(may_be_rounded && self.must_rejoin(position, link.edge)) {
                return Ok(());
            }
            if self.tree.contains(position) && !self.tree.cut_unless_above(position, tail.position)
            {
                return self.close_cycle(position, tail.position, link);
            }
        }
        self.adopt(Label::along(link, tail.position, cost), link.cost);
        Ok(())
    }

    /// Rounding can swallow an improvement before it reaches a node that was cut off in
    /// expectation of it. That node rejoins the tree by its old edge.
    #[inline]
    fn must_rejoin(&self, position: Position, edge: E) -> bool {
        !self.tree.contains(position) && self.labels.reached[position.index()].edge == Some(edge)
    }

    #[inline(always)]
    fn adopt(&mut self, label: Label<C, u32, E>, edge_cost: C) {
        let position = self.labels.set(label);
        self.tree.attach(position, label.edge.map(|_| label.parent));
        let extra = Extra { is_queued: true, edge_cost };
        let was_queued = match self.extras.get_mut(position.index()) {
            Some(old) => std::mem::replace(old, extra).is_queued,
            None => {
                self.extras.push(extra);
                false
            }
        };
        if !was_queued {
            self.queue.push_back(position);
        }
    }

    #[cold]
    fn pass_over_overflow(&mut self, parent: Position, link: Link<C, E>) -> Result<(), Halt<C, E>> {
        if !C::OVERFLOW_IS_GREATEST {
            return Err(Error::overflow(link.neighbour).into());
        }
        if link.cost > C::ZERO {
            self.overflowed = true;
            return Ok(());
        }
        self.underflow.get_or_insert(link.neighbour);
        match self.labels.get(link.neighbour) {
            Some(head) if self.labels.ancestry(parent).any(|above| above == head.position) => {
                self.close_cycle(head.position, parent, link)
            }
            _ => Ok(()),
        }
    }

    /// Halts with the cycle down the tree from `top` to `bottom` and back by `link`, if its own sum
    /// is negative. If it is not, the rounding of the costs that lead to it made it seem so.
    #[cold]
    fn close_cycle(
        &mut self,
        top: Position,
        bottom: Position,
        link: Link<C, E>,
    ) -> Result<(), Halt<C, E>> {
        let (mut cycle, mut position) = (vec![link], bottom);
        while position != top
            && let Label { node, parent, edge: Some(edge), .. } =
                self.labels.reached[position.index()]
        {
            cycle.push(Link {
                neighbour: node,
                cost: self.extras[position.index()].edge_cost,
                edge,
            });
            position = parent;
        }
        cycle.reverse();
        let is_negative = is_negative_sum(cycle.iter().map(|link| link.cost))
            .unwrap_or_else(|| total(&cycle).is_none_or(|cost| cost < C::ZERO));
        if is_negative {
            return Err(Halt::Cycle(cycle));
        }
        self.was_misled = C::ROUNDS;
        Ok(())
    }

    /// A negative cycle escapes only if sums round, and each of its edges comes within that
    /// rounding of improving its head.
    fn may_hide_a_cycle(&self) -> bool {
        let costs = || self.labels.reached.iter().map(|label| label.cost);
        let largest = || costs().filter_map(C::approximate).map(f64::abs).fold(0.0, f64::max);
        let in_tree = self.extras.iter().map(|extra| extra.edge_cost);
        C::ROUNDS
            && (self.has_uncertain_tie
                || costs().chain(in_tree).any(|cost| uncertainty(cost) != C::ZERO))
            && self.closest_call <= self.labels.len() as f64 * epsilon::<C>() * largest()
    }
}

/// The cost of a cycle, if it fits, even where a partial sum would not.
pub(super) fn total<C: Cost, E>(cycle: &[Link<C, E>]) -> Option<C> {
    let costs = cycle.iter().map(|link| link.cost);
    costs.clone().try_fold(C::ZERO, C::checked_add).or_else(|| {
        let (mut losses, mut gains): (Vec<C>, Vec<C>) = costs.partition(|&cost| cost < C::ZERO);
        let mut sum = C::ZERO;
        loop {
            let (towards_zero, away) =
                if sum < C::ZERO { (&mut gains, &mut losses) } else { (&mut losses, &mut gains) };
            match towards_zero.pop().or_else(|| away.pop()) {
                Some(cost) => sum = sum.checked_add(cost)?,
                None => return Some(sum),
            }
        }
    })
}
