//! The calls that solve a [`Process`], by asking about it as a game.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::ControlFlow;

use petgraph::graph::{EdgeIndex, NodeIndex};
use petgraph::visit::EdgeRef;

use super::query::Progress;
use super::{BestPlay, Play, Policy, Process, Step};
use crate::game::{PlayError, Stats, Turn};

impl<S, A, P> Process<S, A, P>
where
    S: Clone + Eq + Hash + Debug,
    A: Clone + Eq + Hash + Debug,
    P: FnMut(f64) -> ControlFlow<()> + Send,
{
    /// The policy with the highest mean total of the amounts, where each period counts `discount` times as
    /// much as the one before. [`Process`] has an example.
    ///
    /// # Errors
    ///
    /// [`PlayError::InvalidProcessDiscount`], and those of [`Game::play`](crate::game::Game::play) and [`Play::most_reward`].
    /// Those name the state and the action.
    pub fn most_reward(&self, discount: f64) -> Result<Policy<S, A>, PlayError> {
        if !(0.0..=1.0).contains(&discount) {
            return Err(PlayError::InvalidProcessDiscount { discount });
        }
        self.policy(|play| {
            let is_outcome = |node: NodeIndex| play.model.turns[node.index()] == Some(Turn::Chance);
            play.most_reward(
                |e| e.weight().amount(),
                |e| if is_outcome(e.source()) { discount } else { 1.0 },
            )
        })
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
        self.policy(|play| play.least_cost(|e| e.weight().amount()))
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
        self.policy(|play| play.win_chance())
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
    pub fn stats(&self, mut action: impl FnMut(&S) -> Option<A>) -> Result<Stats, PlayError> {
        let graph = self.game().graph();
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
        let (graph, best) = (self.game().graph(), self.ask(solve)?);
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
        let (game, graph) = (self.game(), self.game().graph());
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
