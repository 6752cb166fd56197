//! The 15-puzzle, and a reader for the file of Korf's hundred instances.

/// The tiles row by row, with 0 for the gap. It is solved when they run from 0 to 15.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tiles(pub [u8; 16]);

impl Tiles {
    pub const SOLVED: Self = Self([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);

    /// Each tile that can slide, with the position that this gives.
    pub fn slides(self) -> impl Iterator<Item = (u8, Self)> {
        let gap = self.0.iter().take_while(|&&tile| tile != 0).count();
        let beside = [(gap >= 4, -4), (gap % 4 > 0, -1), (gap % 4 < 3, 1), (gap < 12, 4)];
        beside.into_iter().filter(|side| side.0).map(move |(_, offset)| {
            let mut next = self;
            next.0.swap(gap, gap.wrapping_add_signed(offset));
            (next.0[gap], next)
        })
    }

    /// The sum of each tile's distance from its place, which is never more than the moves left.
    pub fn distance(&self) -> u32 {
        let apart =
            |(at, tile): (u8, u8)| (at / 4).abs_diff(tile / 4) + (at % 4).abs_diff(tile % 4);
        (0..16).zip(self.0).map(|cell| if cell.1 == 0 { 0 } else { apart(cell) }).sum::<u8>().into()
    }

    /// Each slide is a swap, and moves the gap by one. So the two parities must agree.
    fn is_solvable(&self) -> bool {
        let gap = self.0.iter().take_while(|&&tile| tile != 0).count();
        let inversions =
            (0..16).map(|at| self.0[..at].iter().filter(|&&tile| tile > self.0[at]).count());
        (inversions.sum::<usize>() + gap / 4 + gap % 4).is_multiple_of(2)
    }
}

pub struct Instance {
    pub number: u32,
    pub tiles: Tiles,
    pub fewest_moves: u32,
}

/// Each line holds an instance's number, its 16 tiles, and its fewest moves.
pub fn read(text: &str) -> Result<Vec<Instance>, String> {
    let instance = |line: &str| {
        let numbers: Vec<u32> =
            line.split_whitespace().map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let &[number, ref tiles @ .., fewest_moves] = &numbers[..] else { return None };
        let tiles = Tiles(<[u32; 16]>::try_from(tiles).ok()?.map(|tile| tile.min(16) as u8));
        let is_whole = (0..16).all(|tile| tiles.0.contains(&tile));
        (is_whole && tiles.is_solvable()).then_some(Instance { number, tiles, fewest_moves })
    };
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let lines = (1..).zip(text.split(['\n', '\r'])).filter(|(_, line)| !line.trim().is_empty());
    let expected =
        "a number, the tiles 0 to 15 in an order that can be solved, and the fewest moves";
    lines
        .map(|(number, line)| {
            instance(line).ok_or(format!("line {number}: expected {expected}, found {line:?}"))
        })
        .collect()
}
