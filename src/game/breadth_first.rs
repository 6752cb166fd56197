//! Breadth-first search on a game's own array of targets.
//!
//! The engine gives the same answers. But a game's frontier is often too narrow to read ahead, and then
//! four bytes for each move and each state make this two to three times as quick.

use petgraph::graph::{EdgeIndex, NodeIndex};

use super::Game;
use crate::Path;
use crate::collections::rows::Rows;

/// The distance of a state that is not reached.
pub(super) const UNREACHED: u32 = u32::MAX;

/// What a search from several states finds.
pub(super) struct Flood {
    /// The states that it reaches, nearest first.
    pub order: Vec<u32>,
    /// By state.
    pub distances: Vec<u32>,
}

impl Flood {
    /// Each row holds the neighbours of a state. `on_reaching` is given each state that is not a source,
    /// after the one from which it is first reached.
    pub fn new(
        neighbours: &Rows<u32>,
        sources: impl IntoIterator<Item = u32>,
        mut on_reaching: impl FnMut(u32, u32),
    ) -> Self {
        let mut distances = vec![UNREACHED; neighbours.row_count()];
        let mut order = Vec::with_capacity(distances.len());
        order.extend(
            sources
                .into_iter()
                .filter(|&source| std::mem::replace(&mut distances[source as usize], 0) != 0),
        );
        let mut taken = 0;
        while let Some(&state) = order.get(taken) {
            taken += 1;
            for &next in neighbours.row(state) {
                if distances[next as usize] == UNREACHED {
                    distances[next as usize] = distances[state as usize] + 1;
                    order.push(next);
                    on_reaching(state, next);
                }
            }
        }
        Self { order, distances }
    }
}

impl<S, M> Game<S, M> {
    /// A way to win in the fewest moves, found by BFS in linear time. `None` if the game cannot be won.
    ///
    /// ```
    /// # use ladderwalk::board::Board;
    /// let game = Board::builder(30).jumps([(3, 22), (27, 1)]).build()?.compile()?;
    /// let path = game.solve().unwrap();
    /// assert_eq!(path.cost(), 3);
    ///
    /// game.steps(&path).for_each(|(from, throw, to)| println!("{from} -> {to}: {throw}"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self) -> Option<Path<usize>> {
        const UNSEEN: u32 = u32::MAX;
        const UNSEEN_GOAL: u32 = u32::MAX - 1;
        let (start, mut parents) =
            (self.start().index() as u32, vec![UNSEEN; self.targets.row_count()]);
        self.goals().iter().for_each(|goal| parents[goal.index()] = UNSEEN_GOAL);
        if std::mem::replace(&mut parents[start as usize], start) == UNSEEN_GOAL {
            return Some(self.path_to(start, &parents));
        }
        let (mut queue, mut taken) = (Vec::with_capacity(parents.len()), 0);
        queue.push(start);
        while let Some(&state) = queue.get(taken) {
            taken += 1;
            for &next in self.targets.row(state) {
                let parent = &mut parents[next as usize];
                if *parent >= UNSEEN_GOAL {
                    if std::mem::replace(parent, state) == UNSEEN_GOAL {
                        return Some(self.path_to(next, &parents));
                    }
                    queue.push(next);
                }
            }
        }
        None
    }

    /// The start is its own parent.
    fn path_to(&self, mut state: u32, parents: &[u32]) -> Path<usize> {
        let (mut nodes, mut edges) = (Vec::with_capacity(32), Vec::with_capacity(32));
        nodes.push(NodeIndex::from(state));
        while parents[state as usize] != state {
            let parent = parents[state as usize];
            let offset = self.targets.row(parent).iter().take_while(|&&next| next != state).count();
            edges.push(EdgeIndex::new(self.edge_span(parent).start + offset));
            nodes.push(parent.into());
            state = parent;
        }
        let moves = edges.len();
        Path::new(nodes, edges, moves).reversed()
    }

    /// A search from the start.
    pub(super) fn moves_made(&self) -> Flood {
        Flood::new(&self.targets, [self.start().index() as u32], |_, _| {})
    }

    /// By state, the fewest moves that win.
    pub(super) fn moves_left(&self) -> Vec<u32> {
        let sources =
            Rows::group(self.targets.row_count(), self.targets.iter().map(|(from, to)| (to, from)));
        Flood::new(&sources, self.goals().iter().map(|goal| goal.index() as u32), |_, _| {})
            .distances
    }
}
