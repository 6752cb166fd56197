//! Rush Hour: slide the cars along their lanes until `X` reaches the right edge. A move slides one car any distance.

use std::fmt;

use ladderwalk::game::{CompileError, Game};

/// The hardest position with no walls, in Michael Fogleman's survey of the game. It takes 51 moves.
pub const HARDEST: &str = "GBB.L.GHI.LMGHIXXMCCCK.M..JKDDEEJFF.";

/// The letter of the car on each of the 6 × 6 cells.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Jam([u8; 36]);

impl Jam {
    fn moves(self) -> Vec<(String, Self)> {
        let mut moves = Vec::new();
        for car in b'A'..=b'Z' {
            let cells = Vec::from_iter((0..36).filter(|&cell| self.0[cell] == car));
            let [first, second, ..] = cells[..] else { continue };
            let (stride, arrows) =
                if second == first + 1 { (1, ['←', '→']) } else { (6, ['↑', '↓']) };
            let along = (first / stride % 6) as isize;
            for (way, arrow) in [-1, 1].into_iter().zip(arrows) {
                for distance in (1..).take_while(|distance| {
                    (0..=6 - cells.len() as isize).contains(&(along + way * distance))
                }) {
                    let moved = cells
                        .iter()
                        .map(|cell| cell.wrapping_add_signed(way * distance * stride as isize));
                    if moved.clone().any(|cell| ![b'.', car].contains(&self.0[cell])) {
                        break;
                    }
                    let mut next = self;
                    cells.iter().for_each(|&cell| next.0[cell] = b'.');
                    moved.for_each(|cell| next.0[cell] = car);
                    moves.push((format!("{}{arrow}{distance}", char::from(car)), next));
                }
            }
        }
        moves
    }
}

impl fmt::Display for Jam {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |row: &[u8]| {
            Vec::from_iter(row.iter().map(|&cell| char::from(cell).to_string())).join(" ")
        };
        f.write_str(&Vec::from_iter(self.0.chunks(6).map(row)).join("\n"))
    }
}

pub fn game(position: &str) -> Result<Game<Jam, String>, CompileError> {
    let start = Jam(std::array::from_fn(|cell| position.as_bytes()[cell]));
    Game::from_fn(start, |jam| jam.moves(), |jam| jam.0[17] == b'X', 1_000_000)
}
