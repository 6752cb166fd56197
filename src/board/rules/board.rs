//! [`Board`]: a checked board with its house rules.

use crate::board::Dice;

/// A snakes-and-ladders board and the rules that it is played by.
///
/// Squares run from 1 to [`squares`](Self::squares), which is the goal. Square 0, off the board,
/// exists only when play starts there. Every `Board` is valid: make one with
/// [`builder`](Self::builder), [`from_matrix`](Self::from_matrix) or
/// [`from_moves`](Self::from_moves).
///
/// ```
/// use ladderwalk::board::Board;
///
/// let board = Board::builder(100).start(0).jumps([(1, 38), (17, 7)]).build()?;
/// assert_eq!(board.jump_from(17), Some(7));
/// assert_eq!(board.compile()?.solve().unwrap().cost(), 12);
/// # Ok::<(), ladderwalk::board::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub(crate) squares: u32,
    pub(crate) columns: u32,
    pub(crate) start: u32,
    pub(crate) dice: Dice,
    pub(crate) overshoot: Overshoot,
    pub(crate) chain: bool,
    pub(crate) again: Option<u32>,
    /// Sorted, like `skip`.
    pub(crate) enter: Vec<u32>,
    pub(crate) skip: Vec<u32>,
    pub(crate) optional_ladders: bool,
    /// Sorted, with one for a square at most.
    pub(crate) jumps: Vec<(u32, u32)>,
    /// By jump, where a token that takes it comes to rest, after any chain.
    pub(crate) rests: Vec<u32>,
}

/// What happens to a throw that would pass the goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Overshoot {
    /// The throw is wasted, and has no edge.
    #[default]
    Stay,
    /// It lands on the goal.
    Win,
    /// The token counts back from the goal, and takes any jump there. A bounce that would leave
    /// the board is wasted.
    Bounce,
}

impl Board {
    /// The most squares on a board. [`compile`](Self::compile) has a lower limit.
    pub const MAX_SQUARES: u32 = super::limits::MAX_SQUARES;

    /// The number of squares, which is also the goal.
    pub fn squares(&self) -> u32 {
        self.squares
    }

    /// The number of squares in a row of the picture.
    pub fn columns(&self) -> u32 {
        self.columns
    }

    /// The square on which play starts.
    pub fn start(&self) -> u32 {
        self.start
    }

    /// The dice.
    pub fn dice(&self) -> &Dice {
        &self.dice
    }

    /// What happens to a throw that would pass the goal.
    pub fn overshoot(&self) -> Overshoot {
        self.overshoot
    }

    /// Whether a jump that ends on another jump takes that one too.
    pub fn chain(&self) -> bool {
        self.chain
    }

    /// The total that throws again in the same turn, if any.
    pub fn again(&self) -> Option<u32> {
        self.again
    }

    /// The only totals that move a token on the start square, lowest first. Empty if all do.
    pub fn enter(&self) -> &[u32] {
        &self.enter
    }

    /// The squares on which the next turn is lost, lowest first.
    pub fn skip(&self) -> &[u32] {
        &self.skip
    }

    /// Whether a token that lands on a ladder's foot may stay there.
    pub fn optional_ladders(&self) -> bool {
        self.optional_ladders
    }

    /// Every snake and ladder as `(from, to)`, lowest `from` first.
    pub fn jumps(&self) -> &[(u32, u32)] {
        &self.jumps
    }

    /// Where the snake or ladder on `square` leads, if there is one.
    pub fn jump_from(&self, square: u32) -> Option<u32> {
        Some(self.jumps[self.jump_index(square)?].1)
    }

    /// The lowest square: 0 if play starts there, and otherwise 1.
    pub(crate) fn first_square(&self) -> u32 {
        self.start.min(1)
    }

    /// The index in `jumps` of the one on `square`.
    pub(crate) fn jump_index(&self, square: u32) -> Option<usize> {
        self.jumps.binary_search_by_key(&square, |jump| jump.0).ok()
    }
}
