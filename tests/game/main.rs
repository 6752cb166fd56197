//! Games of any kind: their rules, their statistics, and best play.

#[path = "../common/mod.rs"]
mod common;

mod best_play;
mod known;
mod rules;
mod stats;
