//! Of the links that each shortcut stands for, the one that is furthest from the roots of a tree.

use super::metric::{Metric, Unpacked};
use super::shape::Shape;
use super::shortcut::Way;
use crate::engine::graph::network::Link;
use crate::{Cost, Snapshot};

/// By way and by arc. A link's `neighbour` is the rank of its end that is nearer to the roots.
pub(super) type OuterLinks<C, E> = [Vec<Link<C, E>>; 2];

impl<C: Cost> Metric<C> {
    /// For roots that climb by `way`.
    pub fn outer_links<N, E: Copy>(
        &self,
        shape: &Shape,
        graph: &Snapshot<C, N, E>,
        way: Way,
    ) -> OuterLinks<C, E> {
        let mut outer = Way::BOTH.map(|_| Vec::with_capacity(self.parts.len()));
        for ((low, high), parts) in shape.heads.iter().zip(&self.parts) {
            for along in Way::BOTH {
                let link = match parts[along as usize].unpack() {
                    Unpacked::Link(id) => {
                        Link { neighbour: if along == way { low } else { high }, ..graph.link(id) }
                    }
                    // The halves lie on lower arcs, and the outer one runs the way of the climb.
                    Unpacked::Halves(halves) => {
                        outer[way as usize][halves[way.opposite() as usize].arc()]
                    }
                };
                outer[along as usize].push(link);
            }
        }
        outer
    }
}
