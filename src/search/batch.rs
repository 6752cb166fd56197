//! Reads the edges of many nodes before following any, so that their cache misses overlap.

use super::Cost;
use super::network::{Adjacency, Link};

/// The most nodes in a batch.
pub(super) const MOST: usize = 64;
/// With fewer nodes than this, one at a time is faster.
pub(super) const FEWEST: usize = 6;

/// Whether batches pay: on a graph that fits the cache there are no misses to overlap.
pub(super) fn suits(network: &impl Adjacency) -> bool {
    network.bound() >= 1 << 14
}

#[derive(Clone)]
pub(super) struct Batch<C, E> {
    tails: Vec<u32>,
    places: Vec<u32>,
    links: Vec<(u32, Link<C, E>)>,
}

impl<C: Cost, E: Copy> Batch<C, E> {
    pub fn new() -> Self {
        Self { tails: Vec::new(), places: Vec::new(), links: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.tails.clear();
        self.places.clear();
    }

    /// Adds a node, with its place in the trail.
    #[inline]
    pub fn push(&mut self, node: u32, place: u32) {
        self.tails.push(node);
        self.places.push(place);
    }

    /// Reads the edges that leave the batch. Each comes after its tail and that node's place.
    #[inline]
    pub fn links<S: Adjacency<Cost = C, Edge = E>>(
        &mut self,
        network: &mut S,
    ) -> impl Iterator<Item = (u32, u32, Link<C, E>)> + use<'_, C, E, S> {
        self.links.clear();
        network.gather(&self.tails, &mut self.links);
        let (tails, places) = (&self.tails[..], &self.places[..]);
        self.links.iter().map(move |&(at, link)| (tails[at as usize], places[at as usize], link))
    }
}
