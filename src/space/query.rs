//! [`Space`]: how one is made, its options, and the calls that give one path.

use std::fmt;
use std::hash::Hash;
use std::marker::PhantomData;

use super::generated::Generated;
use super::successors::{Accumulating, Generate, Successors, Unweighted, Weighted, WithMoves};
use crate::engine::labels::Labels;
use crate::engine::numbered_labels::NumberedLabels;
use crate::engine::open::Open;
use crate::engine::side::Side;
use crate::{Cost, Error, Path};

pub(super) type PathIn<S, G> = Path<<G as Generate<S>>::Cost, S, <G as Generate<S>>::Move>;

/// Shortest paths with no stored graph: give a start and a function from a state to its successors.
///
/// States need only `Clone + Eq + Hash`. Costs are checked as in [`Search`](crate::Search), and a
/// search that meets more than [`max_states`](Self::max_states) ends in an error. Your closures may
/// be asked about a state more than once, and must give the same answer each time.
///
/// **No move may cost less than zero.** One that the search meets is an error. A space has no last move,
/// so those beyond the goal cannot be checked.
///
/// Each call searches afresh. What it met is kept until the next, for [`closest`](Self::closest),
/// [`explored`](Self::explored) and [`state`](Self::state). To spread a search over time, use
/// [`start`](Self::start) or [`start_astar`](Self::start_astar).
///
/// ```
/// use ladderwalk::Space;
///
/// // From 1 to 100, where adding one costs 1 and doubling costs 3.
/// let path = Space::weighted(1_u32, |&n| [(n + 1, 1), (2 * n, 3)]).path(|&n| n == 100)?.unwrap();
/// assert_eq!((path.nodes(), path.cost()), (&[1, 2, 3, 6, 12, 24, 25, 50, 100][..], 18));
/// # Ok::<(), ladderwalk::Error>(())
/// ```
#[doc(alias("implicit_graph", "state_space", "successors"))]
pub struct Space<S, G: Successors<S>> {
    pub(super) starts: Vec<S>,
    pub(super) max_cost: Option<G::Cost>,
    pub(super) max_states: usize,
    pub(super) tolerance: G::Cost,
    pub(super) graph: Generated<S, G>,
    pub(super) side: Side<G::Cost, NumberedLabels<G::Cost>>,
    /// Made by the first search with an estimate.
    pub(super) open: Option<Box<Open<G::Cost>>>,
}

impl<S: Clone + Eq + Hash, F: FnMut(&S) -> I, I: IntoIterator<Item = S>> Space<S, Unweighted<F>> {
    /// A space in which every move costs 1. It is searched breadth-first.
    ///
    /// ```
    /// # use ladderwalk::Space;
    /// let path = Space::hops(0, |&n| [n + 5, n - 3]).path(|&n| n == 1)?;
    /// assert_eq!(path.unwrap().cost(), 5);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn hops(start: S, successors: F) -> Self {
        Self::new(start, 0, Unweighted(successors))
    }
}

impl<S, C, F, I> Space<S, Weighted<F>>
where
    S: Clone + Eq + Hash,
    C: Cost,
    F: FnMut(&S) -> I,
    I: IntoIterator<Item = (S, C)>,
{
    /// A space in which each successor comes as `(state, cost)`. [`Space`] has an example.
    pub fn weighted(start: S, successors: F) -> Self {
        Self::new(start, C::ZERO, Weighted(successors))
    }
}

impl<S, M, C, F, I> Space<S, WithMoves<F>>
where
    S: Clone + Eq + Hash,
    C: Cost,
    F: FnMut(&S) -> I,
    I: IntoIterator<Item = (M, S, C)>,
{
    /// A space in which each successor comes as `(move, state, cost)`. A path's edges are its moves.
    ///
    /// ```
    /// # use ladderwalk::Space;
    /// let mut space = Space::moves(1, |&n| [("add", n + 1, 1), ("triple", 3 * n, 1)]);
    /// assert_eq!(space.path(|&n| n == 10)?.unwrap().edges(), ["triple", "triple", "add"]);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn moves(start: S, successors: F) -> Self {
        Self::new(start, C::ZERO, WithMoves(successors))
    }
}

