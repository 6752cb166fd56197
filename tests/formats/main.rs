//! Reading and writing board files.

#[path = "../common/mod.rs"]
mod common;

mod kinds;
mod refusals;
mod round_trips;
