//! Graphviz DOT for any petgraph graph. Start at [`Dot`].

mod attrs;
mod cut;
mod escape;
mod explored;
mod export;
mod highlight;
pub(crate) mod palette;
pub(crate) mod states;
mod write;

pub use attrs::Attrs;
pub use export::Dot;
pub use highlight::Highlight;
