//! What a unit sees round each cell of a strip. For a large unit that takes long to read, so a strip is read once.

use crate::engine::answers::field::STRIP;
use crate::grid::moves::Block;
use crate::grid::plane::ROWS;
use crate::grid::view::View;

/// Scans pay only where there is a clear stretch of this many cells. Among scattered walls they add a fifth to the time.
const CLEAR_STRETCH: usize = 8;
const IS_READ: u64 = 1 << 63;
const IS_ROOMY: u64 = 1 << 62;

/// The open cells above, along and below a strip, from the place before it on; and its cells at a border, with the two flags.
/// It is an array because `vec!` gets those from the allocator as untouched pages.
pub(super) type Words = [u64; 4];

#[derive(Clone, Copy)]
pub(super) struct Surroundings(pub Words);

impl Surroundings {
    pub const UNREAD: Words = [0; 4];

    pub fn read(view: View, first_place: usize) -> Self {
        let stride = view.tiles.rows().stride;
        let [above, level, below] = [first_place - stride, first_place, first_place + stride]
            .map(|place| view.open(ROWS, place - 1));
        let clear = above & level & below & ((1 << (STRIP + 2)) - 1);
        let stretches = (0..CLEAR_STRETCH).fold(clear, |bits, shift| bits & clear >> shift);
        let flags = if stretches == 0 { IS_READ } else { IS_READ | IS_ROOMY };
        Self([above, level, below, view.borders(ROWS, first_place) | flags])
    }

    #[inline(always)]
    pub fn is_read(self) -> bool {
        self.0[3] & IS_READ != 0
    }

    #[inline(always)]
    pub fn is_roomy(self) -> bool {
        self.0[3] & IS_ROOMY != 0
    }

    /// The open cells round the cell with this index.
    #[inline(always)]
    pub fn open_round(self, index: usize) -> Block {
        let [above, level, below, _] = self.0.map(|bits| bits >> (index % STRIP));
        Block::of_rows([above, level, below])
    }

    #[inline(always)]
    pub fn is_at_a_border(self, index: usize) -> bool {
        self.0[3] >> (index % STRIP) & 1 == 1
    }
}
