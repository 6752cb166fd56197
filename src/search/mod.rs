//! Shortest paths. Start at [`Search`] for a petgraph graph, or at [`Space`] for a successor function.

mod algo;
pub(crate) mod collections;
mod cost;
pub(crate) mod engine;
mod error;
pub(crate) mod graph;
mod hierarchy;
mod nodes;
mod path;
mod query;
mod snapshot;
pub(crate) mod space;
#[cfg(feature = "serde")]
mod stored;
mod table;
mod tree;

pub use algo::all_pairs::AllPairs;
pub use algo::ranked::Ranked;
pub use algo::reach::Reach;
pub use algo::ties::Ties;
pub use cost::Cost;
pub use engine::workspace::Workspace;
pub use error::{Endpoint, Error};
pub use graph::costed::{Costed, Filtered, Hops};
pub use graph::network::Network;
pub use graph::searchable::Searchable;
#[cfg(feature = "serde")]
pub use hierarchy::StorageError;
pub use hierarchy::{CostsTo, Hierarchy, Limited};
pub use nodes::Nodes;
pub use path::Path;
pub use query::Search;
pub use snapshot::Snapshot;
pub use space::{
    Accumulating, Additive, Explored, ReachedStates, Running, Space, Successors, Transition,
    Unweighted, Weighted, WithMoves,
};
pub use table::Table;
pub use tree::{Tree, TreeIter};
