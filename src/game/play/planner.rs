//! The calls that solve a [`Process`], and their settings.

use std::fmt::{self, Debug};
use std::hash::Hash;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use petgraph::graph::{EdgeIndex, NodeIndex};
use petgraph::visit::EdgeRef;

use super::query::Progress;
use super::{BestPlay, Play, Policy, Process, Step};
use crate::game::solver::ACCURACY;
use crate::game::{PlayError, Stats, Turn};

/// A [`Process`] with settings for its next solve, from [`Process::accuracy`] or [`Process::progress`].
#[must_use]
pub struct Planner<'p, S, A> {
    process: &'p Process<S, A>,
    accuracy: f64,
    progress: Option<Progress<'p>>,
}

impl<S: Clone + Eq + Hash + Debug, A: Clone + Eq + Hash + Debug> Process<S, A> {
    /// The policy with the highest mean total of the amounts, where each period counts `discount` times as
    /// much as the one before. [`Process`] has an example.
    ///
    /// # Errors
    ///
    /// Those of [`Game::play`](crate::game::Game::play) and [`Play::most_reward`]. They name the state and the action.
    pub fn most_reward(&self, discount: f64) -> Result<Policy<S, A>, PlayError> {
        self.accuracy(ACCURACY).most_reward(discount)
    }

    /// The policy that makes sure of a goal at the least mean total of the amounts, as [`Play::least_cost`] does.
    ///
    /// ```
    /// # use ladderwalk::game::Process;
    /// let walk = Process::new([0], |_| ["step"], |&n, _| [(1.0, n + 1, 1.0)], |&n| n == 3, 10)?;
    /// assert_eq!(walk.least_cost()?.value(&0), Some(3.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn least_cost(&self) -> Result<Policy<S, A>, PlayError> {
        self.accuracy(ACCURACY).least_cost()
    }

    /// The policy with the best chance of reaching a goal, as [`Play::win_chance`] finds it.
    ///
    /// ```
    /// # use ladderwalk::game::Process;
    /// let stakes = |&purse: &u32| 1..=purse.min(4 - purse);
    /// let toss = |&purse: &u32, &stake: &u32| [(0.25, purse + stake, 0.0), (0.75, purse - stake, 0.0)];
    /// let policy = Process::new([2], stakes, toss, |&purse| purse == 4, 10)?.win_chance()?;
    /// assert_eq!((policy.value(&2), policy.action(&2)), (Some(0.25), Some(&2)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn win_chance(&self) -> Result<Policy<S, A>, PlayError> {
        self.accuracy(ACCURACY).win_chance()
    }

    /// The statistics of the total of the amounts, from the first state, when `action` says what to do. Play
    /// gives up at a state for which it gives `None`, or an action that the state does not have.
    ///
    /// ```
    /// # use ladderwalk::game::Process;
    /// let tries = Process::new([0], |_| ["try"], |_, _| [(0.5, 0, 1.0), (0.5, 1, 1.0)], |&n| n == 1, 10)?;
    /// let policy = tries.least_cost()?;
    /// assert_eq!(tries.stats(|state| policy.action(state).copied())?.mean(), Some(2.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn stats(&self, action: impl FnMut(&S) -> Option<A>) -> Result<Stats, PlayError> {
        self.accuracy(ACCURACY).stats(action)
    }

    /// Sets the relative error of the solve that follows, as [`Play::accuracy`] does.
    ///
    /// ```
    /// # use ladderwalk::game::Process;
    /// let rent = Process::new([()], |_| [()], |_, _| [(1.0, (), 1.0)], |_| false, 1)?;
    /// assert!((rent.accuracy(1e-3).most_reward(0.9)?.value(&()).unwrap() - 10.0).abs() <= 0.01);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn accuracy(&self, accuracy: f64) -> Planner<'_, S, A> {
        Planner { process: self, accuracy, progress: None }
    }

    /// Reports on the solve that follows, and can cancel it, as [`Play::progress`] does.
    ///
    /// ```
    /// # use ladderwalk::game::{PlayError, Process};
    /// let rent = Process::new([()], |_| [()], |_, _| [(1.0, (), 1.0)], |_| false, 1)?;
    /// let given_up = rent.progress(|_share| std::ops::ControlFlow::Break(())).most_reward(0.9);
    /// assert_eq!(given_up.err(), Some(PlayError::Cancelled));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn progress<'p>(
        &'p self,
        progress: impl FnMut(f64) -> ControlFlow<()> + Send + 'p,
    ) -> Planner<'p, S, A> {
        self.accuracy(ACCURACY).progress(progress)
    }
}

