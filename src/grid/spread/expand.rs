//! Follows the steps from the cells that the queue gives.

use super::labels::{Arrival, Labels};
use super::surroundings::{Surroundings, Words};
use crate::engine::answers::field::STRIP;
use crate::engine::budget::Budget;
use crate::engine::cost::rounding::Uncertain;
use crate::engine::queue::Entry;
use crate::grid::moves::{Block, DIRECTIONS, Direction, Ways, length};
use crate::grid::turns::Pruning;
use crate::grid::view::View;

/// The labels of a scan may be improved later. With scans no longer than this, that cannot take more than linear time.
const LONGEST_SCAN: usize = 48;

pub(super) struct Spread<'a> {
    pub view: View<'a>,
    /// Whether each step is followed from its end to its beginning.
    pub is_backwards: bool,
    /// The place whose index is 0.
    pub first_place: usize,
    pub labels: &'a mut Labels,
    pub surroundings: &'a mut [Words],
    /// Those whose surroundings have been read. They hold every cell that has been expanded.
    pub read_strips: Vec<u32>,
    /// The cells whose labels have improved, on their way to the queue.
    pub improved: Vec<Entry<f64>>,
    /// For each of the `DIRECTIONS`, what a step adds to an index, and its length.
    pub steps: [(usize, f64); 8],
    pub budget: Budget<f64>,
    /// That of the budget, or infinity.
    pub limit: f64,
    /// No cost above this can be within the limit.
    pub outer_limit: f64,
    pub pruning: Option<&'static Pruning>,
}

impl Spread<'_> {
    /// Follows the steps from each of these cells, unless that has been done.
    pub fn expand(&mut self, entries: &[Entry<f64>]) {
        for index in entries.iter().map(|entry| entry.item as usize) {
            let arrival = self.labels.arrival(index);
            if arrival.is_expanded() {
                continue;
            }
            self.labels.mark_expanded(index);
            let surroundings = self.surroundings(index);
            let (open, rate) = (surroundings.open_round(index), self.rate(index));
            if surroundings.is_at_a_border(index) {
                self.expand_at_a_border(index, open, rate);
                continue;
            }
            let ways = match self.pruning.zip(arrival.number()) {
                Some((pruning, number)) => pruning.after(number, open),
                None => self.view.tiles.moves.ways(open),
            };
            match self.pruning.filter(|_| surroundings.is_roomy()) {
                Some(pruning) => {
                    ways.numbers().for_each(|number| self.scan(index, number, rate, pruning))
                }
                None => self.follow(index, ways, |_, _| rate),
            }
        }
    }

    /// Steps from a cell in one direction, and goes on past each cell that it improves and that has no other way on.
    ///
    /// Such a cell may be improved later, and is then expanded again. If that prunes the step that the scan took from it, the next
    /// cell has a strictly cheaper way, so no label is left with a parent whose cost has changed.
    #[inline(always)]
    fn scan(&mut self, from: usize, number: usize, rate: f64, pruning: &Pruning) {
        let (offset, length) = self.steps[number];
        let (mut index, mut cost) = (from, self.labels.cost(from) + length * rate);
        for _ in 0..LONGEST_SCAN {
            let next = index.wrapping_add(offset);
            if cost > self.limit || cost >= self.labels.cost(next) {
                break;
            }
            let surroundings = self.surroundings(next);
            let ways = pruning.after(number, surroundings.open_round(next));
            if surroundings.is_at_a_border(next) || !ways.is_only(number) {
                break;
            }
            self.labels.set(next, Arrival::by(number).expanded(), cost);
            (index, cost) = (next, cost + length * rate);
        }
        self.relax(index, number, cost);
    }

    #[inline(never)]
    fn expand_at_a_border(&mut self, index: usize, open: Block, own_rate: f64) {
        let (view, place) = (self.view, self.first_place + index);
        let ways = view.tiles.moves.ways(view.passable_among(place, open));
        if self.is_backwards {
            let ways = ways.among(self.steps_that_may_improve(index, |_| own_rate));
            self.follow(index, ways, |_, _| own_rate);
        } else {
            let at_least = |way| view.cost_at_least(view.tiles.beside(place, way));
            let ways = ways.among(self.steps_that_may_improve(index, at_least));
            self.follow(index, ways, Self::rate);
        }
    }

    /// A bit for each direction in which a step at this `rate` would give a better label. Which those are cannot be
    /// predicted, so all eight are compared without a branch.
    #[inline(always)]
    fn steps_that_may_improve(&self, index: usize, rate: impl Fn(Direction) -> f64) -> u8 {
        let (stride, labels) = (self.view.tiles.rows().stride, &self.labels);
        let rows = [
            labels.three_costs(index - stride),
            labels.three_costs(index),
            labels.three_costs(index + stride),
        ];
        let cost = |(dx, dy): Direction| rows[(dy + 1) as usize][(dx + 1) as usize];
        let may_improve = |number: usize| {
            let way = DIRECTIONS[number];
            u8::from(cost((0, 0)) + length(way) * rate(way) < cost(way)) << number
        };
        (0..DIRECTIONS.len()).fold(0, |bits, number| bits | may_improve(number))
    }

    /// Takes one step in each of these ways. `rate` gives the cost of a straight step onto a neighbour.
    #[inline(always)]
    fn follow(&mut self, from: usize, ways: Ways, rate: impl Fn(&Self, usize) -> f64) {
        let so_far = self.labels.cost(from);
        for number in ways.numbers() {
            let (offset, length) = self.steps[number];
            self.relax(from, number, so_far + length * rate(self, from.wrapping_add(offset)));
        }
    }

    /// Offers a cost to the neighbour in one direction, if it is within the limit.
    #[inline(always)]
    fn relax(&mut self, from: usize, number: usize, cost: f64) {
        if cost <= self.limit || cost <= self.outer_limit && self.is_within_rounding(from, cost) {
            self.offer(from.wrapping_add(self.steps[number].0), Arrival::by(number), cost);
        }
    }

    /// Records a label if it is its cell's first or cheapest.
    #[inline(always)]
    pub fn offer(&mut self, index: usize, arrival: Arrival, cost: f64) {
        if cost < self.labels.cost(index) {
            self.labels.set(index, arrival, cost);
            self.improved.push(Entry { cost, item: index as u32 });
        }
    }

    /// The cost of a straight step onto a passable cell.
    #[inline(always)]
    fn rate(&self, index: usize) -> f64 {
        self.view.cost(self.first_place + index).unwrap_or(0.0)
    }

    #[inline(always)]
    fn surroundings(&mut self, index: usize) -> Surroundings {
        if !Surroundings(self.surroundings[index / STRIP]).is_read() {
            self.read_strip(index / STRIP);
        }
        Surroundings(self.surroundings[index / STRIP])
    }

    #[inline(never)]
    fn read_strip(&mut self, strip: usize) {
        self.surroundings[strip] =
            Surroundings::read(self.view, self.first_place + strip * STRIP).0;
        self.read_strips.push(strip as u32);
    }

    #[cold]
    fn is_within_rounding(&self, parent: usize, cost: f64) -> bool {
        let before = |&index: &usize| {
            Some(self.view.tiles.beside(index, self.labels.arrival(index).way_back()?))
        };
        let ancestry = std::iter::successors(Some(parent), before);
        let sums = Vec::from_iter(ancestry.map(|index| self.labels.cost(index)));
        self.budget.allows_uncertain(Uncertain::along(sums.into_iter().rev()).then(cost))
    }
}
