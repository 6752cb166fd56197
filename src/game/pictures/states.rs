//! The picture of a game with a node for each state.

use std::fmt::Debug;

use petgraph::graph::{DiGraph, NodeIndex};

use crate::dot::figure::Id;
use crate::dot::numbers::figure;
use crate::dot::palette::{BLUE, ORANGE, PALE_BLUE, PALE_ORANGE, YELLOW, heat};
use crate::dot::states::{Printable, debug_label};
use crate::dot::{Attrs, Dot, layered};
use crate::game::Game;
use crate::game::breadth_first::UNREACHED;

pub(super) const MARKS: &str =
    "Yellow: the start. Double outline: a goal. Pale orange: no goal can be reached.";

impl<S, M> Game<S, M> {
    /// A picture with the states and moves as labels, and the start, the goals and the traps marked.
    /// Restyle it as any other [`Dot`]: your attributes are set over these.
    ///
    /// States stand in rows by their distance from the start, and a move and its reverse are one edge. A
    /// picture of more than a few dozen states carries its own positions, so that Graphviz takes linear time
    /// too. For thousands, [`stages`](Self::stages) and [`landscape`](Self::landscape) tell more.
    ///
    /// ```
    /// # use ladderwalk::board::Board;
    /// let game = Board::builder(8).jumps([(2, 7)]).faces(2).build()?.compile()?;
    /// let dot = game.dot().highlight(&game.solve().unwrap()).to_string();
    /// assert!(dot.contains("roll 1 to 2, up a ladder"));
    /// # Ok::<(), ladderwalk::board::BoardError>(())
    /// ```
    pub fn dot(&self) -> Dot<'_, &DiGraph<S, M>>
    where
        S: Printable,
        M: Printable,
    {
        self.dot_with(S::to_string, M::to_string)
    }

    /// The same as [`dot`](Self::dot), for states or moves that are only `Debug`.
    ///
    /// ```
    /// # use ladderwalk::game::Game;
    /// let steps = |&(x, y): &(u8, u8)| [((), (x + 1, y)), ((), (x, y + 1))].into_iter().filter(|(_, to)| to.0 + to.1 < 3);
    /// let game = Game::from_fn((0, 0), steps, |&at| at == (1, 1), 10)?;
    /// assert!(game.dot_debug().to_string().contains("(1, 1)"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn dot_debug(&self) -> Dot<'_, &DiGraph<S, M>>
    where
        S: Debug,
        M: Debug,
    {
        self.dot_with(debug_label, debug_label)
    }

    fn dot_with(&self, state: fn(&S) -> String, made: fn(&M) -> String) -> Dot<'_, &DiGraph<S, M>> {
        let (left, mut levels) = (self.moves_left(), self.moves_made().distances);
        // A state that play never reaches, such as the foot of a ladder, stands above those that it leads to.
        for state in 0..levels.len() {
            if levels[state] == UNREACHED {
                let below =
                    self.targets.row(state as u32).iter().map(|&next| levels[next as usize]).min();
                levels[state] = below
                    .filter(|&level| level != UNREACHED)
                    .map_or(0, |level| level.saturating_sub(1));
            }
        }
        let look =
            move |node: NodeIndex| (look_of_state(left[node.index()], node == self.start()), None);
        let picture =
            Dot::of_states(self.graph(), state, made).layer(look, |_| (Attrs::new(), None));
        picture.key(MARKS).arranged(move |figure, joins_reverses| {
        if joins_reverses {
            figure.join_reverses(|ends| matches!(ends, [Id::Node(from), Id::Node(to)] if levels[from] < levels[to]));
        }
        layered::lay_out(figure, |index| levels[index]);
    })
    }
}

/// The marks that [`MARKS`] explains.
pub(super) fn look_of_state(moves_left: u32, is_start: bool) -> Attrs {
    let attrs = match moves_left {
        0 => paint(BLUE, PALE_BLUE).set("peripheries", 2),
        UNREACHED => paint(ORANGE, PALE_ORANGE),
        _ => Attrs::new(),
    };
    if is_start { attrs.set("fillcolor", YELLOW).set("penwidth", 2) } else { attrs }
}

pub(super) fn paint(outline: &str, fill: &str) -> Attrs {
    Attrs::new().set("color", outline).set("fillcolor", fill)
}

impl<'a, S, M> Dot<'a, &'a DiGraph<S, M>> {
    /// Shades each state of a game by its mean [`visits`](crate::game::Stats::visits), and gives the figure
    /// under its label.
    ///
    /// ```
    /// # use ladderwalk::board::Board;
    /// let game = Board::builder(2).build()?.compile()?;
    /// let visits = game.stats(|e| e.weight().probability())?.visits()?;
    /// assert!(game.dot().shaded(&visits).to_string().contains("6×"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn shaded(self, visits: &'a [f64]) -> Self {
        let most = visits.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        let look = move |node: NodeIndex| match visits.get(node.index()) {
            Some(&mean) => (
                Attrs::new().set("fillcolor", heat(mean / most)),
                Some(format!("{}×", figure(mean))),
            ),
            None => (Attrs::new(), None),
        };
        self.layer(look, |_| (Attrs::new(), None))
            .key("Greener states are visited more often: so many times in a game, on average.\nBold outline: the start. Double outline: a goal.")
    }
}