impl<'p, S: Clone + Eq + Hash + Debug, A: Clone + Eq + Hash + Debug> Planner<'p, S, A> {
    /// Sets what [`Process::accuracy`] does.
    pub fn accuracy(self, accuracy: f64) -> Self {
        Self { accuracy, ..self }
    }

    /// Sets what [`Process::progress`] does.
    pub fn progress(self, progress: impl FnMut(f64) -> ControlFlow<()> + Send + 'p) -> Self {
        Self { progress: Some(Arc::new(Mutex::new(progress))), ..self }
    }

    /// [`Process::most_reward`], with these settings.
    pub fn most_reward(&self, discount: f64) -> Result<Policy<S, A>, PlayError> {
        if !(0.0..=1.0).contains(&discount) {
            return Err(PlayError::InvalidDiscount {
                edge: 0,
                discount,
                place: "the process".into(),
            });
        }
        self.policy(|play| {
            let is_outcome = |node: NodeIndex| play.model.turns[node.index()] == Some(Turn::Chance);
            play.most_reward(
                |e| e.weight().amount(),
                |e| if is_outcome(e.source()) { discount } else { 1.0 },
            )
        })
    }

    /// [`Process::least_cost`], with these settings.
    pub fn least_cost(&self) -> Result<Policy<S, A>, PlayError> {
        self.policy(|play| play.least_cost(|e| e.weight().amount()))
    }

    /// [`Process::win_chance`], with these settings.
    pub fn win_chance(&self) -> Result<Policy<S, A>, PlayError> {
        self.policy(|play| play.win_chance())
    }

    /// [`Process::stats`], with these settings.
    pub fn stats(&self, mut action: impl FnMut(&S) -> Option<A>) -> Result<Stats, PlayError> {
        let graph = self.process.game().graph();
        let choice = |node: NodeIndex| {
            let wanted = Some(action(&graph[node].0)?);
            graph.edges(node).find(|edge| graph[edge.target()].1 == wanted).map(|edge| edge.id())
        };
        self.ask(|play| play.stats(choice, |e| e.weight().amount()))
    }

    fn policy(
        &self,
        solve: impl FnOnce(&Play<(S, Option<A>), Step>) -> Result<BestPlay, PlayError>,
    ) -> Result<Policy<S, A>, PlayError> {
        let (graph, best) = (self.process.game().graph(), self.ask(solve)?);
        let entry = |node: NodeIndex| {
            let taken = best.choice(node).map(|edge| graph.raw_edges()[edge.index()].target());
            (
                graph[node].0.clone(),
                best.value(node),
                taken.and_then(|taken| graph[taken].1.clone()),
            )
        };
        Ok(Policy::new(
            graph.node_indices().filter(|&node| graph[node].1.is_none()).map(entry).collect(),
        ))
    }

    /// Asks about the process as a game, and makes any error name its states and actions.
    fn ask<T>(
        &self,
        question: impl FnOnce(&Play<(S, Option<A>), Step>) -> Result<T, PlayError>,
    ) -> Result<T, PlayError> {
        let (game, graph) = (self.process.game(), self.process.game().graph());
        let turn =
            |node: &(S, Option<A>)| if node.1.is_some() { Turn::Chance } else { Turn::Player };
        let of_node = |node: usize| match &graph[NodeIndex::new(node)] {
            (state, Some(action)) => format!("action {action:?} in state {state:?}"),
            (state, None) => format!("state {state:?}"),
        };
        let of_edge = |edge: usize| {
            let (from, to) = graph.edge_endpoints(EdgeIndex::new(edge)).unwrap_or_default();
            format!("the outcome {:?} of {}", graph[to].0, of_node(from.index()))
        };
        let answer = game.play(turn, |edge| edge.weight().probability()).and_then(|play| {
            let progress = self.progress.clone().map(|progress| progress as Progress);
            question(&Play { accuracy: self.accuracy, progress, shows_chance: false, ..play })
        });
        answer.map_err(|error| error.placed(of_node, of_edge))
    }
}

impl<S, A> Debug for Planner<'_, S, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Planner").field("accuracy", &self.accuracy).finish_non_exhaustive()
    }
}
