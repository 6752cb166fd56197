//! Dijkstra from both ends at once (Pohl, "Bi-directional search", 1971).

use super::budget::Budget;
use super::cost::Known;
use super::expand::ExpandBack;
use super::graph::network::Link;
use super::labels::{Labels, Position, Reached};
use super::side::Side;
use crate::{Cost, Error, Path};

pub(crate) enum Halt {
    Failed(Error),
    /// There are no incoming edges, or a sum overflowed or rounded. A search from one end copes.
    GoOneWay,
}

impl Halt {
    /// Holds a path that the two sides found to `max_cost`. They added its costs in another order
    /// than from the source on, so where sums round, only a search from one end can rule it out.
    pub fn unless_within<C: Cost, N, E>(
        path: Option<Path<C, N, E>>,
        budget: Budget<C>,
    ) -> Result<Option<Path<C, N, E>>, Self> {
        match path.filter(|path| budget.allows(path.cost())) {
            None if !C::IS_EXACT && budget.max_cost().is_some() => Err(Self::GoOneWay),
            path => Ok(path),
        }
    }
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        match error {
            Error::Overflow { .. } => Self::GoOneWay,
            other => Self::Failed(other),
        }
    }
}

/// A node that both sides have reached: its position on each, and the sum of its two costs.
#[derive(Clone, Copy)]
pub(crate) struct Meeting<C> {
    pub forward: Position,
    pub backward: Position,
    pub cost: C,
}

/// Advances two sides in turn, until no meeting can be cheaper than the one found.
pub(crate) fn meet<S: ExpandBack, L: Labels<S::Cost, S::Edge>>(
    network: &mut S,
    forward: &mut Side<S::Cost, L>,
    backward: &mut Side<S::Cost, L>,
    budget: Budget<S::Cost>,
) -> Result<Option<Meeting<S::Cost>>, Halt> {
    let mut best = Best { budget, node_and_cost: None };
    for index in 0..forward.labels.len() {
        let start = forward.labels.at(Position::new(index));
        best.consider(start.node, start.cost, &backward.labels)?;
    }
    let mut behind = S::Cost::ZERO;
    while let Some(tail) = forward.settle()
        && best.may_improve(tail.cost, behind)?
    {
        network.expand(
            tail,
            #[inline(always)]
            |link| best.follow(forward, &backward.labels, tail, link),
        )?;
        let Some(head) = backward.settle() else { break };
        behind = head.cost;
        if !best.may_improve(tail.cost, behind)? {
            break;
        }
        let expanded = network.expand_back(
            head.node,
            #[inline(always)]
            |link| {
                // Checked here first, so that an error names the ends the right way round.
                Link { neighbour: head.node, ..link }.check_not_negative(link.neighbour)?;
                best.follow(backward, &forward.labels, head, link)
            },
        );
        expanded.ok_or(Halt::GoOneWay)??;
    }
    if best.budget.overflowed {
        return Err(Halt::GoOneWay);
    }
    Ok(best.node_and_cost.and_then(|(node, cost)| {
        let (forward, backward) = (forward.labels.get(node)?, backward.labels.get(node)?);
        Some(Meeting { forward: forward.position, backward: backward.position, cost })
    }))
}

/// The cheapest meeting so far.
struct Best<C> {
    budget: Budget<C>,
    node_and_cost: Option<(u32, C)>,
}

impl<C: Cost> Best<C> {
    #[inline(always)]
    fn is_beaten_by(&self, total: C) -> bool {
        self.node_and_cost.is_none_or(|(_, best)| total < best)
    }

    /// Whether a better path may remain, once the two sides have settled all below these costs.
    #[inline]
    fn may_improve(&self, ahead: C, behind: C) -> Result<bool, Halt> {
        let least = ahead.checked_add(behind).ok_or(Halt::GoOneWay)?;
        Ok(self.is_beaten_by(least) && self.budget.may_allow(least))
    }

    #[inline(always)]
    fn follow<E: Copy, L: Labels<C, E>>(
        &mut self,
        side: &mut Side<C, L>,
        other: &L,
        tail: Reached<C>,
        link: Link<C, E>,
    ) -> Result<(), Halt> {
        match side.relax(&mut self.budget, tail, link)? {
            Some(cost) => self.consider(link.neighbour, cost, other),
            None => Ok(()),
        }
    }

    /// One side has reached `node` at `cost`. It is a meeting if the other has reached it too.
    #[inline(always)]
    fn consider<E>(&mut self, node: u32, cost: C, other: &impl Labels<C, E>) -> Result<(), Halt> {
        if let Some(rest) = other.get(node) {
            let total = cost.checked_add(rest.cost).ok_or(Halt::GoOneWay)?;
            if self.is_beaten_by(total) {
                self.node_and_cost = Some((node, total));
            }
        }
        Ok(())
    }
}
