//! Turns nodes that lead to one another into an [`Arena`], in any kind of number.
//!
//! A move that leaves them is folded into its action's constant. So is a node of chance that only one
//! choice leads to: its moves become the outcomes of that choice, which spares the solver most of
//! the states of a decision process.
//!
//! People forbid a move by a penalty such as `f64::MIN`, and sums of those overflow. So a penalty on the side that
//! chooses may be capped. That only makes its action better, which changes nothing unless the action is then chosen.

use super::valued::{Role, Valued, endless_for};
use super::{Action, Arena, Number, Outcome, Side, Turn};
use crate::collections::prefetch::touch;

/// A weight in floats is never less than this, so that an arena has the same shape in every kind of number.
/// The check's allowance for underflow covers the difference, unless the weight is then divided by less
/// than `LEAST_DIVISOR`.
const LEAST_WEIGHT: f64 = 1e-300;
const LEAST_DIVISOR: f64 = 1e-5;

pub(super) struct Layout<N = f64> {
    pub arena: Arena<N>,
    /// By action.
    pub origins: Vec<Origin>,
    /// Whether some weights are too small for this kind of number.
    pub has_underflowed: bool,
}

/// Where an action comes from, and what is known of the nodes outside that it may lead to.
#[derive(Clone, Copy, Default)]
pub(super) struct Origin {
    /// It means nothing at a state of chance.
    pub edge: u32,
    /// The constant for one step, before any return to its own state is folded in.
    pub each_step: f32,
    /// Their errors, weighted.
    pub inherited: f64,
    /// Whether a penalty has been capped.
    pub is_capped: bool,
    /// One of them is not a sure win.
    pub is_risky: bool,
    /// One of them is not lost, or is a goal.
    pub is_source: bool,
    /// By side, whether one of them is an endless gain for it. Such a node is left out of the constant.
    pub is_endless: [bool; 2],
}

/// An action that is being put together. Its outcomes are kept in a list that is used again.
pub(super) struct Draft<N> {
    pub action: Action<N>,
    pub origin: Origin,
    /// The number of moves in it.
    pub terms: usize,
    /// The side that chooses it.
    side: Option<Side>,
    has_tiny_weight: bool,
    pub has_underflowed: bool,
}

