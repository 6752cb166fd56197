//! Qualitative analysis: the states of a component whose values its shape decides, with no arithmetic.
//!
//! They are those where a goal has probability 1 or 0, those of zero cost or reward, and those whose total is
//! unbounded. Graph searches find them, so there is no rounding, and they need no check.

use super::layout::Layout;
use super::valued::{Valued, endless_value};
use super::{Arena, Failure, Number, Objective, Order, Predecessors, Side, Watch};

/// A component that is being reduced.
pub(super) struct Reduction<'c> {
    pub valued: &'c Valued<'c>,
    /// By state.
    pub nodes: &'c [u32],
    pub layout: &'c Layout,
    pub settled: Settled,
}

/// By state, what the shape of a component has decided.
pub(super) struct Settled {
    values: Vec<f64>,
    choices: Vec<u32>,
    is_open: Vec<bool>,
    /// Whether the player can reach a goal with probability 1.
    pub is_sure: Vec<bool>,
    /// By side, whether it has been proved to gain without end there.
    gains_without_end: [Vec<bool>; 2],
}

/// What is left of a component for arithmetic.
pub(super) struct Open {
    pub arena: Arena,
    /// By state of the arena, its number in the component.
    pub order: Order,
    /// By action of the arena, its number in the component.
    pub actions: Vec<u32>,
}

impl Settled {
    /// Gives their values to the nodes that are not open.
    pub fn record(&self, valued: &mut Valued, nodes: &[u32], layout: &Layout) {
        valued.has_relied_on_cap |=
            self.gains_without_end.iter().any(|gains| gains.contains(&true))
                && layout.origins.iter().any(|origin| origin.is_capped);
        for (state, &node) in nodes.iter().enumerate().filter(|&(state, _)| !self.is_open[state]) {
            let edge = layout.origins[self.choices[state] as usize].edge;
            valued.record_exactly(node, self.values[state], edge as usize);
            let is_cause = self.gains_without_end.iter().any(|gains| gains[state]);
            valued.unbounded.extend(is_cause.then_some(node));
        }
    }
}

impl<'c> Reduction<'c> {
    pub fn new(valued: &'c Valued<'c>, nodes: &'c [u32], layout: &'c Layout) -> Self {
        let count = nodes.len();
        let settled = Settled {
            values: vec![0.0; count],
            choices: layout.arena.first_actions(),
            is_open: vec![true; count],
            is_sure: vec![true; count],
            gains_without_end: [vec![false; count], vec![false; count]],
        };
        Self { valued, nodes, layout, settled }
    }

    /// Settles all the states that it can, and gives the rest, if there are any.
    pub fn reduce(&mut self, watch: &mut Watch) -> Result<Option<Open>, Failure> {
        let predecessors = Predecessors::new(&self.layout.arena);
        self.close_by_shape(&predecessors, watch)?;
        if !self.settled.is_open.contains(&true) {
            return Ok(None);
        }
        let mut order = self.sweeping_order(&predecessors);
        order.states.retain(|&state| self.settled.is_open[state as usize]);
        drop(predecessors);
        let (arena, actions) = self.open_part(&self.layout.arena, &order);
        Ok(Some(Open { arena, order, actions }))
    }

    /// Takes note, by side, of open states from which it gains without end.
    pub fn mark_unbounded(&mut self, open: &Open, gaining: [Vec<u32>; 2]) {
        for (known, states) in self.settled.gains_without_end.iter_mut().zip(gaining) {
            for state in states {
                known[open.order.states[state as usize] as usize] = true;
            }
        }
    }

    /// The open arena in another kind of number. `None` if its weights are too small for that kind.
    pub fn arena<N: Number>(&self, open: &Open) -> Option<Arena<N>> {
        let layout = self.valued.lay_out::<N>(self.nodes);
        (!layout.has_underflowed).then(|| self.open_part(&layout.arena, &open.order).0)
    }

    /// The arena of the open states. A side never takes an action that gives the other an endless gain.
    fn open_part<N: Number>(&self, whole: &Arena<N>, order: &Order) -> (Arena<N>, Vec<u32>) {
        let has_endless = self.settled.values.iter().any(|value| !value.is_finite());
        whole.part(&order.states, &self.settled.values, |action| {
            self.layout.origins[action as usize].is_endless == [false; 2]
                && !(has_endless
                    && whole
                        .outcomes
                        .row(action)
                        .iter()
                        .any(|next| !self.settled.values[next.0 as usize].is_finite()))
        })
    }

