//! How the algorithms see a graph.

pub(crate) mod costed;
pub(crate) mod listing;
pub(crate) mod lookup;
pub(crate) mod network;
pub(crate) mod rows;
pub(crate) mod searchable;
pub(crate) mod snapshot;
pub(crate) mod subgraph;
