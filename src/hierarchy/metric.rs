//! The costs of a hierarchy's arcs, and the paths that they stand for.

use super::shape::Shape;
use super::shortcut::{Shortcut, Way};
use super::weight::Weight;
use crate::Cost;
use crate::engine::graph::subgraph::LinkId;

/// What a shortcut stands for: two lower shortcuts, or a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Parts([u32; 2]);

pub(super) enum Unpacked {
    Halves([Shortcut; 2]),
    Link(LinkId),
}

impl Parts {
    /// Stands before a link, in place of a shortcut.
    const LINK: u32 = u32::MAX;
    /// For a shortcut that has no path. No answer uses it, so any link will do.
    pub const NONE: Self = Self([Self::LINK, 0]);

    /// By way of the common lower end of two arcs, which lead to the shortcut's lower and upper end.
    #[inline(always)]
    pub fn triangle(way: Way, to_low: usize, to_high: usize) -> Self {
        let [first, second] = if way == Way::Up { [to_low, to_high] } else { [to_high, to_low] };
        Self([Way::Down.along(first).0, Way::Up.along(second).0])
    }

    #[inline(always)]
    pub fn link(link: LinkId) -> Self {
        Self([Self::LINK, link.0])
    }

    #[inline(always)]
    pub fn unpack(self) -> Unpacked {
        match self.0 {
            [Self::LINK, link] => Unpacked::Link(LinkId(link)),
            halves => Unpacked::Halves(halves.map(Shortcut)),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Metric<C> {
    /// By way and by arc, with the depth of the arc's upper end.
    pub weights: [Vec<Weight<C, u16>>; 2],
    /// By arc and by way.
    pub parts: Vec<[Parts; 2]>,
}

impl<C: Cost> Metric<C> {
    /// No arc has a path until it is customised.
    pub fn new(shape: &Shape) -> Self {
        let heads = shape.heads.items();
        let weights = Vec::from_iter(
            heads.iter().map(|&head| Weight::MISSING.tagged(shape.depths[head as usize])),
        );
        Self { weights: [weights.clone(), weights], parts: vec![[Parts::NONE; 2]; heads.len()] }
    }

    #[inline(always)]
    pub fn parts(&self, shortcut: Shortcut) -> Parts {
        self.parts.as_flattened()[shortcut.0 as usize]
    }

    /// The least weight of a node's arcs and what `above` has for their upper ends, by depth. It is tagged with
    /// the arc. The first of a tie is the highest.
    #[inline(always)]
    pub fn least_from_above(
        &self,
        shape: &Shape,
        way: Way,
        rank: u32,
        above: &[Weight<C>],
    ) -> Weight<C, u32> {
        let (span, mut best) = (shape.heads.span(rank), Weight::MISSING.tagged(0));
        for (arc, weight) in span.clone().zip(&self.weights[way as usize][span]).rev() {
            best.lower_often_to(above[usize::from(weight.tag)].plus(*weight).tagged(arc as u32));
        }
        best.settled()
    }
}