impl<S, M, C, F, I> Space<S, Accumulating<F, C>>
where
    S: Clone + Eq + Hash,
    C: Cost,
    F: FnMut(&S, C) -> I,
    I: IntoIterator<Item = (M, S, C)>,
{
    /// A space in which a move's cost depends on the total so far: a timetable, a fee on an amount,
    /// or the narrowest place on a road. Each successor comes as `(move, state, new total)`.
    ///
    /// A total may be negative but may not fall, which is [`Error::NegativeCost`]. Arriving cheaper
    /// must not make leaving dearer; that cannot be checked. `ties`, `ranked` and `bidirectional`
    /// need costs that add up, and do not compile on such a space.
    ///
    /// Dropping moves whose total is too high is no budget on a second cost, and can miss the only route. For
    /// that, use [`Search::path_within`](crate::Search::path_within).
    ///
    /// ```
    /// # use ladderwalk::Space;
    /// // A ferry leaves each island on the hour, and takes 25 minutes to the next.
    /// let ferry = |&island: &u8, now: u32| [((), island + 1, now.next_multiple_of(60) + 25)];
    /// let trip = Space::accumulating(0, 10, ferry).path(|&island| island == 2)?;
    /// assert_eq!(trip.unwrap().cost(), 145);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn accumulating(start: S, cost_at_start: C, successors: F) -> Self {
        Self::new(start, cost_at_start, Accumulating(successors, PhantomData))
    }
}

impl<S: Clone + Eq + Hash, G: Successors<S>> Space<S, G> {
    pub(crate) fn new(start: S, start_cost: G::Cost, successors: G) -> Self {
        Self {
            starts: vec![start],
            max_cost: None,
            max_states: 10_000_000,
            tolerance: Cost::ZERO,
            graph: Generated::new(successors, start_cost),
            side: Side::default(),
            open: None,
        }
    }

    pub(crate) fn successors(&self) -> &G {
        &self.graph.successors
    }

    /// Adds more starts. A path may begin at any of them.
    ///
    /// ```
    /// # use ladderwalk::Space;
    /// let path = Space::hops(0, |&n| [n + 1]).also_from([7, 20]).path(|&n| n == 9)?;
    /// assert_eq!(path.unwrap().nodes(), [7, 8, 9]);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    #[must_use]
    pub fn also_from(mut self, starts: impl IntoIterator<Item = S>) -> Self {
        self.starts.extend(starts);
        self
    }

