//! [`Running`]: a search of a space that goes on a little at a time.

use std::fmt;
use std::hash::Hash;
use std::task::Poll;

use super::query::{PathIn, Space};
use super::successors::{Generate, Successors};
use crate::Error;
use crate::engine::budget::Budget;
use crate::engine::labels::Position;

/// A search that can be spread over time, from [`Space::start`] or [`Space::start_astar`].
///
/// It owns its space and its closures, and is `Send` if they are. To keep one in a struct, give it
/// function pointers or boxed closures; [`Successors`] lists the names for `G`.
///
/// ```
/// use std::task::Poll;
/// use ladderwalk::{Space, search::{Running, Unweighted}};
///
/// struct Unit {
///     plan: Running<i32, Unweighted<fn(&i32) -> [i32; 2]>, Box<dyn Fn(&i32) -> bool + Send>>,
/// }
///
/// let goal = 40;
/// let space = Space::hops(0, (|&n| [n - 1, n + 1]) as fn(&i32) -> [i32; 2]);
/// let mut unit = Unit { plan: space.start(Box::new(move |&n| n == goal)) };
///
/// assert_eq!(unit.plan.advance(50)?, Poll::Pending);
/// assert_eq!(unit.plan.closest(|n| n.abs_diff(goal))?.unwrap().target(), 25);
/// let Poll::Ready(Some(path)) = unit.plan.advance(50)? else { unreachable!() };
/// assert_eq!(path.cost(), 40);
/// # Ok::<(), ladderwalk::Error>(())
/// ```
#[must_use = "it searches only when it is advanced"]
pub struct Running<
    S,
    G: Successors<S>,
    Goal = fn(&S) -> bool,
    Estimate = fn(&S) -> <G as Generate<S>>::Cost,
> {
    space: Space<S, G>,
    is_goal: Goal,
    estimate: Option<Estimate>,
    stage: Stage<G::Cost>,
}

enum Stage<C> {
    Searching(Budget<C>),
    Ended(Result<Option<Position>, Error>),
}

impl<S: Clone + Eq + Hash, G: Successors<S>> Space<S, G> {
    /// Begins the search of [`path`](Self::path), to be advanced a little at a time. [`Running`] has an
    /// example.
    pub fn start<Goal: FnMut(&S) -> bool>(mut self, is_goal: Goal) -> Running<S, G, Goal> {
        let stage = Stage::new(self.begin_plainly());
        Running { space: self, is_goal, estimate: None, stage }
    }

    /// Begins the search of [`astar`](Self::astar), to be advanced a little at a time.
    ///
    /// ```
    /// # use ladderwalk::Space;
    /// let space = Space::hops(0_i32, |&n| [n - 1, n + 1]);
    /// let mut running = space.start_astar(|&n| n == 25, |n| n.abs_diff(25) as usize);
    /// let mut frames = 1;
    /// while running.advance(10)?.is_pending() {
    ///     frames += 1;
    /// }
    /// assert_eq!(frames, 3);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn start_astar<Goal: FnMut(&S) -> bool, Estimate: FnMut(&S) -> G::Cost>(
        mut self,
        is_goal: Goal,
        estimate: Estimate,
    ) -> Running<S, G, Goal, Estimate> {
        let stage = Stage::new(self.begin_by_estimate());
        Running { space: self, is_goal, estimate: Some(estimate), stage }
    }
}

impl<C> Stage<C> {
    fn new(begun: Result<Budget<C>, Error>) -> Self {
        begun.map_or_else(|error| Self::Ended(Err(error)), Self::Searching)
    }
}

impl<S, G, Goal, Estimate> Running<S, G, Goal, Estimate>
where
    S: Clone + Eq + Hash,
    G: Successors<S>,
    Goal: FnMut(&S) -> bool,
    Estimate: FnMut(&S) -> G::Cost,
{
    /// Expands at most this many more states. When the search has ended, this call and every later one
    /// give what the search in one call would have given.
    ///
    /// If a path has moves to name, the successors of its states are asked for once more at the end.
    pub fn advance(&mut self, expansions: usize) -> Result<Poll<Option<PathIn<S, G>>>, Error> {
        let Self { space, is_goal, estimate, stage } = self;
        let ended = match stage {
            Stage::Ended(ended) => ended.clone(),
            Stage::Searching(budget) => {
                let advanced = match estimate {
                    Some(estimate) => {
                        space.advance_by_estimate(budget, expansions, is_goal, estimate)
                    }
                    None => space.advance_plainly(budget, expansions, is_goal),
                };
                let Poll::Ready(ended) = advanced else { return Ok(Poll::Pending) };
                *stage = Stage::Ended(ended.clone());
                ended
            }
        };
        space.path_to(ended?).map(Poll::Ready)
    }

    /// The best path so far, as [`Space::closest`] gives it. The search can go on afterwards.
    pub fn closest<D: PartialOrd>(
        &mut self,
        distance: impl FnMut(&S) -> D,
    ) -> Result<Option<PathIn<S, G>>, Error> {
        self.space.closest(distance)
    }

    /// Gives the space back, with all that the search has met. [`Space::restart`] can use it again.
    pub fn into_space(self) -> Space<S, G> {
        self.space
    }
}

impl<S, G: Successors<S>, Goal, Estimate> fmt::Debug for Running<S, G, Goal, Estimate> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Running").field("space", &self.space).finish_non_exhaustive()
    }
}
