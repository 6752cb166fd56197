//! The names of the pictures.

/// Which picture of a board to draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum View {
    /// The board as it is played on, with a best route. Up to 2,500 squares.
    #[default]
    Board,
    /// The compiled graph, one DOT node for each node and one DOT edge for each edge. Any size.
    Graph,
    /// Only the throws on some best route. Up to 2,000 of them, and routes of 200.
    Routes,
    /// The board alone, to print and play on. Up to 2,500 squares.
    Plain,
}
