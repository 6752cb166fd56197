//! Graphs that are generated as they are searched.

mod alternatives;
mod both_ends;
mod explored;
mod generated;
mod ida_star;
mod query;
mod reach;
mod recording;
mod running;
mod searching;
pub(crate) mod successors;

pub use explored::{Explored, Transition};
pub use query::Space;
pub use reach::ReachedStates;
pub use running::Running;
pub use successors::{Accumulating, Additive, Successors, Unweighted, Weighted, WithMoves};
