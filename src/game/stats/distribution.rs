//! The chance of each length, by moving the token's probabilities on one turn at a time.

use super::StatsError;
use super::chain::{Chain, Fate};
use super::factors::Factors;
use super::limits::{MAX_STEPS, MAX_TURNS};

/// The list ends when a game is less likely than this to be still undecided.
const TAIL: f64 = 1e-13;
/// Chances below this are dropped, before they become subnormal and slow.
const NEGLIGIBLE: f64 = 1e-280;

/// The chance of each length of a game, from [`Stats::distribution`](super::Stats::distribution).
#[derive(Clone, Debug, PartialEq)]
pub struct Distribution {
    probabilities: Vec<f64>,
    /// The chance that the game never ends.
    pub(super) endless: f64,
}

impl Distribution {
    /// `likely_turns` is a low guess at the number of terms, to refuse a hopeless job at once.
    pub(super) fn new(chain: &Chain, likely_turns: f64, endless: f64) -> Result<Self, StatsError> {
        let transitions = chain.rows.items();
        let most_turns = (MAX_STEPS / transitions.len() as f64).min(MAX_TURNS as f64);
        if likely_turns > most_turns {
            return Err(StatsError::DistributionTooLong);
        }
        let has_long_turns = transitions.iter().any(|next| !next.ends_turn);
        let within_turn =
            has_long_turns.then(|| Factors::new(chain, |next| !next.ends_turn)).transpose()?;

        let (mut tokens, mut moved) = (chain.at_start(), vec![0.0; chain.fates.len()]);
        let mut probabilities = Vec::new();
        loop {
            let (mut won, mut open) = (0.0, 0.0);
            for (&fate, &chance) in chain.fates.iter().zip(&tokens) {
                won += if fate == Fate::Won { chance } else { 0.0 };
                open += if fate.is_open() { chance } else { 0.0 };
            }
            probabilities.push(won);
            // A game that is seldom won still gets the shape of its wins.
            if open <= TAIL * (1.0 - endless).max(f64::EPSILON) {
                return Ok(Self { probabilities, endless });
            }
            if probabilities.len() as f64 > most_turns {
                return Err(StatsError::DistributionTooLong);
            }
            if let Some(factors) = &within_turn {
                factors.visits(&mut tokens);
            }
            moved.fill(0.0);
            for (state, &chance) in (0..).zip(&tokens).filter(|&(_, &chance)| chance > NEGLIGIBLE) {
                for next in chain.rows.row(state).iter().filter(|next| next.ends_turn) {
                    moved[next.to as usize] += chance * next.probability;
                }
            }
            std::mem::swap(&mut tokens, &mut moved);
        }
    }

    /// The chance of a win at length 0, 1, 2 and so on, until less than 10⁻¹³ is left to come.
    /// They add up to the chance of finishing.
    pub fn probabilities(&self) -> &[f64] {
        &self.probabilities
    }

    /// The least length by which this `share` of all games has been won. `None` if so many never
    /// are, or `share` is not above 0 and below 1.
    pub fn quantile(&self, share: f64) -> Option<usize> {
        let mut won = 0.0;
        let reaches = |&chance: &f64| {
            won += chance;
            // A share that is met exactly must not be missed by rounding.
            won >= share * (1.0 - 1e-12)
        };
        self.probabilities.iter().position(reaches).filter(|_| share > 0.0 && share < 1.0)
    }

    /// The least length by which half of all games have been won.
    pub fn median(&self) -> Option<usize> {
        self.quantile(0.5)
    }

    /// The likeliest length, and the least of several. `None` if the game cannot be won.
    pub fn mode(&self) -> Option<usize> {
        let highest = self.probabilities.iter().copied().fold(0.0, f64::max);
        self.probabilities
            .iter()
            .position(|&chance| chance > 0.0 && chance >= highest * (1.0 - 1e-12))
    }
}
