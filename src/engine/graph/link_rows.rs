//! Rows of links, as a graph.

use super::network::{Adjacency, Link, LinkOf};
use crate::Cost;
use crate::collections::prefetch::touch;
use crate::collections::rows::Rows;

impl<C: Copy, E: Copy> Rows<Link<C, E>> {
    /// The same edges, listed at the nodes that they enter.
    pub fn reversed(&self) -> Self {
        let links =
            self.iter().map(|(tail, link)| (link.neighbour, Link { neighbour: tail, ..link }));
        Self::group(self.row_count(), links)
    }

    /// [`Adjacency::prefetch`] in two sweeps: where the rows lie, then their ends.
    #[inline]
    pub fn read_ahead(&self, tails: &[u32]) {
        touch(tails.iter().map(|&tail| self.span(tail).start as u32));
        let ends = |row: &[Link<C, E>]| {
            row.first().zip(row.last()).map_or(0, |(a, b)| a.neighbour ^ b.neighbour)
        };
        touch(tails.iter().map(|&tail| ends(self.row(tail))));
    }
}

impl<C: Cost, E: Copy + Eq + std::hash::Hash> Adjacency for &Rows<Link<C, E>> {
    type Cost = C;
    type Edge = E;
    const MAY_HAVE_UNIT: bool = false;

    fn bound(&self) -> usize {
        self.row_count()
    }

    #[inline(always)]
    fn scan<Stop>(
        &mut self,
        tail: u32,
        mut visit: impl FnMut(LinkOf<Self>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        for &link in self.row(tail) {
            visit(link)?;
        }
        Ok(())
    }

    #[inline]
    fn prefetch(&mut self, tails: &[u32]) {
        self.read_ahead(tails);
    }
}
