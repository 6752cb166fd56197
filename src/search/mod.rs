//! Shortest paths. Start at [`Search`] for a petgraph graph, or at [`Space`] for a successor function.

mod all_pairs;
mod alternatives;
mod astar;
mod bellman_ford;
mod bidirectional;
mod end_costs;
mod longest;
#[cfg(feature = "rayon")]
mod parallel;
mod query;
mod ranked;
mod reach;
mod snapshot;
mod table;
mod ties;
mod trade_offs;
mod tree_to;
mod turns;

pub use all_pairs::AllPairs;
pub use alternatives::Alternatives;
pub use query::Search;
pub use ranked::Ranked;
pub use reach::Reach;
pub use snapshot::Snapshot;
pub use trade_offs::TradeOffs;

// The other folders that search have their public names here too.
pub use crate::engine::answers::path::Path;
pub use crate::engine::answers::table::Table;
pub use crate::engine::answers::ties::Ties;
pub use crate::engine::answers::tree::{Tree, TreeIter};
pub use crate::engine::cost::Cost;
pub use crate::engine::error::{Endpoint, Error};
pub use crate::engine::graph::costed::{Costed, Filtered, Hops};
pub use crate::engine::graph::network::Network;
pub use crate::engine::graph::nodes::Nodes;
pub use crate::engine::graph::searchable::Searchable;
pub use crate::engine::workspace::Workspace;
#[cfg(feature = "serde")]
pub use crate::hierarchy::StorageError;
pub use crate::hierarchy::{CostsTo, Hierarchy, Limited};
pub use crate::space::{
    Accumulating, Additive, Explored, ReachedStates, Running, Space, Successors, Transition,
    Unweighted, Weighted, WithMoves,
};
