//! [`Game`]: a compiled game graph, and how one is put together.

use std::hash::Hash;
use std::sync::atomic::{AtomicUsize, Ordering};

use petgraph::graph::{DiGraph, NodeIndex};

use super::Wasted;
use super::board_shape::BoardShape;
use crate::Path;
use crate::collections::numbering::{Numbering, hash_of};
use crate::collections::rows::Rows;

/// Why a search by moves on a game has no error. Were that wrong, a panic would be better than
/// passing it off as a game that cannot be won.
pub(super) const CANNOT_FAIL: &str = "a game's own nodes fit 32 bits, and its moves can be counted";

/// A game as a graph: a node for each state `S` and an edge for each move `M`.
///
/// Make one with [`Game::from_fn`], [`Game::compile`] or [`Board::compile`](crate::board::Board::compile). The graph
/// is a plain petgraph `DiGraph`, so all of petgraph, [`Search`](crate::Search) and
/// [`Dot`](crate::dot::Dot) work on it.
///
/// ```
/// use ladderwalk::{Search, board::Board};
///
/// let game = Board::builder(30).jumps([(3, 22), (27, 1)]).build()?.compile()?;
/// assert_eq!(game.graph().node_count(), 30);
///
/// let mut by_pips = Search::weighted(game.graph(), |e| e.weight().roll());
/// assert_eq!(by_pips.path(game.start(), game.goals())?.unwrap().cost(), 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game<S, M> {
    graph: DiGraph<S, M>,
    /// By node, where its edges lead. The edges lie node by node, so an item's place here is its edge's index.
    pub(super) targets: Rows<u32>,
    start: NodeIndex,
    goals: Vec<NodeIndex>,
    index: Index<S>,
    pub(crate) wasted: Wasted<M>,
    pub(crate) board_shape: Option<BoardShape>,
    pub(super) identity: Identity,
}

/// Tells whether an answer by node and edge belongs to a game.
#[derive(Clone, Copy, Debug)]
pub(super) struct Identity {
    /// Only the copies of one compiled game share it.
    pub serial: usize,
    /// A hash of the states, and of where each edge leads, in their order.
    pub fingerprint: u64,
}

static COMPILED: AtomicUsize = AtomicUsize::new(0);

/// How a state's node is found.
#[derive(Clone, Debug)]
pub(crate) enum Index<S> {
    Hashed(Numbering),
    /// The states are consecutive numbers, which this function gives.
    Consecutive(fn(&S) -> usize),
}

impl<S, M> Game<S, M> {
    /// The graph. Its `edges(node)` lists a state's moves in the order that the rules gave them.
    pub fn graph(&self) -> &DiGraph<S, M> {
        &self.graph
    }

    /// The indices of a node's edges. The first move that the rules gave is the last.
    #[inline]
    pub(super) fn edge_span(&self, node: u32) -> std::ops::Range<usize> {
        self.targets.span(node)
    }

    /// Gives the graph away.
    pub fn into_graph(self) -> DiGraph<S, M> {
        self.graph
    }

    /// The node at which play begins.
    pub fn start(&self) -> NodeIndex {
        self.start
    }

    /// The nodes that win.
    pub fn goals(&self) -> &[NodeIndex] {
        &self.goals
    }

    /// The node of a state, if the game has it.
    pub fn node(&self, state: &S) -> Option<NodeIndex>
    where
        S: Eq + Hash,
    {
        match &self.index {
            Index::Hashed(numbering) => {
                let is_it = |number: u32| self.graph[NodeIndex::from(number)] == *state;
                numbering.find(hash_of(state), is_it).ok().map(NodeIndex::from)
            }
            Index::Consecutive(number) => {
                let index = number(state).checked_sub(number(&self.graph[NodeIndex::new(0)]))?;
                (index < self.graph.node_count()).then(|| NodeIndex::new(index))
            }
        }
    }

    /// Each move of a path in this game's graph, between the states before and after it.
    ///
    /// It gives all the moves or none: a path that does not run through this graph, edge for edge and
    /// node for node, has no steps here.
    pub fn steps<C: Copy>(&self, path: &Path<C>) -> impl Iterator<Item = (&S, &M, &S)> {
        let is_ours = |(&edge, ends): (_, &[NodeIndex])| {
            self.graph.edge_endpoints(edge) == Some((ends[0], ends[1]))
        };
        let is_whole = path.edges().iter().zip(path.nodes().windows(2)).all(is_ours);
        let edges = if is_whole { path.edges() } else { &[] };
        edges
            .iter()
            .map(|edge| &self.graph.raw_edges()[edge.index()])
            .map(|edge| (&self.graph[edge.source()], &edge.weight, &self.graph[edge.target()]))
    }
}

/// Builds a [`Game`] one state's moves at a time, in the order of the nodes.
pub(crate) struct Assembly<S, M> {
    graph: DiGraph<S, M>,
    targets: Rows<u32>,
    fingerprint: u64,
}

impl<S, M> Assembly<S, M> {
    pub fn new(states: usize, moves: usize) -> Self {
        let mut targets = Rows::new();
        targets.reserve(states, moves);
        Self { graph: DiGraph::with_capacity(states, moves), targets, fingerprint: 0 }
    }

    pub fn add_state(&mut self, state: S) -> NodeIndex {
        self.graph.add_node(state)
    }

    /// Takes something that sets this game apart from others into its fingerprint.
    #[inline]
    pub fn mark(&mut self, mark: impl Hash) {
        self.fingerprint = hash_of(&(self.fingerprint, mark));
    }

    pub fn state_count(&self) -> usize {
        self.graph.node_count()
    }

    /// The number of states whose moves have been added.
    pub fn finished(&self) -> usize {
        self.targets.row_count()
    }

    /// Adds the next state's moves. petgraph lists edges newest first, so they go in backwards.
    #[inline]
    pub fn add_moves(&mut self, moves: impl DoubleEndedIterator<Item = (M, NodeIndex)>) {
        let node = NodeIndex::new(self.finished());
        for (made, next) in moves.rev() {
            self.graph.add_edge(node, next, made);
            self.targets.push(next.index() as u32);
            self.mark((node, next));
        }
        self.targets.end_row();
    }

    pub fn finish(self, start: NodeIndex, goals: Vec<NodeIndex>, index: Index<S>) -> Game<S, M> {
        Game {
            graph: self.graph,
            targets: self.targets,
            start,
            goals,
            index,
            wasted: Wasted::default(),
            board_shape: None,
            identity: Identity {
                serial: COMPILED.fetch_add(1, Ordering::Relaxed),
                fingerprint: self.fingerprint,
            },
        }
    }
}
