//! Customisable contraction hierarchies (Dibbelt, Strasser and Wagner, 2016; and the survey by Bläsius,
//! Buchhold, Wagner, Zeitz and Zündorf, 2025).
//!
//! The nodes are contracted one by one, and the neighbours of each are joined to each other by arcs.
//! That gives a shape which does not depend on the costs. Each arc then gets, both ways, the cost of the
//! cheapest path between its ends through nodes that were contracted earlier. Every cheapest path now has
//! an up-down path of equal cost, which climbs by arcs and comes down again, so a query need only climb from both its ends.

mod cells;
mod change;
mod climb;
mod core;
mod costs_to;
mod crossing;
mod customise;
mod elimination;
mod index;
mod limited;
mod metric;
mod order;
mod outer_links;
mod prepare;
mod query;
mod shape;
mod shortcut;
#[cfg(feature = "serde")]
mod signature;
#[cfg(feature = "serde")]
mod stored;
mod table;
mod threads;
mod tree;
mod unpack;
mod update;
mod weight;

pub use costs_to::CostsTo;
pub use index::Hierarchy;
pub use limited::Limited;
#[cfg(feature = "serde")]
pub use stored::StorageError;
