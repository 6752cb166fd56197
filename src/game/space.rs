//! [`Rules`] as a [`Space`], for a game too large to compile.

use super::Rules;
use crate::space::Additive;
use crate::space::successors::Generate;
use crate::{Error, Path, Space};

/// The [`Successors`](crate::search::Successors) of [`Space::from_rules`].
#[derive(Debug)]
pub struct ByRules<'r, R: ?Sized>(pub(super) &'r R);

type Solution<R> = Path<usize, <R as Rules>::State, <R as Rules>::Move>;

impl<'r, R: Rules + ?Sized> Space<R::State, ByRules<'r, R>> {
    /// The space of a game, in which every move costs 1. A path's edges are its moves.
    ///
    /// ```
    /// use ladderwalk::{Space, game::Rules};
    ///
    /// struct Count;
    ///
    /// impl Rules for Count {
    ///     type State = u64;
    ///     type Move = char;
    ///
    ///     fn start(&self) -> u64 { 1 }
    ///     fn is_goal(&self, n: &u64) -> bool { *n == 10 }
    ///     fn moves(&self, n: &u64) -> impl Iterator<Item = (char, u64)> {
    ///         [('+', n + 1), ('*', n * 3)].into_iter()
    ///     }
    /// }
    ///
    /// let path = Space::from_rules(&Count).solve()?;
    /// assert_eq!(path.unwrap().edges(), ['*', '*', '+']);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn from_rules(rules: &'r R) -> Self {
        Self::new(rules.start(), 0, ByRules(rules))
    }

    /// A way to the rules' own goal in the fewest moves, as [`Game::solve`](super::Game::solve) gives
    /// for a compiled game. [`from_rules`](Self::from_rules) has an example.
    pub fn solve(&mut self) -> Result<Option<Solution<R>>, Error> {
        let rules = self.successors().0;
        self.path(|state| rules.is_goal(state))
    }
}

impl<R: Rules + ?Sized> Generate<R::State> for ByRules<'_, R> {
    type Cost = usize;
    type Move = R::Move;
    const UNIT: Option<usize> = Some(1);

    #[inline(always)]
    fn generate<Stop>(
        &mut self,
        state: &R::State,
        _so_far: usize,
        mut visit: impl FnMut(R::Move, R::State, usize) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        self.0.moves(state).try_for_each(|(made, next)| visit(made, next, 1))
    }
}

impl<R: Rules + ?Sized> Additive<R::State> for ByRules<'_, R> {
    type Item = (R::Move, R::State);

    fn state_and_cost((_, state): Self::Item) -> (R::State, usize) {
        (state, 1)
    }
}
