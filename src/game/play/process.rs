//! [`Process`]: a Markov decision process, as states, actions and outcomes.

use std::fmt;
use std::hash::Hash;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use crate::game::solver::ACCURACY;
use crate::game::{CompileError, Game};
use crate::space::successors::Generate;

/// A decision process: in each state the player takes an action, and chance picks one of its outcomes.
///
/// ```
/// use ladderwalk::game::Process;
///
/// // A forest is 0, 1 or 2 periods old. If it is left, it grows, unless a fire takes it.
/// let outcomes = |&age: &u8, &action: &&str| match action {
///     "cut" => vec![(1.0, 0, f64::from(age))],
///     _ => {
///         let reward = if age == 2 { 4.0 } else { 0.0 };
///         vec![(0.9, 2.min(age + 1), reward), (0.1, 0, reward)]
///     }
/// };
/// let forest = Process::new([0], |_| ["wait", "cut"], outcomes, |_| false, 100)?;
/// let policy = forest.most_reward(0.9)?;
///
/// assert_eq!(format!("{:.3}", policy.value(&0).unwrap()), "26.244");
/// assert_eq!(policy.action(&2), Some(&"wait"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// `P` is the type of the closure given to [`progress`](Self::progress). It need never be named.
#[doc(alias("mdp", "markov_decision_process", "value_iteration", "policy_iteration"))]
pub struct Process<S, A, P = fn(f64) -> ControlFlow<()>> {
    game: Arc<Game<(S, Option<A>), Step>>,
    pub(super) accuracy: f64,
    pub(super) progress: Option<Arc<Mutex<P>>>,
}

/// The copy shares the graph, so it takes no time.
impl<S, A, P> Clone for Process<S, A, P> {
    fn clone(&self) -> Self {
        self.accuracy(self.accuracy)
    }
}

impl<S: fmt::Debug, A: fmt::Debug, P> fmt::Debug for Process<S, A, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Process")
            .field("game", &self.game)
            .field("accuracy", &self.accuracy)
            .finish_non_exhaustive()
    }
}

/// An edge of a [`Process`]: the taking of an action, or one of its outcomes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    probability: f64,
    amount: f64,
}

impl Step {
    /// The probability of an outcome, and 1 for the taking of an action.
    pub fn probability(&self) -> f64 {
        self.probability
    }

    /// The reward or cost of an outcome, and 0 for the taking of an action.
    pub fn amount(&self) -> f64 {
        self.amount
    }
}

/// An outcome shows its amount, unless that is 0.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.amount == 0.0 { Ok(()) } else { self.amount.fmt(f) }
    }
}

impl<S: Clone + Eq + Hash, A: Clone + Eq + Hash> Process<S, A> {
    /// The process of these `states` and all that they lead to. Play starts at the first.
    ///
    /// `outcomes` gives `(probability, next state, amount)`, where the amount is a reward or a cost.
    /// The process ends at a goal, and at a state with no `actions`. To forbid an action, leave it out.
    ///
    /// # Errors
    ///
    /// [`CompileError`] if there is no state, or more than `max_states`, or more than 1.2 × 10⁸
    /// actions and outcomes.
    pub fn new<I: IntoIterator<Item = A>, O: IntoIterator<Item = (f64, S, f64)>>(
        states: impl IntoIterator<Item = S>,
        actions: impl FnMut(&S) -> I,
        outcomes: impl FnMut(&S, &A) -> O,
        is_goal: impl Fn(&S) -> bool,
        max_states: usize,
    ) -> Result<Self, CompileError> {
        let starts = states.into_iter().map(|state| (state, None));
        let is_state = |(_, action): &(S, Option<A>)| action.is_none();
        let steps = Steps { actions, outcomes, is_goal: &is_goal };
        let game = Game::explore(
            starts,
            steps,
            |node| is_state(node) && is_goal(&node.0),
            is_state,
            max_states,
        )?;
        Ok(Self { game: Arc::new(game), accuracy: ACCURACY, progress: None })
    }
}

impl<S, A, P> Process<S, A, P> {
    /// The same process, to be solved to this accuracy; see [`Play::accuracy`](super::Play::accuracy).
    ///
    /// ```
    /// # use ladderwalk::game::Process;
    /// let rent = Process::new([()], |_| [()], |_, _| [(1.0, (), 1.0)], |_| false, 1)?;
    /// assert!((rent.accuracy(1e-3).most_reward(0.9)?.value(&()).unwrap() - 10.0).abs() <= 0.01);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn accuracy(&self, accuracy: f64) -> Self {
        Self { game: self.game.clone(), accuracy, progress: self.progress.clone() }
    }

    /// The same process, whose solves report to `progress`, which can cancel them; see [`Play::progress`](super::Play::progress).
    ///
    /// ```
    /// # use ladderwalk::game::{PlayError, Process};
    /// let rent = Process::new([()], |_| [()], |_, _| [(1.0, (), 1.0)], |_| false, 1)?;
    /// let given_up = rent.progress(|_share| std::ops::ControlFlow::Break(())).most_reward(0.9);
    /// assert_eq!(given_up.err(), Some(PlayError::Cancelled));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn progress<F: FnMut(f64) -> ControlFlow<()> + Send>(
        &self,
        progress: F,
    ) -> Process<S, A, F> {
        Process {
            game: self.game.clone(),
            accuracy: self.accuracy,
            progress: Some(Arc::new(Mutex::new(progress))),
        }
    }

    /// The process as a game, to inspect or draw. A node is a state, or a state and the action taken there.
    pub fn game(&self) -> &Game<(S, Option<A>), Step> {
        &self.game
    }
}

/// The moves of a process's game.
struct Steps<Actions, Outcomes, Goal> {
    actions: Actions,
    outcomes: Outcomes,
    is_goal: Goal,
}

impl<S: Clone, A: Clone, I, O, Actions, Outcomes, Goal> Generate<(S, Option<A>)>
    for Steps<Actions, Outcomes, Goal>
where
    I: IntoIterator<Item = A>,
    O: IntoIterator<Item = (f64, S, f64)>,
    Actions: FnMut(&S) -> I,
    Outcomes: FnMut(&S, &A) -> O,
    Goal: Fn(&S) -> bool,
{
    type Cost = usize;
    type Move = Step;

    fn generate<Stop>(
        &mut self,
        (state, action): &(S, Option<A>),
        _so_far: usize,
        mut visit: impl FnMut(Step, (S, Option<A>), usize) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let Some(action) = action else {
            let actions = (!(self.is_goal)(state)).then(|| (self.actions)(state));
            let taking = Step { probability: 1.0, amount: 0.0 };
            return actions
                .into_iter()
                .flatten()
                .try_for_each(|action| visit(taking, (state.clone(), Some(action)), 1));
        };
        let mut outcomes = (self.outcomes)(state, action).into_iter().peekable();
        // An action with no outcomes gets one that cannot happen, so that it is found to fall short of 1.
        let stand_in = outcomes.peek().is_none().then(|| (0.0, state.clone(), 0.0));
        outcomes.chain(stand_in).try_for_each(|(probability, next, amount)| {
            visit(Step { probability, amount }, (next, None), 1)
        })
    }
}
