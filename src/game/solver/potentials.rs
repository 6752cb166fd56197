//! Takes out rewards that cancel round cycles, by undoing their shaping (Ng, Harada and Russell, "Policy
//! invariance under reward transformations", 1999).
//!
//! Where play can go round for ever and its rewards add up to exactly 0, the actions tie, and no rounded sum
//! can confirm a tie. So each state gets a potential, and each action pays its Bellman residual by those
//! in place of its reward. That lowers the total of any play that ends by the potential of its first state, and
//! changes nothing else. An action whose residual is exactly 0 is *level*: it becomes free, and cycles of free
//! actions are no trouble.
//!
//! Any potentials are sound, and whether an action is level is decided with no rounding. The levelled game is
//! solved as one in which the player must leave. [`Potentials::restore`] then asks whether endless play would be better.

use std::collections::VecDeque;

use super::carry::largest_shifts;
use super::check::{Bound, Residuals, Verdict};
use super::number::{Double, ExactSum};
use super::qualitative::{Open, Reduction};
use super::valued::Role;
use super::{Action, Arena, Failure, Number, Predecessors, Side, Solution, Watch};
use crate::collections::rows::Rows;

/// The search for potentials gives up after looking at each step this many times on average.
const MAX_PASSES: usize = 32;

pub(super) struct Potentials {
    /// By state.
    heights: Vec<Double>,
    /// By action.
    is_level: Vec<bool>,
}

/// One way in which an action can turn out.
#[derive(Clone, Copy)]
struct Step {
    probability: f64,
    /// Of the move that is chosen, and of the move of chance.
    rewards: [f64; 2],
    from: u32,
    to: u32,
}

impl Potentials {
    /// `None` unless some cycle's rewards cancel, and the player can leave from every state.
    pub fn find(
        reduction: &Reduction,
        open: &Open,
        watch: &mut Watch,
    ) -> Result<Option<Self>, Failure> {
        let arena = &open.arena;
        let may_repeat = |side: Side| {
            arena
                .actions
                .items()
                .iter()
                .any(|action| !action.leaves() && action.favours[side as usize])
        };
        if !Side::BOTH.into_iter().all(may_repeat) {
            return Ok(None);
        }
        let predecessors = Predecessors::new(arena);
        let steps = steps(reduction, open, &predecessors.end_components(|_| true).stays);
        watch.spend(MAX_PASSES * steps.items().len())?;
        // With a cycle that pays there are no longest paths, but a fair bet is level with no potentials.
        let heights =
            longest_paths(arena.len(), &steps).unwrap_or_else(|| vec![Double::zero(); arena.len()]);
        let mut sum = ExactSum::default();
        let is_level = Vec::from_iter((0..arena.action_count() as u32).map(|action| {
            sum.clear();
            for step in steps.row(action) {
                let [here, next] =
                    [step.from, step.to].map(|state| heights[state as usize].parts());
                for term in step.rewards.into_iter().chain(next).chain(here.map(|part| -part)) {
                    sum.add_product(step.probability, term);
                }
            }
            !steps.row(action).is_empty() && sum.is_zero()
        }));
        let cancels = |(action, &is_level): (&Action, _)| is_level && !action.is_free_to_repeat();
        let is_of_use = arena.actions.items().iter().zip(&is_level).any(cancels)
            && !predecessors
                .sure_states(|_| false, &mut arena.first_actions(), watch)?
                .contains(&false);
        Ok(is_of_use.then_some(Self { heights, is_level }))
    }

    /// The arena in which each action pays its residual, and the player must leave.
    pub fn level<N: Number>(&self, arena: &Arena<N>) -> Arena<N> {
        let bound = |[base, offset]: [f64; 2]| Bound { base: N::new(base), offset: N::new(offset) };
        let heights = Vec::from_iter(self.heights.iter().map(|height| bound(height.parts())));
        let (residuals, mut levelled) = (Residuals::new(arena), arena.clone());
        for state in arena.states() {
            for action in arena.actions_of(state) {
                let (residual, size) = match self.is_level[action as usize] {
                    true => (N::zero(), N::zero()),
                    false => residuals.with_size(state, action, &heights),
                };
                let terms = &mut levelled.actions.items_mut()[action as usize];
                // The residual has been rounded once here, and will be again by the check.
                (terms.constant, terms.favours, terms.magnitude) =
                    (residual, [!size.is_zero(); 2], size.scaled(2.0));
            }
        }
        levelled.endless = f64::NEG_INFINITY;
        levelled.potentials = self.heights.iter().map(Double::to_f64).collect();
        levelled
    }

