//! Games of any kind: their rules, and their statistics.

#[path = "../common/mod.rs"]
mod common;

mod rules;
mod stats;
