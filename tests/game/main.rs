//! Games of any kind: their rules, their statistics, and best play.

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/models.rs"]
mod models;

mod known;
mod large;
mod rewards;
mod rules;
mod stats;
