//! Shortest paths. Start at [`Search`] for a petgraph graph, or at [`Space`] for a successor function.

mod algo;
mod cost;
pub(crate) mod engine;
mod error;
pub(crate) mod graph;
mod hierarchy;
mod nodes;
mod path;
mod query;
pub(crate) mod space;
mod table;
mod tree;

pub use algo::all_pairs::AllPairs;
pub use algo::ranked::Ranked;
pub use algo::ties::Ties;
pub use cost::Cost;
pub use engine::workspace::Workspace;
pub use error::{Endpoint, Error};
pub use graph::costed::{Costed, Filtered, Hops};
pub use graph::network::Network;
pub use graph::searchable::Searchable;
pub use graph::snapshot::Snapshot;
pub use hierarchy::Hierarchy;
#[cfg(feature = "serde")]
pub use hierarchy::StorageError;
pub use nodes::Nodes;
pub use path::Path;
pub use query::Search;
pub use space::{Additive, Explored, Space, Successors, Transition};
pub use table::Table;
pub use tree::{Tree, TreeIter};
