//! Solves nodes that lead to one another. Their shape settles those that are sure, hopeless or free,
//! and the solver takes the rest.

use super::layout::Layout;
use super::objective::Objective;
use super::valued::{NODE_WORK, Role, Valued, endless_value};
use crate::game::PlayError;
use crate::game::solver::{
    Arena, Attempts, Failure, NEGLIGIBLE, Number, Order, Predecessors, Race, Side, Solution,
    Source, Watch, Winner,
};

/// A component's states, as far as its shape settles them.
struct Standing<'c> {
    valued: &'c Valued<'c>,
    nodes: &'c [u32],
    layout: &'c Layout,
    /// By state.
    values: Vec<f64>,
    choices: Vec<u32>,
    is_open: Vec<bool>,
    /// By state, whether the player can make sure of a goal.
    is_sure: Vec<bool>,
    /// By side and by state, whether the solver has shown that the side gains there without end.
    gains_without_end: [Vec<bool>; 2],
    /// The open states, in the order in which the solver has them.
    order: Order,
}

impl Valued<'_> {
    /// Solves a component, whose successors outside it all have their values. `can_cancel` says whether
    /// the game has rewards of both signs.
    pub fn solve_together(
        &mut self,
        component: &[u32],
        race: Race,
        can_cancel: bool,
        may_fold: bool,
        watch: &mut Watch,
    ) -> Result<(), PlayError> {
        let (nodes, folded) = self.assign_roles(component, may_fold);
        let error = |failure| PlayError::of(failure, nodes[nodes.len() - 1] as usize);
        let layout = self.lay_out(&nodes);
        watch.spend(NODE_WORK * nodes.len()).map_err(error)?;
        let mut standing = Standing::new(self, &nodes, &layout);
        let solved = standing.solve(race, watch).map_err(error)?;
        let Standing { values, choices, is_open, is_sure, gains_without_end, order, .. } = standing;
        let (absolute, relative) = self.inherited_errors(component);
        component.iter().for_each(|&node| self.roles[node as usize] = Role::Outside);
        let edge = |action: u32| layout.origins[action as usize].edge as usize;
        for (state, &node) in nodes.iter().enumerate().filter(|&(state, _)| !is_open[state]) {
            self.record_exactly(node, values[state], edge(choices[state]));
            self.unbounded
                .extend(gains_without_end.iter().any(|gains| gains[state]).then_some(node));
        }
        for (number, &state) in order.states.iter().enumerate() {
            let Some((solution, origins)) = &solved else { break };
            let (value, own_error) = (solution.values[number], solution.errors[number]);
            // A value is a mean of those outside and of rewards, so it magnifies none of their errors.
            let scale = value.abs() + own_error + NEGLIGIBLE / 2.0;
            let error = own_error + if can_cancel { absolute } else { relative * scale };
            let chosen = edge(origins[solution.choices[number] as usize]);
            self.record(nodes[state as usize], (value, error), is_sure[state as usize], chosen);
        }
        folded.iter().for_each(|&node| _ = self.solve_alone(node));
        Ok(())
    }
}

impl Source for Standing<'_> {
    fn arena<N: Number>(&self) -> Option<Arena<N>> {
        let layout = self.valued.lay_out::<N>(self.nodes);
        (!layout.has_underflowed).then(|| self.open_part(&layout.arena).0)
    }
}

impl<'c> Standing<'c> {
    fn new(valued: &'c Valued<'c>, nodes: &'c [u32], layout: &'c Layout) -> Self {
        let count = nodes.len();
        Self {
            valued,
            nodes,
            layout,
            values: vec![0.0; count],
            choices: layout.arena.first_actions(),
            is_open: vec![true; count],
            is_sure: vec![true; count],
            gains_without_end: [vec![false; count], vec![false; count]],
            order: Order { states: Vec::new(), depth: 0, width: 0 },
        }
    }

