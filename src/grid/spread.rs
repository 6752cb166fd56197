//! Dijkstra's algorithm on the cells of a map, for the calls that need every one of them.
//!
//! It is about three times as quick as the engine's loop on the same steps, for three reasons. Every step
//! costs at least the cheapest terrain, so the cells within that much of each other can be taken in any order (Dinitz,
//! 1978). Away from borders, a cell follows only the steps that jump point search would (Sturtevant and Rabin,
//! "Canonical orderings on grids", 2016). And its labels are written once, in the form that a `Tree` keeps.

use super::Cell;
use super::moves::{Block, DIRECTIONS, Direction, Ways, length};
use super::plane::ROWS;
use super::tiles::moved;
use super::turns::Pruning;
use super::view::View;
use crate::collections::lookup::Lookup;
use crate::engine::answers::tree::Tree;
use crate::engine::buckets::Buckets;
use crate::engine::budget::Budget;
use crate::engine::cost::Known;
use crate::engine::cost::rounding::Uncertain;
use crate::engine::labels::{Label, Position, ancestry};
use crate::engine::queue::{Entry, Queue};

pub(super) type GridTree = Tree<f64, Cell, (Cell, Cell)>;

/// Where a cost is over this many times the cheapest step, rounding may hide a step, and neither short cut is safe.
const WIDEST_RATIO: f64 = 1e9;
/// A cost within this share of the limit is judged by the rule for rounding.
const NEAR_THE_LIMIT: f64 = 1e-6;
/// The cells of a row that one set of windows serves.
const STRIP: usize = 32;
/// The arrival of a root, which prunes no step.
const ROOT: u8 = DIRECTIONS.len() as u8;

/// The lists are all zeros between queries, and cover only the rows that a query can reach.
#[derive(Default)]
pub(super) struct SpreadMemory {
    /// By place, one more than the position of its label.
    marks: Vec<u32>,
    /// By place, the `rank` of its label. It is kept only on terrain.
    ranks: Vec<u64>,
    /// For each strip, the open cells above, along and below it, from the place before it on; and those at a border. The
    /// highest bit of the last says that they have been read.
    strips: Vec<[u64; 4]>,
    buckets: Buckets<f64>,
}

struct Spread<'a, const BACKWARDS: bool> {
    view: View<'a>,
    first_place: usize,
    marks: &'a mut [u32],
    ranks: &'a mut [u64],
    strips: &'a mut [[u64; 4]],
    /// Those that have been read.
    read_strips: Vec<u32>,
    labels: Vec<Label<f64, Cell, (Cell, Cell)>>,
    /// By position, the last step of its label, as a place in `DIRECTIONS`.
    arrivals: Vec<u8>,
    /// The corners of the rectangle round the cells that have been taken.
    bounds: [Cell; 2],
    budget: Budget<f64>,
    /// That of the budget, or infinity.
    limit: f64,
    /// No cost above this can be within the limit.
    outer_limit: f64,
    pruning: Option<&'static Pruning>,
}

/// The `roots` are passable and within the budget. With `BACKWARDS`, each step is followed from its end to its beginning.
pub(super) fn spread<const BACKWARDS: bool>(
    view: View,
    memory: &mut SpreadMemory,
    roots: &[(Cell, f64)],
    budget: Budget<f64>,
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
    let first_place = plane.place(0, rows.clone().min().unwrap_or(0).saturating_sub(steps));
    let last_row = rows
        .max()
        .map_or(0, |last| last.saturating_add(steps).min((plane.bound() / plane.stride) as u32));
    let places = plane.place(0, last_row + 1) - first_place;
    if memory.marks.len() < places {
        // These come from the allocator as untouched pages.
        (memory.marks, memory.strips) = (vec![0; places], vec![[0; 4]; places.div_ceil(STRIP)]);
    }
    if view.has_borders() && memory.ranks.len() < places + 2 * (plane.stride + 1) {
        memory.ranks = vec![0; places + 2 * (plane.stride + 1)];
    }
    let mut spread = Spread::<BACKWARDS> {
        view,
        first_place,
        marks: &mut memory.marks,
        ranks: if view.has_borders() { &mut memory.ranks } else { &mut [] },
        strips: &mut memory.strips,
        read_strips: Vec::new(),
        labels: Vec::with_capacity(if budget.max_cost().is_some() {
            256
        } else {
            view.tiles.costs.open_cells().min(1 << 20)
        }),
        arrivals: Vec::with_capacity(256),
        bounds: [(u32::MAX, u32::MAX), (0, 0)],
        budget,
        limit: budget.max_cost().unwrap_or(f64::INFINITY),
        outer_limit,
        pruning: has_short_cuts.then(|| view.tiles.moves.pruning()),
    };
    let offer = |&(cell, cost): &(Cell, f64)| {
        spread.offer(
            view.tiles.place(cell),
            ROOT,
            Label { node: cell, parent: Position::new(0), cost, edge: None },
        )
    };
    let entries = Vec::from_iter(roots.iter().filter_map(offer));
    if has_short_cuts {
        spread.run_in_buckets(&mut memory.buckets, entries, least, lowest);
    } else {
        spread.run_in_order(entries);
    }
    spread.finish()
}

