//! What the two programs of the benchmark share.

#[path = "../../tests/common/fair.rs"]
pub mod fair;
#[path = "../../tests/common/models.rs"]
pub mod models;
pub mod spaces;
pub mod workloads;

#[path = "../../examples/readers/korf.rs"]
mod korf;
