//! Foresees that an elimination will leave too many states, long before it does.
//!
//! Where states lead to one another at random, each doubling of the transitions removes fewer
//! states than the one before. So the present rate bounds how many can still go before the room for
//! transitions is used up. That does not hold for a chain whose transitions stay near each state, or
//! within small clusters, so only states that are a few steps from one another are counted.

use super::limits::MAX_DENSE;
use crate::Space;

/// The first review comes when the cheapest step adds this many transitions, and the next each
/// time that has doubled.
const FIRST_FILL: usize = 75;
/// States count as tangled together if they are within this many steps of one.
const STEPS: usize = 5;
/// A state with this many times the mean number of transitions is a hub. It joins parts that may be
/// solved apart, since it can be left to the end.
const HUB: usize = 8;
/// Fewer doublings than this between two reviews are too few to give a rate.
const LEAST_GROWTH: f64 = 0.25;
/// The rate can rise a little at the very end.
const MARGIN: usize = MAX_DENSE / 10;

/// How far an elimination has come.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    pub states: usize,
    pub transitions: usize,
    /// How many more transitions there may be.
    pub room: usize,
}

pub(super) struct Outlook {
    next_fill: usize,
    earlier: Option<Progress>,
}

impl Outlook {
    pub fn new() -> Self {
        Self { next_fill: FIRST_FILL, earlier: None }
    }

    /// Whether a review is due, when the cheapest step adds `fill` transitions.
    pub fn is_due(&self, fill: usize) -> bool {
        fill >= self.next_fill
    }

    /// Whether too many states will be left. `pivot` is the next to go, and adds `fill` transitions.
    pub fn is_hopeless(
        &mut self,
        now: Progress,
        pivot: u32,
        fill: usize,
        onward: &[Vec<(u32, f64)>],
    ) -> bool {
        self.next_fill = fill.saturating_mul(2);
        let Some(earlier) = self.earlier.replace(now) else { return false };
        let doublings = |from: usize, to: usize| (to as f64 / from as f64).log2();
        let done = doublings(earlier.transitions, now.transitions);
        let to_come = doublings(now.transitions, now.transitions + now.room);
        let may_go = ((earlier.states - now.states) as f64 * to_come / done) as usize;
        let too_many = may_go.saturating_add(MAX_DENSE + MARGIN);
        let longest_row = HUB * now.transitions / now.states;
        done > LEAST_GROWTH
            && now.states > too_many
            && reaches_more(pivot, too_many, longest_row, onward)
    }
}

/// Whether more than `count` states are within a few steps of `start`, by way of no longer rows.
fn reaches_more(start: u32, count: usize, longest_row: usize, onward: &[Vec<(u32, f64)>]) -> bool {
    let chain = Space::hops(start, |&state| {
        let row = &onward[state as usize];
        row.iter().take(if row.len() > longest_row { 0 } else { row.len() }).map(|entry| entry.0)
    })
    .max_cost(STEPS);
    chain.reach().nth(count).is_some()
}
