//! Best play, drawn over the picture of a game.

use std::collections::{HashMap, HashSet};

use petgraph::graph::{DiGraph, EdgeIndex, EdgeReference, NodeIndex};
use petgraph::visit::EdgeRef;

use super::states::{MARKS, paint};
use crate::Search;
use crate::dot::numbers::figure;
use crate::dot::palette::{BLUE, CREAM, INK, ORANGE, PALE_BLUE, PALE_ORANGE, SOFT_INK, YELLOW};
use crate::dot::{Attrs, Dot};
use crate::game::compiled::CANNOT_FAIL;
use crate::game::{BestPlay, Minimax, Outcome, Play, Turn};

/// If best play can reach more states than this, only so many of the likeliest are highlighted.
const MOST_IN_PLAY: usize = 100;
const LIKELIEST: usize = 40;

impl<'a, S, M> Dot<'a, &'a DiGraph<S, M>> {
    /// Adds best play to a picture of a game: whose turn it is by shape, the value of each state, the
    /// probability of each move of chance, and the chosen moves in bold. Moves of chance between the same two
    /// states are drawn as one edge, with their total probability.
    ///
    /// What best play can reach counts as highlighted, so [`only_highlighted`](Self::only_highlighted)
    /// keeps just that. Where that is over 100 states, it is the 40 with the likeliest lines of play, and the key says so.
    ///
    /// ```
    /// # use ladderwalk::{board::Board, game::Turn};
    /// let game = Board::builder(3).faces(2).build()?.compile()?;
    /// let play = game.play(|_| Turn::Chance, |e| e.weight().probability())?;
    /// let best = play.least_cost(|_| 1.0)?;
    /// assert!(game.dot().best_play(&play, &best).to_string().contains("p = 0.5"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn best_play(self, play: &'a Play<'_, S, M>, best: &'a BestPlay) -> Self {
        let play = &play.model;
        let probability = |edge: EdgeReference<'_, M>| {
            let is_chance = play.turns.get(edge.source().index()) == Some(&Some(Turn::Chance));
            play.probabilities.get(edge.id().index()).copied().filter(|_| is_chance)
        };
        let value = |node| (Attrs::new(), Some(best.in_words(node)));
        let mut totals = HashMap::<_, f64>::new();
        for edge in self.drawn_graph().edge_references() {
            if let Some(chance) = probability(edge) {
                *totals.entry((edge.source(), edge.target())).or_default() += chance;
            }
        }
        self.layer(value, move |edge| {
            let total = totals.get(&(edge.source(), edge.target()));
            // Six sixths come to 1 but for rounding.
            let rounded = |&total: &f64| if (total - 1.0).abs() < 1e-12 { 1.0 } else { total };
            (Attrs::new(), total.map(|total| format!("p = {}", figure(rounded(total)))))
        })
        .bundle(move |edge| probability(edge).is_some())
        .strategy(
            play.start,
            &play.turns,
            |node| best.choice(node),
            move |edge| probability(edge).filter(|&chance| chance > 0.0),
            MARKS,
        )
    }

    /// Adds the result of [`Game::minimax`](crate::game::Game::minimax) as [`best_play`](Self::best_play) does, with the outcome of
    /// each state in words and in colour.
    ///
    /// ```
    /// # use ladderwalk::game::{Game, Turn};
    /// let moves = |&(left, mine): &(u32, bool)| (1..=left.min(2)).map(move |n| (n, (left - n, !mine)));
    /// let game = Game::from_fn((4, true), moves, |&state| state == (0, false), 100)?;
    /// let solved = game.minimax(|s| if s.1 { Turn::Player } else { Turn::Opponent }, |&s| s == (0, true))?;
    /// let dot = game.dot_debug().minimax(&solved).only_highlighted().to_string();
    /// assert!(dot.contains("win in 3") && dot.matches(" -> ").count() == 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn minimax(self, solved: &'a Minimax) -> Self {
        let outcome = |node| {
            let attrs = match solved.outcome(node) {
                Some(Outcome::Win) => paint(BLUE, PALE_BLUE),
                Some(Outcome::Loss) => paint(ORANGE, PALE_ORANGE),
                _ => paint(SOFT_INK, CREAM),
            };
            (
                if node == solved.start { attrs.set("fillcolor", YELLOW) } else { attrs },
                Some(solved.in_words(node)),
            )
        };
        let key = "Yellow: the start. Blue: the player wins. Orange: the player loses.";
        self.layer(outcome, |_| (Attrs::new(), None)).strategy(
            solved.start,
            &solved.turns,
            |node| solved.choice(node),
            |_| None,
            key,
        )
    }

    /// Shapes for the turns and bold for the choices, with what they and chance reach highlighted.
    fn strategy(
        mut self,
        start: NodeIndex,
        turns: &'a [Option<Turn>],
        choice: impl Fn(NodeIndex) -> Option<EdgeIndex> + Copy + 'a,
        chance: impl Fn(EdgeReference<'_, M>) -> Option<f64>,
        colours: &str,
    ) -> Self {
        const SHAPES: [(Turn, &str, &str); 3] = [
            (Turn::Player, "box", "Box: the player moves."),
            (Turn::Opponent, "hexagon", "Hexagon: the opponent."),
            (Turn::Chance, "ellipse", "Oval: chance."),
        ];
        // A move may be best where its reverse is not.
        self.joins_reverses = false;
        let is_chosen = move |edge: EdgeReference<'_, M>| choice(edge.source()) == Some(edge.id());
        let graph = self.drawn_graph();
        let surprise = |edge| {
            if is_chosen(edge) {
                Some(0.0_f64)
            } else {
                chance(edge).map(|chance| -chance.min(1.0).ln())
            }
        };
        let starts = Vec::from_iter(graph.node_weight(start).map(|_| start));
        // Of two lines that are as likely, the shorter comes first.
        let mut by_likelihood = Search::filtered(graph, |edge| Some(surprise(edge)? + 1e-9));
        let lines = by_likelihood.tree(starts).expect(CANNOT_FAIL);
        let mut nodes = Vec::from_iter(lines.iter());
        if nodes.len() > MOST_IN_PLAY {
            self.note_on_cut = Some(format!(
                "Best play can reach {} states. These are the {LIKELIEST} with the likeliest lines of play.",
                nodes.len()
            ));
            nodes.sort_by(|a, b| a.1.total_cmp(&b.1));
            nodes.truncate(LIKELIEST);
        }
        let nodes: HashSet<_> = nodes.into_iter().map(|(node, _)| node).collect();
        let edges = nodes.iter().flat_map(|&node| graph.edges(node));
        let edges =
            edges.filter(|&edge| surprise(edge).is_some() && nodes.contains(&edge.target()));
        let edges = Vec::from_iter(edges.map(|edge| edge.id()));

        let shape = move |node: NodeIndex| match SHAPES
            .iter()
            .find(|shape| turns.get(node.index()) == Some(&Some(shape.0)))
        {
            Some(shape) => {
                Attrs::new().set("shape", shape.1).set("style", "filled").set("margin", "0.06,0.03")
            }
            None => Attrs::new(),
        };
        let bold = move |edge| match is_chosen(edge) {
            true => Attrs::new().set("color", INK).set("fontcolor", INK).set("penwidth", 2.4),
            false => Attrs::new(),
        };
        let shapes =
            SHAPES.iter().filter(|shape| turns.contains(&Some(shape.0))).map(|shape| shape.2);
        self.layer(move |node| (shape(node), None), move |edge| (bold(edge), None))
            .highlight_with(&(nodes, edges), Attrs::new(), Attrs::new())
            .key(&format!("{colours}\n{} Bold: the best move.", Vec::from_iter(shapes).join(" ")))
    }
}
