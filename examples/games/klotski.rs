//! Klotski: slide the blocks until the large one is in the middle of the bottom. A move slides one block by one cell.

use std::fmt;

use ladderwalk::game::{CompileError, Game};

/// A bit for each of the 4 × 5 cells, with a spare one after each row so that no block slides round the edge.
const BOARD: u32 = 0b01111_01111_01111_01111_01111;
/// The cells of each shape, from its top left: large, tall, wide and small.
const SHAPES: [u32; 4] = [0b00011_00011, 0b00001_00001, 0b11, 0b1];

/// By shape, the top left cells of its blocks. So blocks of one shape are alike.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Blocks(pub [u32; 4]);

impl Blocks {
    fn moves(self) -> Vec<((), Self)> {
        let taken: u32 = self.0.iter().zip(SHAPES).map(|(corners, shape)| corners * shape).sum();
        let mut moves = Vec::new();
        for (kind, shape) in SHAPES.into_iter().enumerate() {
            for corner in (0..25).map(|cell| 1 << cell).filter(|corner| self.0[kind] & corner != 0)
            {
                let free = BOARD & !taken | (corner * shape);
                for next in [corner >> 5, corner >> 1, corner << 1, corner << 5] {
                    if next & BOARD != 0 && (next * shape) & !free == 0 {
                        let mut blocks = self;
                        blocks.0[kind] ^= corner | next;
                        moves.push(((), blocks));
                    }
                }
            }
        }
        moves
    }
}

impl fmt::Debug for Blocks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = |cell: u32| {
            (0..4)
                .find(|&kind| (self.0[kind] * SHAPES[kind]) >> cell & 1 == 1)
                .map_or('.', |kind| ['#', '|', '-', 'o'][kind])
        };
        let rows = [0, 5, 10, 15, 20].map(|first| String::from_iter((first..first + 4).map(mark)));
        f.write_str(&rows.join("\n"))
    }
}

pub fn game() -> Result<Game<Blocks, ()>, CompileError> {
    let cells = |cells: &[u32]| cells.iter().map(|cell| 1 << cell).sum();
    let start =
        Blocks([cells(&[1]), cells(&[0, 3, 10, 13]), cells(&[11]), cells(&[16, 17, 20, 23])]);
    Game::from_fn(start, |blocks| blocks.moves(), |blocks| blocks.0[0] == 1 << 16, 100_000)
}
