//! Which snakes and ladders matter.

use petgraph::graph::NodeIndex;

use crate::board::compile::node_of;
use crate::board::{Board, BoardError, Objective, Throw};
use crate::game::Inspection;

/// What [`Board::inspect`] finds: the [`Inspection`] of the board's graph in terms of squares, and
/// the part that each jump plays in the routes with the fewest throws.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardInspection {
    graph: Inspection,
    first_square: u32,
    used: Vec<(u32, u32)>,
    needed: Vec<(u32, u32)>,
    never_taken: Vec<(u32, u32)>,
}

impl Board {
    /// Compiles the board and inspects it, in time and memory linear in its size.
    ///
    /// ```
    /// # use ladderwalk::board::Board;
    /// let found = Board::built_in("thirty-squares").unwrap().inspect()?;
    /// assert_eq!(found.needed_jumps(), []);
    /// assert_eq!(found.used_jumps(), [(3, 22), (5, 8), (11, 26)]);
    /// assert_eq!(found.throws_left(22), Some(2));
    /// # Ok::<(), ladderwalk::board::BoardError>(())
    /// ```
    pub fn inspect(&self) -> Result<BoardInspection, BoardError> {
        let game = self.compile()?;
        let graph = game.inspect();
        let mut is_reached = vec![true; graph.node_count()];
        graph.unreachable().iter().for_each(|node| is_reached[node.index()] = false);
        let played =
            game.graph().raw_edges().iter().filter(|edge| is_reached[edge.source().index()]);
        let taken = self.count_takers(played.map(|edge| &edge.weight))?;

        // Group the throws of the best routes by how many throws are left after them. A best route
        // has exactly one throw from each group, and all the throws that take one jump are in the
        // same group. So a jump is needed if every throw of its group takes it.
        let ties = game.routes(Objective::Throws).ties()?;
        let best = || {
            ties.iter().flat_map(|ties| ties.edges()).map(|e| &game.graph().raw_edges()[e.index()])
        };
        let used = self.count_takers(best().map(|edge| &edge.weight))?;
        let mut rivals = vec![0.0; graph.node_count()];
        best()
            .filter_map(|edge| graph.moves_left(edge.target()))
            .for_each(|left| rivals[left] += 1.0);
        let rivals_of =
            |index: usize| Some(rivals[graph.moves_left(game.node(&self.rests[index])?)?]);

        let jumps_where = |holds: &dyn Fn(usize) -> bool| {
            (0..self.jumps.len())
                .filter(|&index| holds(index))
                .map(|index| self.jumps[index])
                .collect()
        };
        Ok(BoardInspection {
            used: jumps_where(&|index| used[index] > 0.0),
            needed: jumps_where(&|index| {
                used[index] > 0.0 && Some(used[index]) == rivals_of(index)
            }),
            never_taken: jumps_where(&|index| taken[index] == 0.0),
            first_square: self.first_square(),
            graph,
        })
    }

    /// By jump, how many of these throws take it.
    pub(crate) fn count_takers<'a>(
        &self,
        throws: impl Iterator<Item = &'a Throw>,
    ) -> Result<Vec<f64>, BoardError> {
        self.tally_jumps(
            throws.filter(|throw| throw.jump().is_some()).map(|throw| (throw.landed, 1.0)),
        )
    }
}

impl BoardInspection {
    /// The number of nodes in the graph.
    pub fn node_count(&self) -> usize {
        self.graph.node_count()
    }

    /// The number of edges in the graph.
    pub fn edge_count(&self) -> usize {
        self.graph.edge_count()
    }

    /// The squares on which a token never rests, lowest first.
    pub fn unreachable(&self) -> impl ExactSizeIterator<Item = u32> {
        self.squares(self.graph.unreachable())
    }

    /// The other squares from which the goal cannot be reached, lowest first.
    pub fn traps(&self) -> impl ExactSizeIterator<Item = u32> {
        self.squares(self.graph.traps())
    }

    /// The fewest throws that win from a square. `None` if none do, or there is no such square.
    pub fn throws_left(&self, square: u32) -> Option<usize> {
        self.graph.moves_left(node_of(square, self.first_square)?)
    }

    /// The jumps that some best route takes.
    pub fn used_jumps(&self) -> &[(u32, u32)] {
        &self.used
    }

    /// The jumps that every best route takes.
    pub fn needed_jumps(&self) -> &[(u32, u32)] {
        &self.needed
    }

    /// The jumps that no game can take.
    pub fn never_taken_jumps(&self) -> &[(u32, u32)] {
        &self.never_taken
    }

    fn squares(&self, nodes: &[NodeIndex]) -> impl ExactSizeIterator<Item = u32> {
        nodes.iter().map(|node| node.index() as u32 + self.first_square)
    }
}
