//! What is known of which cells are walled off from which.
//!
//! Each cell has a region, and no path leads from one region to another. At first all cells are in one.
//! When a search finds no path, the smaller of its two sides gets a region of its own. Closing a cell
//! cannot make that untrue, and opening one joins the regions round it.

use std::sync::{PoisonError, RwLock};

use super::flood::Flood;
use super::tiles::Tiles;
use super::view::View;

/// A query takes `&self`, and may learn something.
#[derive(Default)]
pub(super) struct Regions(RwLock<Known>);

/// It is empty until a search has failed.
#[derive(Clone, Default)]
struct Known {
    /// By place, a region, which may since have been joined to another.
    by_place: Vec<u32>,
    /// By region, the one that it has been joined to, or itself; and how many have been joined to it.
    joined: Vec<(u32, u32)>,
}

impl Known {
    fn region(&self, place: usize) -> u32 {
        let Some(mut region) = self.by_place.get(place).copied() else { return 0 };
        while self.joined[region as usize].0 != region {
            region = self.joined[region as usize].0;
        }
        region
    }

    /// Joins the smaller to the larger, so that no chain grows long. Gives the one that remains.
    fn join(&mut self, a: u32, b: u32) -> u32 {
        let [size_a, size_b] = [a, b].map(|region| self.joined[region as usize].1);
        let (kept, other) = if size_a >= size_b { (a, b) } else { (b, a) };
        if kept != other {
            (self.joined[other as usize].0, self.joined[kept as usize].1) = (kept, size_a + size_b);
        }
        kept
    }
}

impl Regions {
    /// Drops from each list the places that are known to be walled off from all in the other.
    pub fn keep_connected(&self, starts: &mut Vec<u32>, goals: &mut Vec<u32>) {
        let known = self.0.read().unwrap_or_else(PoisonError::into_inner);
        let keep = |places: &mut Vec<u32>, others: &[u32]| {
            let mut regions =
                Vec::from_iter(others.iter().map(|&other| known.region(other as usize)));
            regions.sort_unstable();
            places.retain(|&place| regions.binary_search(&known.region(place as usize)).is_ok());
        };
        if !known.by_place.is_empty() {
            keep(starts, goals);
            keep(goals, starts);
        }
    }

    /// Learns that no path leads from the one list of places to the other, in time proportional to the
    /// smaller of the two parts that they reach.
    pub fn separate(&self, view: &View, ends: [&[u32]; 2]) {
        let (mut sides, bound) = (ends.map(Flood::new), view.tiles.rows().bound());
        let smaller = loop {
            let behind = usize::from(sides[1].work < sides[0].work);
            if !sides[behind].advance(view) {
                break &sides[behind];
            }
        };
        let mut known = self.0.write().unwrap_or_else(PoisonError::into_inner);
        // Regions that have been joined are never reused, so now and then all is forgotten.
        if known.joined.is_empty() || known.joined.len() > bound {
            *known = Known { by_place: vec![0; bound], joined: vec![(0, 1)] };
        }
        let region = known.joined.len() as u32;
        known.joined.push((region, 1));
        for run in &smaller.runs {
            known.by_place[run.start as usize..run.end as usize].fill(region);
        }
    }

    /// Takes in that a place has been opened.
    pub fn join_at(&mut self, tiles: &Tiles, place: usize) {
        let known = self.0.get_mut().unwrap_or_else(PoisonError::into_inner);
        if known.by_place.is_empty() {
            return;
        }
        let mut joined = None;
        for direction in tiles.ways(place) {
            let region = known.region(tiles.beside(place, direction));
            joined = Some(known.join(joined.unwrap_or(region), region));
        }
        known.by_place[place] = joined.unwrap_or(known.by_place[place]);
    }
}

impl Clone for Regions {
    fn clone(&self) -> Self {
        Self(RwLock::new(self.0.read().unwrap_or_else(PoisonError::into_inner).clone()))
    }
}
