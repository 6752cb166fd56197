//! Pictures of a board, as Graphviz DOT.

mod board_view;
mod canvas;
mod detour;
mod geometry;
mod graph_view;
mod lanes;
mod look;
mod routes_view;
mod view;

use std::fmt;

use super::{Board, BoardError, Objective, Route, Throw};
use crate::game::Game;
pub use view::View;

/// A picture of a board. It displays as DOT, which a plain `dot -Tsvg` renders.
#[derive(Clone, Debug)]
pub struct Diagram {
    content: Content,
}

#[derive(Clone, Debug)]
enum Content {
    Text(String),
    /// Kept as a graph, so that it streams.
    Graph(Box<Solved>),
}

/// What every view draws from.
#[derive(Clone, Debug)]
struct Solved {
    board: Board,
    game: Game<u32, Throw>,
    by: Objective,
    route: Option<Route>,
}

impl Board {
    /// Draws a view of the board, showing the best routes `by` an objective.
    ///
    /// # Errors
    ///
    /// [`BoardError::TooLargeToDraw`] past the limits of the [`View`].
    ///
    /// ```
    /// use ladderwalk::board::{Board, Objective, View};
    ///
    /// let board = Board::built_in("techie-delight").unwrap();
    /// let dot = board.diagram(View::Graph, Objective::Throws)?.to_string();
    /// assert_eq!(dot.matches(" -> ").count(), 585);
    /// # Ok::<(), ladderwalk::board::BoardError>(())
    /// ```
    pub fn diagram(&self, view: View, by: Objective) -> Result<Diagram, BoardError> {
        let content = match view {
            View::Board => {
                board_view::check_size(self, view)?;
                Content::Text(board_view::with_route(&Solved::new(self, by)?))
            }
            View::Plain => {
                board_view::check_size(self, view)?;
                Content::Text(board_view::plain(self))
            }
            View::Graph => Content::Graph(Box::new(Solved::new(self, by)?)),
            View::Routes => Content::Text(routes_view::draw(&Solved::new(self, by)?)?),
        };
        Ok(Diagram { content })
    }

    /// Draws [`View::Board`] with each square shaded by how often a token rests there.
    ///
    /// ```
    /// # use ladderwalk::board::Board;
    /// let dot = Board::built_in("milton-bradley").unwrap().heat_map()?.to_string();
    /// assert!(dot.contains("39.2 turns"));
    /// # Ok::<(), ladderwalk::board::BoardError>(())
    /// ```
    pub fn heat_map(&self) -> Result<Diagram, BoardError> {
        board_view::check_size(self, View::Board)?;
        Ok(Diagram { content: Content::Text(board_view::with_heat(self, &self.stats()?)) })
    }
}

impl Diagram {
    /// Refuses a [`View::Graph`] that is sound as DOT but too large to be of use as a picture:
    /// past 6,000 edges or 2,500 squares. The other views were checked when they were made.
    pub fn check_drawable(&self) -> Result<(), BoardError> {
        let Content::Graph(solved) = &self.content else { return Ok(()) };
        limit(View::Graph, "edges", solved.game.graph().edge_count(), graph_view::MOST_DRAWN)?;
        limit(View::Graph, "squares", solved.board.squares as usize, 2500)
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.content {
            Content::Text(text) => f.write_str(text),
            Content::Graph(solved) => graph_view::draw(solved, f),
        }
    }
}

impl Solved {
    fn new(board: &Board, by: Objective) -> Result<Self, BoardError> {
        let game = board.compile()?;
        Ok(Self { board: board.clone(), route: game.routes(by).best()?, game, by })
    }
}

fn limit(view: View, parts: &'static str, size: usize, limit: usize) -> Result<(), BoardError> {
    if size > limit {
        return Err(BoardError::TooLargeToDraw { view, parts, size, limit });
    }
    Ok(())
}
