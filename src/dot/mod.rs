//! Graphviz DOT for any petgraph graph. Start at [`Dot`].

mod attrs;
mod escape;
mod export;
mod highlight;
mod write;

pub use attrs::Attrs;
pub use export::Dot;
pub use highlight::Highlight;
