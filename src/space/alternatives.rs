//! More than one path through a space: all the cheapest, or all in order.

use std::hash::Hash;

use super::generated::Generated;
use super::query::{PathIn, Space};
use super::recording::Recording;
use super::successors::{Additive, Generate};
use crate::engine::answers::ties::Ties;
use crate::engine::budget::Tolerance;
use crate::engine::by_estimate::{ByEstimate, check_estimate};
use crate::engine::graph::subgraph::{Arc, Subgraph};
use crate::engine::labels::Labels;
use crate::engine::ranking::ball::Ranking;
use crate::engine::side::Side;
use crate::engine::tied_goals::find_tied_goals;
use crate::{Cost, Error, Path};

type TiesIn<S, G> = Ties<<G as Generate<S>>::Cost, S, <G as Generate<S>>::Move>;

impl<S: Clone + Eq + Hash, G: Additive<S>> Space<S, G> {
    /// Lets [`ties`](Self::ties) count costs as equal if they differ by `tolerance` more than rounding explains,
    /// as [`Search::tolerance`](crate::Search::tolerance) does.
    #[must_use]
    pub fn tolerance(mut self, tolerance: G::Cost) -> Self {
        self.tolerance = tolerance;
        self
    }

    /// Every cheapest path to a goal, or `None` if there is no path. It expands each state that
    /// costs no more than they do, goals too, and takes about twice the time of [`path`](Self::path).
    ///
    /// ```
    /// # use ladderwalk::Space;
    /// let ties = Space::hops((0, 0), |&(x, y)| [(x + 1, y), (x, y + 1)]).ties(|&at| at == (4, 4))?.unwrap();
    /// assert_eq!((ties.cost(), ties.count()?, ties.nodes().len()), (8, 70, 25));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn ties(&mut self, is_goal: impl FnMut(&S) -> bool) -> Result<Option<TiesIn<S, G>>, Error>
    where
        G::Move: Clone,
    {
        self.astar_ties(is_goal, |_| Cost::ZERO)
    }