    /// Replaces all the starts by this one. The space forgets what it has met, and keeps the memory for
    /// the next call.
    ///
    /// ```
    /// # use ladderwalk::Space;
    /// let mut space = Space::hops(0, |&n| [n + 1]);
    /// assert_eq!(space.path(|&n| n == 9)?.unwrap().cost(), 9);
    /// space.restart(7);
    /// assert_eq!(space.path(|&n| n == 9)?.unwrap().cost(), 2);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn restart(&mut self, start: S) {
        self.starts.clear();
        self.starts.push(start);
        self.forget();
    }

    /// Leaves out every path that costs more than `limit`, as if it did not exist.
    #[must_use]
    pub fn max_cost(self, limit: G::Cost) -> Self {
        Self { max_cost: Some(limit), ..self }
    }

    /// Sets the most states that one call may meet. The default is 10⁷.
    ///
    /// A state takes its own size and some 30 bytes more. [`ida_star`](Self::ida_star) stores no
    /// states, and counts each time that it expands one. One state may have as many successors as
    /// this limit, or 2²⁰ if that is more.
    ///
    /// ```
    /// # use ladderwalk::{Error, Space};
    /// let answer = Space::hops(0, |&n| [n + 2]).max_states(1000).path(|&n| n == 7);
    /// assert!(matches!(answer, Err(Error::TooManyStates { limit: 1000, .. })));
    /// ```
    #[must_use]
    pub fn max_states(self, limit: usize) -> Self {
        Self { max_states: limit, ..self }
    }

    /// A cheapest path from a start to a state for which `is_goal` holds, or `None` if there is none.
    ///
    /// It never asks for the successors of a goal. For the E moves that it examines it takes O(E)
    /// time with `hops`, and O(E log E) at worst.
    pub fn path(
        &mut self,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Option<PathIn<S, G>>, Error> {
        let mut budget = self.begin_plainly()?;
        self.finish(|space| space.advance_plainly(&mut budget, usize::MAX, &mut is_goal))
    }

    /// A cheapest path, found sooner with an `estimate` of the cost from a state to the nearest goal.
    ///
    /// The path is a cheapest one if the estimate is never too high; it need not be consistent.
    /// It takes the time of [`Search::astar`](crate::Search::astar).
    ///
    /// # Errors
    ///
    /// [`Error::InvalidEstimate`] if an estimate is NaN, infinite or negative, or is not zero at the
    /// goal that is found.
    ///
    /// ```
    /// # use ladderwalk::Space;
    /// let steps = |&(x, y): &(i32, i32)| [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)];
    /// let left = |&(x, y): &(i32, i32)| (x.abs_diff(300) + y.abs_diff(400)) as usize;
    /// let path = Space::hops((0, 0), steps).astar(|&cell| cell == (300, 400), left)?;
    /// assert_eq!(path.unwrap().cost(), 700);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn astar(
        &mut self,
        mut is_goal: impl FnMut(&S) -> bool,
        mut estimate: impl FnMut(&S) -> G::Cost,
    ) -> Result<Option<PathIn<S, G>>, Error> {
        let mut budget = self.begin_by_estimate()?;
        self.finish(|space| {
            space.advance_by_estimate(&mut budget, usize::MAX, &mut is_goal, &mut estimate)
        })
    }

    /// The path to the most promising state that the last call reached: the one with the least
    /// `distance`, and the cheapest of several. It serves when no goal was found, or a limit struck.
    ///
    /// It takes time linear in the states met. It gives `None` if there was no such call;
    /// [`ida_star`](Self::ida_star) keeps no states.
    ///
    /// ```
    /// # use ladderwalk::Space;
    /// let mut space = Space::hops(0_i32, |&n| [n + 10]).max_states(100);
    /// assert!(space.path(|&n| n == 42).is_err());
    /// assert_eq!(space.closest(|n| n.abs_diff(42))?.unwrap().target(), 40);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn closest<D: PartialOrd>(
        &mut self,
        mut distance: impl FnMut(&S) -> D,
    ) -> Result<Option<PathIn<S, G>>, Error> {
        let mut best = None;
        for reached in
            (0..self.side.labels.len() as u32).filter_map(|node| self.side.labels.get(node))
        {
            let score = (distance(self.graph.state(reached.node)), reached.cost);
            if score.partial_cmp(&score).is_none() {
                return Err(Error::InvalidEstimate { node: reached.node as usize });
            }
            if best.as_ref().is_none_or(|(least, _)| score < *least) {
                best = Some((score, reached.position));
            }
        }
        // A search that was cut short may have improved a state since it labelled those beyond, so
        // the cost is added up again.
        best.map(|(_, last)| self.graph.path(&self.side.labels.numbers_to(last), None)).transpose()
    }

    /// The state that an [`Error`] from the last call names by this number.
    ///
    /// ```
    /// # use ladderwalk::{Error, Space};
    /// let mut space = Space::weighted('a', |_| [('b', -1)]);
    /// let Err(Error::NegativeCost { to, .. }) = space.path(|_| false) else { unreachable!() };
    /// assert_eq!(space.state(to), Some(&'b'));
    /// ```
    pub fn state(&self, number: usize) -> Option<&S> {
        self.graph.states.list.get(number)
    }
}

impl<S, G: Successors<S>> fmt::Debug for Space<S, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Space").field("max_states", &self.max_states).finish_non_exhaustive()
    }
}
