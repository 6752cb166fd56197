//! What can be reached in a game, from where it can still be won, and what a win must pass.

use petgraph::graph::{EdgeIndex, NodeIndex};

use super::Game;
use super::breadth_first::{Flood, UNREACHED};

/// The shape of a game graph, from [`Game::inspect`]. Display it for a short summary.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inspection {
    edges: usize,
    unreachable: Vec<NodeIndex>,
    traps: Vec<NodeIndex>,
    moves_left: Vec<u32>,
    needed: Vec<NodeIndex>,
    hardest: Vec<NodeIndex>,
    fatal_moves: Vec<EdgeIndex>,
    pub(super) fewest_moves: Option<usize>,
    best_solutions: Option<u128>,
    /// By the moves left, how many states in play have so many.
    pub(super) by_moves_left: Vec<u32>,
}

impl<S, M> Game<S, M> {
    /// Finds the traps, the moves left from each state, the hardest states, those that every win needs and
    /// the moves that lose, in linear time.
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
    /// assert!(found.to_string().contains("cannot be won"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn inspect(&self) -> Inspection {
        let (made, left) = (self.moves_made(), self.moves_left());
        let can_win = |state: u32| left[state as usize] != UNREACHED;
        let (mut unreachable, mut traps, mut fatal_moves, mut by_moves_left) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (state, (&made, &left)) in (0..).zip(made.distances.iter().zip(&left)) {
            match (made, left) {
                (UNREACHED, _) => unreachable.push(state.into()),
                (_, UNREACHED) => traps.push(state.into()),
                _ => {
                    by_moves_left.resize(by_moves_left.len().max(left as usize + 1), 0);
                    by_moves_left[left as usize] += 1;
                    let fatal =
                        self.edge_span(state).filter(|&edge| !can_win(self.targets.items()[edge]));
                    fatal_moves.extend(fatal.map(EdgeIndex::new));
                }
            }
        }
        let is_hardest = |node: &NodeIndex| {
            made.distances[node.index()] != UNREACHED
                && Some(left[node.index()] as usize) == by_moves_left.len().checked_sub(1)
        };
        Inspection {
            edges: self.graph().edge_count(),
            unreachable,
            traps,
            needed: self.needed(&left),
            hardest: self.graph().node_indices().filter(is_hardest).collect(),
            fatal_moves,
            fewest_moves: can_win(made.order[0]).then(|| left[self.start().index()] as usize),
            best_solutions: self.count_best_solutions(&made, &left),
            by_moves_left,
            moves_left: left,
        }
    }

    /// The moves from a state that leave one move fewer.
    fn best_moves<'a>(&'a self, state: u32, left: &'a [u32]) -> impl Iterator<Item = u32> {
        let wanted = Some(left[state as usize])
            .filter(|&left| left != UNREACHED)
            .and_then(|left| left.checked_sub(1));
        self.targets
            .row(state)
            .iter()
            .copied()
            .filter(move |&next| Some(left[next as usize]) == wanted)
    }

    fn count_best_solutions(&self, made: &Flood, left: &[u32]) -> Option<u128> {
        let (mut ways, mut total) = (vec![0_u128; left.len()], 0_u128);
        ways[self.start().index()] = 1;
        for &state in &made.order {
            let here = ways[state as usize];
            if left[state as usize] == 0 {
                total = total.checked_add(here)?;
            }
            for next in self.best_moves(state, left).take_while(|_| here > 0) {
                ways[next as usize] = ways[next as usize].checked_add(here)?;
            }
        }
        Some(total)
    }

    /// A state that every win passes is on any one best solution. It is needed unless some way from an
    /// earlier state of that solution leads past it. Those ways are followed once each, in order.
    fn needed(&self, left: &[u32]) -> Vec<NodeIndex> {
        let start = self.start().index() as u32;
        let solution = Vec::from_iter(std::iter::successors(Some(start), |&state| {
            self.best_moves(state, left).next()
        }));
        let is_on_solution = |state: u32| {
            solution
                .len()
                .checked_sub(left[state as usize] as usize + 1)
                .is_some_and(|at| solution[at] == state)
        };
        let (mut is_seen, mut pending, mut needed) =
            (vec![false; left.len()], Vec::new(), Vec::new());
        // The fewest moves left at a goal or a state of the solution that the earlier states lead to.
        let mut furthest = left[start as usize];
        for &state in
            solution.iter().take_while(|&&state| !matches!(left[state as usize], 0 | UNREACHED))
        {
            if state != start && furthest == left[state as usize] {
                needed.push(state.into());
            }
            pending.push(state);
            while let Some(state) = pending.pop() {
                for &next in
                    self.targets.row(state).iter().filter(|&&next| left[next as usize] != UNREACHED)
                {
                    if std::mem::replace(&mut is_seen[next as usize], true) {
                        continue;
                    }
                    match left[next as usize] == 0 || is_on_solution(next) {
                        true => furthest = furthest.min(left[next as usize]),
                        false => pending.push(next),
                    }
                }
            }
        }
        needed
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
        self.moves_left
            .get(node.index())
            .filter(|&&left| left != UNREACHED)
            .map(|&left| left as usize)
    }

    /// The number of ways to win in the fewest moves. `None` if there are more than a `u128` can count.
    pub fn best_solutions(&self) -> Option<u128> {
        self.best_solutions
    }

    /// The states that every win passes through, in that order, without the start and the goals.
    pub fn needed(&self) -> &[NodeIndex] {
        &self.needed
    }

    /// Of the states that play can reach and still win from, those with the most moves left, in the order of their nodes.
    pub fn hardest(&self) -> &[NodeIndex] {
        &self.hardest
    }

    /// The moves that play can come to which lead from a state that can be won to one that cannot, in the
    /// order of their edges.
    pub fn fatal_moves(&self) -> &[EdgeIndex] {
        &self.fatal_moves
    }
}