    /// What a solution of the `levelled` arena proves of the `arena` itself, if anything.
    ///
    /// The player's choices leave, so they achieve its values there too. The player could do better only by
    /// staying for ever in an end component of level actions, at a state whose value is below 0.
    pub fn restore(
        &self,
        arena: &Arena,
        levelled: &Arena,
        mut solution: Solution,
    ) -> Option<Verdict> {
        for ((value, error), height) in
            solution.values.iter_mut().zip(&mut solution.errors).zip(&self.heights)
        {
            *value = height.plus(&Double::new(*value)).to_f64();
            *error += f64::EPSILON * value.abs();
        }
        let Solution { values, errors, choices, .. } = &solution;
        let predecessors = Predecessors::new(arena);
        let may_be_played = |action| {
            predecessors.side_of(action) == Side::Player || predecessors.is_chosen(action, choices)
        };
        let cycles = predecessors.end_components(|action| {
            levelled.action(action).is_free_to_repeat() && may_be_played(action)
        });
        let mut excess = vec![0.0; arena.len()];
        for state in cycles.states.items().iter().map(|&state| state as usize) {
            excess[state] = (errors[state] - values[state]).max(0.0);
        }
        let below_zero = Vec::from_iter(
            arena.states().filter(|&state| excess[state as usize] > 2.0 * errors[state as usize]),
        );
        if !below_zero.is_empty() {
            // Staying beats leaving there. If the player cannot stay without rewards, their total has no limit.
            let can_rest = !predecessors
                .end_components(|action| arena.action(action).is_free_to_repeat())
                .states
                .items()
                .is_empty();
            let is_alone = !arena.sides.contains(&Side::Opponent);
            return (is_alone && !can_rest)
                .then(|| Verdict::Unbounded([below_zero.clone(), below_zero]));
        }
        let (shifts, _) = largest_shifts(arena, &solution, |_| 0.0, |state| excess[state as usize]);
        solution.errors.iter_mut().zip(shifts).for_each(|(error, shift)| *error += shift);
        cycles.are_all.then_some(Verdict::Solved(solution))
    }
}

/// By action, its steps if it `stays` in an end component, with the numbers that the caller gave.
fn steps(reduction: &Reduction, open: &Open, stays: &[bool]) -> Rows<Step> {
    let Reduction { valued, nodes, layout, .. } = reduction;
    let (model, reward) = (valued.model, |made| valued.objective.terms(made).0);
    let mut numbers = vec![0; nodes.len()];
    (0..).zip(&open.order.states).for_each(|(number, &state)| numbers[state as usize] = number);
    let number = |node: u32| match valued.roles[node as usize] {
        Role::State(state) => Some(numbers[state as usize]),
        _ => None,
    };
    let mut steps = Rows::new();
    for (from, &state) in (0..).zip(&open.order.states) {
        let node = nodes[state as usize];
        for action in open.arena.actions_of(from).map(|action| action as usize) {
            if stays[action] {
                let edge = layout.origins[open.actions[action] as usize].edge as usize;
                let (paid, next) =
                    model.side(node).map_or((0.0, node), |_| (reward(edge), model.targets[edge]));
                match number(next).filter(|_| model.side(node).is_some()) {
                    Some(to) => {
                        steps.push(Step { probability: 1.0, rewards: [paid, 0.0], from, to })
                    }
                    None => model.moves(next).for_each(|(made, next)| {
                        let to = number(next).expect("an action that stays leads only to states");
                        steps.push(Step {
                            probability: model.probabilities[made],
                            rewards: [paid, reward(made)],
                            from,
                            to,
                        });
                    }),
                }
            }
            steps.end_row();
        }
    }
    steps
}

/// By state, the most that any steps pay on the way to the first state of its end component, by Bellman-Ford.
/// Every cycle that adds up to 0 is level by those. `None` if they are not found within the limit.
fn longest_paths(states: usize, steps: &Rows<Step>) -> Option<Vec<Double>> {
    let steps = steps.items();
    let entering =
        Rows::group(states, (0..steps.len() as u32).map(|at| (steps[at as usize].to, at)));
    let (mut heights, mut is_queued) = (vec![None; states], vec![false; states]);
    let (mut queue, mut work_left) = (VecDeque::new(), MAX_PASSES * steps.len());
    for root in 0..states as u32 {
        if heights[root as usize].is_none() {
            heights[root as usize] = Some(Double::zero());
            queue.push_back(root);
        }
        while let Some(state) = queue.pop_front() {
            is_queued[state as usize] = false;
            work_left = work_left.checked_sub(entering.row(state).len())?;
            for step in entering.row(state).iter().map(|&at| &steps[at as usize]) {
                let height = step
                    .rewards
                    .iter()
                    .fold(heights[state as usize]?, |sum, &reward| sum.plus(&Double::new(reward)));
                if heights[step.from as usize].is_none_or(|known| height > known) {
                    heights[step.from as usize] = Some(height);
                    if !std::mem::replace(&mut is_queued[step.from as usize], true) {
                        queue.push_back(step.from);
                    }
                }
            }
        }
    }
    heights.into_iter().map(|height| height.filter(|height| height.to_f64().is_finite())).collect()
}
