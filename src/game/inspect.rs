//! What can be reached in a game, and from where it can still be won.

use petgraph::graph::NodeIndex;
use petgraph::visit::Reversed;

use super::Game;
use super::compiled::CANNOT_FAIL;
use crate::engine::answers::tree::Tree;
use crate::{Error, Search};

/// The shape of a game graph, from [`Game::inspect`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inspection {
    edges: usize,
    unreachable: Vec<NodeIndex>,
    traps: Vec<NodeIndex>,
    moves_left: Vec<Option<u32>>,
}

impl<S, M> Game<S, M> {
    /// Finds the states never reached, the traps and the moves left from each state, in linear time.
    ///
    /// ```
    /// # use ladderwalk::{board::Board, petgraph::graph::NodeIndex};
    /// // With a one-faced die, the snake on 4 cannot be passed.
    /// let game = Board::builder(5).faces(1).jumps([(4, 2)]).build()?.compile()?;
    /// let found = game.inspect();
    /// let squares = |nodes: &[NodeIndex]| nodes.iter().map(|&n| game.graph()[n]).collect::<Vec<u32>>();
    /// assert_eq!(squares(found.unreachable()), [4, 5]);
    /// assert_eq!(squares(found.traps()), [1, 2, 3]);
    /// assert_eq!(found.moves_left(game.node(&4).unwrap()), Some(1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn inspect(&self) -> Inspection {
        let hops = |tree: Result<Tree<usize>, Error>| {
            let mut hops = vec![None; self.graph().node_count()];
            for (node, cost) in tree.expect(CANNOT_FAIL).iter() {
                hops[node.index()] = Some(cost as u32);
            }
            hops
        };
        let moves_made = hops(self.search(Some(1), |_| 1).tree(self.start()));
        let moves_left = hops(Search::hops(Reversed(self.graph())).tree(self.goals()));
        let is_reached = |node: &NodeIndex| moves_made[node.index()].is_some();
        let (mut traps, unreachable): (Vec<_>, _) =
            self.graph().node_indices().partition(is_reached);
        traps.retain(|node| moves_left[node.index()].is_none());
        traps.shrink_to_fit();
        Inspection { edges: self.graph().edge_count(), unreachable, traps, moves_left }
    }
}

impl Inspection {
    /// The number of states.
    pub fn node_count(&self) -> usize {
        self.moves_left.len()
    }

    /// The number of moves.
    pub fn edge_count(&self) -> usize {
        self.edges
    }

    /// The states that play never reaches, in the order of their nodes.
    pub fn unreachable(&self) -> &[NodeIndex] {
        &self.unreachable
    }

    /// The states that play can reach but from which no goal can be, in the order of their nodes.
    pub fn traps(&self) -> &[NodeIndex] {
        &self.traps
    }

    /// The fewest moves that win from a state. `None` if none do, or there is no such node.
    pub fn moves_left(&self, node: NodeIndex) -> Option<usize> {
        Some((*self.moves_left.get(node.index())?)? as usize)
    }
}
