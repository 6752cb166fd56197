//! What is known of each node of a game while it is being solved.

use petgraph::graph::EdgeIndex;

use super::{Model, Objective};

/// The work of solving one node, in the units of a watch.
pub(super) const NODE_WORK: usize = 32;

/// A game whose nodes are being given their values.
pub(super) struct Valued<'p> {
    pub model: &'p Model<'p>,
    pub objective: &'p Objective,
    /// By node. One that has not been solved is taken to be lost. It is NaN where a total has no limit.
    pub values: Vec<f64>,
    /// By node, how far from its value the truth may be, and so all that the choices can lead to.
    pub errors: Vec<f64>,
    /// By node, the size of the largest reward that best play can collect from it. It is empty unless the
    /// rewards have both signs.
    pub reward_scales: Vec<f64>,
    pub choices: Vec<Option<EdgeIndex>>,
    /// By node.
    pub roles: Vec<Role>,
    /// The nodes that were found on cycles whose rewards never end.
    pub unbounded: Vec<u32>,
    /// The largest penalty that an arena is given, and whether an answer has depended on one that was capped.
    pub penalty_cap: f64,
    pub has_relied_on_cap: bool,
}

/// What a node is to the component that is being laid out.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Outside,
    /// A node of chance that no move has been found to enter yet.
    Unentered,
    /// A node of chance that is entered by one choice and nothing else.
    Folded,
    State(u32),
}

impl<'p> Valued<'p> {
    pub fn new(model: &'p Model<'p>, objective: &'p Objective, penalty_cap: f64) -> Self {
        let count = model.turns.len();
        let mut values = vec![objective.lost(); count];
        model.goals.iter().for_each(|goal| values[goal.index()] = objective.won());
        let (errors, choices, roles) =
            (vec![0.0; count], vec![None; count], vec![Role::Outside; count]);
        let reward_scales = vec![0.0; if objective.has_mixed_signs() { count } else { 0 }];
        Self {
            model,
            objective,
            values,
            errors,
            reward_scales,
            choices,
            roles,
            unbounded: Vec::new(),
            penalty_cap,
            has_relied_on_cap: false,
        }
    }

    pub fn has_mixed_signs(&self) -> bool {
        !self.reward_scales.is_empty()
    }

    #[inline]
    pub fn reward_scale(&self, node: u32) -> f64 {
        self.reward_scales.get(node as usize).copied().unwrap_or(0.0)
    }

    #[inline]
    pub fn set_reward_scale(&mut self, node: u32, scale: f64) {
        if let Some(kept) = self.reward_scales.get_mut(node as usize) {
            *kept = scale;
        }
    }

    /// Records a finite value. If it has overflowed, the node gets the largest float and a large error, so
    /// that a move to it can still be passed over.
    #[inline]
    pub fn record(&mut self, node: u32, (value, error): (f64, f64), is_sure: bool, edge: usize) {
        let fits = value.is_finite() && error <= f64::MAX;
        let (value, error) =
            if fits { (value, error) } else { (f64::MAX.copysign(value), f64::MAX / 2.0) };
        let settled = self.objective.settle(value, is_sure);
        self.record_exactly(node, settled, edge);
        if settled.is_finite() {
            self.errors[node as usize] = error + (settled - value).abs();
        }
    }

    /// Records a value that the shape of the game decides, which may be infinite or NaN.
    #[inline]
    pub fn record_exactly(&mut self, node: u32, value: f64, edge: usize) {
        let chooser = self.model.side(node).filter(|&side| self.objective.has_choice(side, value));
        (self.values[node as usize], self.errors[node as usize]) = (value, 0.0);
        self.choices[node as usize] = chooser.map(|_| EdgeIndex::new(edge));
    }
}

/// By side, whether a value may mean an endless gain for it. NaN does for both.
#[inline]
pub(super) fn endless_for(value: f64) -> [bool; 2] {
    [value.is_nan() || value == f64::NEG_INFINITY, value.is_nan() || value == f64::INFINITY]
}

/// Undoes [`endless_for`]. `None` for a finite value.
#[inline]
pub(super) fn endless_value(is_endless: [bool; 2]) -> Option<f64> {
    match is_endless {
        [false, false] => None,
        [true, false] => Some(f64::NEG_INFINITY),
        [false, true] => Some(f64::INFINITY),
        [true, true] => Some(f64::NAN),
    }
}
