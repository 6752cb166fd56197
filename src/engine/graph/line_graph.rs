//! The line graph of a network, made as it is searched: a node for each edge, and an edge for each turn
//! (Caldwell, "On finding minimum routes in a network with turn penalties", 1961).

use std::collections::hash_map::{Entry, HashMap};
use std::convert::Infallible;
use std::ops::Range;

use foldhash::fast::FixedState;

use super::network::{Link, LinkOf, Network};
use crate::engine::budget::Budget;
use crate::engine::expand::Expand;
use crate::engine::labels::Reached;
use crate::engine::numbered_labels::Ordinal;
use crate::{Cost, Error};

/// What a turn costs, given the edge that arrives, the node and the edge that leaves. `None` bans it.
pub(crate) trait TurnCost<S: Network>:
    FnMut(S::Edge, S::Node, S::Edge) -> Option<S::Cost>
{
}

impl<S: Network, F: FnMut(S::Edge, S::Node, S::Edge) -> Option<S::Cost>> TurnCost<S> for F {}

/// A way to be at the node `head`.
pub(crate) struct Arrival<C, E> {
    pub head: u32,
    tail: u32,
    /// The edge from `tail`, and its cost. `None` at a source.
    pub by: Option<(E, C)>,
}

pub(crate) struct LineGraph<'n, S: Network, F> {
    network: &'n mut S,
    turn_cost: F,
    /// The nodes of the line graph, by number. The sources come first.
    pub arrivals: Vec<Arrival<S::Cost, S::Edge>>,
    /// For each node that has been left, the numbers of the edges that leave it.
    leaving: HashMap<u32, Range<u32>, FixedState>,
    /// Adds the cost of a turn to that of the edge after it.
    pub budget: Budget<S::Cost>,
    /// Makes every move cost nothing, to tell a target that is too dear from one that cannot be reached.
    pub ignores_costs: bool,
}

impl<'n, S: Network, F: TurnCost<S>> LineGraph<'n, S, F> {
    pub fn new(network: &'n mut S, turn_cost: F, sources: &[u32], budget: Budget<S::Cost>) -> Self {
        let arrivals = sources.iter().map(|&head| Arrival { head, tail: head, by: None }).collect();
        Self {
            network,
            turn_cost,
            arrivals,
            leaving: HashMap::default(),
            budget,
            ignores_costs: false,
        }
    }

    pub fn head(&self, number: u32) -> u32 {
        self.arrivals[number as usize].head
    }

    pub fn node(&self, number: u32) -> S::Node {
        self.network.node(self.head(number))
    }

    /// Refuses a negative turn anywhere in the graph, since one beyond the target could change the answer.
    pub fn check_every_turn(&mut self) -> Result<(), Error> {
        let (mut arriving, mut leaving) = (Vec::new(), Vec::new());
        for from in Vec::from_iter(self.network.indices()) {
            list_links(self.network, from, &mut arriving);
            for arrive in &arriving {
                let at = arrive.neighbour;
                let node = self.network.node(at);
                list_links(self.network, at, &mut leaving);
                for leave in &leaving {
                    // An infinite turn that the search does not examine cannot change its answer.
                    if !(self.turn_cost)(arrive.edge, node, leave.edge)
                        .is_none_or(|cost| cost >= Cost::ZERO)
                    {
                        return Err(invalid_turn([from, at, leave.neighbour]));
                    }
                }
            }
        }
        Ok(())
    }

    /// The numbers of the edges that leave `tail`. They are read when it is first left.
    #[inline]
    fn leave(&mut self, tail: u32) -> Result<Range<u32>, Error> {
        let vacant = match self.leaving.entry(tail) {
            Entry::Occupied(known) => return Ok(known.get().clone()),
            Entry::Vacant(vacant) => vacant,
        };
        let first = self.arrivals.len();
        self.network.scan(tail, |link| {
            self.arrivals.push(Arrival {
                head: link.neighbour,
                tail,
                by: Some((link.edge, link.cost)),
            });
            link.check_not_negative(tail)
        })?;
        Error::check_size(self.arrivals.len())?;
        Ok(vacant.insert(first as u32..self.arrivals.len() as u32).clone())
    }
}

impl<S: Network, F: TurnCost<S>> Expand for LineGraph<'_, S, F> {
    type Cost = S::Cost;
    type Edge = Ordinal;

    fn node_bound(&self) -> usize {
        self.arrivals.len()
    }

    #[inline]
    fn expand<Stop: From<Error>>(
        &mut self,
        tail: Reached<S::Cost>,
        mut visit: impl FnMut(Link<S::Cost, Ordinal>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let Arrival { head: at, tail: from, by } = self.arrivals[tail.node as usize];
        let node = self.network.node(at);
        for (ordinal, number) in (0..).zip(self.leave(at)?) {
            let Arrival { head: to, by: Some((leave, length)), .. } =
                self.arrivals[number as usize]
            else {
                continue;
            };
            let turn =
                by.map_or(Some(Cost::ZERO), |(arrive, _)| (self.turn_cost)(arrive, node, leave));
            let Some(turn) = turn else { continue };
            if !(turn.is_valid() && turn >= Cost::ZERO) {
                return Err(invalid_turn([from, at, to]).into());
            }
            let cost = if self.ignores_costs {
                Some(Cost::ZERO)
            } else {
                self.budget.add(turn, length, number)?
            };
            if let Some(cost) = cost {
                visit(Link { neighbour: number, cost, edge: ordinal })?;
            }
        }
        Ok(())
    }
}

fn list_links<S: Network>(network: &mut S, tail: u32, links: &mut Vec<LinkOf<S>>) {
    links.clear();
    let Ok(()) = network.scan(tail, |link| {
        links.push(link);
        Ok::<(), Infallible>(())
    });
}

#[cold]
fn invalid_turn(nodes: [u32; 3]) -> Error {
    let [from, at, to] = nodes.map(|node| node as usize);
    Error::InvalidTurnCost { from, at, to }
}
