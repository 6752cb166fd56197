//! Contraction hierarchies (Geisberger, Sanders, Schultes and Delling, "Contraction hierarchies:
//! faster and simpler hierarchical routing in road networks", 2008).
//!
//! Nodes are taken out one by one, the least important first, and a shortcut is added wherever that
//! would lengthen a path. Every cheapest path then has a twin that climbs to more important nodes
//! and comes down again, so a query need only climb from both its ends.

mod contraction;
mod costs_to;
mod index;
mod limited;
mod lower_bounds;
mod memory;
mod prepare;
mod query;
mod remaining;
#[cfg(feature = "serde")]
mod stored;
mod table;
mod tree;
mod unpack;
mod upward;
mod witness;

pub use costs_to::CostsTo;
pub use index::Hierarchy;
pub use limited::Limited;
#[cfg(feature = "serde")]
pub use stored::StorageError;
