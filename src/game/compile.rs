//! The walk over a game's states that turns its rules into a graph.

use std::hash::Hash;

use petgraph::graph::NodeIndex;

use super::space::ByRules;
use super::{Assembly, Game, Index, Rules};
use crate::collections::numbering::hash_of;
use crate::collections::states::States;
use crate::space::successors::{Generate, WithMoves};

/// The most moves in a compiled game. It also ends a `moves` iterator that never does. With 32-bit
/// addresses, as on wasm32, no list may take more than 2 GB.
pub(crate) const MAX_MOVES: usize = if usize::BITS < 64 { 16_000_000 } else { 120_000_000 };

/// A game that cannot be compiled.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CompileError {
    /// More states can be reached than `max_states`.
    #[error(
        "the game has more than {limit} states; raise `max_states`, \
         or check that equal positions compare equal and that `moves` comes to an end"
    )]
    #[non_exhaustive]
    TooManyStates {
        /// The limit that was given.
        limit: usize,
    },
    /// The states have too many moves between them.
    #[error("the game has more than {limit} moves, the most that can be compiled")]
    #[non_exhaustive]
    TooManyMoves {
        /// The limit.
        limit: usize,
    },
    /// A [`Process`](super::Process) was given no state to start from.
    #[error("the process has no states; give at least the one at which it starts")]
    NoStates,
}

impl<S: Clone + Eq + Hash, M> Game<S, M> {
    /// Makes a node for each state that play can reach and an edge for each move, in time and memory
    /// linear in their number.
    ///
    /// # Errors
    ///
    /// [`CompileError`] as soon as there are more than `max_states` states or 1.2 × 10⁸ moves (1.6 × 10⁷ on a 32-bit target).
    ///
    /// ```
    /// use ladderwalk::game::{Game, Rules};
    ///
    /// /// From 1 to 10, by adding one or doubling.
    /// struct Count;
    ///
    /// impl Rules for Count {
    ///     type State = u32;
    ///     type Move = &'static str;
    ///
    ///     fn start(&self) -> u32 { 1 }
    ///     fn is_goal(&self, n: &u32) -> bool { *n == 10 }
    ///     fn moves(&self, n: &u32) -> impl Iterator<Item = (&'static str, u32)> {
    ///         [("add one", n + 1), ("double", n * 2)].into_iter().filter(|&(_, next)| next <= 10)
    ///     }
    /// }
    ///
    /// let game = Game::compile(&Count, 1000)?;
    /// assert_eq!(game.solve().unwrap().cost(), 4);
    /// # Ok::<(), ladderwalk::game::CompileError>(())
    /// ```
    pub fn compile<R>(rules: &R, max_states: usize) -> Result<Self, CompileError>
    where
        R: Rules<State = S, Move = M> + ?Sized,
    {
        Self::explore(
            [rules.start()],
            ByRules(rules),
            |state| rules.is_goal(state),
            |_| true,
            max_states,
        )
    }

    /// [`compile`](Self::compile) with closures in place of [`Rules`].
    ///
    /// ```
    /// # use ladderwalk::game::Game;
    /// let moves = |&n: &u32| [1, 2].into_iter().filter_map(move |taken| Some((taken, n.checked_sub(taken)?)));
    /// assert_eq!(Game::from_fn(7, moves, |&n| n == 0, 100)?.solve().unwrap().cost(), 4);
    /// # Ok::<(), ladderwalk::game::CompileError>(())
    /// ```
    pub fn from_fn<I: IntoIterator<Item = (M, S)>>(
        start: S,
        mut moves: impl FnMut(&S) -> I,
        is_goal: impl FnMut(&S) -> bool,
        max_states: usize,
    ) -> Result<Self, CompileError> {
        let successors =
            WithMoves(|state: &S| moves(state).into_iter().map(|(made, next)| (made, next, 1)));
        Self::explore([start], successors, is_goal, |_| true, max_states)
    }

    /// The game of all that the `starts` lead to, which begins at the first. Only states that are
    /// `counted` count towards `max_states`.
    pub(super) fn explore(
        starts: impl IntoIterator<Item = S>,
        mut successors: impl Generate<S, Cost = usize, Move = M>,
        mut is_goal: impl FnMut(&S) -> bool,
        is_counted: impl Fn(&S) -> bool,
        max_states: usize,
    ) -> Result<Self, CompileError> {
        let (mut states, mut counted) = (States::new(usize::MAX), 0);
        let mut number = |states: &mut States<S>, state: S| {
            let (hash, counts, known) = (hash_of(&state), is_counted(&state), states.list.len());
            let number = states.number(state, hash);
            counted += usize::from(counts && states.list.len() > known);
            number
                .filter(|_| counted <= max_states)
                .ok_or(CompileError::TooManyStates { limit: max_states })
        };
        starts.into_iter().try_for_each(|start| number(&mut states, start).map(drop))?;
        if states.list.is_empty() {
            return Err(CompileError::NoStates);
        }
        let (mut assembly, mut goals) = (Assembly::new(0, 0), Vec::new());
        let (mut moves, mut count): (Vec<(M, NodeIndex)>, _) = (Vec::new(), 0);
        while let Some(state) = states.list.get(assembly.finished()).cloned() {
            successors.generate(&state, 0, |made, next, _| {
                count += 1;
                if count > MAX_MOVES {
                    return Err(CompileError::TooManyMoves { limit: MAX_MOVES });
                }
                moves.push((made, number(&mut states, next)?.into()));
                Ok(())
            })?;
            for new in &states.list[assembly.state_count()..] {
                let node = assembly.add_state(new.clone());
                assembly.mark(new);
                goals.extend(is_goal(new).then_some(node));
            }
            assembly.add_moves(moves.drain(..));
        }
        Ok(assembly.finish(NodeIndex::new(0), goals, Index::Hashed(states.numbering)))
    }
}
