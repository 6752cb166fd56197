//! The rules of movement: which steps a cell has, given the cells round it.

use std::f64::consts::SQRT_2;
use std::num::NonZero;

/// How one may step from a cell of a [`Grid`](super::Grid) to the open cells round it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Moves {
    /// Left, right, up and down.
    Four,
    /// Diagonally too, if both cells beside the step are open.
    #[default]
    Eight,
    /// Diagonally too, whatever is beside the step: even between two closed cells.
    EightCuttingCorners,
}

/// A step to a neighbour: −1, 0 or 1 in each of x and y.
pub(super) type Direction = (i8, i8);

pub(super) const DIRECTIONS: [Direction; 8] =
    [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];

/// A set of [`DIRECTIONS`], a bit for each.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ways(u8);

impl Ways {
    /// Those that lead to a cell which is set in the block.
    #[inline(always)]
    pub fn leading_into(self, block: Block) -> Self {
        Self(self.0 & Moves::EightCuttingCorners.ways(Block(block.0 | 1 << 4)).0)
    }

    #[inline(always)]
    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn is_only(self, number: usize) -> bool {
        self.0 == 1 << number
    }

    /// Those that have their bits set in a mask.
    #[inline(always)]
    pub fn among(self, mask: u8) -> Self {
        Self(self.0 & mask)
    }

    /// Their places in [`DIRECTIONS`].
    #[inline(always)]
    pub fn numbers(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.take_first())
    }

    #[inline(always)]
    fn take_first(&mut self) -> Option<usize> {
        let number = NonZero::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(number as usize)
    }

    /// Those for which `keeps` holds.
    #[inline(always)]
    pub fn only(self, mut keeps: impl FnMut(Direction) -> bool) -> Self {
        let mut kept = 0;
        for number in self.numbers() {
            kept |= u8::from(keeps(DIRECTIONS[number])) << number;
        }
        Self(kept)
    }
}

impl Iterator for Ways {
    type Item = Direction;

    #[inline(always)]
    fn next(&mut self) -> Option<Direction> {
        Some(DIRECTIONS[self.take_first()?])
    }
}

/// A direction's place in [`DIRECTIONS`].
#[inline(always)]
pub(super) fn number_of((dx, dy): Direction) -> usize {
    [6, 3, 7, 2, 0, 0, 5, 1, 4][(4 + 3 * dy + dx) as usize]
}

#[inline(always)]
pub(super) fn is_diagonal((dx, dy): Direction) -> bool {
    dx != 0 && dy != 0
}

/// The direction in which one cell lies from another.
#[inline(always)]
pub(super) fn towards(from: (u32, u32), to: (u32, u32)) -> Direction {
    (to.0.cmp(&from.0) as i8, to.1.cmp(&from.1) as i8)
}

#[inline(always)]
pub(super) fn length(direction: Direction) -> f64 {
    if is_diagonal(direction) { SQRT_2 } else { 1.0 }
}

/// The length of so many straight and diagonal steps, with √2 to eleven digits. Sums of that are exact, so a
/// search sees ties as ties.
#[inline(always)]
pub(super) fn rounded_length((straight, diagonal): (u32, u32)) -> f64 {
    const UNITS: f64 = (1_u64 << 37) as f64;
    const DIAGONAL: f64 = (SQRT_2 * UNITS + 0.5) as u64 as f64 / UNITS;
    f64::from(straight) + f64::from(diagonal) * DIAGONAL
}

/// Which of a cell and its eight neighbours are open: a bit for each, row by row.
#[derive(Clone, Copy)]
pub(super) struct Block(pub usize);

impl Block {
    /// `window` gives the bits from a place on.
    #[inline(always)]
    pub fn round(place: usize, stride: usize, window: impl Fn(usize) -> u64) -> Self {
        Self::of_rows([window(place - stride - 1), window(place - 1), window(place + stride - 1)])
    }

    /// From the lowest three bits of each.
    #[inline(always)]
    pub fn of_rows([above, level, below]: [u64; 3]) -> Self {
        Self((above & 0b111 | (level & 0b111) << 3 | (below & 0b111) << 6) as usize)
    }

    #[inline(always)]
    pub const fn without(self, (dx, dy): Direction) -> Self {
        Self(self.0 & !(1 << (4 + 3 * dy + dx)))
    }

    #[inline(always)]
    pub const fn is_open(self, (dx, dy): Direction) -> bool {
        self.0 >> (4 + 3 * dy + dx) & 1 == 1
    }
}

impl Moves {
    /// The steps from the middle of a block. Each can be taken the other way too.
    #[inline(always)]
    pub(super) fn ways(self, block: Block) -> Ways {
        static TABLES: [[u8; 512]; 3] =
            [Moves::Four.table(), Moves::Eight.table(), Moves::EightCuttingCorners.table()];
        Ways(TABLES[self as usize][block.0 % 512])
    }

    #[inline(always)]
    pub(super) const fn allows(self, block: Block, (dx, dy): Direction) -> bool {
        let may_pass = match self {
            Self::Four => dx == 0 || dy == 0,
            Self::Eight => block.is_open((dx, 0)) && block.is_open((0, dy)),
            Self::EightCuttingCorners => true,
        };
        may_pass && block.is_open((0, 0)) && block.is_open((dx, dy))
    }

    const fn table(self) -> [u8; 512] {
        let (mut table, mut entry) = ([0; 512], 0);
        while entry < 512 * 8 {
            let (block, bit) = (entry / 8, entry % 8);
            table[block] |= (self.allows(Block(block), DIRECTIONS[bit]) as u8) << bit;
            entry += 1;
        }
        table
    }

    /// The straight and the diagonal steps that cover these distances, if nothing is in the way.
    #[inline(always)]
    pub(super) fn steps(self, across: u32, down: u32) -> (u32, u32) {
        if self == Self::Four {
            (across + down, 0)
        } else {
            (across.abs_diff(down), across.min(down))
        }
    }
}
