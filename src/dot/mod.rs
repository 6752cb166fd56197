//! Graphviz DOT for any petgraph graph. Start at [`Dot`].

mod attrs;
mod cut;
mod escape;
mod explored;
mod export;
pub(crate) mod figure;
mod geometry;
mod highlight;
mod labelled;
pub(crate) mod layered;
mod legend;
pub(crate) mod numbers;
pub(crate) mod palette;
pub(crate) mod paths;
mod pinned;
mod statements;
pub(crate) mod states;
mod storyboard;
pub(crate) mod subgraph;
mod undirected;
mod write;

pub use attrs::Attrs;
pub use export::Dot;
pub use highlight::Highlight;
