//! What best play is after, and what that makes each move and each end of the game worth.

use super::Side;

/// The solver always raises the player's value, so costs are negative until they are handed over.
pub(crate) enum Objective {
    WinChance,
    /// By move.
    LeastCost {
        costs: Vec<f64>,
    },
    /// By move.
    MostReward {
        rewards: Vec<f64>,
        discounts: Vec<f64>,
    },
}

impl Objective {
    /// The reward and the discount of an edge.
    #[inline]
    pub fn terms(&self, edge: usize) -> (f64, f64) {
        match self {
            Self::WinChance => (0.0, 1.0),
            Self::LeastCost { costs } => (-costs[edge], 1.0),
            Self::MostReward { rewards, discounts } => (rewards[edge], discounts[edge]),
        }
    }

    /// The value of a goal.
    pub fn won(&self) -> f64 {
        f64::from(matches!(self, Self::WinChance))
    }

    /// The value of any other dead end, and of play that goes on for ever with no rewards.
    pub fn lost(&self) -> f64 {
        if matches!(self, Self::LeastCost { .. }) { f64::NEG_INFINITY } else { 0.0 }
    }

    /// Whether a state of this value is a sure win, if the objective cares for that.
    #[inline]
    pub fn is_sure(&self, value: f64) -> bool {
        match self {
            Self::WinChance => value == 1.0,
            Self::LeastCost { .. } => value.is_finite(),
            Self::MostReward { .. } => true,
        }
    }

    /// Whether endless play earns its rewards. If not, it is simply lost.
    pub fn allows_endless_play(&self) -> bool {
        matches!(self, Self::MostReward { .. })
    }

    /// A computed value, which rounding must not make seem sure when it is not, nor the reverse.
    #[inline]
    pub fn settle(&self, value: f64, is_sure: bool) -> f64 {
        match (self, is_sure) {
            (Self::WinChance, true) => 1.0,
            (Self::WinChance, false) => value.clamp(0.0, 1.0_f64.next_down()),
            (Self::LeastCost { .. }, false) => self.lost(),
            _ => value,
        }
    }

    /// Whether there are rewards of both signs.
    pub fn has_mixed_signs(&self) -> bool {
        let Self::MostReward { rewards, .. } = self else { return false };
        rewards.iter().any(|&reward| reward > 0.0) && rewards.iter().any(|&reward| reward < 0.0)
    }

    /// Whether a side has a move worth naming at a state of this value.
    pub fn has_choice(&self, side: Side, value: f64) -> bool {
        value.is_finite() || side == Side::Opponent && !self.allows_endless_play()
    }

    /// A value as the caller sees it. It is NaN where a total has no limit.
    pub fn publish(&self, value: f64) -> f64 {
        match self {
            Self::LeastCost { .. } => value.abs(),
            // Adding 0 turns −0 into 0.
            _ => value + 0.0,
        }
    }
}
