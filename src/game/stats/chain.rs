//! A game's moves as the transitions of a Markov chain, and what its shape alone decides.

use petgraph::graph::{EdgeReference, NodeIndex};
use petgraph::visit::{EdgeFiltered, EdgeRef, Reversed};

use super::StatsError;
use crate::Search;
use crate::game::Game;
use crate::game::compiled::CANNOT_FAIL;
use crate::search::graph::rows::Rows;

/// How far above 1 rounding may carry a state's probabilities.
const SLACK: f64 = 1e-9;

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

pub(crate) fn check_probability(edge: usize, probability: f64) -> Result<f64, StatsError> {
    if probability >= 0.0 {
        Ok(probability)
    } else {
        Err(StatsError::InvalidProbability { edge, probability })
    }
}

pub(crate) fn check_total(node: usize, sum: f64) -> Result<(), StatsError> {
    if sum > 1.0 + SLACK { Err(StatsError::ExcessProbability { node, sum }) } else { Ok(()) }
}

/// What becomes of a game in some state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fate {
    Won,
    /// It will be won.
    Sure,
    /// It may be won, or trapped.
    Unsure,
    Trapped,
}

impl Fate {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Sure | Self::Unsure)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Chain {
    /// Staying put included. Only open states have transitions.
    pub(crate) rows: Rows<Transition>,
    pub(super) fates: Vec<Fate>,
    pub(super) start: usize,
    /// The fewest turns that can win.
    pub(super) shortest: Option<usize>,
}

impl Chain {
    /// `chance` gives each edge's probability and cost. `stays` is given a
    /// node and the sum of its edges' probabilities, and says the same of the ways to stay put.
    pub(crate) fn new<S, M, I: Iterator<Item = Chance>>(
        game: &Game<S, M>,
        chance: impl FnMut(EdgeReference<'_, M>) -> Chance,
        stays: impl Fn(NodeIndex, f64) -> I,
    ) -> Result<Self, StatsError> {
        let graph = game.graph();
        let chances: Vec<_> = graph.edge_references().map(chance).collect();
        for (edge, chance) in chances.iter().enumerate() {
            check_probability(edge, chance.probability)?;
        }
        let (fates, shortest) = survey(game, &chances);
        let mut rows = Rows::new();
        for node in graph.node_indices() {
            let moves = graph.edges(node).map(|edge| (edge.target(), chances[edge.id().index()]));
            let sum = moves.clone().map(|(_, chance)| chance.probability).sum();
            check_total(node.index(), sum)?;
            for (to, Chance { probability, cost }) in
                moves.chain(stays(node, sum).map(|stay| (node, stay)))
            {
                if probability > 0.0 && fates[node.index()].is_open() {
                    rows.push(Transition { to: to.index() as u32, probability, cost });
                }
            }
            rows.end_row();
        }
        Ok(Self { rows, fates, start: game.start().index(), shortest })
    }

    /// By state, the mean of `value` over its transitions. It is given the state too.
    pub(super) fn expect(&self, value: impl Fn(usize, &Transition) -> f64) -> Vec<f64> {
        let mean = |state: usize| {
            let row = self.rows.row(state as u32).iter();
            row.fold(0.0, |sum, transition| sum + transition.probability * value(state, transition))
        };
        (0..self.fates.len()).map(mean).collect()
    }

    /// A chain whose last state is the only one that is not open, for solving its equations.
    pub(crate) fn absorbing(mut rows: Rows<Transition>) -> Self {
        let mut fates = vec![Fate::Sure; rows.row_count()];
        fates.push(Fate::Won);
        rows.end_row();
        Self { rows, fates, start: 0, shortest: None }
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
        let fates = states.iter().map(|&state| self.fates[state as usize]).collect();
        Self { rows, fates, start: 0, shortest: self.shortest }
    }

    /// One token, on the start.
    pub(super) fn at_start(&self) -> Vec<f64> {
        let mut tokens = vec![0.0; self.fates.len()];
        tokens[self.start] = 1.0;
        tokens
    }
}

/// Each state's fate, and the fewest turns that win. They come from reachability and not from
/// arithmetic, so that a game that may never end cannot pass for a long one.
fn survey<S, M>(game: &Game<S, M>, chances: &[Chance]) -> (Vec<Fate>, Option<usize>) {
    let mut fates = vec![Fate::Trapped; game.graph().node_count()];
    game.goals().iter().for_each(|goal| fates[goal.index()] = Fate::Won);
    let is_won: Vec<_> = fates.iter().map(|&fate| fate == Fate::Won).collect();
    let possible = EdgeFiltered::from_fn(game.graph(), |edge: EdgeReference<'_, M>| {
        chances[edge.id().index()].probability > 0.0 && !is_won[edge.source().index()]
    });
    for (ends, leads_there) in [(Fate::Won, Fate::Sure), (Fate::Trapped, Fate::Unsure)] {
        let ends: Vec<_> =
            game.graph().node_indices().filter(|node| fates[node.index()] == ends).collect();
        let tree = Search::hops(Reversed(&possible)).tree(ends).expect(CANNOT_FAIL);
        for (node, _) in tree.iter().filter(|&(_, hops)| hops > 0) {
            fates[node.index()] = leads_there;
        }
    }
    let mut by_turns =
        Search::weighted(&possible, |edge| chances[edge.id().index()].cost.min(usize::MAX as f64));
    let shortest = by_turns.path(game.start(), game.goals()).expect(CANNOT_FAIL);
    (fates, shortest.map(|path| path.cost() as usize))
}
