//! The [`Rules`] of a game.

use std::hash::Hash;

/// A game or puzzle: where it starts, what can be done, and when it is won.
///
/// [`Game::compile`](super::Game::compile) has an example.
pub trait Rules {
    /// A position. Equal states become one node.
    type State: Clone + Eq + Hash;
    /// What an edge tells of the move that it stands for.
    type Move;

    /// The state in which play begins.
    fn start(&self) -> Self::State;

    /// Each move from `state`, with the state that it leads to.
    ///
    /// Goals are asked too, so that a puzzle can be explored outwards from its solution. Give no
    /// moves from a goal if the game ends there.
    fn moves(&self, state: &Self::State) -> impl Iterator<Item = (Self::Move, Self::State)>;

    /// Whether `state` wins.
    fn is_goal(&self, state: &Self::State) -> bool;
}