    /// The solution for the states that stay open, if any do, with the number here of each of its actions.
    fn solve(
        &mut self,
        race: Race,
        watch: &mut Watch,
    ) -> Result<Option<(Solution, Vec<u32>)>, Failure> {
        loop {
            let predecessors = Predecessors::new(&self.layout.arena);
            self.close_by_shape(&predecessors, watch)?;
            if !self.is_open.contains(&true) {
                return Ok(None);
            }
            self.order = self.sweeping_order(&predecessors);
            self.order.states.retain(|&state| self.is_open[state as usize]);
            drop(predecessors);
            let (part, origins) = self.open_part(&self.layout.arena);
            match self.solve_part(&part, race, watch) {
                Err(Failure::Unbounded(gaining)) => {
                    for (known, states) in self.gains_without_end.iter_mut().zip(gaining) {
                        states.into_iter().for_each(|state| {
                            known[self.order.states[state as usize] as usize] = true
                        });
                    }
                }
                solved => return Ok(Some((solved?, origins))),
            }
        }
    }

    fn solve_part(
        &self,
        part: &Arena,
        mut race: Race,
        watch: &mut Watch,
    ) -> Result<Solution, Failure> {
        let (tolerance, allows_endless) = (race.tolerance, race.may_be_unbounded);
        let in_floats = Some(part).filter(|_| !self.layout.has_underflowed);
        let improve = |choices, allowance, watch: &mut Watch| {
            Attempts::new(choices, tolerance, allows_endless, allowance)
                .solve(in_floats, self, watch)
        };
        if in_floats.is_none() {
            return improve(part.first_actions(), usize::MAX, watch);
        }
        let (Winner::Iteration(found) | Winner::Elimination(found)) =
            race.run(part, &self.order, watch, improve)?;
        Ok(found)
    }

    /// The arena of the open states. A side never takes an action that gives the other an endless gain.
    fn open_part<N: Number>(&self, whole: &Arena<N>) -> (Arena<N>, Vec<u32>) {
        let has_endless = self.values.iter().any(|value| !value.is_finite());
        whole.part(&self.order.states, &self.values, |action| {
            self.layout.origins[action as usize].is_endless == [false; 2]
                && !(has_endless
                    && whole
                        .outcomes
                        .row(action)
                        .iter()
                        .any(|next| !self.values[next.0 as usize].is_finite()))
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
                self.close_gainless(predecessors, side);
            }
            self.close_endless(predecessors);
            return Ok(());
        }
        let is_risky = |action: u32| self.layout.origins[action as usize].is_risky;
        self.is_sure = predecessors.sure_states(is_risky, &mut self.choices, watch)?;
        if let Objective::WinChance = objective {
            self.close_by_sureness(true, objective.won());
            self.close_gainless(predecessors, Side::Player);
            Ok(())
        } else {
            self.close_by_sureness(false, objective.lost());
            self.close_costless(predecessors, watch)
        }
    }

    fn close(&mut self, state: usize, value: f64, choice: Option<u32>) {
        (self.is_open[state], self.values[state]) = (false, value);
        self.choices[state] = choice.unwrap_or(self.choices[state]);
    }

    fn close_by_sureness(&mut self, is_sure: bool, value: f64) {
        for state in 0..self.is_sure.len() {
            if self.is_sure[state] == is_sure {
                self.close(state, value, None);
            }
        }
    }

    /// A total is infinite, or has no limit, wherever a side can force some chance of an endless gain.
    fn close_endless(&mut self, predecessors: &Predecessors) {
        let origins = &self.layout.origins;
        if origins.iter().all(|origin| origin.is_endless == [false; 2])
            && !self.gains_without_end.iter().any(|gains| gains.contains(&true))
        {
            return;
        }
        let forced = Side::BOTH.map(|side| {
            let is_seed = |action: u32| {
                origins[action as usize].is_endless[side as usize]
                    || self.gains_without_end[side as usize]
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
    fn close_gainless(&mut self, predecessors: &Predecessors, gaining: Side) {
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
        let hopeful = predecessors.attract(gaining, gains, |_| true);
        for state in arena.states().filter(|&state| !hopeful.contains(state)) {
            self.close(state as usize, 0.0, hopeful.escape(arena.actions_of(state)));
        }
    }

    /// The states from which the player can make sure of a goal for nothing are worth 0.
    fn close_costless(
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
