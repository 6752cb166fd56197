//! Strategy improvement (Hoffman and Karp, "On nonterminating stochastic games", 1966).
//!
//! The values of a pair of strategies are solved for exactly. The opponent improves until it cannot,
//! then the player does, and so on. The player's strategy always leads out of the open states,
//! whatever the opponent does, so it never circles for ever on moves that merely keep the value.

use super::PlayError;
use super::arena::{Arena, Move, mean_value};
use super::setup::Turn;
use crate::game::StatsError;
use crate::game::stats::{Chain, Factors, Transition};
use crate::search::graph::rows::Rows;

/// A relative gain below this may be rounding, and is not taken.
const NOISE: f64 = 1e-14;
/// How often play may return to moves that differ by noise, with values still right to 1e-9.
const MAX_CLOSE_CALLS: f64 = 20_000.0;
/// The most sweeps of value iteration before each exact solution. They only choose what to solve.
const MAX_SWEEPS: usize = 40;

/// The states whose values are sought, in an order that sweeps should follow. All others are fixed.
struct Open<'a> {
    states: &'a [u32],
    /// By state or exit.
    is_fixed: Vec<bool>,
}

impl Arena {
    /// Finds the best choices and the values of the `open` states. The choices that are there must
    /// lead out of those states. Says whether the values are sure to be right.
    pub fn optimise(&mut self, open: &[u32]) -> Result<bool, PlayError> {
        if open.is_empty() {
            return Ok(true);
        }
        let mut open = Open { states: open, is_fixed: vec![true; self.values.len()] };
        open.states.iter().for_each(|&state| open.is_fixed[state as usize] = false);
        open.states.iter().for_each(|&state| self.values[state as usize] = 0.0);
        self.improve(&open, |_| false)?;
        self.is_certain(&open)
    }

    /// Improves both strategies until neither can be. `on_circle` is given each move that seemed
    /// better but would circle for ever, and says whether to try again.
    fn improve(
        &mut self,
        open: &Open,
        mut on_circle: impl FnMut(&mut Move) -> bool,
    ) -> Result<(), PlayError> {
        let mut has_values = false;
        for _ in self.rounds() {
            if !has_values || !self.sweep(open, Some(Turn::Opponent)) {
                let (before, values) = (self.choices.clone(), self.values.clone());
                let has_switched = self.sweep(open, None);
                if has_values && !has_switched {
                    self.values = values;
                    return Ok(());
                }
                let mut calm = 0;
                for _ in 1..MAX_SWEEPS {
                    calm = if self.sweep(open, None) { 0 } else { calm + 1 };
                    if calm == 3 {
                        break;
                    }
                }
                let mut tries_again = false;
                for state in self.circling(open) {
                    let tried = std::mem::replace(&mut self.choices[state], before[state]);
                    tries_again |= tried != before[state]
                        && on_circle(&mut self.moves.items_mut()[tried as usize]);
                }
                let is_player = |&state: &usize| self.turns[state] == Turn::Player;
                if has_values
                    && !tries_again
                    && (0..self.len())
                        .filter(is_player)
                        .all(|state| self.choices[state] == before[state])
                {
                    (self.choices, self.values) = (before, values);
                    return Ok(());
                }
            }
            self.evaluate(open)?;
            has_values = true;
        }
        Err(self.too_slow())
    }

    /// Brings each value up to date with its successors, and switches to any move that is clearly
    /// better. With `only`, just that side switches, and no value changes. Says whether any did.
    fn sweep(&mut self, open: &Open, only: Option<Turn>) -> bool {
        let mut has_switched = false;
        for &state in open.states {
            let (turn, at) = (self.turns[state as usize], state as usize);
            if only.is_some_and(|only| only != turn) {
                continue;
            }
            if turn == Turn::Chance {
                let part = |made: &Move| {
                    (
                        made.probability,
                        made.cost,
                        (made.to != state).then(|| self.values[made.to as usize]),
                    )
                };
                self.values[at] = mean_value(self.moves.row(state).iter().map(part)).unwrap_or(0.0);
                continue;
            }
            let sign = if (turn == Turn::Player) == self.player_maximises { 1.0 } else { -1.0 };
            let mut best = self.worth(self.move_at(self.choices[at]));
            for index in self.moves.span(state) {
                let worth = self.worth(&self.moves.items()[index]);
                if sign * (worth - best) > NOISE * best {
                    (best, self.choices[at], has_switched) = (worth, index as u32, true);
                }
            }
            if only.is_none() {
                self.values[at] = best;
            }
        }
        has_switched
    }

