//! Neighbour pruning: which steps a search must follow from a cell, given how it came there.
//!
//! A step is pruned if its end has another way to it that costs less, or that costs the same and ends in a
//! scan where this one is a sweep. Of the cheapest ways to any cell, one then always remains.

use std::sync::OnceLock;

use super::moves::{
    Block, DIRECTIONS, Direction, Moves, Ways, is_diagonal, number_of, rounded_length,
};
use super::view::View;

/// Costs that differ by less than this share are taken to tie.
const TIE: f64 = 1e-13;
/// A step that is less than this share of the cost so far may be lost in rounding, so nothing is ruled out.
pub(super) const SLIGHT: f64 = 1e-10;

#[inline(always)]
fn length(step: Direction) -> f64 {
    rounded_length(if is_diagonal(step) { (0, 1) } else { (1, 0) })
}

/// By the last step and the open cells round, the natural and the forced steps on even ground.
pub(super) struct Pruning([[Ways; 512]; 8]);

impl Pruning {
    #[inline(always)]
    pub fn after(&self, arrival: usize, block: Block) -> Ways {
        self.0[arrival % 8][block.0 % 512]
    }
}

impl Moves {
    #[inline]
    pub(super) fn pruning(self) -> &'static Pruning {
        static TABLES: [OnceLock<Pruning>; 3] = [const { OnceLock::new() }; 3];
        let after = |arrival, block| {
            self.ways(block).only(|next| {
                let is_natural = next == arrival
                    || self.scans_of(arrival).is_some_and(|scans| scans.contains(&next));
                is_natural || self.is_forced(block, arrival, next)
            })
        };
        TABLES[self as usize].get_or_init(|| {
            Pruning(
                DIRECTIONS.map(|arrival| std::array::from_fn(|block| after(arrival, Block(block)))),
            )
        })
    }

    /// The two directions in which a sweep scans. `None` for a direction in which there is no sweep.
    #[inline(always)]
    pub(super) fn scans_of(self, (dx, dy): Direction) -> Option<[Direction; 2]> {
        match self {
            Self::Four => (dx == 0).then_some([(1, 0), (-1, 0)]),
            _ => is_diagonal((dx, dy)).then_some([(dx, 0), (0, dy)]),
        }
    }

    /// Whether a shortest path that has come to the middle of an even block by `arrival` may have to go
    /// on by `next`, although it would not in the open.
    #[inline(always)]
    pub(super) fn is_forced(self, block: Block, arrival: Direction, next: Direction) -> bool {
        let ((dx, dy), (next_x, next_y)) = (arrival, next);
        let is_scan = self.scans_of(arrival).is_none();
        // For a scan, the part of the next step that is to the side.
        let aside = if dx == 0 { (next_x, 0) } else { (0, next_y) };
        let progress = dx * next_x + dy * next_y;
        match self {
            // Round the end of a wall that lies beside the last step.
            Self::Four | Self::Eight => {
                is_scan && progress >= 0 && !block.is_open((aside.0 - dx, aside.1 - dy))
            }
            // Across the corner of a wall that lies beside this cell.
            Self::EightCuttingCorners if is_scan => progress > 0 && !block.is_open(aside),
            Self::EightCuttingCorners => {
                progress == 0 && !block.is_open(((next_x - dx) / 2, (next_y - dy) / 2))
            }
        }
    }

    /// The step between two cells of a block, if there is one.
    #[inline]
    fn step_within(self, block: Block, from: Direction, to: Direction) -> Option<Direction> {
        let step = (to.0 - from.0, to.1 - from.1);
        let may_pass = match self {
            Self::Four => !is_diagonal(step),
            Self::Eight => block.is_open((from.0, to.1)) && block.is_open((to.0, from.1)),
            Self::EightCuttingCorners => true,
        };
        (step.0.abs().max(step.1.abs()) == 1
            && may_pass
            && block.is_open(from)
            && block.is_open(to))
        .then_some(step)
    }
}

impl<const BARE: bool> View<'_, BARE> {
    /// The steps to follow from a place that was reached at `cost`, last by `arrival`. `known` gives the costs at
    /// which other places have been reached.
    #[inline(always)]
    pub fn turns(
        &self,
        place: usize,
        borders: Block,
        cost: f64,
        arrival: Option<Direction>,
        known: impl Fn(usize) -> Option<f64>,
    ) -> Ways {
        let (moves, block) = (self.tiles.moves, self.passable_round(place));
        let ways = moves.ways(block);
        // A step to another border is quicker to take than to rule out.
        if !BARE && block.0 & !borders.0 == 0 {
            return ways;
        }
        let weight = self.weight(place);
        let Some(arrival) = arrival.filter(|_| BARE || weight > SLIGHT * cost) else { return ways };
        if BARE || !borders.is_open((0, 0)) {
            return moves.pruning().after(number_of(arrival), block);
        }
        // Any other step leads where every cell costs `weight`.
        let (before, cost_before) = ((-arrival.0, -arrival.1), cost - weight * length(arrival));
        let cost_at = |other: Direction| {
            let by_the_way = if other == before {
                Some(0.0)
            } else {
                moves.step_within(block, before, other).map(length)
            };
            let by_the_way =
                by_the_way.map_or(f64::INFINITY, |length| cost_before + weight * length);
            known(self.tiles.beside(place, other)).map_or(by_the_way, |known| known.min(by_the_way))
        };
        let others = DIRECTIONS.map(|other| (other, cost_at(other)));
        ways.only(|next| {
            let own = cost + weight * length(next);
            let beats_it = |&(other, so_far): &(Direction, f64)| {
                moves.step_within(block, other, next).is_some_and(|step| {
                    let wins_a_tie =
                        moves.scans_of(step).is_none() && moves.scans_of(next).is_some();
                    so_far + weight * length(step)
                        < own * if wins_a_tie { 1.0 + TIE } else { 1.0 - TIE }
                })
            };
            borders.is_open(next) || next != before && !others.iter().any(beats_it)
        })
    }
}
