//! Finds all that some cells are joined to, a whole run of a row at a time.

use std::collections::HashSet;
use std::ops::Range;

use foldhash::fast::FixedState;

use super::moves::Moves;
use super::plane::WINDOW;
use super::view::View;

/// Looking up a run takes about as long as reading this many windows.
const WORK_PER_RUN: usize = 6;

#[derive(Default)]
pub(super) struct Flood {
    /// The places that it has covered.
    pub runs: Vec<Range<u32>>,
    /// The first place of each run.
    seen: HashSet<u32, FixedState>,
    /// Passable places whose runs it has yet to cover.
    waiting: Vec<u32>,
    /// How many windows it has read.
    pub work: usize,
}

impl Flood {
    pub fn new(places: &[u32]) -> Self {
        Self { waiting: places.to_vec(), ..Self::default() }
    }

    /// Looks at one more place. Gives false if there was none left.
    pub fn advance(&mut self, view: &View) -> bool {
        let Some(place) = self.waiting.pop() else { return false };
        self.work += WORK_PER_RUN;
        let (mut start, mut end) = (place as usize, place as usize);
        while let more @ 1.. = (view.passable(start - WINDOW) << (64 - WINDOW)).leading_ones() {
            (start, self.work) = (start - more as usize, self.work + 1);
        }
        if !self.seen.insert(start as u32) {
            return true;
        }
        while let more @ 1.. = view.passable(end).trailing_ones() {
            end += more as usize;
        }
        self.runs.push(start as u32..end as u32);
        // A diagonal step that cuts no corner leads nowhere that two straight ones do not.
        let (stride, past) =
            (view.tiles.rows().stride, usize::from(view.tiles.moves == Moves::EightCuttingCorners));
        for first in [start - stride - past, start + stride - past] {
            let (length, mut was_passable) = (end - start + 2 * past, 0);
            for offset in (0..length).step_by(WINDOW) {
                let bits = view.passable(first + offset) & ((1 << WINDOW.min(length - offset)) - 1);
                let mut beginnings = bits & !(bits << 1 | was_passable);
                while beginnings != 0 {
                    self.waiting.push((first + offset) as u32 + beginnings.trailing_zeros());
                    beginnings &= beginnings - 1;
                }
                (was_passable, self.work) = (bits >> (WINDOW - 1), self.work + 2);
            }
        }
        true
    }

    /// Whether its latest run holds one of some places, which are in rising order.
    pub fn has_come_to(&self, places: &[u32]) -> bool {
        let first_from = |start| places.get(places.partition_point(|&place| place < start));
        self.runs
            .last()
            .is_some_and(|run| first_from(run.start).is_some_and(|place| run.contains(place)))
    }
}
