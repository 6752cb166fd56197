//! Dijkstra's algorithm on the cells of a map, for the calls that need every one of them.
//!
//! It is several times as quick as the engine's loop on the same steps, for three reasons:
//!
//! - Every step costs at least the cheapest terrain, so the cells within that much of each other can be taken in any order
//!   (Dinitz, 1978).
//! - Away from borders, a cell follows only the steps that jump point search would, and a straight run of such cells is labelled
//!   in one scan, without the queue (Sturtevant and Rabin, "Canonical orderings on grids", 2016).
//! - A label is only a cost and a direction, in plain arrays.

mod expand;
mod labels;
mod surroundings;

use self::expand::Spread;
use self::labels::{Arrival, Labels, step_back};
use self::surroundings::{Surroundings, Words};
use super::Cell;
use super::moves::{DIRECTIONS, length};
use super::view::View;
use crate::engine::answers::field::{Field, Layout, STRIP, Strip, UNREACHED};
use crate::engine::answers::tree::Tree;
use crate::engine::buckets::Buckets;
use crate::engine::budget::Budget;
use crate::engine::queue::{Entry, Queue};

pub(super) type GridTree = Tree<f64, Cell, (Cell, Cell)>;

/// Where a cost is over this many times the cheapest step, rounding may hide a step, and no short cut is safe.
const WIDEST_RATIO: f64 = 1e9;
/// A cost within this share of the limit is judged by the rule for rounding.
const NEAR_THE_LIMIT: f64 = 1e-6;

/// The lists are all zeros between queries, and cover only the rows that a query can reach. A cell's index in them is its
/// place, less a number that leaves a margin before the first of those rows.
#[derive(Default)]
pub(super) struct SpreadMemory {
    labels: Labels,
    /// By strip.
    surroundings: Vec<Words>,
    buckets: Buckets<f64>,
}

/// The `roots` are passable and within the budget.
pub(super) fn spread(
    view: View,
    memory: &mut SpreadMemory,
    roots: &[(Cell, f64)],
    budget: Budget<f64>,
    is_backwards: bool,
) -> GridTree {
    let (least, most) = view.cost_range();
    let lowest = roots.iter().map(|root| root.1).fold(f64::MAX, f64::min);
    let largest = roots.iter().map(|root| root.1.abs()).fold(most, f64::max);
    let has_short_cuts = largest < WIDEST_RATIO * least && least.is_normal();
    let outer_limit = budget.max_cost().map_or(f64::INFINITY, |limit| {
        limit + NEAR_THE_LIMIT * (limit.abs() + lowest.abs() + least)
    });

    let (plane, rows) = (view.tiles.rows(), roots.iter().map(|root| root.0.1));
    let steps =
        if has_short_cuts { ((outer_limit - lowest) / least + 2.0) as u32 } else { u32::MAX };
    let first_row = rows.clone().min().unwrap_or(0).saturating_sub(steps);
    let last_row = rows
        .max()
        .map_or(0, |last| last.saturating_add(steps).min((plane.bound() / plane.stride) as u32));
    // With this many strips at each end, every cell has its eight neighbours in the lists.
    let margin = (plane.stride + 1).div_ceil(STRIP);
    let first_place = plane.place(0, first_row) - margin * STRIP;
    let strips = (plane.place(0, last_row + 1) - first_place).div_ceil(STRIP) + margin;
    if memory.surroundings.len() < strips {
        memory.labels = Labels::new(strips);
        memory.surroundings = vec![Surroundings::UNREAD; strips];
    }

    let mut spread = Spread {
        view,
        is_backwards,
        first_place,
        labels: &mut memory.labels,
        surroundings: &mut memory.surroundings,
        read_strips: Vec::new(),
        improved: Vec::new(),
        steps: DIRECTIONS.map(|way| (view.tiles.beside(0, way), length(way))),
        budget,
        limit: budget.max_cost().unwrap_or(f64::INFINITY),
        outer_limit,
        pruning: has_short_cuts.then(|| view.tiles.moves.pruning()),
    };
    for &(cell, cost) in roots {
        spread.offer(view.tiles.place(cell) - first_place, Arrival::AT_A_ROOT, cost);
    }
    if has_short_cuts {
        spread.run_in_buckets(&mut memory.buckets, least, lowest);
    } else {
        spread.run_in_order();
    }
    let layout = Layout {
        first_row,
        stride: plane.stride as u32,
        node: |cell| cell,
        step_back: if is_backwards { step_back::<true> } else { step_back::<false> },
    };
    Tree::from_field(Field::new(layout, spread.take_strips(margin as u32)))
}

impl Spread<'_> {
    fn run_in_buckets(&mut self, buckets: &mut Buckets<f64>, least: f64, lowest: f64) {
        // The buckets count from zero, and are a little narrower than a step, for rounding.
        let from_zero = |entry: Entry<f64>| Entry { cost: entry.cost - lowest, ..entry };
        // Every cell of a flee map is a root. Most would wait in the buckets' heap, so they are sorted, and join when they are due.
        let mut roots = Vec::from_iter(self.improved.drain(..).map(from_zero));
        roots.sort_unstable_by(|a, b| b.cost.total_cmp(&a.cost));
        let mut entries = Vec::from_iter(roots.pop());
        let mut last_to_join = 0.0;
        buckets.fill(0.99 * least, &entries);
        while buckets.advance().is_some() {
            // One root stays queued beyond the lowest bucket, so that no bucket is passed over.
            while buckets.has_passed(last_to_join - 2.0 * least)
                && let Some(root) = roots.pop()
            {
                buckets.push(root);
                last_to_join = root.cost;
            }
            buckets.take_lowest(&mut entries);
            self.expand(&entries);
            self.improved.drain(..).for_each(|entry| buckets.push(from_zero(entry)));
        }
    }

    fn run_in_order(&mut self) {
        let mut queue = Queue::new();
        loop {
            self.improved.drain(..).for_each(|entry| queue.push(entry.cost, entry.item));
            let Some(entry) = queue.pop() else { return };
            self.expand(&[entry]);
        }
    }

    /// Moves out the strips that were reached, and numbers them from the end of the `margin`.
    fn take_strips(mut self, margin: u32) -> Vec<Strip<f64>> {
        self.read_strips.sort_unstable();
        let blank = |&strip: &u32| Strip {
            number: strip - margin,
            costs: [0.0; STRIP],
            steps: [UNREACHED; STRIP],
        };
        let mut strips = Vec::from_iter(self.read_strips.iter().map(blank));
        for (&strip, blank) in self.read_strips.iter().zip(&mut strips) {
            self.labels.take(strip as usize, blank);
            self.surroundings[strip as usize] = Surroundings::UNREAD;
        }
        strips
    }
}
