//! The labels of a tree on a tile map. A cell needs only its cost and its last step, since where it lies gives the rest.
//!
//! The cells are numbered row by row, and cut into strips. Only the strips that a search has reached are kept.

use std::hash::Hash;

use crate::Path;
use crate::collections::lookup::{Lookup, as_pair, with_positions};

/// The cells in a strip.
pub(crate) const STRIP: usize = 32;
/// In place of the last step of a cell that was not reached.
pub(crate) const UNREACHED: u8 = 0;

type Cell = (u32, u32);

#[derive(Clone, Debug)]
pub(crate) struct Strip<C> {
    pub number: u32,
    pub costs: [C; STRIP],
    pub steps: [u8; STRIP],
}

/// What the numbers and the steps of a field stand for. A `Tree` is generic, so it must be told that its nodes are cells.
#[derive(Clone, Debug)]
pub(crate) struct Layout<N, E> {
    /// The row whose first cell has the number 0.
    pub first_row: u32,
    /// From a cell's number to that of the cell below.
    pub stride: u32,
    pub node: fn(Cell) -> N,
    /// From a cell and its last step, its parent and the edge between them. `None` at a root.
    pub step_back: fn(Cell, u8) -> Option<(Cell, E)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Field<C, N, E> {
    layout: Layout<N, E>,
    strips: Vec<Strip<C>>,
    by_number: Lookup,
    len: usize,
}

impl<C: Copy, N, E> Field<C, N, E> {
    pub fn new(layout: Layout<N, E>, strips: Vec<Strip<C>>) -> Self {
        let by_number = Lookup::new(with_positions(strips.iter().map(|strip| strip.number)));
        let reached =
            |strip: &Strip<C>| strip.steps.iter().filter(|&&step| step != UNREACHED).count();
        Self { len: strips.iter().map(reached).sum(), layout, strips, by_number }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The cost and the last step of a cell that was reached.
    #[inline]
    fn label(&self, (x, y): Cell) -> Option<(C, u8)> {
        let Layout { first_row, stride, .. } = self.layout;
        let row = y.checked_sub(first_row).filter(|_| x < stride)?;
        let index = row.checked_mul(stride)?.checked_add(x)?;
        let (number, along) = (index / STRIP as u32, index as usize % STRIP);
        let position = self.by_number.position(&number, |at| self.strips[at].number == number)?;
        let strip = &self.strips[position as usize];
        (strip.steps[along] != UNREACHED).then(|| (strip.costs[along], strip.steps[along]))
    }

    #[inline]
    fn step_back(&self, cell: Cell) -> Option<(Cell, E)> {
        (self.layout.step_back)(cell, self.label(cell)?.1)
    }

    /// The next cell that was reached, with its cost. `cursor` counts the cells of the strips, and is moved past it.
    pub fn next_reached(&self, cursor: &mut usize) -> Option<(N, C)> {
        let Layout { first_row, stride, node, .. } = self.layout;
        loop {
            let (strip, along) = (self.strips.get(*cursor / STRIP)?, *cursor % STRIP);
            *cursor += 1;
            if strip.steps[along] != UNREACHED {
                let index = strip.number * STRIP as u32 + along as u32;
                let cell = (index % stride, first_row + index / stride);
                return Some((node(cell), strip.costs[along]));
            }
        }
    }
}

impl<C: Copy, N: Hash, E> Field<C, N, E> {
    #[inline]
    pub fn cost(&self, node: &N) -> Option<C> {
        Some(self.label(as_pair(node)?)?.0)
    }

    /// A node's parent, and the edge between them.
    #[inline]
    pub fn last_step(&self, node: &N) -> Option<(N, E)> {
        let (parent, edge) = self.step_back(as_pair(node)?)?;
        Some(((self.layout.node)(parent), edge))
    }

    /// The path from a root to `node`.
    pub fn path(&self, node: N) -> Option<Path<C, N, E>> {
        let (mut cell, cost) = (as_pair(&node)?, self.cost(&node)?);
        let (mut nodes, mut edges) = (vec![node], Vec::new());
        while let Some((parent, edge)) = self.step_back(cell) {
            nodes.push((self.layout.node)(parent));
            edges.push(edge);
            cell = parent;
        }
        Some(Path::new(nodes, edges, cost).reversed())
    }
}
