//! Best play or minimax, in the one form that the page shows.

use petgraph::graph::{EdgeIndex, NodeIndex};

use super::ExplorerError;
use crate::game::{BestPlay, Game, Minimax, Outcome, Play, Turn};

/// Its lists are by state, but for `chances`.
pub(super) struct Solution {
    pub turns: Vec<Option<Turn>>,
    pub choices: Vec<Option<EdgeIndex>>,
    /// For minimax, 1 is a win, 0 a draw and -1 a loss.
    pub values: Vec<Option<f64>>,
    pub words: Vec<String>,
    pub is_minimax: bool,
    /// By edge. It is empty for minimax.
    pub chances: Vec<f64>,
    /// The chance of each throw that moves no token, after its state.
    pub stays: Vec<(u32, f64)>,
}

impl Solution {
    pub fn of_play<S, M>(
        game: &Game<S, M>,
        play: &Play<'_, S, M>,
        best: &BestPlay,
    ) -> Result<Self, ExplorerError> {
        let (model, nodes) = (&play.model, game.graph().node_indices());
        let is_of_this_game = model.edges.items() == game.targets.items()
            && best.values.len() == nodes.len()
            && best.game.is_none_or(|solved| solved.fingerprint == game.identity.fingerprint);
        let Some((chances, stays)) = model
            .probabilities
            .split_at_checked(game.graph().edge_count())
            .filter(|_| is_of_this_game)
        else {
            return Err(ExplorerError::OtherGame);
        };
        Self {
            turns: model.turns.clone(),
            choices: nodes.clone().map(|node| best.choice(node)).collect(),
            values: nodes.clone().map(|node| best.value(node)).collect(),
            words: nodes.map(|node| best.in_words(node)).collect(),
            is_minimax: false,
            chances: chances.to_vec(),
            stays: model.wasted_at.iter().copied().zip(stays.iter().copied()).collect(),
        }
        .if_it_fits(game)
    }

    pub fn of_minimax<S, M>(game: &Game<S, M>, solved: &Minimax) -> Result<Self, ExplorerError> {
        let nodes = game.graph().node_indices();
        let value = |outcome| match outcome {
            Outcome::Win => 1.0,
            Outcome::Draw => 0.0,
            Outcome::Loss => -1.0,
        };
        Self {
            turns: solved.turns.clone(),
            choices: nodes.clone().map(|node| solved.choice(node)).collect(),
            values: nodes.clone().map(|node| solved.outcome(node).map(value)).collect(),
            words: nodes.map(|node| solved.in_words(node)).collect(),
            is_minimax: true,
            chances: Vec::new(),
            stays: Vec::new(),
        }
        .if_it_fits(game)
    }

    fn if_it_fits<S, M>(self, game: &Game<S, M>) -> Result<Self, ExplorerError> {
        let is_own = |node: NodeIndex| {
            self.choices[node.index()]
                .is_none_or(|edge| game.edge_span(node.index() as u32).contains(&edge.index()))
        };
        let fits = self.turns.len() == game.graph().node_count()
            && game.graph().node_indices().all(is_own);
        fits.then_some(self).ok_or(ExplorerError::OtherGame)
    }
}
