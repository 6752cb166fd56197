//! IDA* (Korf, "Depth-first iterative-deepening: an optimal admissible tree search", 1985).

use std::collections::HashSet;
use std::hash::Hash;

use foldhash::fast::FixedState;

use super::generated::Generated;
use super::query::{PathIn, Space};
use super::successors::Successors;
use crate::engine::budget::Budget;
use crate::engine::by_estimate::check_estimate;
use crate::engine::cost::Known;
use crate::engine::cost::rounding::Uncertain;
use crate::engine::expand::Expand;
use crate::engine::graph::network::Link;
use crate::engine::labels::{Position, Reached};
use crate::engine::order::compare;
use crate::{Error, Path};

/// So many states at the start of the path are compared one by one. The rest are hashed.
const SCANNED: usize = 96;

impl<S: Clone + Eq + Hash, G: Successors<S>> Space<S, G> {
    /// The answer of [`astar`](Self::astar), in memory that grows with the path alone.
    ///
    /// It searches depth-first again and again, each time a little further, and knows a state again
    /// only if that is on its path. So it suits spaces with few ways to each state and few different
    /// costs, such as puzzles; elsewhere its time is exponential.
    ///
    /// # Errors
    ///
    /// [`Error::TooManyStates`] once it has expanded a state [`max_states`](Self::max_states) times.
    /// Raising that limit takes no memory, unless the path itself grows so long.
    ///
    /// ```
    /// # use ladderwalk::Space;
    /// let mut space = Space::hops(0_i32, |&n| [n + 7, n - 3]);
    /// let path = space.ida_star(|&n| n == 25, |n| n.abs_diff(25) as usize / 7)?;
    /// assert_eq!(path.unwrap().cost(), 5);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    #[doc(alias("idastar", "iterative_deepening"))]
    pub fn ida_star(
        &mut self,
        mut is_goal: impl FnMut(&S) -> bool,
        estimate: impl FnMut(&S) -> G::Cost,
    ) -> Result<Option<PathIn<S, G>>, Error> {
        let (_, budget) = self.begin()?;
        let mut search = Deepening {
            expansions_left: self.graph.states.limit(),
            bound: self.graph.start_cost,
            next_bound: None,
            budget,
            estimate,
            pending: Vec::new(),
            path: Vec::new(),
            steps: Vec::new(),
            sums: Vec::new(),
            deep: HashSet::default(),
        };
        loop {
            if let Some(path) = search.probe(&mut self.graph, &self.starts, &mut is_goal)? {
                return Ok(Some(path));
            }
            match search.next_bound.take() {
                Some(bound) => search.bound = bound,
                None => return self.refuse_if_overflowed(search.budget, is_goal).map(|()| None),
            }
        }
    }
}

struct Deepening<S, G: Successors<S>, H> {
    /// The highest cost plus estimate of this round, and the least that was found above it.
    bound: G::Cost,
    next_bound: Option<G::Cost>,
    budget: Budget<G::Cost>,
    estimate: H,
    expansions_left: usize,
    /// The successors still to try, of all the states on the path. The next is last.
    pending: Vec<Candidate<S, G::Move, G::Cost>>,
    path: Vec<S>,
    /// The move to each state on the path. The start has none.
    steps: Vec<Option<G::Move>>,
    /// The cost up to each state on the path, if costs round and there is a limit.
    sums: Vec<Uncertain<G::Cost>>,
    /// The states on the path past the first `SCANNED`.
    deep: HashSet<S, FixedState>,
}

struct Candidate<S, M, C> {
    state: S,
    made: Option<M>,
    cost: C,
    total: C,
    /// The number of states before it on its path.
    depth: usize,
}

/// An error that names the last state on the path as 0 and this successor of it as 1.
type Fault<S> = (Error, Option<S>);

