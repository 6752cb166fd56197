//! Solves nodes that lead to one another. Their shape settles those that are sure, hopeless or free,
//! and the solver takes the rest.

use super::PlayError;
use super::layout::Layout;
use super::objective::Objective;
use super::valued::Valued;
use crate::game::solver::{
    Failure, Improvement, Order, Predecessors, Race, Side, Solution, Watch, Winner,
};

/// A component's states, as far as they have been solved.
struct Standing {
    solution: Solution,
    /// By state, whether its value is still to be found.
    is_open: Vec<bool>,
    /// By state, whether the player can make sure of a goal.
    is_sure: Vec<bool>,
}

impl<S, M> Valued<'_, S, M> {
    pub fn solve_together(
        &mut self,
        component: &[u32],
        race: Race,
        watch: &mut Watch,
    ) -> Result<(), PlayError> {
        let layout = self.lay_out(component, watch).map_err(|_| PlayError::Cancelled)?;
        let standing = solve(&layout, self.objective, race, watch)
            .map_err(|failure| PlayError::of(failure, &layout.nodes))?;
        let Standing { solution, is_sure, .. } = standing;
        for (state, &node) in layout.nodes.iter().enumerate() {
            let edge = layout.origins[solution.choices[state] as usize].edge;
            self.record(node, solution.values[state], is_sure[state], edge as usize)?;
        }
        layout.folded.iter().try_for_each(|&node| self.solve_alone(node))
    }
}

fn solve(
    layout: &Layout,
    objective: &Objective,
    mut race: Race,
    watch: &mut Watch,
) -> Result<Standing, Failure> {
    let predecessors = Predecessors::new(&layout.arena);
    let mut standing = Standing::by_shape(layout, &predecessors, objective, watch)?;
    if !standing.is_open.contains(&true) {
        return Ok(standing);
    }
    let mut order = sweeping_order(layout, &predecessors);
    drop(predecessors);
    order.states.retain(|&state| standing.is_open[state as usize]);

    let (part, origins) = layout.arena.part(&order.states, &standing.solution.values);
    let (mut improvement, accuracy) = (None, race.accuracy);
    let winner = race.run(&part, &order, watch, |choices, allowance, watch| {
        let new = || Improvement::new(&part, accuracy, objective.allows_endless_play());
        improvement.get_or_insert_with(new).solve(choices, allowance, watch)
    });
    let (Winner::Iteration(found) | Winner::Elimination(found)) =
        winner.map_err(|failure| match failure {
            Failure::Unbounded { state } => {
                Failure::Unbounded { state: order.states[state as usize] }
            }
            other => other,
        })?;
    for (number, &state) in order.states.iter().enumerate() {
        standing.solution.values[state as usize] = found.values[number];
        standing.solution.choices[state as usize] = origins[found.choices[number] as usize];
    }
    Ok(standing)
}

/// Outwards from the ways to a goal or, where play never leaves, from the highest rewards.
fn sweeping_order(layout: &Layout, predecessors: &Predecessors) -> Order {
    if layout.origins.iter().any(|origin| origin.is_source) {
        return predecessors.order(|action| layout.origins[action as usize].is_source);
    }
    let constants = layout.arena.actions.items().iter().map(|action| action.constant);
    let highest = constants.fold(f64::NEG_INFINITY, f64::max);
    predecessors.order(|action| layout.arena.action(action).constant == highest)
}

impl Standing {
    /// Settles every state whose value needs no arithmetic.
    fn by_shape(
        layout: &Layout,
        predecessors: &Predecessors,
        objective: &Objective,
        watch: &mut Watch,
    ) -> Result<Self, Failure> {
        let arena = &layout.arena;
        let is_risky = |action: u32| layout.origins[action as usize].is_risky;
        let mut solution =
            Solution { values: vec![0.0; arena.len()], choices: arena.first_actions() };
        let is_sure = match objective {
            Objective::MostReward { .. } => vec![true; arena.len()],
            _ => predecessors.sure_states(is_risky, &mut solution.choices, watch)?,
        };
        let mut standing = Self { solution, is_open: vec![true; arena.len()], is_sure };
        match objective {
            Objective::WinChance => {
                standing.close_by_sureness(true, objective.won());
                standing.close_gainless(predecessors, Side::Player);
            }
            Objective::LeastCost { .. } => {
                standing.close_by_sureness(false, objective.lost());
                standing.close_costless(predecessors, watch)?;
            }
            Objective::MostReward { .. } => {
                arena
                    .gaining_side()
                    .into_iter()
                    .for_each(|side| standing.close_gainless(predecessors, side));
            }
        }
        Ok(standing)
    }

    fn close(&mut self, state: usize, value: f64, choice: Option<u32>) {
        self.is_open[state] = false;
        self.solution.values[state] = value;
        self.solution.choices[state] = choice.unwrap_or(self.solution.choices[state]);
    }

    fn close_by_sureness(&mut self, is_sure: bool, value: f64) {
        for state in 0..self.is_sure.len() {
            if self.is_sure[state] == is_sure {
                self.close(state, value, None);
            }
        }
    }

    /// Where only one side can gain anything, the states at which the other can prevent that are worth 0.
    fn close_gainless(&mut self, predecessors: &Predecessors, gaining: Side) {
        let arena = predecessors.arena;
        let hopeful =
            predecessors.attract(gaining, |action| arena.action(action).constant != 0.0, |_| true);
        for state in arena.states().filter(|&state| !hopeful.contains(state)) {
            self.close(state as usize, 0.0, hopeful.escape(arena, state));
        }
    }

    /// The states from which the player can make sure of a goal for nothing are worth 0.
    fn close_costless(
        &mut self,
        predecessors: &Predecessors,
        watch: &mut Watch,
    ) -> Result<(), Failure> {
        let arena = predecessors.arena;
        if !arena.actions.items().iter().any(|action| action.exit > 0.0 && action.constant == 0.0) {
            return Ok(());
        }
        let mut choices = arena.first_actions();
        let costs = |action| arena.action(action).constant < 0.0;
        let is_costless = predecessors.sure_states(costs, &mut choices, watch)?;
        for state in (0..arena.len()).filter(|&state| is_costless[state]) {
            self.close(state, 0.0, Some(choices[state]));
        }
        Ok(())
    }
}
