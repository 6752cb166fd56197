//! A game's moves as the transitions of a Markov chain, and what its shape alone decides.

use petgraph::graph::NodeIndex;
use petgraph::visit::EdgeRef;

use crate::Search;
use crate::collections::rows::Rows;
use crate::game::Game;
use crate::game::compiled::CANNOT_FAIL;
use crate::game::solver::{Factors, Failure, Watch, wasted_span};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Transition {
    pub to: u32,
    pub probability: f64,
    /// What it adds to the game's length.
    pub cost: f64,
}

/// How likely a move is, and what it adds to the game's length.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chance {
    pub probability: f64,
    pub cost: f64,
}

/// Whether play from some state comes to certain states, the targets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fate {
    /// It is one of them.
    Arrived,
    Sure,
    Unsure,
    Never,
}

impl Fate {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Sure | Self::Unsure)
    }

    pub fn is_certain(self) -> bool {
        matches!(self, Self::Arrived | Self::Sure)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Chain {
    /// Staying put included. Only states whose end is open have transitions.
    pub(crate) rows: Rows<Transition>,
    /// By state, whether play ends: at a goal, or at a state with no move.
    pub(super) fates: Vec<Fate>,
    /// By state, whether it ends at a goal.
    pub(super) wins: Vec<Fate>,
    pub(super) start: usize,
    /// The least length of a game that is won, if that is a whole number.
    pub(super) shortest: Option<usize>,
}

impl Chain {
    /// `chance` is asked about each edge and each wasted throw, which are numbered after the edges. The
    /// probabilities of a state are divided by their sum, and where that is 0 play ends.
    pub(crate) fn new<S, M>(game: &Game<S, M>, chance: impl Fn(usize) -> Chance) -> Self {
        let (count, mut goals) = (game.graph().node_count() as u32, game.goals().iter().peekable());
        let (mut rows, mut ends) = (Rows::new(), Vec::new());
        for node in 0..count {
            let wasted = wasted_span(&game.wasted.nodes, node, game.graph().edge_count());
            let made =
                game.edge_span(node).rev().map(|edge| (game.targets.items()[edge], chance(edge)));
            let moves = made.chain(wasted.clone().map(|throw| (node, chance(throw))));
            let is_goal = goals.next_if_eq(&&NodeIndex::from(node)).is_some();
            let sum: f64 = if is_goal {
                0.0
            } else {
                moves.clone().map(|(_, chance)| chance.probability).sum()
            };
            // A sum that only rounding keeps from 1 is left alone.
            let divisor = if (sum - 1.0).abs() > 4.0 * f64::EPSILON { sum } else { 1.0 };
            for (to, Chance { probability, cost }) in
                moves.filter(|(_, chance)| !is_goal && chance.probability > 0.0)
            {
                rows.push(Transition { to, probability: probability / divisor, cost });
            }
            rows.end_row();
            // A token that can only waste its throws goes on throwing.
            ends.extend((is_goal || sum == 0.0 && wasted.is_empty()).then_some(node));
        }
        let entering = Rows::group(count as usize, rows.iter().map(|(from, next)| (next.to, from)));
        let fates = survey(&entering, ends.iter().copied());
        let wins = match ends.len() == game.goals().len() {
            true => fates.clone(),
            false => survey(&entering, game.goals().iter().map(|goal| goal.index() as u32)),
        };
        rows.retain_rows(|state| fates[state as usize].is_open());
        let shortest = fewest_turns(game, chance);
        Self { rows, fates, wins, start: game.start().index(), shortest }
    }

    /// By state, the mean of `value` over its transitions. It is given the state too.
    pub(super) fn expect(&self, value: impl Fn(usize, &Transition) -> f64) -> Vec<f64> {
        let mean = |state: usize| {
            let row = self.rows.row(state as u32).iter();
            row.fold(0.0, |sum, transition| sum + transition.probability * value(state, transition))
        };
        (0..self.fates.len()).map(mean).collect()
    }

    /// Eliminates the states, within an `allowance` of work. Transitions that are not `followed` lead
    /// out of the chain.
    pub(super) fn eliminate(
        &self,
        is_followed: impl Fn(&Transition) -> bool,
        allowance: usize,
        watch: &mut Watch,
    ) -> Result<Factors, Failure> {
        let is_open = |state: u32| self.fates[state as usize].is_open();
        let row = |state| {
            let onward = self.rows.row(state).iter().map(|next| {
                ((is_followed(next) && is_open(next.to)).then_some(next.to), next.probability)
            });
            onward.chain((!is_open(state)).then_some((None, 1.0)))
        };
        Factors::new(self.fates.len(), row, allowance, watch)
    }

    /// The chain of just the states that play can reach, renumbered from the start on.
    pub(super) fn in_play(&self) -> Self {
        let (mut states, mut numbers) = (vec![self.start as u32], vec![None; self.fates.len()]);
        numbers[self.start] = Some(0);
        let mut rows = Rows::new();
        while let Some(&state) = states.get(rows.row_count()) {
            for transition in self.rows.row(state) {
                let to = *numbers[transition.to as usize].get_or_insert_with(|| {
                    states.push(transition.to);
                    states.len() as u32 - 1
                });
                rows.push(Transition { to, ..*transition });
            }
            rows.end_row();
        }
        let [fates, wins] = [&self.fates, &self.wins]
            .map(|all| states.iter().map(|&state| all[state as usize]).collect());
        Self { rows, fates, wins, start: 0, shortest: self.shortest }
    }

    /// One token, on the start.
    pub(super) fn at_start(&self) -> Vec<f64> {
        let mut tokens = vec![0.0; self.fates.len()];
        tokens[self.start] = 1.0;
        tokens
    }
}

/// Each state's fate, given the states that lead to each. It comes from reachability and not from
/// arithmetic, so that a game that may never end cannot pass for a long one.
fn survey(entering: &Rows<u32>, targets: impl Iterator<Item = u32>) -> Vec<Fate> {
    let mut fates = vec![Fate::Never; entering.row_count()];
    targets.for_each(|target| fates[target as usize] = Fate::Arrived);
    for (ends, before, after) in
        [(Fate::Arrived, Fate::Never, Fate::Sure), (Fate::Never, Fate::Sure, Fate::Unsure)]
    {
        let mut pending =
            Vec::from_iter((0..fates.len() as u32).filter(|&state| fates[state as usize] == ends));
        let mut taken = 0;
        while let Some(&state) = pending.get(taken) {
            taken += 1;
            for &from in entering.row(state) {
                if fates[from as usize] == before {
                    fates[from as usize] = after;
                    pending.push(from);
                }
            }
        }
    }
    fates
}

fn fewest_turns<S, M>(game: &Game<S, M>, chance: impl Fn(usize) -> Chance) -> Option<usize> {
    let mut by_turns = Search::filtered(game.graph(), |edge| {
        let chance = chance(edge.id().index());
        (chance.probability > 0.0).then_some(chance.cost.min(usize::MAX as f64))
    })
    .assume_no_negative_costs();
    let least = by_turns.path(game.start(), game.goals()).expect(CANNOT_FAIL)?.cost();
    (least.fract() == 0.0 && least < usize::MAX as f64).then_some(least as usize)
}
