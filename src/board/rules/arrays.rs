//! Boards from the arrays that programming judges use.

use super::builder::check_size;
use crate::board::{Board, BoardError};

/// The mark of a cell with no jump.
pub(crate) const PLAIN: i64 = -1;

impl Board {
    /// Reads the n × n matrix of LeetCode 909. Square 1 is at the bottom left and the rows zigzag
    /// upwards. A cell holds -1, or the square to which it jumps.
    ///
    /// ```
    /// use ladderwalk::board::Board;
    ///
    /// let board = Board::from_matrix(&[[-1, -1, -1], [-1, -1, 9], [-1, -1, -1]])?;
    /// assert_eq!(board.jumps(), [(4, 9)]);
    /// # Ok::<(), ladderwalk::board::BoardError>(())
    /// ```
    pub fn from_matrix(rows: &[impl AsRef<[i32]>]) -> Result<Self, BoardError> {
        let side = check_square(rows.iter().map(|row| row.as_ref().len()))?;
        let cells = (0..).zip(rows).flat_map(|(row, cells)| {
            (0..)
                .zip(cells.as_ref())
                .map(move |(column, &to)| (matrix_square(side, row, column), to))
        });
        from_cells(side * side, cells, 0)
    }

    /// Reads a flat array in which cell `i` is square `i + 1`. A cell holds -1, or the index of
    /// the cell to which it jumps.
    ///
    /// ```
    /// use ladderwalk::board::Board;
    ///
    /// assert_eq!(Board::from_moves(&[-1, 3, -1, -1, -1])?.jumps(), [(2, 4)]);
    /// # Ok::<(), ladderwalk::board::BoardError>(())
    /// ```
    pub fn from_moves(cells: &[i32]) -> Result<Self, BoardError> {
        from_cells(check_size(cells.len() as u64)?, (1..).zip(cells.iter().copied()), 1)
    }
}

/// The side of a matrix with rows of these lengths.
pub(crate) fn check_square(
    lengths: impl ExactSizeIterator<Item = usize>,
) -> Result<u32, BoardError> {
    let rows = lengths.len();
    if let Some((row, cells)) = (1..).zip(lengths).find(|&(_, cells)| cells != rows) {
        return Err(BoardError::RaggedMatrix { row, cells, rows });
    }
    check_size((rows as u64).saturating_mul(rows as u64))?;
    Ok(rows as u32)
}

/// The square in a cell of a matrix, whose rows count from 0 at the top.
pub(crate) fn matrix_square(side: u32, row: u32, column: u32) -> u32 {
    let level = side - 1 - row;
    level * side + 1 + if level.is_multiple_of(2) { column } else { side - 1 - column }
}

/// `cells` holds each square and its value, which is `offset` below the square that it names.
fn from_cells(
    last: u32,
    cells: impl Iterator<Item = (u32, i32)>,
    offset: i64,
) -> Result<Board, BoardError> {
    let jumps = cells.filter(|&(_, value)| i64::from(value) != PLAIN).map(|(from, value)| {
        let to = i64::from(value) + offset;
        let off_board = BoardError::JumpOffBoard { from: from.into(), to, first: 1, last };
        u32::try_from(to).map(|to| (from, to)).map_err(|_| off_board)
    });
    Board::builder(last).jumps(jumps.collect::<Result<Vec<_>, _>>()?).build()
}