impl Valued<'_> {
    /// Gives the nodes of a component that are to be states, and those that are folded.
    pub fn assign_roles(&mut self, component: &[u32], may_fold: bool) -> (Vec<u32>, Vec<u32>) {
        // The nodes lie scattered over the game, so their cache misses are made to overlap.
        self.model.read_ahead(component);
        touch(component.iter().map(|&node| self.choices[node as usize].is_some().into()));
        touch(component.iter().map(|&node| {
            (self.values[node as usize] + self.errors[node as usize]).to_bits() as u32
        }));
        let is_chance = |node: u32| self.model.turns[node as usize] == Some(Turn::Chance);
        for &node in component {
            self.roles[node as usize] =
                if may_fold && is_chance(node) { Role::Unentered } else { Role::State(0) };
        }
        for &node in component {
            self.model.moves(node).for_each(|(_, next)| {
                let role = &mut self.roles[next as usize];
                *role = match *role {
                    Role::Outside => Role::Outside,
                    Role::Unentered if !is_chance(node) => Role::Folded,
                    _ => Role::State(0),
                };
            });
        }
        let (folded, mut nodes): (Vec<u32>, Vec<u32>) =
            component.iter().partition(|&&node| self.roles[node as usize] == Role::Folded);
        // A game is numbered from its start, so this puts most states after those that they lead to.
        nodes.sort_unstable_by(|a, b| b.cmp(a));
        (0..).zip(&nodes).for_each(|(state, &node)| self.roles[node as usize] = Role::State(state));
        (nodes, folded)
    }

    /// Lays out the `nodes` that have been given the roles of states.
    pub fn lay_out<N: Number>(&self, nodes: &[u32]) -> Layout<N> {
        let arena = Arena::new(self.objective.lost());
        let (mut layout, mut outcomes) =
            (Layout { arena, origins: Vec::new(), has_underflowed: false }, Vec::new());
        for (state, &node) in (0..).zip(nodes) {
            let side = self.model.side(node);
            let mut add = |draft: Draft<N>, outcomes: &mut Vec<Outcome<N>>| {
                outcomes.drain(..).for_each(|outcome| layout.arena.outcomes.push(outcome));
                layout.arena.terms = layout.arena.terms.max(draft.terms);
                layout.has_underflowed |= draft.has_underflowed;
                layout.arena.end_action(draft.action);
                layout.origins.push(draft.origin);
            };
            match side {
                None => add(self.own_chance(node, state, &mut outcomes), &mut outcomes),
                Some(side) => self.model.moves(node).for_each(|made| {
                    add(self.choice(side, made, state, &mut outcomes), &mut outcomes)
                }),
            }
            layout.arena.end_state(side.unwrap_or(Side::Player));
        }
        layout
    }

    /// The action of a move that a side can choose at `state`.
    fn choice<N: Number>(
        &self,
        side: Side,
        (edge, next): (usize, u32),
        state: u32,
        outcomes: &mut Vec<Outcome<N>>,
    ) -> Draft<N> {
        let mut draft = Draft::new(Some(side));
        draft.origin.edge = edge as u32;
        if self.roles[next as usize] != Role::Folded {
            self.add_move((edge, next), &N::new(1.0), &mut draft, outcomes);
        } else {
            // The probabilities are not divided by their sum, so the choice itself has that weight.
            let total = self
                .model
                .moves(next)
                .fold(N::zero(), |sum, made| sum.plus(&N::new(self.model.probabilities[made.0])));
            if let Some(discount) = self.pay(edge, &total, &mut draft) {
                self.model.moves(next).for_each(|made| {
                    let weight =
                        draft.discounted(&N::new(self.model.probabilities[made.0]), discount);
                    self.add_move(made, &weight, &mut draft, outcomes);
                });
            }
        }
        self.finish(state, draft, outcomes)
    }

    /// The action of a node of chance, which is `state`.
    #[inline]
    pub fn own_chance<N: Number>(
        &self,
        node: u32,
        state: u32,
        outcomes: &mut Vec<Outcome<N>>,
    ) -> Draft<N> {
        let mut draft = Draft::new(None);
        self.model.moves(node).for_each(|made| {
            let weight = draft.discounted(&N::new(self.model.probabilities[made.0]), 1.0);
            self.add_move(made, &weight, &mut draft, outcomes);
        });
        self.finish(state, draft, outcomes)
    }

    /// Takes in the reward and the discount of a move. Gives the discount, unless that ends play.
    #[inline]
    fn pay<N: Number>(&self, made: usize, weight: &N, draft: &mut Draft<N>) -> Option<f64> {
        let (reward, discount) = self.objective.terms(made);
        let reward = draft.cap(reward, 0.0, self.penalty_cap).0;
        draft.terms += 1;
        draft.action.collect(weight, reward);
        draft.action.reward_scale = draft.action.reward_scale.max(reward.abs());
        if discount < 1.0 {
            draft.action.exit.add(&weight.times(&N::new(1.0).minus(&N::new(discount))));
        }
        (discount > 0.0).then_some(discount)
    }

    #[inline]
    fn add_move<N: Number>(
        &self,
        (made, next): (usize, u32),
        weight: &N,
        draft: &mut Draft<N>,
        outcomes: &mut Vec<Outcome<N>>,
    ) {
        let Some(discount) = self.pay(made, weight, draft) else { return };
        let weight = draft.discounted(weight, discount);
        if let Role::State(state) = self.roles[next as usize] {
            return outcomes.push((state, weight));
        }
        let value = self.values[next as usize];
        if value.is_finite() {
            let (value, error) = draft.cap(value, self.errors[next as usize], self.penalty_cap);
            draft.action.collect(&weight, value);
            draft.origin.inherited += weight.to_f64() * error;
            draft.action.reward_scale = draft.action.reward_scale.max(self.reward_scale(next));
        }
        draft.action.exit.add(&weight);
        draft.origin.is_endless =
            [0, 1].map(|side| draft.origin.is_endless[side] || endless_for(value)[side]);
        draft.origin.is_risky |= !self.objective.is_sure(value);
        draft.origin.is_source |= value != self.objective.lost() || self.model.is_goal(next);
    }

    /// Scales the weights to make 1. Whoever takes an action will take it again when it comes back to its
    /// own `state`, so those outcomes are dropped first. An action that never leaves is an end of play,
    /// unless its rewards go on adding up.
    #[inline]
    fn finish<N: Number>(
        &self,
        state: u32,
        mut draft: Draft<N>,
        outcomes: &mut Vec<Outcome<N>>,
    ) -> Draft<N> {
        draft.origin.each_step = draft.action.constant.to_f64() as f32;
        if draft.action.leaves() || outcomes.iter().any(|outcome| outcome.0 != state) {
            outcomes.retain(|outcome| outcome.0 != state);
        } else if draft.action.is_free_to_repeat() || !self.objective.allows_endless_play() {
            outcomes.clear();
            (draft.action, draft.origin.is_risky) = (Action::free(1.0), true);
            draft.origin.is_endless = endless_for(self.objective.lost());
        }
        let total =
            outcomes.iter().fold(draft.action.exit.clone(), |sum, outcome| sum.plus(&outcome.1));
        draft.has_underflowed = draft.has_tiny_weight && total.to_f64() < LEAST_DIVISOR;
        if total != N::new(1.0) {
            let Action { constant, magnitude, exit, .. } = &mut draft.action;
            let weights = outcomes.iter_mut().map(|outcome| &mut outcome.1);
            weights.chain([constant, magnitude, exit]).for_each(|part| *part = part.over(&total));
            draft.origin.inherited /= total.to_f64();
        }
        draft
    }
}

impl<N: Number> Draft<N> {
    #[inline]
    fn new(side: Option<Side>) -> Self {
        let (action, origin) = (Action::free(0.0), Origin::default());
        Self { action, origin, terms: 0, side, has_tiny_weight: false, has_underflowed: false }
    }

    /// An amount and its error, unless it is a penalty that is surely past the `cap`.
    #[inline]
    fn cap(&mut self, amount: f64, error: f64, cap: f64) -> (f64, f64) {
        let is_past = self.side.is_some_and(|side| side.sign() * amount + error < -cap);
        self.origin.is_capped |= is_past;
        if is_past { (cap.copysign(amount), 0.0) } else { (amount, error) }
    }

    #[inline]
    fn discounted(&mut self, weight: &N, discount: f64) -> N {
        let weight = if discount == 1.0 { weight.clone() } else { weight.scaled(discount) };
        if N::UNDERFLOW == 0.0 || weight.to_f64() > N::UNDERFLOW {
            return weight;
        }
        self.has_tiny_weight = true;
        N::new(weight.to_f64().max(LEAST_WEIGHT))
    }
}
