//! A bit for each cell of a map, line after line, read many at a time.
//!
//! Closed cells follow each line, and closed lines lie before the first and after the last. So no
//! step from a cell of the map needs a test for the edge.

/// The cells that one read gives. A read takes eight bytes, and may begin at any bit of the first.
pub(super) const WINDOW: usize = 56;
const WINDOW_MASK: u64 = (1 << WINDOW) - 1;
/// The closed bits at each end, so that a read from any line stays within the bytes.
const MARGIN: usize = 256;

#[derive(Clone, Debug)]
pub(super) struct Plane {
    bytes: Vec<u8>,
    /// From a place to the same one in the next line. It is a whole number of bytes.
    pub stride: usize,
}

impl Plane {
    /// All closed.
    pub fn new(length: u32, lines: u32) -> Self {
        let stride = if lines == 0 { 8 } else { (length as usize + 1).next_multiple_of(8) };
        let lines = if length == 0 { 0 } else { lines as usize };
        Self { bytes: vec![0; (stride * (lines + 2) + 2 * MARGIN).div_ceil(8)], stride }
    }

    /// Every place is below this.
    pub fn bound(&self) -> usize {
        8 * self.bytes.len()
    }

    /// The number of a cell's bit.
    #[inline(always)]
    pub fn place(&self, along: u32, line: u32) -> usize {
        MARGIN + (line as usize + 1) * self.stride + along as usize
    }

    /// Undoes [`place`](Self::place).
    #[inline(always)]
    pub fn cell(&self, place: u32) -> (u32, u32) {
        let (offset, stride) = (place - MARGIN as u32, self.stride as u32);
        (offset % stride, offset / stride - 1)
    }

    #[inline(always)]
    pub fn get(&self, place: usize) -> bool {
        self.bytes[place / 8] >> (place % 8) & 1 == 1
    }

    #[inline]
    pub fn set(&mut self, place: usize, is_open: bool) {
        let byte = &mut self.bytes[place / 8];
        *byte = *byte & !(1 << (place % 8)) | u8::from(is_open) << (place % 8);
    }

    /// The [`WINDOW`] cells from `place` on, the first in the lowest bit.
    #[inline(always)]
    pub fn window(&self, place: usize) -> u64 {
        let bytes = self.bytes[place / 8..place / 8 + 8].try_into().expect("eight bytes");
        u64::from_le_bytes(bytes) >> (place % 8) & WINDOW_MASK
    }

    /// The windows from `place` on in the line before, its own line and the line after. They are all still to be shifted down by the
    /// number that is given with them.
    #[inline(always)]
    pub fn three_windows(&self, place: usize) -> ([u64; 3], usize) {
        let step = self.stride / 8;
        let bytes = &self.bytes[place / 8 - step..][..2 * step + 8];
        let read =
            |at: usize| u64::from_le_bytes(bytes[at..at + 8].try_into().expect("eight bytes"));
        ([read(0), read(step), read(2 * step)], place % 8)
    }

    /// At least 120 cells from `place` on. Past the end they are all closed.
    #[inline(always)]
    pub fn wide_window(&self, place: usize) -> u128 {
        let bytes = self.bytes.get(place / 8..).and_then(<[u8]>::first_chunk);
        bytes.map_or(0, |&bytes| u128::from_le_bytes(bytes) >> (place % 8))
    }
}

/// The same bits by row and by column, so that a scan either way reads many at a time.
#[derive(Clone, Debug)]
pub(super) struct Planes(pub [Plane; 2]);

pub(super) const ROWS: usize = 0;
pub(super) const COLUMNS: usize = 1;

impl Planes {
    pub fn new(width: u32, height: u32) -> Self {
        Self([Plane::new(width, height), Plane::new(height, width)])
    }

    #[inline]
    pub fn set(&mut self, (x, y): (u32, u32), bit: bool) {
        let [rows, columns] = &mut self.0;
        rows.set(rows.place(x, y), bit);
        columns.set(columns.place(y, x), bit);
    }
}

/// A window of the cells that are the first corner of a square in which `read` has every bit set.
#[inline(always)]
pub(super) fn full_squares(
    size: usize,
    stride: usize,
    place: usize,
    read: impl Fn(usize) -> u128,
) -> u64 {
    let (mut full, mut offset) = (WINDOW_MASK, 0);
    while offset < size && full != 0 {
        let mut bits =
            (0..size).fold(u128::MAX, |bits, line| bits & read(place + offset + line * stride));
        let (width, mut covered) = ((size - offset).min(64), 1);
        while covered < width {
            let step = covered.min(width - covered);
            (bits, covered) = (bits & bits >> step, covered + step);
        }
        (full, offset) = (full & bits as u64, offset + width);
    }
    full
}
