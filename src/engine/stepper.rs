//! A search that gives its nodes one at a time, cheapest first, and remembers which it has given.

use super::advance::{Order, next_node};
use super::budget::Budget;
use super::by_cost::ByCost;
use super::expand::Expand;
use super::labels::{Labels, Reached};
use super::side::Side;
use crate::{Cost, Error};

#[derive(Clone, Debug)]
pub(crate) struct Stepper<C> {
    /// An error that kept the search from starting is its only item. `None` once it has ended.
    progress: Option<Result<Budget<C>, Error>>,
    /// By position.
    is_given: Vec<bool>,
}

impl<C: Cost> Stepper<C> {
    pub fn new<S: Expand<Cost = C>>(
        graph: &S,
        side: &mut Side<C, impl Labels<C, S::Edge>>,
        begun: Result<(&[u32], Budget<C>), Error>,
    ) -> Self {
        begun.iter().for_each(|(sources, budget)| ByCost.begin(graph, side, budget, sources));
        Self { progress: Some(begun.map(|(_, budget)| budget)), is_given: Vec::new() }
    }

    /// The next node, or the error that ends the search. If the nodes run out after a sum has
    /// overflowed, `refuse_if_missed` says whether that has left one out.
    pub fn next<S: Expand<Cost = C>, L: Labels<C, S::Edge>>(
        &mut self,
        graph: &mut S,
        side: &mut Side<C, L>,
        refuse_if_missed: impl FnOnce(&mut S, &L) -> Result<(), Error>,
    ) -> Option<Result<Reached<C>, Error>> {
        let next = self.progress.take()?.and_then(|mut budget| {
            let next = next_node(graph, side, &mut ByCost, &mut budget)?;
            if let Some(next) = next {
                self.progress = Some(Ok(budget));
                self.is_given.resize(side.labels.len(), false);
                self.is_given[next.position.index()] = true;
            } else if budget.overflowed {
                refuse_if_missed(graph, &side.labels)?;
            }
            Ok(next)
        });
        next.transpose()
    }

    /// The label of a node that has been given.
    pub fn given<E>(&self, labels: &impl Labels<C, E>, node: u32) -> Option<Reached<C>> {
        let label = (!self.is_given.is_empty()).then(|| labels.get(node))??;
        (self.is_given.get(label.position.index()) == Some(&true)).then_some(label)
    }
}
