//! Shortest paths on any petgraph graph. Start at [`Search`].

// What callers give and get.
mod cost;
mod error;
mod nodes;
mod path;
mod query;
mod tree;

// Graphs, as the algorithms see them.
mod costed;
pub(crate) mod listing;
mod lookup;
pub(crate) mod network;
pub(crate) mod rows;
mod searchable;
mod snapshot;
mod subgraph;

// The working parts that algorithms share.
mod budget;
mod explore;
mod labels;
mod open;
mod order;
pub(crate) mod prefetch;
mod preorder;
mod queue;
mod workspace;

// The algorithms.
mod all_pairs;
mod astar;
mod bellman_ford;
mod bfs;
mod bidirectional;
mod dijkstra;
mod johnson;
mod loopless;
#[cfg(feature = "rayon")]
mod parallel;
mod ranked;
mod ties;
mod yen;

pub use all_pairs::AllPairs;
pub use cost::Cost;
pub use costed::{Costed, Hops};
pub use error::{Endpoint, Error};
pub use network::Network;
pub use nodes::Nodes;
pub use path::Path;
pub use query::Search;
pub use ranked::Ranked;
pub use searchable::Searchable;
pub use snapshot::Snapshot;
pub use ties::Ties;
pub use tree::Tree;
pub use workspace::Workspace;
