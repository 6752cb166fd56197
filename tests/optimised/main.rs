//! The tests that are too slow without optimisation.
//!
//! They are a program of their own, so that no other test is built twice. It runs only when it is named:
//! `cargo test --release --features formats,graph-files --test optimised -- --ignored`.

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/models.rs"]
#[allow(dead_code, reason = "the smaller ones need no optimised build")]
mod models;

mod boards;
#[path = "../common/fair.rs"]
mod fair;
mod files;
mod games;
mod grids;
mod roads;
mod spaces;
