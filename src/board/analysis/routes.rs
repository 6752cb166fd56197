//! Best routes by any objective, each a call of the generic search.

use petgraph::graph::{EdgeIndex, NodeIndex};

use super::objective::Score;
use crate::board::{BoardError, Objective, Route, Throw};
use crate::engine::answers::ties::Ties;
use crate::engine::graph::network::Network;
use crate::game::Game;
use crate::{Error, Search};

/// The routes to the goal of a compiled board, ranked by one objective.
#[derive(Clone, Copy, Debug)]
pub struct Routes<'g> {
    game: &'g Game<u32, Throw>,
    by: Objective,
    from: NodeIndex,
}

impl Game<u32, Throw> {
    /// The routes from the start, ranked `by` an objective.
    ///
    /// For a cost of your own, give [`Search::weighted`] a closure over the [`Throw`].
    ///
    /// ```
    /// use ladderwalk::board::{Board, Objective};
    ///
    /// let game = Board::built_in("milton-bradley").unwrap().compile()?;
    /// assert_eq!(game.routes(Objective::Throws).count()?, 423);
    ///
    /// let route = game.routes(Objective::Pips).from(50)?.best()?.unwrap();
    /// assert_eq!(route.pips(), 14);
    /// print!("{route}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn routes(&self, by: Objective) -> Routes<'_> {
        Routes { game: self, by, from: self.start() }
    }
}

impl<'g> Routes<'g> {
    /// The routes of a token that rests on `square`. It does not take a jump that starts there.
    pub fn from(self, square: u32) -> Result<Self, BoardError> {
        let graph = self.game.graph();
        let end = |node: Option<NodeIndex>| node.map_or(0, |node| graph[node]);
        let (first, last) =
            (end(graph.node_indices().next()), end(graph.node_indices().next_back()));
        let from =
            self.game.node(&square).ok_or(BoardError::StartOffBoard { square, first, last })?;
        Ok(Self { from, ..self })
    }

    /// A best route, or `None` if the goal cannot be reached. It takes O(E log V) time for E edges.
    pub fn best(&self) -> Result<Option<Route>, Error> {
        let path = self.search().path(self.from, self.game.goals())?;
        Ok(path.map(|path| Route::new(self.game, path)))
    }

    /// The number of best routes, in the same time as `best`. Those by [`Objective::Likely`] are told apart to about eleven
    /// digits, so routes whose chances agree only in exact arithmetic may be missed.
    ///
    /// # Errors
    ///
    /// [`Error::TooManyPaths`] past `u128::MAX`.
    pub fn count(&self) -> Result<u128, Error> {
        self.ties()?.map_or(Ok(0), |ties| ties.count())
    }

    /// Every route that rests on no square twice, best first, worked out as they are asked for.
    pub fn ranked(&self) -> impl Iterator<Item = Result<Route, Error>> + use<'g> {
        let game = self.game;
        let paths = self.search().ranked(self.from, game.goals());
        paths.map(move |path| Ok(Route::new(game, path?)))
    }

    pub(crate) fn ties(&self) -> Result<Option<Ties<Score>>, Error> {
        self.search().ties(self.from, self.game.goals())
    }

    fn search(
        &self,
    ) -> Search<'g, impl Network<Cost = Score, Node = NodeIndex, Edge = EdgeIndex> + use<'g>> {
        let by = self.by;
        self.game.search((by == Objective::Throws).then_some((1, 1)), move |throw| by.score(throw))
    }
}
