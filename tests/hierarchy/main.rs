//! Hierarchies, held to Dijkstra's algorithm.

#[path = "../search/case.rs"]
#[allow(dead_code, reason = "the tests of `Search` use the rest")]
mod case;
#[path = "../common/mod.rs"]
mod common;

mod agreement;
mod changes;
mod checks;
mod drawn;
#[cfg(feature = "serde")]
mod stored;
