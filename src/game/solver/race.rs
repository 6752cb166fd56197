//! Chooses between iteration and elimination by letting them take turns, each with an allowance of
//! work that grows, until one of them finishes.

use super::iteration::Iteration;
use super::{Arena, Failure, Order, Solution, Tolerance, Watch};

/// A game with no more moves than this is quick by either method. Elimination keeps all its digits.
const SMALL_GAME: usize = 2000;
/// The sweeps of the first turn, unless the arena is narrower than this.
const FIRST_SWEEPS: usize = 64;
/// Each turn of iteration is this many times as long as the last.
const GROWTH: usize = 3;
/// Elimination always has the work of this many sweeps.
const LEAST_ALLOWANCE: usize = 16;
/// The most outcomes that iteration looks at, besides those of its first turn. It takes about a minute.
const MAX_WORK: u64 = 30_000_000_000;
/// The most sweeps, besides those of the first turn.
const MAX_SWEEPS: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Method {
    /// Whichever finishes first.
    Either,
    Elimination,
    /// Elimination only where iteration has reached its limit.
    #[cfg(test)]
    Iteration,
}

impl Method {
    pub fn for_game(moves: usize) -> Self {
        if moves <= SMALL_GAME { Self::Elimination } else { Self::Either }
    }
}

pub(crate) enum Winner<T> {
    Iteration(Solution),
    Elimination(T),
}

/// What is asked of an arena.
#[derive(Clone, Copy)]
pub(crate) struct Race {
    pub method: Method,
    pub tolerance: Tolerance,
    /// Whether the rewards of play that never ends add up.
    pub may_be_unbounded: bool,
    /// The sweeps that iteration gets before elimination is tried, because it has won with these
    /// equations before.
    pub head_start: usize,
}

impl Race {
    /// For a Markov chain, which play is sure to leave.
    pub fn for_chain(method: Method, accuracy: f64) -> Self {
        let tolerance = Tolerance { relative: accuracy / 2.0, may_use_largest: false };
        Self { method, tolerance, may_be_unbounded: false, head_start: 0 }
    }

    /// Solves an arena whose states are numbered as in `order`. `eliminate` is given the choices
    /// that iteration has come to, and the most work that one elimination may take.
    pub fn run<T>(
        &mut self,
        arena: &Arena,
        order: &Order,
        watch: &mut Watch,
        mut eliminate: impl FnMut(Vec<u32>, usize, &mut Watch) -> Result<T, Failure>,
    ) -> Result<Winner<T>, Failure> {
        let mut iteration = Iteration::new(arena, self.tolerance, order.depth);
        iteration.guess(watch)?;
        // Elimination is cheap where the arena is narrow.
        let first_turn = FIRST_SWEEPS.min(order.width).max(self.head_start);
        let limit = first_turn + (MAX_WORK / arena.size() as u64).min(MAX_SWEEPS as u64) as usize;
        let mut goal = match self.method {
            Method::Either => first_turn,
            Method::Elimination => 0,
            #[cfg(test)]
            Method::Iteration => 10_000,
        };
        let (mut sweeps, has_choices) = (0, arena.action_count() > arena.len());
        loop {
            if let Some(solution) = iteration.run(goal - sweeps, watch)? {
                self.head_start = self.head_start.max(GROWTH * iteration.sweeps());
                return Ok(Winner::Iteration(solution));
            }
            sweeps = goal;
            let is_last_turn =
                self.method != Method::Either || !iteration.can_go_on() || sweeps == limit;
            // With choices it takes several eliminations to finish. Without, one serves several questions.
            let passes = if has_choices { sweeps / 8 } else { 2 * sweeps }.max(LEAST_ALLOWANCE);
            let allowance =
                if is_last_turn { usize::MAX } else { passes.saturating_mul(arena.size()) };
            match eliminate(iteration.choices(), allowance, watch) {
                Err(Failure::TooTangled { .. }) if !is_last_turn => {}
                other => return other.map(Winner::Elimination),
            }
            if self.may_be_unbounded {
                iteration.refuse_endless_gains(watch)?;
            }
            goal = (GROWTH * goal).max(FIRST_SWEEPS).min(limit);
        }
    }
}
