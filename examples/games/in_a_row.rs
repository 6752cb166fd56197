//! Games in which two players fill cells until one has a line: tic-tac-toe and Connect Four.

use ladderwalk::game::{Game, Minimax, Turn};

/// A bit for each cell of the first player and of the second. Cell `x * (height + 1) + y` is in
/// column x and row y, so that an empty cell above each column keeps lines from wrapping round.
pub type Cells = [u32; 2];

pub struct InARow {
    pub width: u32,
    pub height: u32,
    pub length: u32,
    /// Whether a piece falls to the lowest free cell of its column.
    pub has_gravity: bool,
}

pub const TIC_TAC_TOE: InARow = InARow { width: 3, height: 3, length: 3, has_gravity: false };

impl InARow {
    fn has_line(&self, cells: u32) -> bool {
        let is_line =
            |step: u32| (0..self.length).fold(cells, |all, at| all & cells >> (at * step)) != 0;
        [1, self.height, self.height + 1, self.height + 2].into_iter().any(is_line)
    }

    /// Each move is the cell that it fills.
    fn moves(&self, cells: Cells) -> impl Iterator<Item = (u8, Cells)> {
        let (taken, is_over) =
            (cells[0] | cells[1], self.has_line(cells[0]) || self.has_line(cells[1]));
        let is_free = move |&cell: &u32| {
            let row = cell % (self.height + 1);
            let is_supported = !self.has_gravity || row == 0 || taken >> (cell - 1) & 1 == 1;
            !is_over && row < self.height && taken >> cell & 1 == 0 && is_supported
        };
        (0..self.width * (self.height + 1)).filter(is_free).map(move |cell| {
            let mut next = cells;
            next[taken.count_ones() as usize % 2] |= 1 << cell;
            (cell as u8, next)
        })
    }

    pub fn solve(
        &self,
        start: Cells,
    ) -> Result<(Game<Cells, u8>, Minimax), Box<dyn std::error::Error>> {
        let game = Game::from_fn(
            start,
            |&cells| self.moves(cells),
            |cells| self.has_line(cells[0]),
            4_000_000,
        )?;
        let turn = |cells: &Cells| {
            if cells[0].count_ones() == cells[1].count_ones() {
                Turn::Player
            } else {
                Turn::Opponent
            }
        };
        let solved = game.minimax(turn, |cells| self.has_line(cells[1]))?;
        Ok((game, solved))
    }
}