impl<S: Clone + Eq + Hash, G: Successors<S>, H: FnMut(&S) -> G::Cost> Deepening<S, G, H> {
    /// One depth-first search, of the paths whose totals are within the bound.
    fn probe(
        &mut self,
        graph: &mut Generated<S, G>,
        starts: &[S],
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Option<PathIn<S, G>>, Error> {
        let mut path = std::mem::take(&mut self.path);
        for start in starts.iter().rev() {
            if self.budget.allows(graph.start_cost) {
                self.consider(start.clone(), None, graph.start_cost, 0)
                    .map_err(|fault| report(graph, start, fault))?;
            }
        }
        while let Some(Candidate { state, made, cost, depth, .. }) = self.pending.pop() {
            for left in path.iter().skip(depth.max(SCANNED)) {
                self.deep.remove(left);
            }
            path.truncate(depth);
            self.steps.truncate(depth);
            if path[..depth.min(SCANNED)].contains(&state)
                || (depth >= SCANNED && !self.deep.insert(state.clone()))
            {
                continue;
            }
            self.steps.push(made);
            if G::Cost::ROUNDS && self.budget.max_cost().is_some() {
                self.sums.truncate(depth);
                self.sums.push(self.sums.last().map_or(Uncertain::new(cost), |sum| sum.then(cost)));
            }
            path.push(state);
            let state = &path[depth];
            if is_goal(state) {
                check_estimate((self.estimate)(state), 0, true)
                    .map_err(|error| report(graph, state, (error, None)))?;
                return Ok(Some(Path::new(path, self.steps.drain(..).flatten().collect(), cost)));
            }
            self.expansions_left =
                self.expansions_left.checked_sub(1).ok_or_else(|| graph.too_many_states())?;
            self.expand(graph, &path, cost).map_err(|fault| report(graph, state, fault))?;
        }
        self.path = path;
        Ok(None)
    }

    /// Adds the successors of the last state on `path` to those pending, the most promising last.
    #[inline(always)]
    fn expand(
        &mut self,
        graph: &mut Generated<S, G>,
        path: &[S],
        so_far: G::Cost,
    ) -> Result<(), Fault<S>> {
        let (depth, first, limit, mut count) =
            (path.len(), self.pending.len(), graph.max_successors(), 0);
        let tail = Reached { node: 0, position: Position::new(0), cost: so_far };
        let before = depth.checked_sub(2).map(|index| &path[index]);
        graph.successors.generate(
            &path[depth - 1],
            so_far,
            #[inline(always)]
            |made, next, cost| {
                count += 1;
                if count > limit {
                    return Err((Error::TooManySuccessors { node: 0, limit }, None));
                }
                match Generated::<S, G>::arrive(
                    &mut self.budget,
                    tail,
                    &Link { neighbour: 1, cost, edge: 0 },
                ) {
                    Err(error) => Err((error, Some(next))),
                    // Undoing the last move is by far the commonest way to repeat a state.
                    Ok(Some(cost)) if before != Some(&next) && self.allows(cost) => {
                        self.consider(next, Some(made), cost, depth)
                    }
                    Ok(_) => Ok(()),
                }
            },
        )?;
        if let added @ [_, _, ..] = &mut self.pending[first..] {
            added.reverse();
            if !added.is_sorted_by(|a, b| a.total >= b.total) {
                added.sort_by(|a, b| compare(b.total, a.total));
            }
        }
        Ok(())
    }

    /// Whether the path, after one more step to a total of `cost`, is within the limit.
    #[inline(always)]
    fn allows(&self, cost: G::Cost) -> bool {
        self.budget.allows(cost)
            || self.sums.last().is_some_and(|sum| self.budget.allows_uncertain(sum.then(cost)))
    }

    /// Makes a state pending if its total is within the bound.
    #[inline(always)]
    fn consider(
        &mut self,
        state: S,
        made: Option<G::Move>,
        cost: G::Cost,
        depth: usize,
    ) -> Result<(), Fault<S>> {
        let left = check_estimate((self.estimate)(&state), 1, false);
        match left.and_then(|left| self.budget.add(cost, left, 1)) {
            Err(error) => return Err((error, Some(state))),
            Ok(Some(total)) if self.budget.may_allow(total) => {
                if total <= self.bound {
                    self.pending.push(Candidate { state, made, cost, total, depth });
                } else if self.next_bound.is_none_or(|least| total < least) {
                    self.next_bound = Some(total);
                }
            }
            Ok(_) => {}
        }
        Ok(())
    }
}

/// Stores the two states that an error names, so that `Space::state` finds them.
#[cold]
fn report<S: Clone + Eq + Hash, G: Successors<S>>(
    graph: &mut Generated<S, G>,
    last: &S,
    (error, successor): Fault<S>,
) -> Error {
    graph.states.list = std::iter::once(last.clone()).chain(successor).collect();
    error
}
