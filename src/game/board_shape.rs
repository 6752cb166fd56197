//! The shape of the board that a game was compiled from, which its map keeps.

#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "explorer"), allow(dead_code, reason = "only the explorer reads it"))]
pub(crate) struct BoardShape {
    pub columns: u32,
    /// The square of node 0.
    pub first_square: u32,
    pub jumps: Vec<(u32, u32)>,
}

/// The column and the row of a square, counted from the bottom left, where rows run to and fro. Square 0 is beside the board.
pub(crate) fn zigzag(square: u32, columns: u32) -> [f64; 2] {
    let Some(index) = square.checked_sub(1) else { return [-1.0, 0.0] };
    let (row, along) = (index / columns, index % columns);
    [if row % 2 == 0 { along } else { columns - 1 - along }, row].map(f64::from)
}