    /// The player's open states from which the opponent could keep play among the open ones for ever.
    fn circling(&self, open: &Open) -> Vec<usize> {
        let mut leads_out = open.is_fixed.clone();
        self.attract(&mut leads_out, Turn::Opponent, |index| {
            let from = self.move_at(index).from as usize;
            self.turns[from] != Turn::Player || self.choices[from] == index
        });
        (0..self.len())
            .filter(|&state| !leads_out[state] && self.turns[state] == Turn::Player)
            .collect()
    }

    /// Solves for the values of the present choices. A choice leads straight on to a state of chance
    /// or a fixed one, so only the states of chance need equations.
    fn evaluate(&mut self, open: &Open) -> Result<(), PlayError> {
        // By state or exit, its value as a constant plus that of an unknown.
        let unknowns: Vec<_> = open
            .states
            .iter()
            .copied()
            .filter(|&state| self.turns[state as usize] == Turn::Chance)
            .collect();
        let none = unknowns.len() as u32;
        let mut terms: Vec<_> = self
            .values
            .iter()
            .zip(&open.is_fixed)
            .map(|(&value, &is_fixed)| is_fixed.then_some((value, none)))
            .collect();
        (0..)
            .zip(&unknowns)
            .for_each(|(unknown, &state)| terms[state as usize] = Some((0.0, unknown)));
        let mut pending = Vec::new();
        for mut state in open.states.iter().map(|&state| state as usize) {
            let mut term = loop {
                match terms[state] {
                    Some(term) => break term,
                    None => pending.push(state),
                }
                state = self.move_at(self.choices[state]).to as usize;
            };
            while let Some(state) = pending.pop() {
                term.0 += self.move_at(self.choices[state]).cost;
                terms[state] = Some(term);
            }
        }
        let term = |state: u32| terms[state as usize].unwrap_or((0.0, none));

        let (mut rows, mut constants) = (Rows::new(), Vec::with_capacity(unknowns.len() + 1));
        for &state in &unknowns {
            let (mut total, mut cost, mut constant) = (0.0, 0.0, 0.0);
            for made in self.moves.row(state) {
                let (value, to) = term(made.to);
                rows.push(Transition { to, probability: made.probability, cost: 0.0 });
                total += made.probability;
                cost += made.probability * made.cost;
                constant += made.probability * value;
            }
            rows.end_row();
            constants.push(cost / total + constant);
        }
        constants.push(0.0);
        let solved = Factors::new(&Chain::absorbing(rows), |_| true)?.totals(constants);
        for &state in open.states {
            let (constant, unknown) = term(state);
            self.values[state as usize] = constant + solved[unknown as usize];
        }
        let fits = open.states.iter().all(|&state| self.values[state as usize] <= 1e300);
        if fits { Ok(()) } else { Err(StatsError::MeanTooLarge.into()) }
    }

    /// A gain too small to see can still add up, if play returns to it very often. So this finds the
    /// most times that play can take moves that are as good as the chosen ones within noise.
    fn is_certain(&self, open: &Open) -> Result<bool, PlayError> {
        let is_close_call = |made: &Move| {
            let chosen = self.move_at(self.choices[made.from as usize]);
            let is_another = made.to != chosen.to
                && !open.is_fixed[made.to as usize]
                && !open.is_fixed[made.from as usize];
            is_another
                && (self.worth(made) - self.worth(chosen)).abs() <= 4.0 * NOISE * self.worth(chosen)
        };
        let is_choice = |made: &Move| self.turns[made.from as usize] != Turn::Chance;
        if !self.moves.items().iter().any(|made| is_choice(made) && is_close_call(made)) {
            return Ok(true);
        }
        // In this game one side picks for both, and scores 1 for each close call.
        let mut count = Self { player_maximises: true, ..self.clone() };
        count.values.fill(0.0);
        count
            .turns
            .iter_mut()
            .filter(|turn| **turn == Turn::Opponent)
            .for_each(|turn| *turn = Turn::Player);
        for (index, made) in (0..).zip(count.moves.items_mut()) {
            made.cost = match is_choice(made) && index != self.choices[made.from as usize] {
                true if is_close_call(made) => 1.0,
                true => f64::NEG_INFINITY,
                false => 0.0,
            };
        }
        // Moves that can circle for ever all have the same true value, so they hide no gain.
        match count.improve(open, |made| std::mem::replace(&mut made.cost, 0.0) > 0.0) {
            Ok(()) => Ok(count.values.iter().all(|&calls| calls <= MAX_CLOSE_CALLS)),
            Err(PlayError::Stats(StatsError::MeanTooLarge)) => Ok(false),
            Err(error) => Err(error),
        }
    }
}
