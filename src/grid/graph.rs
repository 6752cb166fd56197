//! A [`Grid`] as a petgraph graph. Its edges are worked out from the bits as they are asked for.

use std::collections::HashSet;
use std::iter::{Map, Repeat, Zip};

use petgraph::visit::{
    Data, EdgeRef, GraphBase, GraphProp, IntoEdgeReferences, IntoEdges, IntoEdgesDirected,
    IntoNeighbors, IntoNeighborsDirected, IntoNodeIdentifiers, IntoNodeReferences,
    NodeCompactIndexable, NodeCount, NodeIndexable, Visitable,
};
use petgraph::{Directed, Direction, Incoming, Outgoing};

use super::map::Cells;
use super::moves::Ways;
use super::tiles::{Tiles, moved};
use super::{Cell, Grid};
use crate::engine::graph::searchable::Searchable;

/// A step from one cell of a [`Grid`] to another: petgraph's reference to an edge. The edge's id is the
/// pair of the two cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GridEdge {
    source: Cell,
    target: Cell,
    cost: f64,
}

impl GridEdge {
    /// The cost of the step. petgraph's `EdgeRef` gives that too, and the two cells.
    #[inline]
    pub fn weight(&self) -> &f64 {
        &self.cost
    }
}

impl EdgeRef for GridEdge {
    type NodeId = Cell;
    type EdgeId = (Cell, Cell);
    type Weight = f64;

    #[inline]
    fn source(&self) -> Cell {
        self.source
    }

    #[inline]
    fn target(&self) -> Cell {
        self.target
    }

    #[inline]
    fn weight(&self) -> &f64 {
        &self.cost
    }

    #[inline]
    fn id(&self) -> (Cell, Cell) {
        (self.source, self.target)
    }
}

/// The edges that leave a cell, or those that enter it.
#[derive(Clone, Debug)]
pub struct Edges<'g> {
    tiles: &'g Tiles,
    cell: Cell,
    place: usize,
    ways: Ways,
    direction: Direction,
}

impl Iterator for Edges<'_> {
    type Item = GridEdge;

    #[inline(always)]
    fn next(&mut self) -> Option<GridEdge> {
        let way = self.ways.next()?;
        let other = moved(self.cell, way, 1);
        let (source, target, onto) = match self.direction {
            Outgoing => (self.cell, other, self.tiles.beside(self.place, way)),
            Incoming => (other, self.cell, self.place),
        };
        Some(GridEdge { source, target, cost: self.tiles.cost_of_step(way, onto) })
    }
}

/// The edges that leave each cell in turn.
#[derive(Clone, Debug)]
pub struct AllEdges<'g> {
    grid: &'g Grid,
    cells: Cells,
    edges: Edges<'g>,
}

impl Iterator for AllEdges<'_> {
    type Item = GridEdge;

    fn next(&mut self) -> Option<GridEdge> {
        loop {
            if let Some(edge) = self.edges.next() {
                return Some(edge);
            }
            self.edges = self.grid.edges(self.cells.next()?);
        }
    }
}

impl GraphBase for Grid {
    type NodeId = Cell;
    type EdgeId = (Cell, Cell);
}

impl Data for Grid {
    type NodeWeight = ();
    type EdgeWeight = f64;
}

impl GraphProp for Grid {
    type EdgeType = Directed;
}

impl NodeCount for Grid {
    fn node_count(&self) -> usize {
        self.width() as usize * self.height() as usize
    }
}

/// A cell's index is `y * width + x`.
impl NodeIndexable for Grid {
    fn node_bound(&self) -> usize {
        self.node_count()
    }

    #[inline]
    fn to_index(&self, (x, y): Cell) -> usize {
        y as usize * self.width() as usize + x as usize
    }

    #[inline]
    fn from_index(&self, index: usize) -> Cell {
        let width = self.width().max(1);
        (index as u32 % width, index as u32 / width)
    }
}

impl NodeCompactIndexable for Grid {}

impl Visitable for Grid {
    type Map = HashSet<Cell>;

    fn visit_map(&self) -> Self::Map {
        HashSet::new()
    }

    fn reset_map(&self, map: &mut Self::Map) {
        map.clear();
    }
}

impl IntoNodeIdentifiers for &Grid {
    type NodeIdentifiers = Cells;

    fn node_identifiers(self) -> Cells {
        self.cells()
    }
}

impl IntoNodeReferences for &Grid {
    type NodeRef = (Cell, ());
    type NodeReferences = Zip<Cells, Repeat<()>>;

    fn node_references(self) -> Self::NodeReferences {
        self.cells().zip(std::iter::repeat(()))
    }
}

impl<'g> IntoEdgeReferences for &'g Grid {
    type EdgeRef = GridEdge;
    type EdgeReferences = AllEdges<'g>;

    fn edge_references(self) -> AllEdges<'g> {
        let mut cells = self.cells();
        AllEdges { grid: self, edges: self.edges(cells.next().unwrap_or_default()), cells }
    }
}

impl<'g> IntoEdges for &'g Grid {
    type Edges = Edges<'g>;

    #[inline]
    fn edges(self, cell: Cell) -> Edges<'g> {
        self.edges_directed(cell, Outgoing)
    }
}

/// A cell off the map has no edges.
impl<'g> IntoEdgesDirected for &'g Grid {
    type EdgesDirected = Edges<'g>;

    #[inline]
    fn edges_directed(self, cell: Cell, direction: Direction) -> Edges<'g> {
        let (place, ways) =
            self.place(cell).map(|place| (place, self.tiles.ways(place))).unwrap_or_default();
        Edges { tiles: &self.tiles, cell, place, ways, direction }
    }
}

impl<'g> IntoNeighbors for &'g Grid {
    type Neighbors = Map<Edges<'g>, fn(GridEdge) -> Cell>;

    fn neighbors(self, cell: Cell) -> Self::Neighbors {
        self.edges(cell).map(|edge| edge.target)
    }
}

/// Every step can be taken both ways, so the direction makes no difference.
impl IntoNeighborsDirected for &Grid {
    type NeighborsDirected = Self::Neighbors;

    fn neighbors_directed(self, cell: Cell, _direction: Direction) -> Self::Neighbors {
        self.neighbors(cell)
    }
}

impl Searchable for &Grid {
    fn has_node(self, cell: Cell) -> bool {
        self.place(cell).is_ok()
    }

    #[inline]
    fn incoming(self, cell: Cell) -> Option<impl Iterator<Item = GridEdge>> {
        Some(self.edges_directed(cell, Incoming))
    }
}
