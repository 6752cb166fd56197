//! A snapshot's edges, by the node that they leave.

use std::collections::HashMap;

use crate::collections::lookup::Lookup;
use crate::collections::rows::Rows;
use crate::engine::graph::network::Link;

/// Stands for the neighbour of a closed link, which keeps its place so that it can be opened again.
pub(super) const CLOSED: u32 = u32::MAX;

/// Where all cost the same, leaving the cost out halves what BFS must read.
#[derive(Clone, Debug)]
pub(super) enum Links<C, E> {
    Weighted(Rows<Link<C, E>>),
    Unit(Rows<Link<(), E>>, C),
}

/// Evaluates an expression on the rows, whichever kind they are.
macro_rules! on_rows {
    ($links:expr, |$rows:ident| $body:expr) => {
        match $links {
            Links::Weighted($rows) => $body,
            Links::Unit($rows, _) => $body,
        }
    };
}
pub(super) use on_rows;

impl<C: Copy, E: Copy> Links<C, E> {
    /// The same links, by the node that they enter. `closed` has the heads of the closed ones.
    pub fn reversed(&self, closed: &HashMap<usize, u32>) -> Self {
        fn reverse<C: Copy, E: Copy>(
            rows: &Rows<Link<C, E>>,
            closed: &HashMap<usize, u32>,
        ) -> Rows<Link<C, E>> {
            let links = rows.iter().enumerate().map(|(index, (tail, link))| match link.neighbour {
                CLOSED => (closed[&index], link),
                head => (head, Link { neighbour: tail, ..link }),
            });
            Rows::group(rows.row_count(), links)
        }
        match self {
            Self::Weighted(rows) => Self::Weighted(reverse(rows, closed)),
            Self::Unit(rows, unit) => Self::Unit(reverse(rows, closed), *unit),
        }
    }

    #[inline(always)]
    pub fn scan<Stop>(
        &self,
        tail: u32,
        mut visit: impl FnMut(Link<C, E>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        match self {
            Self::Weighted(rows) => {
                for &link in rows.row(tail) {
                    if link.neighbour != CLOSED {
                        visit(link)?;
                    }
                }
            }
            Self::Unit(rows, unit) => {
                for &Link { neighbour, edge, .. } in rows.row(tail) {
                    if neighbour != CLOSED {
                        visit(Link { neighbour, cost: *unit, edge })?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Replaces the link at `index`, and gives the cost that it had if it was open.
    #[inline]
    pub fn replace(&mut self, index: usize, neighbour: u32, cost: Option<C>) -> Option<C>
    where
        C: PartialEq,
    {
        if let Self::Unit(rows, unit) = self
            && cost.is_some_and(|cost| cost != *unit)
        {
            let weighted = rows.iter().map(|(tail, Link { neighbour, edge, .. })| {
                (tail, Link { neighbour, cost: *unit, edge })
            });
            *self = Self::Weighted(Rows::group(rows.row_count(), weighted));
        }
        let neighbour = cost.map_or(CLOSED, |_| neighbour);
        let before = on_rows!(self, |rows| std::mem::replace(
            &mut rows.items_mut()[index].neighbour,
            neighbour
        ));
        let old_cost = match self {
            Self::Unit(_, unit) => *unit,
            Self::Weighted(rows) => {
                let link = &mut rows.items_mut()[index];
                let old = link.cost;
                link.cost = cost.unwrap_or(old);
                old
            }
        };
        (before != CLOSED).then_some(old_cost)
    }
}

/// Finds the links of an edge id.
#[derive(Clone, Debug)]
pub(super) struct EdgeIndexer {
    /// One link for each id.
    pub lookup: Lookup,
    /// By link, the next along the same edge, round in a circle. It is empty if each edge has only one.
    pub twins: Vec<u32>,
}
