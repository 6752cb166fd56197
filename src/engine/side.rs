//! The state of a search in one direction, and the two steps of Dijkstra's algorithm.

use super::buckets::Buckets;
use super::budget::Budget;
use super::cost::Known;
use super::cost::rounding::Uncertain;
use super::graph::network::Link;
use super::graph_labels::GraphLabels;
use super::labels::{Label, Labels, Reached};
use super::queue::Queue;
use super::uncertainties::Uncertainties;
use crate::{Cost, Error};

#[derive(Clone, Debug)]
pub(crate) struct Side<C, L> {
    pub labels: L,
    pub queue: Queue<C>,
    /// The node at which the loop stopped. It has been taken, and its edges have not been followed.
    pub unexpanded: Option<Reached<C>>,
    /// For BFS, how many labels have been taken, and how many have been listed in `ahead`.
    pub taken: usize,
    pub listed: usize,
    /// The nodes whose edges are being read ahead.
    pub ahead: Vec<u32>,
    pub uncertainties: Uncertainties<C>,
    /// Made by the first search that needs only a rough order.
    pub(super) buckets: Option<Buckets<C>>,
    /// The highest cost settled so far. It is kept only where a total may fall.
    radius: C,
}

pub(crate) type GraphSide<C, E> = Side<C, GraphLabels<C, E>>;

impl<C: Cost, L: Default> Default for Side<C, L> {
    fn default() -> Self {
        Self {
            labels: L::default(),
            queue: Queue::new(),
            unexpanded: None,
            taken: 0,
            listed: 0,
            ahead: Vec::new(),
            uncertainties: Uncertainties::default(),
            buckets: None,
            radius: C::ZERO,
        }
    }
}

impl<C: Cost, L> Side<C, L> {
    /// Forgets the last search, and starts from `sources`, each at `cost`.
    pub fn begin<E>(&mut self, bound: usize, budget: &Budget<C>, sources: &[u32], cost: C)
    where
        L: Labels<C, E>,
    {
        self.labels.begin(bound);
        self.uncertainties.clear();
        self.queue.clear();
        (self.radius, self.unexpanded) = (cost, None);
        for &source in sources.iter().filter(|_| budget.allows(cost)) {
            self.offer(Label::source(source, cost));
        }
    }

    /// Whether the path to `tail`, after one more step to a total of `cost`, is within the limit.
    #[inline(always)]
    pub fn allows<E>(&mut self, budget: &Budget<C>, tail: Reached<C>, cost: C) -> bool
    where
        L: Labels<C, E>,
    {
        budget.allows(cost)
            || budget.is_in_doubt(cost, self.labels.len())
                && budget.allows_uncertain(self.uncertain(tail).then(cost))
    }

    /// A label's cost, with the uncertainty of its path.
    #[inline(never)]
    pub fn uncertain<E>(&mut self, label: Reached<C>) -> Uncertain<C>
    where
        L: Labels<C, E>,
    {
        self.uncertainties.of(&self.labels, label.position)
    }

    /// Records a label and queues its node, if that has no cheaper one. Says whether it did.
    #[inline(always)]
    pub fn offer<E>(&mut self, label: Label<C, u32, E>) -> bool
    where
        L: Labels<C, E>,
    {
        let Label { node, cost, .. } = label;
        // A total that has fallen could go round a cycle and fall again for ever, so it may not
        // replace a label that is final.
        if C::MAY_FALL
            && cost < self.radius
            && self.labels.get(node).is_some_and(|known| known.cost <= self.radius)
        {
            return false;
        }
        let is_better = self.labels.improve(label).is_some();
        if is_better {
            self.queue.push(cost, node);
        }
        is_better
    }

    /// The cheapest node that is not yet settled. Its cost is now final.
    #[inline(always)]
    pub fn settle<E>(&mut self) -> Option<Reached<C>>
    where
        L: Labels<C, E>,
    {
        loop {
            let entry = self.queue.pop()?;
            // An entry is stale if its node has been reached more cheaply since.
            if let Some(reached) = self.labels.get(entry.item)
                && reached.cost == entry.cost
            {
                if C::MAY_FALL && reached.cost > self.radius {
                    self.radius = reached.cost;
                }
                return Some(reached);
            }
        }
    }

    /// Follows an edge from `tail`. Gives the neighbour's cost if that has improved.
    #[inline(always)]
    pub fn relax<E>(
        &mut self,
        budget: &mut Budget<C>,
        tail: Reached<C>,
        link: Link<C, E>,
    ) -> Result<Option<C>, Error>
    where
        L: Labels<C, E>,
    {
        let Some(cost) = budget.extend(tail.node, tail.cost, &link)? else { return Ok(None) };
        let is_better =
            self.allows(budget, tail, cost) && self.offer(Label::along(link, tail.position, cost));
        Ok(is_better.then_some(cost))
    }
}
