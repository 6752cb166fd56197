//! How the algorithms see a graph.

pub(crate) mod costed;
mod link_rows;
pub(crate) mod listing;
pub(crate) mod network;
pub(crate) mod nodes;
pub(crate) mod searchable;
pub(crate) mod subgraph;
