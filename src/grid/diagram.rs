//! A picture of a tile map.

use super::{Cell, Grid};
use crate::dot::numbers::figure;
use crate::dot::palette::{CREAM, FAINT, FONT, INK, PALE_BLUE, SOFT_INK};
use crate::dot::{Attrs, Dot};

/// In inches: from the middle of one cell to the next, and the side of a cell's square.
const PITCH: f64 = 0.5;
const SIDE: f64 = 0.3;

impl Grid {
    /// A picture of a small map, with row 0 at the top. Closed cells are dark, and a cell that does not
    /// cost 1 shows its cost. Only the edges that you [`highlight`](Dot::highlight) are drawn.
    ///
    /// ```
    /// let grid = ladderwalk::Grid::new(3, 2, |x, y| (x, y) != (1, 0))?;
    /// let dot = grid.dot().highlight(&grid.path((0, 0), (2, 0))?.unwrap()).to_string();
    /// assert_eq!(dot.matches(" -> ").count(), 4);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    #[inline]
    pub fn dot(&self) -> Dot<'_, &Self> {
        let look = |cell: Cell| match self.cost(cell).filter(|&cost| cost != 1.0) {
            _ if !self.is_open(cell) => Attrs::new()
                .set("fillcolor", SOFT_INK)
                .set("color", SOFT_INK)
                .set("width", PITCH)
                .set("height", PITCH),
            Some(cost) => {
                let text =
                    Some(figure(cost)).filter(|text| text != "1").unwrap_or_else(|| "≈1".into());
                // The text shrinks to fit its square.
                let size = (32.0 / text.chars().count() as f64).min(9.0);
                Attrs::new()
                    .set("fillcolor", PALE_BLUE)
                    .set("fontsize", format_args!("{size:.1}"))
                    .label(text)
            }
            None => Attrs::new(),
        };
        let square = Attrs::new()
            .set("shape", "box")
            .set("fixedsize", true)
            .set("width", SIDE)
            .set("height", SIDE);
        let text = square
            .label("")
            .set("margin", 0)
            .set("fontname", FONT)
            .set("fontsize", 9)
            .set("fontcolor", INK);
        Dot::new(self)
            .graph(Attrs::new().set("pad", 0.2))
            .node_defaults(text.set("style", "filled").set("fillcolor", CREAM).set("color", FAINT))
            .edge_defaults(Attrs::new().set("arrowsize", 0.4))
            .positions(|(x, y)| (PITCH * f64::from(x), PITCH * f64::from(self.height() - 1 - y)))
            .layer(move |cell| (look(cell), None), |_| (Attrs::new(), None))
            .without_plain_edges()
    }
}
