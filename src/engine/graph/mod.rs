//! How the algorithms see a graph.

pub(crate) mod backwards;
pub(crate) mod costed;
pub(crate) mod line_graph;
mod link_rows;
pub(crate) mod listing;
pub(crate) mod network;
pub(crate) mod nodes;
pub(crate) mod searchable;
pub(crate) mod subgraph;