    /// [`ties`](Self::ties), found sooner with an `estimate` as [`astar`](Self::astar) takes it.
    ///
    /// ```
    /// # use ladderwalk::Space;
    /// let mut space = Space::hops(0_i32, |&n| [n + 1, n + 2, n - 1]);
    /// let ties = space.astar_ties(|&n| n == 9, |n| n.abs_diff(9) as usize / 2)?.unwrap();
    /// assert_eq!(ties.count()?, 5);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn astar_ties(
        &mut self,
        mut is_goal: impl FnMut(&S) -> bool,
        mut estimate: impl FnMut(&S) -> G::Cost,
    ) -> Result<Option<TiesIn<S, G>>, Error>
    where
        G::Move: Clone,
    {
        let (sources, mut budget) = self.begin()?;
        let tolerance = Tolerance::new(self.tolerance)?;
        let order = ByEstimate {
            open: self.open.get_or_insert_default(),
            estimate: |graph: &Generated<S, G>, node| {
                check_estimate(estimate(graph.state(node)), node, false)
            },
        };
        let (is_end, limits) =
            (|graph: &Generated<S, G>, node| is_goal(graph.state(node)), (&mut budget, tolerance));
        let Some(tied) =
            find_tied_goals(&mut self.graph, &mut self.side, order, limits, &sources, is_end)?
        else {
            return self.refuse_if_overflowed(budget, is_goal).map(|()| None);
        };
        let (best, goals) = (tied.cost, tied.nodes);
        for &goal in &goals {
            check_estimate(estimate(self.graph.state(goal)), goal, true)?;
        }
        let tight = self.tight_moves(tolerance)?;
        let (is_start, is_goal) =
            (|node| (node as usize) < sources.len(), |node| goals.binary_search(&node).is_ok());
        Ties::new(tight, best, &is_start, &is_goal, &|node| self.graph.state(node).clone())
            .map(Some)
    }

    /// The moves from expanded states that are the last of some cheapest path.
    fn tight_moves(
        &mut self,
        tolerance: Tolerance<G::Cost>,
    ) -> Result<Subgraph<G::Cost, G::Move>, Error> {
        let (Side { labels, uncertainties, .. }, mut arcs) = (&mut self.side, Vec::new());
        let labels = &*labels;
        let indices: Vec<_> = (0..labels.len() as u32).collect();
        for tail in indices.iter().filter_map(|&node| labels.get(node)) {
            if self.graph.is_expanded.get(tail.node as usize) != Some(&true) {
                continue;
            }
            self.graph.successors_of(tail.node, tail.cost, |states, edge, next, cost| {
                if let Some(head) = states.find(&next).and_then(|node| labels.get(node))
                    && tolerance.is_tight(
                        uncertainties.of(labels, tail.position),
                        cost,
                        uncertainties.of(labels, head.position),
                    )
                {
                    arcs.push(Arc { tail: tail.node, head: head.node, cost, edge });
                }
            })?;
        }
        Error::check_size(arcs.len())?;
        Ok(Subgraph { indices, arcs })
    }

    /// Every loopless path to a goal, cheapest first, worked out as they are asked for. A path ends
    /// at the first goal on it, and an error is the last item. It takes the time of
    /// [`Search::ranked`](crate::Search::ranked).
    ///
    /// ```
    /// # use ladderwalk::Space;
    /// let ranked = Space::weighted(0, |&n| [(n + 1, 2), (n + 2, 3)]).ranked(|&n| n == 4);
    /// let costs: Result<Vec<_>, _> = ranked.take(5).map(|path| path.map(|p| p.cost())).collect();
    /// assert_eq!(costs?, [6, 7, 7, 7, 8]);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn ranked(
        self,
        is_goal: impl FnMut(&S) -> bool,
    ) -> impl Iterator<Item = Result<PathIn<S, G>, Error>>
    where
        G::Move: Clone,
    {
        self.rank(is_goal, false)
    }

    /// [`ranked`](Self::ranked), where a path may go on from one goal to another.
    ///
    /// ```
    /// # use ladderwalk::Space;
    /// let line = || Space::hops(0, |&n| (n < 2).then_some(n + 1));
    /// assert_eq!((line().ranked(|&n| n > 0).count(), line().ranked_through(|&n| n > 0).count()), (1, 2));
    /// ```
    pub fn ranked_through(
        self,
        is_goal: impl FnMut(&S) -> bool,
    ) -> impl Iterator<Item = Result<PathIn<S, G>, Error>>
    where
        G::Move: Clone,
    {
        self.rank(is_goal, true)
    }

    fn rank(
        mut self,
        mut is_goal: impl FnMut(&S) -> bool,
        passes_goals: bool,
    ) -> impl Iterator<Item = Result<PathIn<S, G>, Error>>
    where
        G::Move: Clone,
    {
        let begun = self.begin().and_then(|(sources, budget)| {
            Ranking::new(&self.graph, budget, &sources, passes_goals)
        });
        // It is `None` once the paths have run out, or there has been an error.
        let (mut progress, mut space) = (Some(begun), Recording::new(self.graph));
        std::iter::from_fn(move || {
            let item =
                progress.as_mut()?.as_mut().map_err(|error| error.clone()).and_then(|ranking| {
                    let found = ranking
                        .next_path(&mut space, |space, node| is_goal(space.graph.state(node)))?;
                    Ok(found.map(|path| {
                        let states =
                            path.nodes().iter().map(|&node| space.graph.state(node).clone());
                        let moves =
                            path.edges().iter().map(|&edge| space.moves[edge as usize].clone());
                        Path::new(states.collect(), moves.collect(), path.cost())
                    }))
                });
            if !matches!(item, Ok(Some(_))) {
                progress = None;
            }
            item.transpose()
        })
    }
}
