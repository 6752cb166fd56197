//! The dearest cell under a large unit, worked out for a whole patch of places at a time.
//!
//! The greatest of a square is the greatest of its rows' greatest, and that of a run comes from those of two shorter runs.
//! So a place costs about the logarithm of the unit's side, where reading its square would cost the side squared.

use std::cell::RefCell;
use std::collections::HashMap;

use foldhash::fast::FixedState;

use super::Cell;
use super::terrain::Terrain;
use super::tiles::Tiles;

const LEAST_PATCH: usize = 16;

/// The patches that one query has needed, by column and row. Barred terrain costs infinity here.
#[derive(Default)]
pub(super) struct Squares(RefCell<HashMap<Cell, Vec<f64>, FixedState>>);

impl Squares {
    /// `None` if the unit is barred from some of the terrain. It must fit between the walls at this place.
    pub fn dearest(
        &self,
        tiles: &Tiles,
        terrain: &Terrain,
        size: usize,
        place: usize,
    ) -> Option<f64> {
        let ((x, y), side) =
            (tiles.rows().cell(place as u32), size.max(LEAST_PATCH).next_power_of_two() as u32);
        let (corner, width) = ((x & !(side - 1), y & !(side - 1)), side as usize + size - 1);
        let mut patches = self.0.borrow_mut();
        let patch = patches.entry(corner).or_insert_with(|| {
            let lines = (0..width).map(|line| tiles.place(corner) + line * tiles.rows().stride);
            let cost = |place| terrain.meaning(tiles.costs.at(place)).unwrap_or(f64::INFINITY);
            let mut costs = Vec::with_capacity(width * width);
            lines.for_each(|first| costs.extend((first..first + width).map(cost)));
            take_greatest_of_runs(&mut costs, size, 1);
            take_greatest_of_runs(&mut costs, size, width);
            costs.truncate(side as usize * width);
            costs
        });
        Some(patch[(y - corner.1) as usize * width + (x - corner.0) as usize])
            .filter(|cost| cost.is_finite())
    }
}

/// Replaces each cost by the greatest of the `length` that begin with it, `stride` apart.
fn take_greatest_of_runs(costs: &mut [f64], length: usize, stride: usize) {
    let mut covered = 1;
    while covered < length {
        let step = covered.min(length - covered);
        for at in 0..costs.len() - step * stride {
            costs[at] = costs[at].max(costs[at + step * stride]);
        }
        covered += step;
    }
}
