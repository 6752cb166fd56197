//! The limits of a page, and its errors.

const MAX_STATES: usize = 2_000_000;
const MAX_MOVES: usize = 10_000_000;

/// Why a game has no page.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExplorerError {
    /// It has more than 2 million states or 10 million moves, or its page would take more than 400 MB.
    #[error(
        "the game passes the explorer's limit of {limit} {what}; `landscape()` draws a game of any size"
    )]
    #[non_exhaustive]
    TooLarge {
        /// What there is too much of: `states`, `moves` or `bytes`.
        what: &'static str,
        /// The limit.
        limit: usize,
    },
    /// What was given to [`best_play`](super::Explorer::best_play) or [`minimax`](super::Explorer::minimax) is of another game.
    #[error("the best play that was given to the explorer is of another game")]
    OtherGame,
}

impl ExplorerError {
    /// Refuses a game of so many states and moves, for a caller who knows those before it is compiled.
    pub fn check_size(states: usize, moves: usize) -> Result<(), Self> {
        let sizes = [("states", states, MAX_STATES), ("moves", moves, MAX_MOVES)];
        let passed = sizes.into_iter().find(|&(_, count, limit)| count > limit);
        passed.map_or(Ok(()), |(what, _, limit)| Err(Self::TooLarge { what, limit }))
    }
}
