//! Graphs that are generated as they are searched.

mod alternatives;
mod both_ends;
mod explored;
mod generated;
mod ida_star;
mod numbered_labels;
mod query;
mod reach;
pub(crate) mod successors;

pub use explored::{Explored, Transition};
pub use query::Space;
pub use successors::{Additive, Successors};
