//! One row of the all-pairs table, by Johnson's method ("Efficient algorithms for shortest paths
//! in sparse networks", 1977).
//!
//! One run of Bellman-Ford gives each node a potential, by which the costs are shifted until none
//! is negative, and Dijkstra does the rest. Where the shift overflows, or rounding makes
//! Dijkstra miss the least sum, Bellman-Ford fills that row. So the table agrees with `bellman_ford`.

use crate::collections::rows::Rows;
use crate::engine::advance::search;
use crate::engine::budget::Budget;
use crate::engine::by_hops::ByHops;
use crate::engine::cost::Known;
use crate::engine::explore::settle_all;
use crate::engine::graph::network::Link;
use crate::engine::graph::subgraph::LinkId;
use crate::engine::graph_labels::GraphLabels;
use crate::engine::labels::{Label, Labels, fold_down};
use crate::search::bellman_ford::{bellman_ford, keep_within_limit};
use crate::{Cost, Error, Workspace};

/// The end of one pair's path.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell<C> {
    cost: C,
    /// A link's number, or one of the two marks below.
    link: u32,
}

const NO_PATH: u32 = u32::MAX;
const EMPTY_PATH: u32 = u32::MAX - 1;

impl<C: Cost> Cell<C> {
    pub const UNREACHED: Self = Self { cost: C::ZERO, link: NO_PATH };

    fn new(cost: C, link: Option<LinkId>) -> Self {
        Self { cost, link: link.map_or(EMPTY_PATH, |link| link.0) }
    }

    pub fn cost(self) -> Option<C> {
        (self.link != NO_PATH).then_some(self.cost)
    }

    pub fn last_link(self) -> Option<LinkId> {
        (self.link < EMPTY_PATH).then_some(LinkId(self.link))
    }
}

pub(crate) struct Johnson<'a, C> {
    rows: &'a Rows<Link<C, LinkId>>,
    budget: Budget<C>,
    method: Method<C>,
}

enum Method<C> {
    Bfs { unit: C },
    Dijkstra,
    Shifted(Rows<Link<C, LinkId>>),
    BellmanFord,
}

impl<'a, C: Cost> Johnson<'a, C> {
    pub fn new(
        mut rows: &'a Rows<Link<C, LinkId>>,
        unit: Option<C>,
        budget: Budget<C>,
    ) -> Result<Self, Error> {
        let method = if rows.items().iter().all(|link| link.cost >= C::ZERO) {
            unit.map_or(Method::Dijkstra, |unit| Method::Bfs { unit })
        } else {
            let (mut workspace, everywhere) = (Workspace::new(), 0..rows.row_count() as u32);
            bellman_ford(
                &mut rows,
                &mut workspace.forward,
                Budget::UNLIMITED,
                &everywhere.collect::<Vec<_>>(),
            )?;
            shift(rows, &workspace.forward.labels.reached)
                .map_or(Method::BellmanFord, Method::Shifted)
        };
        Ok(Self { rows, budget, method })
    }

    /// Fills in the paths from `source`. The row starts out unreached.
    pub fn fill(
        &self,
        workspace: &mut Workspace<C, LinkId>,
        source: u32,
        row: &mut [Cell<C>],
    ) -> Result<(), Error> {
        let (mut rows, sources) = (self.rows, &[source]);
        match &self.method {
            &Method::Bfs { unit } => {
                let mut budget = self.budget;
                search(
                    &mut rows,
                    &mut workspace.forward,
                    ByHops(unit),
                    &mut budget,
                    sources,
                    |_, _| false,
                )?;
            }
            Method::Dijkstra => {
                settle_all(&mut rows, &mut workspace.forward, self.budget, sources)?;
                keep_within_limit(&mut workspace.forward.labels.reached, self.budget);
            }
            Method::Shifted(shifted) => {
                let side = &mut workspace.forward;
                let is_settled = settle_all(&mut &*shifted, side, Budget::UNLIMITED, sources)
                    .is_ok()
                    && self.unshift(&mut side.labels.reached).is_some()
                    && (C::IS_EXACT || self.cannot_improve(&side.labels));
                if is_settled {
                    keep_within_limit(&mut side.labels.reached, self.budget);
                } else {
                    bellman_ford(&mut rows, side, self.budget, sources)?;
                }
            }
            Method::BellmanFord => {
                bellman_ford(&mut rows, &mut workspace.forward, self.budget, sources)?
            }
        }
        for label in &workspace.forward.labels.reached {
            row[label.node as usize] = Cell::new(label.cost, label.edge);
        }
        Ok(())
    }

    /// Replaces the shifted costs of a tree by the true ones, added up from the source.
    fn unshift(&self, labels: &mut [Label<C, u32, LinkId>]) -> Option<()> {
        // The links lie in the order of their ids.
        let add = |cost: C, label: &Label<_, _, LinkId>| {
            cost.checked_add(self.rows.items()[label.edge?.index()].cost)
        };
        let costs = fold_down(labels, C::ZERO, add)?;
        labels.iter_mut().zip(costs).for_each(|(label, cost)| label.cost = cost);
        Some(())
    }

    /// Whether no edge improves a label, even by rounding.
    fn cannot_improve(&self, labels: &GraphLabels<C, LinkId>) -> bool {
        labels.reached.iter().all(|tail| {
            self.rows.row(tail.node).iter().all(|link| {
                let sum_and_known =
                    tail.cost.checked_add(link.cost).zip(labels.get(link.neighbour));
                // Only the list of labels has been unshifted, and not the copies that `get` gives.
                sum_and_known
                    .is_some_and(|(sum, known)| sum >= labels.reached[known.position.index()].cost)
            })
        })
    }
}

/// The links with their costs shifted by the potentials, which are in the order of the nodes.
fn shift<C: Cost>(
    rows: &Rows<Link<C, LinkId>>,
    potentials: &[Label<C, u32, LinkId>],
) -> Option<Rows<Link<C, LinkId>>> {
    let mut shifted = Rows::new();
    for (tail, potential) in (0..).zip(potentials) {
        for &link in rows.row(tail) {
            let drop = potential.cost.checked_sub(potentials[link.neighbour as usize].cost)?;
            let cost = link.cost.checked_add(drop)?;
            shifted.push(Link { cost: if cost > C::ZERO { cost } else { C::ZERO }, ..link });
        }
        shifted.end_row();
    }
    Some(shifted)
}