    /// Outwards from the ways to a goal or, where play never leaves, from the highest rewards.
    fn sweeping_order(&self, predecessors: &Predecessors) -> Order {
        let origins = &self.layout.origins;
        if origins.iter().any(|origin| origin.is_source) {
            return predecessors.order(|action| origins[action as usize].is_source);
        }
        let highest =
            origins.iter().map(|origin| origin.each_step).fold(f32::NEG_INFINITY, f32::max);
        predecessors.order(|action| origins[action as usize].each_step == highest)
    }

    /// Settles every state whose value needs no arithmetic.
    fn close_by_shape(
        &mut self,
        predecessors: &Predecessors,
        watch: &mut Watch,
    ) -> Result<(), Failure> {
        let objective = self.valued.objective;
        if let Objective::MostReward { .. } = objective {
            if let Some(side) = self.layout.arena.gaining_side() {
                self.close_zero_reward(predecessors, side);
            }
            self.close_unbounded(predecessors);
            return Ok(());
        }
        let is_risky = |action: u32| self.layout.origins[action as usize].is_risky;
        self.settled.is_sure =
            predecessors.sure_states(is_risky, &mut self.settled.choices, watch)?;
        if let Objective::WinChance = objective {
            self.close_by_sureness(true, objective.won());
            self.close_zero_reward(predecessors, Side::Player);
            Ok(())
        } else {
            self.close_by_sureness(false, objective.lost());
            self.close_zero_cost(predecessors, watch)
        }
    }

    fn close(&mut self, state: usize, value: f64, choice: Option<u32>) {
        (self.settled.is_open[state], self.settled.values[state]) = (false, value);
        self.settled.choices[state] = choice.unwrap_or(self.settled.choices[state]);
    }

    fn close_by_sureness(&mut self, is_sure: bool, value: f64) {
        for state in 0..self.settled.is_sure.len() {
            if self.settled.is_sure[state] == is_sure {
                self.close(state, value, None);
            }
        }
    }

    /// A total is infinite, or has no limit, wherever a side can force some chance of an endless gain.
    fn close_unbounded(&mut self, predecessors: &Predecessors) {
        let origins = &self.layout.origins;
        if origins.iter().all(|origin| origin.is_endless == [false; 2])
            && !self.settled.gains_without_end.iter().any(|gains| gains.contains(&true))
        {
            return;
        }
        let forced = Side::BOTH.map(|side| {
            let is_seed = |action: u32| {
                origins[action as usize].is_endless[side as usize]
                    || self.settled.gains_without_end[side as usize]
                        [predecessors.owners[action as usize] as usize]
            };
            predecessors.attract(side, is_seed, |_| true)
        });
        for state in self.layout.arena.states() {
            if let Some(value) =
                endless_value(forced.each_ref().map(|forced| forced.contains(state)))
            {
                self.close(state as usize, value, None);
            }
        }
    }

    /// Where only one side can gain anything, the states at which the other can prevent that are worth 0,
    /// unless the other can do better still by an endless gain.
    fn close_zero_reward(&mut self, predecessors: &Predecessors, gaining: Side) {
        let Layout { arena, origins, .. } = self.layout;
        let is_endless = |action: u32| origins[action as usize].is_endless;
        if (0..arena.action_count() as u32)
            .any(|action| is_endless(action)[gaining.other() as usize])
        {
            return;
        }
        let gains = |action| {
            arena.action(action).favours[gaining as usize] || is_endless(action)[gaining as usize]
        };
        let positive = predecessors.attract(gaining, gains, |_| true);
        for state in arena.states().filter(|&state| !positive.contains(state)) {
            self.close(state as usize, 0.0, positive.escape(arena.actions_of(state)));
        }
    }

    /// The states from which the player can make sure of a goal for nothing are worth 0.
    fn close_zero_cost(
        &mut self,
        predecessors: &Predecessors,
        watch: &mut Watch,
    ) -> Result<(), Failure> {
        let Layout { arena, origins, .. } = self.layout;
        let costs = |action: u32| {
            arena.action(action).favours[Side::Opponent as usize]
                || origins[action as usize].is_risky
        };
        if !(0..arena.action_count() as u32)
            .any(|action| arena.action(action).leaves() && !costs(action))
        {
            return Ok(());
        }
        let mut choices = arena.first_actions();
        let is_costless = predecessors.sure_states(costs, &mut choices, watch)?;
        for state in (0..arena.len()).filter(|&state| is_costless[state]) {
            self.close(state, 0.0, Some(choices[state]));
        }
        Ok(())
    }
}
