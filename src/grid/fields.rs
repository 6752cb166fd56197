//! A unit's range and its flow fields, which need every cell and so take single steps.

use super::moves::{Direction, length};
use super::scratch::SearchMemory;
use super::tiles::moved;
use super::view::View;
use super::{Cell, Unit};
use crate::Error;
use crate::engine::advance::next_goal;
use crate::engine::answers::tree::Tree;
use crate::engine::by_cost::ByCost;
use crate::engine::error::Endpoint;
use crate::engine::graph::network::{Adjacency, Link};
use crate::engine::graph::nodes::Nodes;
use crate::engine::labels::Label;

type GridTree = Tree<f64, Cell, (Cell, Cell)>;

impl Unit<'_> {
    /// The cheapest path to every cell that the unit can reach. Under [`max_cost`](Self::max_cost) that is
    /// the range of a move, and its time is that of the cells within it.
    ///
    /// ```
    /// let grid = ladderwalk::Grid::new(9, 9, |_, _| true)?;
    /// let range = grid.unit().avoiding([(5, 4)]).max_cost(1.5).tree((4, 4))?;
    /// assert_eq!((range.len(), range.cost((3, 4)), range.cost((5, 5))), (6, Some(1.0), None));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn tree(&self, from: impl Nodes<(u32, u32)>) -> Result<GridTree, Error> {
        let from = from.as_nodes();
        self.with_view(&from, |view, memory| {
            self.spread(
                Steps { view, is_backwards: false },
                memory,
                from.iter().map(|&cell| (cell, 0.0)),
            )
        })
    }

    /// A flow field: from every cell, the cheapest path to the nearest goal. A cell's
    /// [`parent`](Tree::parent) is the next step. It has no start, so no cell that it avoids is in it.
    ///
    /// ```
    /// let grid = ladderwalk::Grid::new(9, 1, |_, _| true)?;
    /// assert_eq!(grid.unit().tree_to([(0, 0), (8, 0)])?.parent((3, 0)), Some((2, 0)));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn tree_to(&self, to: impl Nodes<(u32, u32)>) -> Result<GridTree, Error> {
        self.tree_to_with_costs(to.as_nodes().iter().map(|&cell| (cell, 0.0)))
    }

    /// [`tree_to`](Self::tree_to), where ending at a goal has a cost of its own.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidEndCost`] if one is negative, NaN or infinite.
    ///
    /// ```
    /// let grid = ladderwalk::Grid::new(9, 1, |_, _| true)?;
    /// let field = grid.unit().tree_to_with_costs([((0, 0), 5.0), ((8, 0), 0.0)])?;
    /// assert_eq!((field.parent((3, 0)), field.cost((1, 0))), (Some((4, 0)), Some(6.0)));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn tree_to_with_costs(
        &self,
        to: impl IntoIterator<Item = ((u32, u32), f64)>,
    ) -> Result<GridTree, Error> {
        let goals = Vec::from_iter(to);
        if let Some(position) =
            goals.iter().position(|(_, cost)| !(0.0..f64::INFINITY).contains(cost))
        {
            return Err(Error::InvalidEndCost { endpoint: Endpoint::Target, position });
        }
        let field = self.with_view(&[], |view, memory| {
            self.spread(Steps { view, is_backwards: true }, memory, goals)
        });
        field.map(Tree::leading_inwards)
    }

    fn spread(
        &self,
        mut steps: Steps,
        SearchMemory { side, .. }: &mut SearchMemory,
        roots: impl IntoIterator<Item = (Cell, f64)>,
    ) -> Result<GridTree, Error> {
        let mut budget = self.budget()?;
        side.begin(steps.bound(), &budget, &[], 0.0);
        for (cell, cost) in roots {
            let place = self.grid.place(cell)?;
            if steps.view.cost_if_passable(place).is_some() && budget.allows(cost) {
                side.offer(Label::source(place as u32, cost));
            }
        }
        next_goal(&mut steps, side, &mut ByCost, &mut budget, |_, _| false)?;
        if budget.overflowed {
            return Err(Error::overflow(0));
        }
        let named = |&Label { node, parent, cost, edge }: &Label<f64, u32, Direction>| {
            let node = steps.view.tiles.rows().cell(node);
            let edge = edge.map(|(dx, dy)| moved(node, (-dx, -dy), 1));
            Label {
                node,
                parent,
                cost,
                edge: edge
                    .map(|other| if steps.is_backwards { (node, other) } else { (other, node) }),
            }
        };
        Ok(Tree::from_labels(side.labels.reached.iter().map(named).collect()))
    }
}

struct Steps<'a> {
    view: View<'a>,
    /// Whether each step is followed from its end to its beginning.
    is_backwards: bool,
}

impl Adjacency for Steps<'_> {
    type Cost = f64;
    type Edge = Direction;

    fn bound(&self) -> usize {
        self.view.tiles.rows().bound()
    }

    #[inline(always)]
    fn scan<Stop>(
        &mut self,
        tail: u32,
        mut visit: impl FnMut(Link<f64, Direction>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let own_cost = if self.is_backwards { self.view.cost(tail as usize) } else { None };
        for way in self.view.ways(tail as usize) {
            let other = self.view.tiles.beside(tail as usize, way);
            if let Some(cost) = own_cost.or_else(|| self.view.cost(other)) {
                visit(Link { neighbour: other as u32, cost: length(way) * cost, edge: way })?;
            }
        }
        Ok(())
    }
}
