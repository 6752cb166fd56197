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
    /// The least length of a game that is won, if that is a whole number.
    pub(super) shortest: Option<usize>,
    pub(super) any_end: AnyEnd,
}

/// When a game from the start comes to a goal, or to a state with no move.
#[derive(Clone, Debug, Default)]
pub(super) enum AnyEnd {
    #[default]
    MayNeverCome,
    /// As soon as it is won or trapped.
    ComesWithTheResult,
    /// Play goes on after it is trapped. In this chain every end counts as a win.
    ComesLater(Box<Chain>),
}

impl Chain {
    /// `chances` has each edge, and then each wasted throw. The probabilities of a state are divided by
    /// their sum, and where that is 0 play ends.
    pub(crate) fn new<S, M>(game: &Game<S, M>, chances: &[Chance]) -> Self {
        let graph = game.graph();
        let moves = |node: NodeIndex| {
            let edges = game.edge_span(node.index() as u32).rev();
            let wasted = wasted_span(&game.wasted.nodes, node.index() as u32, graph.edge_count());
            let made = edges.map(|edge| (graph.raw_edges()[edge].target(), chances[edge]));
            made.chain(wasted.map(move |throw| (node, chances[throw])))
        };
        let sum = |node| moves(node).map(|(_, chance)| chance.probability).sum::<f64>();
        let chain_to = |fates: Vec<Fate>| {
            let mut rows = Rows::new();
            for node in graph.node_indices() {
                if fates[node.index()].is_open() {
                    // A sum that only rounding keeps from 1 is left alone.
                    let sum = Some(sum(node))
                        .filter(|sum| (sum - 1.0).abs() > 4.0 * f64::EPSILON)
                        .unwrap_or(1.0);
                    for (to, Chance { probability, cost }) in
                        moves(node).filter(|(_, chance)| chance.probability > 0.0)
                    {
                        rows.push(Transition {
                            to: to.index() as u32,
                            probability: probability / sum,
                            cost,
                        });
                    }
                }
                rows.end_row();
            }
            Self {
                rows,
                fates,
                start: game.start().index(),
                shortest: None,
                any_end: AnyEnd::MayNeverCome,
            }
        };
        let mut chain = chain_to(survey(game, chances, game.goals()));
        chain.shortest = fewest_turns(game, chances);

        let trapped =
            graph.node_indices().filter(|node| chain.fates[node.index()] == Fate::Trapped);
        let (mut ends, playing_on): (Vec<_>, Vec<_>) = trapped
            .partition(|&node| game.edge_span(node.index() as u32).is_empty() || sum(node) == 0.0);
        if playing_on.is_empty() || matches!(chain.fates[chain.start], Fate::Won | Fate::Sure) {
            chain.any_end = AnyEnd::ComesWithTheResult;
        } else if !ends.is_empty() {
            ends.extend(game.goals());
            let fates = survey(game, chances, &ends);
            if matches!(fates[chain.start], Fate::Won | Fate::Sure) {
                chain.any_end = AnyEnd::ComesLater(Box::new(chain_to(fates).in_play()));
            }
        }
        chain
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
        let fates = states.iter().map(|&state| self.fates[state as usize]).collect();
        Self { rows, fates, start: 0, shortest: self.shortest, any_end: AnyEnd::MayNeverCome }
    }

    /// One token, on the start.
    pub(super) fn at_start(&self) -> Vec<f64> {
        let mut tokens = vec![0.0; self.fates.len()];
        tokens[self.start] = 1.0;
        tokens
    }
}

/// Each state's fate, where play is won at the `goals`. It comes from reachability and not from
/// arithmetic, so that a game that may never end cannot pass for a long one.
fn survey<S, M>(game: &Game<S, M>, chances: &[Chance], goals: &[NodeIndex]) -> Vec<Fate> {
    let mut fates = vec![Fate::Trapped; game.graph().node_count()];
    goals.iter().for_each(|goal| fates[goal.index()] = Fate::Won);
    let edges = game.graph().raw_edges().iter().zip(chances);
    let possible = edges.filter(|(edge, chance)| {
        chance.probability > 0.0 && fates[edge.source().index()] != Fate::Won
    });
    let entering = Rows::group(
        fates.len(),
        possible.map(|(edge, _)| (edge.target().index() as u32, edge.source().index() as u32)),
    );
    for (ends, before, after) in
        [(Fate::Won, Fate::Trapped, Fate::Sure), (Fate::Trapped, Fate::Sure, Fate::Unsure)]
    {
        let mut pending =
            Vec::from_iter((0..fates.len() as u32).filter(|&state| fates[state as usize] == ends));
        while let Some(state) = pending.pop() {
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

fn fewest_turns<S, M>(game: &Game<S, M>, chances: &[Chance]) -> Option<usize> {
    let mut by_turns = Search::filtered(game.graph(), |edge| {
        let chance = chances[edge.id().index()];
        (chance.probability > 0.0).then_some(chance.cost.min(usize::MAX as f64))
    })
    .assume_no_negative_costs();
    let least = by_turns.path(game.start(), game.goals()).expect(CANNOT_FAIL)?.cost();
    (least.fract() == 0.0 && least < usize::MAX as f64).then_some(least as usize)
}
