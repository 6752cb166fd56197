//! Turns nodes that lead to one another into an [`Arena`].
//!
//! A move that leaves them is folded into its action's constant. So is a node of chance that only one
//! choice leads to: its moves become the outcomes of that choice, which spares the solver most of
//! the states of a decision process.

use super::setup::Turn;
use super::valued::{NODE_WORK, Role, Valued};
use crate::collections::prefetch::touch;
use crate::game::solver::{Action, Arena, Failure, Outcome, Side, Watch};

pub(super) struct Layout {
    pub arena: Arena,
    /// By state.
    pub nodes: Vec<u32>,
    /// By action.
    pub origins: Vec<Origin>,
    /// The nodes of chance that have no state.
    pub folded: Vec<u32>,
}

/// Where an action comes from, and what is known of the nodes outside that it may lead to.
#[derive(Clone, Copy, Default)]
pub(super) struct Origin {
    /// It means nothing at a state of chance.
    pub edge: u32,
    /// One of them is not a sure win.
    pub is_risky: bool,
    /// One of them is not lost, or is a goal.
    pub is_source: bool,
}

/// An action that is being put together. Its outcomes are kept in a list that is used again.
pub(super) struct Draft {
    pub action: Action,
    pub origin: Origin,
}

impl<S, M> Valued<'_, S, M> {
    /// Lays out a component, whose successors outside it all have their values.
    pub fn lay_out(&mut self, component: &[u32], watch: &mut Watch) -> Result<Layout, Failure> {
        // The nodes lie scattered over the game, so their cache misses are made to overlap.
        self.setup.read_ahead(component);
        touch(component.iter().map(|&node| self.choices[node as usize].is_some().into()));
        touch(component.iter().map(|&node| self.values[node as usize].to_bits() as u32));
        let (nodes, folded) = self.assign_roles(component);
        let (mut arena, mut origins, mut outcomes) = (Arena::new(), Vec::new(), Vec::new());
        for (state, &node) in (0..).zip(&nodes) {
            let side = self.setup.side(node);
            let mut add = |mut draft: Draft, outcomes: &mut Vec<Outcome>| {
                self.retry(state, &mut draft, outcomes);
                outcomes.drain(..).for_each(|outcome| arena.outcomes.push(outcome));
                arena.end_action(draft.action);
                origins.push(draft.origin);
            };
            match side {
                None => add(self.chance(node, &mut outcomes), &mut outcomes),
                Some(_) => self
                    .setup
                    .moves(node)
                    .for_each(|made| add(self.choice(made, &mut outcomes), &mut outcomes)),
            }
            watch.spend(NODE_WORK)?;
            arena.end_state(side.unwrap_or(Side::Player));
        }
        component.iter().for_each(|&node| self.roles[node as usize] = Role::Outside);
        Ok(Layout { arena, nodes, origins, folded })
    }

    /// Gives the nodes that are to be states, and those that are folded.
    fn assign_roles(&mut self, component: &[u32]) -> (Vec<u32>, Vec<u32>) {
        let is_chance = |node: u32| self.setup.turns[node as usize] == Some(Turn::Chance);
        for &node in component {
            self.roles[node as usize] =
                if is_chance(node) { Role::Unentered } else { Role::State(0) };
        }
        for &node in component {
            for next in self.setup.successors(node).filter(|&next| next != node) {
                let role = &mut self.roles[next as usize];
                *role = match *role {
                    Role::Outside => Role::Outside,
                    Role::Unentered if !is_chance(node) => Role::Folded,
                    _ => Role::State(0),
                };
            }
        }
        let (folded, mut nodes): (Vec<u32>, Vec<u32>) =
            component.iter().partition(|&&node| self.roles[node as usize] == Role::Folded);
        // A game is numbered from its start, so this puts most states after those that they lead to.
        nodes.sort_unstable_by(|a, b| b.cmp(a));
        (0..).zip(&nodes).for_each(|(state, &node)| self.roles[node as usize] = Role::State(state));
        (nodes, folded)
    }

    /// The action of a move that a side can choose.
    fn choice(&self, (edge, next): (usize, u32), outcomes: &mut Vec<Outcome>) -> Draft {
        let (reward, discount) = self.objective.terms(edge);
        let mut draft = Draft::new();
        if self.roles[next as usize] == Role::Folded && discount > 0.0 {
            draft = self.chance(next, outcomes);
            outcomes.iter_mut().for_each(|outcome| outcome.1 *= discount);
            draft.action.constant *= discount;
            draft.action.exit *= discount;
        } else {
            self.lead_to(next, discount, &mut draft, outcomes);
        }
        draft.action.constant += reward;
        draft.action.exit += 1.0 - discount;
        draft.action.is_free &= reward == 0.0;
        draft.origin.edge = edge as u32;
        draft
    }

    /// The action of a node of chance. A move back to the node itself, and the probability that is left
    /// over, are tried again. Staying put has the mean reward and discount of the node's moves.
    #[inline]
    pub fn chance(&self, node: u32, outcomes: &mut Vec<Outcome>) -> Draft {
        let mut draft = Draft::new();
        let (mut total, mut rewards, mut discounted) = (0.0, 0.0, 0.0);
        for (edge, next) in self.setup.moves(node) {
            let (probability, (reward, discount)) =
                (self.setup.probabilities[edge], self.objective.terms(edge));
            total += probability;
            rewards += probability * reward;
            discounted += probability * (1.0 - discount);
            draft.action.is_free &= reward == 0.0;
            if next != node {
                self.lead_to(next, probability * discount, &mut draft, outcomes);
            }
        }
        if total > 0.0 {
            draft.action.constant += rewards / total;
            draft.action.exit += discounted / total;
        }
        if !draft.normalise(outcomes) {
            self.never_leave(&mut draft);
        }
        draft
    }

    #[inline]
    fn lead_to(&self, next: u32, weight: f64, draft: &mut Draft, outcomes: &mut Vec<Outcome>) {
        match self.roles[next as usize] {
            _ if weight == 0.0 => {}
            Role::State(state) => outcomes.push((state, weight)),
            _ => {
                let value = self.values[next as usize];
                draft.action.constant += weight * value;
                draft.action.exit += weight;
                draft.origin.is_risky |= !self.objective.is_sure(value);
                draft.origin.is_source |=
                    value != self.objective.lost() || self.setup.is_goal(next);
            }
        }
    }

    /// Whoever takes an action will take it again when it comes back to its own state, so those
    /// outcomes are dropped and the rest scaled up.
    fn retry(&self, state: u32, draft: &mut Draft, outcomes: &mut Vec<Outcome>) {
        if outcomes.iter().all(|outcome| outcome.0 != state) {
            return;
        }
        outcomes.retain(|outcome| outcome.0 != state);
        if !draft.normalise(outcomes) && !self.never_leave(draft) {
            outcomes.push((state, 1.0));
        }
    }

    /// Makes an action that never leaves its state into an end of play, unless its rewards go on
    /// adding up. Says whether it did.
    fn never_leave(&self, draft: &mut Draft) -> bool {
        let ends = draft.action.is_free || !self.objective.allows_endless_play();
        if ends {
            (draft.action, draft.origin.is_risky) = (Action::ending(self.objective.lost()), true);
        }
        ends
    }
}

impl Draft {
    fn new() -> Self {
        Self {
            action: Action { constant: 0.0, exit: 0.0, is_free: true },
            origin: Origin::default(),
        }
    }

    /// Scales the exit and the outcomes to make 1 together. Says whether there were any.
    #[inline]
    fn normalise(&mut self, outcomes: &mut [Outcome]) -> bool {
        let leaving = outcomes.iter().fold(self.action.exit, |sum, outcome| sum + outcome.1);
        if leaving > 0.0 && leaving != 1.0 {
            self.action.constant /= leaving;
            self.action.exit /= leaving;
            outcomes.iter_mut().for_each(|outcome| outcome.1 /= leaving);
        }
        leaving > 0.0
    }
}
