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

/// How an arena is to be solved.
#[derive(Clone, Copy)]
pub(crate) struct Settings {
    pub method: Method,
    pub tolerance: Tolerance,
}

impl Settings {
    /// For a Markov chain, whose costs have one sign.
    pub fn for_chain(method: Method, accuracy: f64) -> Self {
        Self { method, tolerance: Tolerance { relative: accuracy / 2.0, has_mixed_signs: false } }
    }
}

/// The turns of the two methods. The caller runs [`iterate`](Self::iterate), then eliminates within the
/// [`allowance`](Self::allowance), and so on until one of them succeeds or the turn [is the last](Self::is_last_turn).
pub(crate) struct Race<'a> {
    arena: &'a Arena,
    pub(super) iteration: Iteration<'a>,
    method: Method,
    /// The sweeps that iteration has been given so far, those that it will have after its next turn, and the most.
    given: usize,
    goal: usize,
    limit: usize,
}

impl<'a> Race<'a> {
    /// The arena's states must be numbered as in `order`. The first turn has at least `head_start` sweeps.
    pub fn new(
        arena: &'a Arena,
        order: &Order,
        Settings { method, tolerance }: Settings,
        head_start: usize,
        watch: &mut Watch,
    ) -> Result<Self, Failure> {
        let mut iteration = Iteration::new(arena, tolerance, order.depth);
        iteration.guess(watch)?;
        // Elimination is cheap where the arena is narrow.
        let first_turn = FIRST_SWEEPS.min(order.width).max(head_start);
        let limit = first_turn + (MAX_WORK / arena.size() as u64).min(MAX_SWEEPS as u64) as usize;
        let goal = match method {
            Method::Either => first_turn,
            Method::Elimination => 0,
            #[cfg(test)]
            Method::Iteration => 10_000,
        };
        Ok(Self { arena, iteration, method, given: 0, goal, limit })
    }

    /// Gives iteration its next turn.
    pub fn iterate(&mut self, watch: &mut Watch) -> Result<Option<Solution>, Failure> {
        let sweeps = self.goal - self.given;
        (self.given, self.goal) =
            (self.goal, (GROWTH * self.goal).max(FIRST_SWEEPS).min(self.limit));
        self.iteration.run(sweeps, watch)
    }

    pub fn is_last_turn(&self) -> bool {
        self.method != Method::Either || !self.iteration.can_go_on() || self.given == self.limit
    }

    /// The most work that one elimination may take in this turn.
    pub fn allowance(&self) -> usize {
        // With choices it takes several eliminations to finish. Without, one serves several questions.
        let has_choices = self.arena.action_count() > self.arena.len();
        let passes = if has_choices { self.given / 8 } else { 2 * self.given }.max(LEAST_ALLOWANCE);
        if self.is_last_turn() { usize::MAX } else { passes.saturating_mul(self.arena.size()) }
    }

    /// The head start that iteration has earned for like equations, once it has won.
    pub fn head_start(&self) -> usize {
        GROWTH * self.iteration.sweeps()
    }
}