/// A number that is higher for a lower cost, and above 0.
#[inline(always)]
fn rank(cost: f64) -> u64 {
    !cost.key()
}

impl<const BACKWARDS: bool> Spread<'_, BACKWARDS> {
    fn run_in_buckets(
        &mut self,
        buckets: &mut Buckets<f64>,
        mut entries: Vec<Entry<f64>>,
        least: f64,
        lowest: f64,
    ) {
        // The buckets count from zero, and are a little narrower than a step, for rounding.
        let from_zero = |entry: Entry<f64>| Entry { cost: entry.cost - lowest, ..entry };
        entries.iter_mut().for_each(|entry| *entry = from_zero(*entry));
        buckets.fill(0.99 * least, &entries);
        while buckets.advance().is_some() {
            buckets.take_lowest(&mut entries);
            entries
                .iter()
                .for_each(|entry| self.expand(entry.item, |next| buckets.push(from_zero(next))));
        }
    }

    fn run_in_order(&mut self, entries: Vec<Entry<f64>>) {
        let mut queue = Queue::new();
        entries.iter().for_each(|entry| queue.push(entry.cost, entry.item));
        while let Some(entry) = queue.pop() {
            self.expand(entry.item, |next| queue.push(next.cost, next.item));
        }
    }

    /// Follows the steps from a place that has a label, unless that has been done.
    #[inline(always)]
    fn expand(&mut self, place: u32, mut push: impl FnMut(Entry<f64>)) {
        const TAKEN: u8 = u8::MAX;
        let (view, place) = (self.view, place as usize);
        let parent = Position::new(self.marks[place - self.first_place] as usize - 1);
        let arrival = std::mem::replace(&mut self.arrivals[parent.index()], TAKEN);
        if arrival == TAKEN {
            return;
        }
        let Label { node: cell, cost: so_far, .. } = self.labels[parent.index()];
        let [low, high] = self.bounds;
        self.bounds =
            [(low.0.min(cell.0), low.1.min(cell.1)), (high.0.max(cell.0), high.1.max(cell.1))];

        let ((open, is_at_a_border), own_cost) =
            (self.surroundings(place), view.cost(place).unwrap_or(0.0));
        let ways: Ways = match self.pruning {
            _ if is_at_a_border => {
                let ways = view.tiles.moves.ways(view.passable_among(place, open));
                let rate = |way| {
                    if BACKWARDS {
                        own_cost
                    } else {
                        view.cost_at_least(view.tiles.beside(place, way))
                    }
                };
                ways.among(self.steps_that_may_improve(place, so_far, rate))
            }
            Some(pruning) if arrival != ROOT => pruning.after(arrival.into(), open),
            _ => view.tiles.moves.ways(open),
        };
        for number in ways.numbers() {
            let way = DIRECTIONS[number];
            let (next, next_place) = (moved(cell, way, 1), view.tiles.beside(place, way));
            let rate = if BACKWARDS || !is_at_a_border {
                own_cost
            } else {
                view.cost(next_place).unwrap_or(0.0)
            };
            let cost = so_far + length(way) * rate;
            if cost <= self.limit
                || cost <= self.outer_limit && self.is_within_rounding(parent, cost)
            {
                let edge = Some(if BACKWARDS { (next, cell) } else { (cell, next) });
                if let Some(entry) =
                    self.offer(next_place, number as u8, Label { node: next, parent, cost, edge })
                {
                    push(entry);
                }
            }
        }
    }

    /// A bit for each direction in which a step at this `rate` would give a better label. Which those are cannot be
    /// predicted, so all eight are compared without a branch.
    #[inline(always)]
    fn steps_that_may_improve(
        &self,
        place: usize,
        so_far: f64,
        rate: impl Fn(Direction) -> f64,
    ) -> u8 {
        let (stride, middle) = (self.view.tiles.rows().stride, self.rank_index(place));
        let rows = [middle - stride, middle, middle + stride]
            .map(|middle| &self.ranks[middle - 1..middle + 2]);
        let may_improve = |number: usize| {
            let way = DIRECTIONS[number];
            u8::from(
                rank(so_far + length(way) * rate(way))
                    > rows[(way.1 + 1) as usize][(way.0 + 1) as usize],
            ) << number
        };
        (0..DIRECTIONS.len()).fold(0, |bits, number| bits | may_improve(number))
    }

    /// The ranks have a margin, so that every place has eight neighbours there.
    #[inline(always)]
    fn rank_index(&self, place: usize) -> usize {
        place - self.first_place + self.view.tiles.rows().stride + 1
    }

    /// Records a label if it is its cell's first or cheapest, and then gives its entry for the queue.
    #[inline(always)]
    fn offer(
        &mut self,
        place: usize,
        arrival: u8,
        label: Label<f64, Cell, (Cell, Cell)>,
    ) -> Option<Entry<f64>> {
        let mark = &mut self.marks[place - self.first_place];
        match (*mark as usize).checked_sub(1) {
            None => {
                self.labels.push(label);
                self.arrivals.push(arrival);
                *mark = self.labels.len() as u32;
            }
            Some(known) if label.cost < self.labels[known].cost => {
                (self.labels[known], self.arrivals[known]) = (label, arrival)
            }
            Some(_) => return None,
        }
        let index = self.rank_index(place);
        self.ranks.get_mut(index).into_iter().for_each(|known| *known = rank(label.cost));
        Some(Entry { cost: label.cost, item: place as u32 })
    }

    /// The open cells round a place, and whether it is at a border. For a large unit those take long to read, so a strip is read once.
    #[inline(always)]
    fn surroundings(&mut self, place: usize) -> (Block, bool) {
        let (strip, along) =
            ((place - self.first_place) / STRIP, (place - self.first_place) % STRIP);
        if self.strips[strip][3] == 0 {
            self.read_strip(strip);
        }
        let [above, level, below, borders] = self.strips[strip].map(|bits| bits >> along);
        (Block::of_rows([above, level, below]), borders & 1 == 1)
    }

    #[inline(never)]
    fn read_strip(&mut self, strip: usize) {
        let (view, first) = (self.view, self.first_place + strip * STRIP);
        let stride = view.tiles.rows().stride;
        let [above, level, below] =
            [first - stride, first, first + stride].map(|place| view.open(ROWS, place - 1));
        self.strips[strip] = [above, level, below, view.borders(ROWS, first) | 1 << 63];
        self.read_strips.push(strip as u32);
    }

    #[cold]
    fn is_within_rounding(&self, parent: Position, cost: f64) -> bool {
        let sums = Vec::from_iter(ancestry(&self.labels, parent).map(|label| label.cost));
        self.budget.allows_uncertain(Uncertain::along(sums.into_iter().rev()).then(cost))
    }

    fn finish(self) -> GridTree {
        let (margin, mut labels) = (self.rank_index(self.first_place), self.labels);
        for strip in self.read_strips.into_iter().map(|strip| strip as usize) {
            self.strips[strip] = [0; 4];
            self.marks.iter_mut().skip(strip * STRIP).take(STRIP).for_each(|mark| *mark = 0);
            self.ranks
                .iter_mut()
                .skip(margin + strip * STRIP)
                .take(STRIP)
                .for_each(|rank| *rank = 0);
        }
        if labels.len() < labels.capacity() / 2 {
            labels.shrink_to_fit();
        }
        match Lookup::tabled(labels.iter().map(|label| label.node), self.bounds) {
            Some(lookup) => Tree::with_lookup(labels, lookup),
            None => Tree::from_labels(labels),
        }
    }
}
