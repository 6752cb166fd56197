//! Graphviz DOT for any petgraph graph. Start at [`Dot`].

mod attrs;
mod cut;
mod escape;
mod explored;
mod export;
pub(crate) mod figure;
mod highlight;
pub(crate) mod layered;
pub(crate) mod numbers;
pub(crate) mod palette;
mod statements;
pub(crate) mod states;
mod undirected;
mod write;

pub use attrs::Attrs;
pub use export::Dot;
pub use highlight::Highlight;
