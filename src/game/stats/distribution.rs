//! The chance of each length, by moving the token's probabilities on one turn at a time.

use super::chain::{Chain, Fate};
use crate::game::PlayError;
use crate::game::limits::{MAX_STEPS, MAX_TURNS};
use crate::game::solver::Watch;

/// The most chances held for tokens that are still paying for a move.
const MAX_WAITING: f64 = 1e8;
/// The list ends when a game is less likely than this to be still undecided.
const TAIL: f64 = 1e-13;
/// Chances below this are dropped, before they become subnormal and slow.
const NEGLIGIBLE: f64 = 1e-280;

/// The chance of each length of a game, from [`Stats::distribution`](super::Stats::distribution).
#[derive(Clone, Debug, PartialEq)]
pub struct Distribution {
    probabilities: Vec<f64>,
    /// By length, the chance of a win.
    pub(super) wins: Vec<f64>,
    /// The chance that the game is lost or never ends.
    pub(super) never_won: f64,
}

impl Distribution {
    /// `likely_turns` is a low guess at the number of terms, to refuse a hopeless job at once.
    pub(super) fn new(
        chain: &Chain,
        likely_turns: f64,
        win_chance: f64,
    ) -> Result<Self, PlayError> {
        let transitions = chain.rows.items();
        let most_turns = (MAX_STEPS / transitions.len() as f64).min(MAX_TURNS as f64);
        if likely_turns > most_turns {
            return Err(PlayError::DistributionTooLong);
        }
        if let Some(next) = transitions.iter().find(|next| next.cost.fract() != 0.0) {
            return Err(PlayError::FractionalCost { cost: next.cost });
        }
        let dearest = transitions.iter().map(|next| next.cost).fold(1.0, f64::max);
        if dearest > 1.0
            && (dearest > most_turns || dearest * chain.fates.len() as f64 > MAX_WAITING)
        {
            return Err(PlayError::DistributionTooLong);
        }
        let has_long_turns = transitions.iter().any(|next| next.cost == 0.0);
        let within_turn = has_long_turns
            .then(|| chain.eliminate(|next| next.cost == 0.0, usize::MAX, &mut Watch::new(None)));
        let within_turn =
            within_turn.transpose().map_err(|failure| PlayError::of(failure, chain.start))?;

        // By the turns until then, the tokens that arrive in each state, and their total.
        let mut arrivals = vec![(vec![0.0; chain.fates.len()], 0.0); dearest as usize];
        let (mut tokens, mut probabilities, mut wins) = (chain.at_start(), Vec::new(), Vec::new());
        loop {
            if let Some(factors) = &within_turn {
                // A move that costs nothing can end the game, so such moves are made before the ends are counted.
                factors.visits(&mut tokens);
                for (state, next) in chain.rows.iter().filter(|(_, next)| next.cost == 0.0) {
                    if chain.fates[next.to as usize] == Fate::Arrived {
                        tokens[next.to as usize] += tokens[state as usize] * next.probability;
                    }
                }
            }
            let (mut won, mut ended) = (0.0, 0.0);
            let mut open = arrivals.iter().map(|(_, total)| total).sum::<f64>();
            for ((&fate, &win), &chance) in chain.fates.iter().zip(&chain.wins).zip(&tokens) {
                won += if win == Fate::Arrived { chance } else { 0.0 };
                ended += if fate == Fate::Arrived { chance } else { 0.0 };
                open += if fate.is_open() { chance } else { 0.0 };
            }
            probabilities.push(ended);
            wins.push(won);
            // A game that is seldom won still gets the shape of its wins.
            if open <= TAIL * if win_chance > 0.0 { win_chance.max(f64::EPSILON) } else { 1.0 } {
                return Ok(Self { probabilities, wins, never_won: 1.0 - win_chance });
            }
            if probabilities.len() as f64 > most_turns.min(MAX_STEPS / dearest) {
                return Err(PlayError::DistributionTooLong);
            }
            for (state, &chance) in (0..).zip(&tokens).filter(|&(_, &chance)| chance > NEGLIGIBLE) {
                for next in chain.rows.row(state).iter().filter(|next| next.cost > 0.0) {
                    let (arriving, total) = &mut arrivals[next.cost as usize - 1];
                    arriving[next.to as usize] += chance * next.probability;
                    *total += chance * next.probability;
                }
            }
            tokens.fill(0.0);
            (tokens, _) = std::mem::replace(&mut arrivals[0], (tokens, 0.0));
            arrivals.rotate_left(1);
        }
    }

    /// The chance that play ends at length 0, 1, 2 and so on, until less than 10⁻¹³ is left to come.
    /// They add up to the chance that it ends at all.
    pub fn probabilities(&self) -> &[f64] {
        &self.probabilities
    }

    /// The lengths of wins alone, as if a lost game never ended. Its probabilities add up to the chance of a win.
    ///
    /// ```
    /// # use ladderwalk::game::Game;
    /// // One move, which wins with chance 0.4 and otherwise loses.
    /// let moves = |&at: &u8| [(0.4, 1), (0.6, 2)].into_iter().filter(move |_| at == 0);
    /// let lengths = Game::from_fn(0, moves, |&at| at == 1, 3)?.stats(|e| *e.weight())?.distribution()?;
    /// assert_eq!((lengths.median(), lengths.wins().probabilities()), (Some(1), &[0.0, 0.4][..]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn wins(&self) -> Self {
        Self {
            probabilities: self.wins.clone(),
            wins: self.wins.clone(),
            never_won: self.never_won,
        }
    }

    /// The least length by which this `share` of all games has ended. `None` if so many never
    /// do, or `share` is not above 0 and below 1.
    pub fn quantile(&self, share: f64) -> Option<usize> {
        let mut won = 0.0;
        let reaches = |&chance: &f64| {
            won += chance;
            // A share that is met exactly must not be missed by rounding.
            won >= share * (1.0 - 1e-12)
        };
        self.probabilities.iter().position(reaches).filter(|_| share > 0.0 && share < 1.0)
    }

    /// The least length by which half of all games have ended.
    pub fn median(&self) -> Option<usize> {
        self.quantile(0.5)
    }

    /// The likeliest length, and the least of several. `None` if the game cannot end.
    pub fn mode(&self) -> Option<usize> {
        let highest = self.probabilities.iter().copied().fold(0.0, f64::max);
        self.probabilities
            .iter()
            .position(|&chance| chance > 0.0 && chance >= highest * (1.0 - 1e-12))
    }
}
