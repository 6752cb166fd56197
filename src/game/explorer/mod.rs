//! [`Explorer`]: a game as one page for a browser. Every fact is worked out here, and the scripts in `web/` only show them.

mod error;
mod facts;
mod json;
mod layout;
mod page;
mod solution;

use std::fmt::{self, Debug, Display};

pub use error::ExplorerError;
use solution::Solution;

use super::{BestPlay, Game, Minimax, Play};
use crate::dot::states::{Printable, debug_label};

type Describe<'a, T, R = String> = Box<dyn Fn(&T) -> R + 'a>;

/// A game as one HTML file, with a map of its states on which one can click and play. Display it, or call [`html`](Self::html).
///
/// The page needs no server, network or Graphviz, and has the same bytes on every run. States and moves are shown as text,
/// whatever they hold. The [manual](crate::manual::explorer) has a picture.
///
/// ```
/// use ladderwalk::game::Game;
///
/// let moves = |&n: &u32| [("add one", n + 1), ("double", n * 2)].into_iter().filter(|&(_, next)| next <= 20);
/// let game = Game::from_fn(1, moves, |&n| n == 15, 100)?;
/// let page = game.explorer().title("From 1 to 15").to_string();
/// assert!(page.contains("Won in 6 moves"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub struct Explorer<'a, S, M> {
    game: &'a Game<S, M>,
    title: String,
    state_text: Describe<'a, S>,
    move_text: Describe<'a, M>,
    markup: Option<Describe<'a, S>>,
    positions: Option<Describe<'a, S, (f64, f64)>>,
    solution: Option<Result<Solution, ExplorerError>>,
}

impl<S, M> Game<S, M> {
    /// A page on which to walk through the game. It takes time in proportion to the game's size.
    pub fn explorer(&self) -> Explorer<'_, S, M>
    where
        S: Printable,
        M: Printable,
    {
        self.explorer_with(S::to_string, M::to_string)
    }

    /// The same as [`explorer`](Self::explorer), for states or moves that are only `Debug`.
    ///
    /// ```
    /// # use ladderwalk::game::Game;
    /// let game = Game::from_fn((0, 0), |&(a, b)| [((), (b, (a + 1) % 3))], |&state| state == (2, 2), 10)?;
    /// assert!(game.explorer_debug().to_string().contains("(2, 2)"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explorer_debug(&self) -> Explorer<'_, S, M>
    where
        S: Debug,
        M: Debug,
    {
        self.explorer_with(debug_label, debug_label)
    }

    /// The same, with texts of your own for states and moves.
    ///
    /// ```
    /// # use ladderwalk::game::Game;
    /// let game = Game::from_fn(3_usize, |&left| left.checked_sub(1).map(|left| ((), left)), |&left| left == 0, 10)?;
    /// let page = game.explorer_with(|&left| "o".repeat(left), |()| "take one".into()).to_string();
    /// assert!(page.contains("ooo") && page.contains("take one"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explorer_with<'a>(
        &'a self,
        state: impl Fn(&S) -> String + 'a,
        made: impl Fn(&M) -> String + 'a,
    ) -> Explorer<'a, S, M> {
        Explorer {
            game: self,
            title: "Game explorer".into(),
            state_text: Box::new(state),
            move_text: Box::new(made),
            markup: None,
            positions: None,
            solution: None,
        }
    }
}

impl<'a, S, M> Explorer<'a, S, M> {
    /// Names the page.
    pub fn title(self, title: impl Display) -> Self {
        Self { title: title.to_string(), ..self }
    }

    /// Gives each state a picture, as HTML or SVG that goes into the page as it is. Not for users' text.
    ///
    /// The page fetches nothing, so any image must be a `data:` URL.
    ///
    /// ```
    /// # use ladderwalk::game::Game;
    /// let game = Game::from_fn(1, |&n| (n < 5).then_some(("grow", n + 1)), |&n| n == 5, 10)?;
    /// let disc = |radius: &i32| format!("<svg viewBox='-5 -5 10 10'><circle r='{radius}' fill='teal'/></svg>");
    /// assert!(game.explorer().state_markup(disc).to_string().contains("circle r='5'"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn state_markup(self, markup: impl Fn(&S) -> String + 'a) -> Self {
        Self { markup: Some(Box::new(markup)), ..self }
    }

    /// Puts each state at `(x, y)` on the map, at any scale, with y upwards. One that is NaN or infinite goes to a corner.
    pub fn positions(self, position: impl Fn(&S) -> (f64, f64) + 'a) -> Self {
        Self { positions: Some(Box::new(position)), ..self }
    }

    /// Adds whose turn it is, the value of each state, the chance of each move of chance, and the best moves.
    ///
    /// ```
    /// # use ladderwalk::{board::Board, game::Turn};
    /// let game = Board::builder(2).build()?.compile()?;
    /// let play = game.play(|_| Turn::Chance, |e| e.weight().probability())?;
    /// let best = play.least_cost(|_| 1.0)?;
    /// assert!(game.explorer().best_play(&play, &best).to_string().contains("value 6"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn best_play(self, play: &Play<'_, S, M>, best: &BestPlay) -> Self {
        Self { solution: Some(Solution::of_play(self.game, play, best)), ..self }
    }

    /// Adds whose turn it is, how the game ends from each state, and the best moves.
    ///
    /// ```
    /// # use ladderwalk::game::{Game, Turn};
    /// let moves = |&(left, mine): &(u32, bool)| (1..=left.min(2)).map(move |n| (n, (left - n, !mine)));
    /// let game = Game::from_fn((4, true), moves, |&state| state == (0, false), 100)?;
    /// let solved = game.minimax(|s| if s.1 { Turn::Player } else { Turn::Opponent }, |&s| s == (0, true))?;
    /// assert!(game.explorer_debug().minimax(&solved).to_string().contains("win in 3"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn minimax(self, solved: &Minimax) -> Self {
        Self { solution: Some(Solution::of_minimax(self.game, solved)), ..self }
    }

    /// The page, or why there is none. Displaying the explorer gives the same page, or one that shows this error.
    pub fn html(&self) -> Result<String, ExplorerError> {
        let graph = self.game.graph();
        ExplorerError::check_size(graph.node_count(), graph.edge_count())?;
        let solution = self
            .solution
            .as_ref()
            .map(|solution| solution.as_ref().map_err(Clone::clone))
            .transpose()?;
        let mut json = json::Object::default();
        json.texts("texts", graph.node_weights().map(&self.state_text))?;
        json.texts(
            "markup",
            self.markup.iter().flat_map(|markup| graph.node_weights().map(markup)),
        )?;
        json.repeated_texts(
            "moveNames",
            facts::in_order(self.game)
                .map(|edge| (self.move_text)(&graph.raw_edges()[edge].weight)),
        )?;
        let positions =
            self.positions.as_ref().map(|position| graph.node_weights().map(position).collect());
        facts::write(self.game, solution, positions, &mut json)?;
        Ok(page::with_game(&self.title, &json.finish()?))
    }
}

impl<S, M> Display for Explorer<'_, S, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            &self
                .html()
                .unwrap_or_else(|error| page::with_message(&self.title, &error.to_string())),
        )
    }
}

impl<S, M> Debug for Explorer<'_, S, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Explorer").field("title", &self.title).finish_non_exhaustive()
    }
}
